package files

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// outcomes returns, for each item, its pod's name or else "!".
func outcomes(t *testing.T, input io.Reader) (names []string) {
	t.Helper()
	reader := NewLiveReader(input)
	defer reader.Close()
	for item := range reader.Items([]string{"-"}) {
		switch c, err := item.Load(); {
		case item.Source == "":
			t.Error("an item has no source")
		case err != nil:
			names = append(names, "!")
		case c.Pod != nil:
			names = append(names, c.Pod.Name)
		}
	}
	return names
}

func pod(name string) string {
	return `{"kind": "Pod", "metadata": {"name": "` + name + `"}}`
}

var damaged = map[string]string{
	pod("a") + "\n" + `{"kind": "Pod", "metadata": {"na` + "\n" + pod("b"):                                      "a ! b",
	pod("a") + "\n" + `{"kind": "Pod", "metadata": {"name": "x"` + "\n" + pod("b"):                              "a ! b",
	pod("a") + "\n" + `{"kind": "Pod", "metadata":` + "\n" + pod("b"):                                           "a ! b",
	pod("a") + "\n" + `{"kind": "Pod", "spec": {"containers": [` + "\n" + pod("b"):                              "a ! b",
	pod("a") + "\nstray text\nand more\n" + pod("b"):                                                            "a ! b",
	"Warning: v1 is old\n" + pod("a"):                                                                           "a",
	"error: no such context\n" + pod("a"):                                                                       "! a",
	"items:\n- {kind: Pod, metadata: {name: a}}\n- kind: [\n- {kind: Pod, metadata: {name: b}}\nkind: List":     "a ! b",
	"--- !!map\nkind: Pod\nmetadata: {name: a}\n--- &x\nkind: Pod\nmetadata: {name: b}":                         "a b",
	"# note\r---\rkind: Pod\rmetadata: {name: a}\r---\rkind: Pod\rmetadata: {name: b}\r":                        "a b",
	"- &p {kind: Pod, metadata: {name: a}}\n- {<<: *p, metadata: {name: b}}\n- {metadata: {name: c}, <<: [*p]}": "a b c",
	"kind: Pod\nmetadata: &m {name: a, labels: *m}":                                                             "!",
	"[" + pod("a") + `, 7, null, {"kind": Pod}, ` + pod("b") + "]":                                              "a ! ! ! b",
	"[\n  " + pod("a") + ",\n  {\n    \"kind\": \"Pod\",\n  " + pod("b") + "\n]":                                "a ! b",
	`{"items": [` + pod("a") + `, {"kind": "Po`:                                                                 "a !",
	`{"items": [` + pod("a"): "a !",
	`{"items": [{"status": {"phase": "Active"}}], "kind": "NamespaceList"}`:                                     "",
	`[{"kind": "List", "items": [` + pod("a") + `]}, ` + pod("b") + `]`:                                         "a b",
	"kind: Pod\nmetadata: {name: a}\n...\nstatus: {phase: Succeeded}\n...\n---\nkind: Pod\nmetadata: {name: b}": "a b",
	"kind: Pod\nmetadata: {name: a}\n...\nkind: Pod\nmetadata: {name: b}":                                       "!",
	"kind: Pod\nmetadata: {name: a}\n---\nkind: [\n---\nkind: Pod\nmetadata: {name: b}":                         "a ! b",
	"{\n\"kind\": \"Pod\",\n\"metadata\":\n{\n\"name\": \"a\\\"}\"\n}\n}":                                       `a"}`,
}

func TestOneBadItemCostsNoOtherItsVerdict(t *testing.T) {
	for input, want := range damaged {
		if got := strings.Join(outcomes(t, strings.NewReader(input)), " "); got != want {
			t.Errorf("got %q, want %q for\n%s", got, want, input)
		}
	}
}

// FuzzItems checks that nothing panics or hangs, and that how the bytes arrive makes no difference.
func FuzzItems(f *testing.F) {
	for input := range damaged {
		f.Add([]byte(input))
	}
	for _, input := range []string{
		"\xff\xfe{\x00}\x00", "$ kubectl get pod\n```json\n" + pod("a") + "\n```\nthanks",
		`{"type": "ADDED", "object": ` + pod("a") + "}", `{"pod": {}, "errorFiles": [{"name": "e", "content": "AA=="}]}`,
		`[{"kind": "Event", "regarding": {"name": "a"}}, {"kind": "Job", "metadata": {"name": "j"}}, ` + pod("a") + "]",
	} {
		f.Add([]byte(input))
	}
	sample, err := os.ReadFile(filepath.FromSlash("../../../../testdata/pods/log-shipper.yaml"))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sample)
	f.Fuzz(func(t *testing.T, input []byte) {
		atOnce, byByte := outcomes(t, bytes.NewReader(input)), outcomes(t, iotest.OneByteReader(bytes.NewReader(input)))
		if !slices.Equal(atOnce, byByte) {
			t.Errorf("read at once it gives %q, and byte by byte %q", atOnce, byByte)
		}
	})
}
