package files

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/internal/track"
)

// cluster returns pods, their Jobs and the Events of both, each in JSON.
func cluster(pods int) (objects []string) {
	for i := range pods {
		objects = append(objects,
			fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"job-name":"j%d"},"name":"p%d","uid":"u%[2]d"},`+
				`"status":{"message":"one\n- two é\n---\n","phase":"Succeeded"}}`, i/2, i),
			fmt.Sprintf(`{"apiVersion":"v1","involvedObject":{"kind":"Pod","name":"p%d"},"kind":"Event","metadata":{"name":"e%[1]d"},"reason":"Preempted%[1]d"}`, i))
		if i%2 == 0 {
			objects = append(objects,
				fmt.Sprintf(`{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"j%d"},"spec":{"backoffLimit":%[1]d}}`, i/2),
				fmt.Sprintf(`{"apiVersion":"v1","involvedObject":{"kind":"Job","name":"j%d"},"kind":"Event","metadata":{"uid":"e%[1]d"},"reason":"Stopped"}`, i/2))
		}
	}
	return objects
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asList(objects []string) string {
	return `{"apiVersion":"v1","items":[` + strings.Join(objects, ",") + `],"kind":"List"}`
}

func asYAML(text string) string { return string(must(yaml.JSONToYAML([]byte(text)))) }

// lists holds the forms in which a cut can be seen.
var lists = map[string]func([]string) string{
	"compact": asList,
	"indented": func(objects []string) string {
		return string(must(json.MarshalIndent(json.RawMessage(asList(objects)), "", "    ")))
	},
	"array": func(objects []string) string { return "[" + strings.Join(objects, ",\n") + "]" },
	"YAML":  func(objects []string) string { return asYAML(asList(objects)) },
}

var streams = map[string]func([]string) string{
	"lines": func(objects []string) string { return strings.Join(objects, "\n") },
	"documents": func(objects []string) (text string) {
		for _, object := range objects {
			text += "---\n" + asYAML(object)
		}
		return text
	},
	"documents from a web page": func(objects []string) (text string) {
		for _, object := range objects {
			text += "---\n" + asYAML(object)
		}
		return strings.ReplaceAll(text, " ", "\u00a0")
	},
}

var encodings = []func(string) string{
	func(text string) string { return text },
	func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	func(text string) string {
		return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
	},
	func(text string) string {
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		must(io.WriteString(w, text))
		must(0, w.Close())
		return zipped.String()
	},
}

// lastWords returns the request that stands for each pod in the end, and whether there was an error.
// A verdict follows from its request alone.
func lastWords(input string) (requests map[string]string, failed bool) {
	reader := NewLiveReader(strings.NewReader(input))
	defer reader.Close()
	requests = map[string]string{}
	for item := range reader.Items([]string{"-"}) {
		c, err := item.Load()
		if failed = failed || err != nil || c.Loss != nil; c.Pod == nil {
			continue
		}
		if requests[c.Pod.Name] = string(must(json.Marshal(c.Request))); err != nil || c.Loss != nil {
			delete(requests, c.Pod.Name)
		}
	}
	return requests, failed
}

func TestOrderAndEncodingChangeNothing(t *testing.T) {
	random, objects := rand.New(rand.NewPCG(1, 0)), cluster(6)
	want, _ := lastWords(asList(objects))
	if !strings.Contains(want["p3"], "Preempted3") || !strings.Contains(want["p3"], "Stopped") {
		t.Fatalf("the clean List gives %v", want)
	}
	for _, forms := range []map[string]func([]string) string{lists, streams} {
		for _, name := range slices.Sorted(maps.Keys(forms)) {
			for i := range 4 * len(encodings) {
				random.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
				input := encodings[i%len(encodings)](forms[name](objects))
				if got, failed := lastWords(input); failed || !maps.Equal(got, want) {
					t.Fatalf("%s gives %v, failed: %t, for %q", name, got, failed, input)
				}
			}
		}
	}
}

func TestACutListGivesCleanRequestsOrErrors(t *testing.T) {
	random, objects := rand.New(rand.NewPCG(2, 0)), cluster(4)
	want, _ := lastWords(asList(objects))
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		for i := range 100 * len(encodings) {
			random.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
			input := encodings[i%len(encodings)](lists[name](objects))
			input = input[:random.IntN(len(input))]
			got, failed := lastWords(input)
			for pod, request := range got {
				if request != want[pod] {
					t.Fatalf("%s gives %s for %q", name, request, input)
				}
			}
			if !failed && len(got) > 0 && len(got) < len(want) {
				t.Fatalf("%s loses pods in silence: %q", name, input)
			}
		}
	}
}

func TestALongYAMLListIsReadWhole(t *testing.T) {
	objects := cluster(1500)
	want, _ := lastWords(asList(objects))
	plain := asYAML(asList(objects))
	indented := strings.NewReplacer("\n- ", "\n  - ", "\n  ", "\n    ").Replace(plain)
	anchored := strings.Replace(strings.ReplaceAll(plain, "phase: Succeeded", "phase: *done"), "*done", "&done Succeeded", 1)
	for name, input := range map[string]string{
		"as kubectl writes it": plain, "indented": indented, "with an anchor": anchored,
		"as a sequence": asYAML(lists["array"](objects)), "as documents": streams["documents"](objects),
	} {
		if got, failed := lastWords(input); failed || len(input) < 512<<10 || !maps.Equal(got, want) {
			t.Errorf("%s: %d of %d pods from %d bytes, failed: %t", name, len(got), len(want), len(input), failed)
		}
	}
}

func TestAWatchForgetsWhatWasDeleted(t *testing.T) {
	var input strings.Builder
	for _, object := range cluster(5 * sweepEvery) {
		fmt.Fprintf(&input, `{"type":"ADDED","object":%s}{"type":"DELETED","object":%[1]s}`, object)
	}
	reader, known := NewLiveReader(strings.NewReader(input.String())), map[track.Key]bool{}
	defer reader.Close()
	for item := range reader.Items([]string{"-"}) {
		for _, identity := range item.Forgotten {
			delete(known, identity)
		}
		known[must(item.Load()).Key] = true
	}
	if c := &reader.collector; len(known) > sweepEvery || c.evidence.size > 2*sweepEvery || c.spool.Size() > 512*sweepEvery {
		t.Errorf("it still has %d pods and %d other objects, in %d bytes", len(known), c.evidence.size, c.spool.Size())
	}
}
