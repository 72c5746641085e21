"use strict";
const table = document.getElementById("pods");
if (table) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const search = document.getElementById("search");
  const texts = rows.map((row) => [row.dataset.incident, ...[...row.cells].map((cell) => cell.textContent)].join(" ").toLowerCase());

  const show = (wanted) => {
    rows.forEach((row, i) => { row.hidden = !wanted(row, texts[i]); });
    document.getElementById("matches").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  };
  search.addEventListener("input", () => {
    const words = search.value.toLowerCase().split(/\s+/);
    show((_, text) => words.every((word) => text.includes(word)));
  });
  for (const button of document.querySelectorAll("button[data-incident]")) {
    button.addEventListener("click", () => {
      search.value = button.dataset.incident;
      show((row) => row.dataset.incident === button.dataset.incident);
      search.focus({ preventScroll: true });
      document.getElementById("troubled").scrollIntoView();
    });
  }

  const headers = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true });
  headers.forEach((header, column) => header.addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyOf = (row) => (row.cells[column].querySelector("summary") ?? row.cells[column]).textContent;
    body.append(...[...body.rows].sort((a, b) => sign * collator.compare(keyOf(a), keyOf(b))));
  }));

  body.addEventListener("click", (event) => {
    if (!event.target.closest("details") && getSelection().isCollapsed) {
      event.target.closest("tr")?.querySelector("details").toggleAttribute("open");
    }
  });
  document.querySelectorAll(".live").forEach((element) => { element.hidden = false; });
}
