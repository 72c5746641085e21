//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/podfate/podfate/internal/testkit/testcases"
)

// A tab shows one report. Its methods end the test on an error.
type tab struct {
	*rod.Page
	t *testing.T
}

func startBrowser(t *testing.T) *rod.Browser {
	t.Helper()
	// No name resolves, so the browser can reach nothing.
	chromium := launcher.New().Bin(tool(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).Set("host-resolver-rules", "MAP * ~NOTFOUND")
	url, err := chromium.Launch()
	check(t, err)
	browser := rod.New().ControlURL(url).NoDefaultDevice()
	check(t, browser.Connect())
	t.Cleanup(func() {
		_ = browser.Close() // it may have crashed
		chromium.Cleanup()
	})
	return browser
}

// open fails the test if the page loads anything, or raises anything.
func open(t *testing.T, browser *rod.Browser, pods []byte, flags ...string) tab {
	t.Helper()
	cmd := evaluate(t, append(flags, "-o", "html", "--now", testcases.MorningNow.Format(time.RFC3339))...)
	cmd.Stdin = bytes.NewReader(pods)
	file := filepath.Join(t.TempDir(), "report.html")
	check(t, os.WriteFile(file, []byte(output(t, cmd)), 0o600))

	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	p := tab{browser.MustPage().Context(ctx).WithPanic(func(fault any) { t.Fatal(fault) }), t}
	var complaint atomic.Pointer[string]
	complain := func(text string) { complaint.Store(&text) }
	go p.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { complain(e.ExceptionDetails.Text) },
		func(e *proto.LogEntryAdded) { complain(e.Entry.Text) },
		func(e *proto.PageJavascriptDialogOpening) { complain("a dialog: " + e.Message) },
		func(e *proto.NetworkRequestWillBeSent) {
			if e.Request.URL != "file://"+file {
				complain("a request for " + e.Request.URL)
			}
		},
	)()
	t.Cleanup(func() {
		if cancel(); complaint.Load() != nil {
			t.Error(*complaint.Load())
		}
	})
	p.MustSetViewport(1280, 1000, 1, false).MustNavigate("file://" + file).MustWaitLoad()
	return p
}

func (p tab) expect(expression, want string) {
	p.t.Helper()
	if got := p.MustEval("() => String(" + expression + ")").Str(); got != want {
		p.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

// shoot saves a screenshot in SCREENSHOTS, if that names a directory.
func (p tab) shoot(name string) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		p.MustScreenshot(filepath.Join(dir, name+".png"))
	}
}

func (p tab) emulate(media, scheme string) {
	check(p.t, proto.EmulationSetEmulatedMedia{Media: media, Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}.Call(p))
}

const (
	shownRows  = `[...document.querySelectorAll("#pods tbody tr")].filter(row => row.checkVisibility())`
	overflows  = `document.documentElement.scrollWidth > innerWidth`
	background = `getComputedStyle(document.body).backgroundColor`
)

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	t.Run("bad morning", func(t *testing.T) {
		p := open(t, browser, testcases.Morning(), "--by", "label:team")
		p.expect(`document.querySelector("h1").textContent`, "7 incidents")
		p.expect(shownRows+".length", "394")
		p.expect(overflows, "false")
		p.shoot("report")
		p.MustEval(`() => document.getElementById("timeline").scrollIntoView()`)
		p.shoot("timeline")

		p.MustElement(".incidents li:last-child button").MustClick()
		p.expect(shownRows+".length", "16")
		p.MustElement("#search").MustSelectAllText().MustInput("GPU-7 speech")
		p.expect(`document.getElementById("matches").textContent`, "6 of 394 shown")

		t.Log("the keyboard alone sorts by time, and opens a verdict")
		check(t, p.Keyboard.Type(input.Tab, input.Tab, input.Tab, input.Tab, input.Tab, input.Tab, input.Enter, input.Enter, input.Tab, input.Enter))
		p.expect(shownRows+`.every((row, i, all) => i == 0 || row.cells[5].textContent <= all[i-1].cells[5].textContent)`, "true")
		p.expect(shownRows+`[0].innerText.includes("away from gpu-7")`, "true")
		p.MustElement("#pods tbody tr:not([hidden]) ~ tr:not([hidden]) td:last-child").MustClick()
		p.expect(`document.querySelectorAll("#pods [open]").length`, "2")
		p.shoot("table")

		p.emulate("screen", "dark")
		p.expect(background, "rgb(20, 23, 28)")
		p.MustSetViewport(375, 1400, 1, true)
		p.expect(overflows+" || innerWidth > 375", "false")
		p.MustEval(`() => document.getElementById("cost").scrollIntoView()`)
		p.shoot("phone")

		p.emulate("print", "dark")
		p.MustSetViewport(760, 1400, 1, false)
		p.expect(background, "rgb(255, 255, 255)")
		p.expect(`document.getElementById("search").checkVisibility()`, "false")
		p.expect(overflows, "false")
		p.shoot("print")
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
