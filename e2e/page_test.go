//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/podfate/podfate/internal/testkit/testcases"
)

const (
	shownRows  = `[...document.querySelectorAll("#pods tbody tr")].filter(row => row.checkVisibility())`
	overflows  = `document.documentElement.scrollWidth > innerWidth`
	background = `getComputedStyle(document.body).backgroundColor`
	chosen     = `[...document.querySelectorAll(".chosen")].map(part => part.localName + part.dataset.incident)`
	// brokenWords lists the runs of letters that stand on two lines.
	brokenWords = `(() => {
		const broken = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), range = new Range();
		while (texts.nextNode()) {
			for (const word of texts.currentNode.data.matchAll(/[A-Za-z]{2,30}/g)) {
				range.setStart(texts.currentNode, word.index);
				range.setEnd(texts.currentNode, word.index + word[0].length);
				if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
			}
		}
		return broken.slice(0, 5);
	})()`
	// crowdedTicks says whether two labels of an axis touch.
	crowdedTicks = `[...document.querySelectorAll(".axis svg")].some(axis => [...axis.querySelectorAll("text")].map(label => label.getBoundingClientRect())
		.filter(box => box.width).some((box, i, all) => i > 0 && box.left <= all[i - 1].right))`
)

func textOf(selector string) string {
	return fmt.Sprintf("document.querySelector(%q).innerText", selector)
}

func (p tab) expectText(selector, part string) {
	p.t.Helper()
	if got := p.MustEval("() => " + textOf(selector)).Str(); !strings.Contains(got, part) {
		p.t.Errorf("%s says %q, want %q in it", selector, got, part)
	}
}

func (p tab) scrollTo(id string) {
	p.MustEval(`id => document.getElementById(id).scrollIntoView()`, id)
}

func (p tab) await(expression string) { p.MustWait("() => " + expression) }

// manyPods is a day on which one program fails in many namespaces, beside a small incident and a crowd of inconclusive successes.
func manyPods() []byte {
	var pods bytes.Buffer
	for i := range 9000 {
		namespace, more, phase, ended := fmt.Sprint("team-", i/20), "", "Failed", `"exitCode": 1, "message": "KeyError: 'id'"`
		switch {
		case i >= 3000:
			more, phase, ended = `, "labels": {"flyte.org/run": "r"}`, "Succeeded", `"exitCode": 0`
		case i >= 2990:
			ended = `"exitCode": 137, "reason": "OOMKilled"`
		}
		fmt.Fprintf(&pods, `{"pod": {"metadata": {"name": "p%d", "namespace": %q%s}, "status": {"phase": %q,
			"containerStatuses": [{"name": "a", "state": {"terminated": {%s}}}]}}, "cutShort": %t}`+"\n", i, namespace, more, phase, ended, i >= 3000)
	}
	return append(pods.Bytes(), `{"status": {"phase": 7}}`...)
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	t.Run("bad morning", func(t *testing.T) {
		p := open(t, browser, testcases.Morning(), "--by", "label:team", "--since", "30d")
		p.expect(textOf("h1"), "7 incidents")
		p.expectText("#made", "as of 2026-03-02 09:00 UTC, with the filters --since 30d")
		p.expectText("#nodes", "gpu-7")
		p.expectText("#failures", "RegistryUnavailable")
		p.expect(shownRows+".length", "394")
		p.expectText(`.lane[data-incident="1"]`, "does not serve its images")
		p.expectText(`.lane[data-incident="1"]`, "still going")

		p.shoot("report")

		t.Log("an incident is chosen in the chart and the table, and Back keeps that")
		p.MustElement(`li[data-incident="6"] a`).MustClick()
		p.await(shownRows + ".length == 16")
		p.expect(chosen, "li6,div6,div6")
		p.MustElement(`.lane[data-incident="4"] a`).MustClick()
		p.await(shownRows + ".length == 12")
		p.MustEval(`() => history.back()`)
		p.await(shownRows + ".length == 16")
		p.expect(chosen, "li6,div6,div6")
		p.MustElement("#all").MustClick()
		p.await(shownRows + ".length == 394")

		t.Log("the keyboard alone searches, sorts by time, and opens a verdict")
		p.MustElement("#search").MustInput("GPU-7 speech")
		p.expect(textOf("#matches"), "“GPU-7 speech” matches 6 of 394 rows.")
		check(t, p.Keyboard.Type(input.Tab, input.Tab, input.Tab, input.Tab, input.Tab, input.Tab, input.Tab, input.Enter, input.Enter, input.Tab, input.Enter))
		p.expect(shownRows+`.every((row, i, all) => i == 0 || row.cells[6].textContent <= all[i-1].cells[6].textContent)`, "true")
		p.expect(shownRows+`[0].innerText.includes("away from gpu-7")`, "true")
		p.MustElement("#pods tbody tr:not([hidden]) ~ tr:not([hidden]) td:last-child").MustClick()
		p.expect(`document.querySelectorAll("#pods [open]").length`, "2")

		t.Log("the teams sort by cost, above their total")
		p.MustElement("#shares th:nth-child(9) button").MustClick()
		p.expect(textOf("#shares tbody th"), "vision")
		p.expectText("#shares tfoot", "3,500")

		for _, width := range []int{1400, 920, 390} {
			p.MustSetViewport(width, 1100, 1, false)
			p.expect(fmt.Sprintf("[%d, %s, %s, %s]", width, overflows, crowdedTicks, brokenWords), fmt.Sprint(width, ",false,false,"))
			for _, id := range []string{"made", "timeline", "split", "troubled"} {
				p.scrollTo(id)
				p.shoot(fmt.Sprint(id, "-", width))
			}
		}
		p.expect(`(document.querySelector(".scroll").scrollLeft = 500, document.querySelector("#shares tbody th").getBoundingClientRect().left >= 0)`, "true")
		p.emulate("screen", "dark")
		p.expect(background, "rgb(20, 23, 28)")

		t.Log("on paper the table is as filtered, and says so")
		p.emulate("print", "dark")
		p.MustSetViewport(720, 1400, 1, false)
		p.expect(background, "rgb(255, 255, 255)")
		p.expect(`document.getElementById("search").checkVisibility()`, "false")
		p.expect(shownRows+".length", "6")
		p.expectText("#matches", "matches 6 of 394")
		p.expect(fmt.Sprintf("[%s, %s, %s]", overflows, crowdedTicks, brokenWords), "false,false,")
		p.scrollTo("timeline")
		p.shoot("print")
	})
	t.Run("more than the table holds", func(t *testing.T) {
		p := open(t, browser, manyPods())
		p.expectText("#inconclusive", "6,000 pods cannot be told from the evidence, so no incident counts them. The table has 20 of them.")
		p.expectText("#cut", "2,000 of 9,000")
		p.expectText("#caveats", "status.phase")
		p.expectText(`li[data-incident="1"] a`, "1,970 of 2,990")
		p.expect(`new Set([...document.querySelectorAll('tr[data-incident="1"] summary')].map(name => name.textContent.split("/")[0])).size`, "150")
		p.expect(`document.querySelectorAll('tr[data-incident="2"]').length`, "10")
		p.MustElement("#search").MustInput("team-7/")
		p.expectText("#matches", "may have missed some: 7,000 are not in the table")
	})
	t.Run("text stays text", func(t *testing.T) {
		const markup = `</pre></script><img src=x onerror=alert(1)>"'`
		pod := fmt.Sprintf(`{"metadata": {"name": %[1]q, "namespace": %[1]q}, "spec": {"nodeName": %[1]q}, "status": {"phase": "Failed",
			"containerStatuses": [{"name": "a", "state": {"terminated": {"exitCode": 1, "message": %[1]q}}}]}}`, markup)
		p := open(t, browser, []byte(pod))
		p.expect(`document.images.length`, "0")
		p.expect(`document.querySelector("#pods summary").textContent`, markup+"/"+markup)
	})
	for pods, want := range map[string]string{"": "No pods were judged", `{"status": {"phase": "Running"}}`: "Nothing went wrong"} {
		t.Run(strings.ToLower(want), func(t *testing.T) {
			p := open(t, browser, []byte(`{"kind": "PodList", "items": [`+pods+`]}`))
			p.expect(`document.querySelector("h1").textContent`, want)
			p.expect(`document.querySelectorAll("section").length`, "0")
		})
	}
}
