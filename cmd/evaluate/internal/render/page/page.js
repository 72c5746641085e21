"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];
const number = (n) => Number(n).toLocaleString("en-US");

for (const table of all(".sortable")) {
  const headers = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true });
  headers.forEach((header, column) => header.addEventListener("click", () => {
    const numeric = column > 0 && table.matches(".figures");
    const sign = { ascending: -1, descending: 1 }[header.ariaSort] ?? (numeric ? -1 : 1);
    headers.forEach((other) => { other.ariaSort = null; });
    header.ariaSort = sign > 0 ? "ascending" : "descending";
    const keyOf = ({ cells: { [column]: cell } }) => cell.dataset.value ?? (cell.querySelector("summary") ?? cell).textContent.replaceAll(",", "");
    const compare = numeric ? (a, b) => a - b : collator.compare;
    table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => sign * compare(keyOf(a), keyOf(b))));
  }));
}

const pods = document.getElementById("pods");
if (pods) {
  const rows = [...pods.tBodies[0].rows];
  const texts = rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase());
  const search = document.getElementById("search");
  // What is chosen and searched for is in the address, so that Back and a link both keep it.
  const state = () => new URLSearchParams(location.hash.slice(1));

  const show = () => {
    const card = all(".incidents > li").find((li) => li.dataset.incident === state().get("incident"));
    const chosen = card?.dataset.incident;
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    all(".incidents > li, .lane").forEach((part) => part.classList.toggle("chosen", !!card && part.dataset.incident === chosen));
    const inScope = (row) => !card || row.dataset.incident === chosen;
    rows.forEach((row, i) => { row.hidden = !inScope(row) || !words.every((word) => texts[i].includes(word)); });

    const listed = rows.filter(inScope).length;
    const existing = Number((card ?? pods).dataset.all);
    const sentences = [];
    if (card) {
      sentences.push(`Incident ${chosen}: the table has ${number(listed)} of ${number(existing)}.`);
    }
    if (words.length > 0) {
      sentences.push(`“${search.value}” matches ${number(rows.filter((row) => !row.hidden).length)} of ${number(listed)} rows.`);
      if (listed < existing) {
        sentences.push(`The search may have missed some: ${number(existing - listed)} are not in the table.`);
      }
    }
    document.getElementById("matches").textContent = sentences.join(" ");
    document.getElementById("all").hidden = !card;
  };
  const restore = () => {
    search.value = state().get("search") ?? "";
    show();
  };

  search.addEventListener("input", () => {
    const next = state();
    next.set("search", search.value);
    history.replaceState(null, "", `#${next}`);
    show();
  });
  addEventListener("hashchange", restore);
  for (const link of all(".incidents a")) { // after the click has made its entry in the history, with the place to go back to
    link.addEventListener("click", () => setTimeout(() => document.getElementById("troubled").scrollIntoView()));
  }
  pods.tBodies[0].addEventListener("click", (event) => {
    if (!event.target.closest("details") && getSelection().isCollapsed) {
      event.target.closest("tr")?.querySelector("details").toggleAttribute("open");
    }
  });
  all(".live").forEach((element) => { element.hidden = false; });
  restore();
}
