//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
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
	html, _ := cmd.Output() // unreadable input gives a page too
	check(t, os.WriteFile(file, html, 0o600))
	if len(html) >= 5_000_000 {
		t.Errorf("the page has %d bytes", len(html))
	}

	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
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
