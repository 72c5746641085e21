package pattern

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"
)

func agree(t *testing.T, expression string, texts ...string) {
	t.Helper()
	defer bytesOfAll.Store(0) // the pattern is dropped
	want, refused := regexp.Compile(expression)
	got, err := Compile(expression)
	if (err == nil) != (refused == nil) {
		t.Fatalf("%q gives the error %v, and not %v", expression, err, refused)
	} else if err != nil {
		return
	}
	var searches sync.WaitGroup
	for range 2 {
		searches.Go(func() {
			for _, text := range texts {
				if matches := got.Match(text); matches != want.MatchString(text) {
					t.Errorf("%q on %q is %t", expression, text, matches)
				}
			}
		})
	}
	searches.Wait()
}

func pick(random *rand.Rand, most int, pieces ...string) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func TestRandomPatternsMatchAsInTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		texts := make([]string, 30)
		for i := range texts {
			texts[i] = pick(random, 6, "a", "a", "b", "B", "k", "1", " ", "\n", "\x00", "é", "\u212a", "\xff")
		}
		agree(t, pick(random, 7, "a", "b", "K", "é", ".", "|", "*", "+", "?", "{2}", "^", "$", `\b`, `\B`, `\A`, `\z`, `\d`, `\s`, `\W`,
			"[^a]", "[^\x00-\U0010ffff]", "(a|b$)", "(?:^a|)", "()", "(?i)", "(?m)", "(?s)"), texts...)
	}
}

func TestAPatternWithTooManyStatesIsStillRight(t *testing.T) {
	random, texts := rand.New(rand.NewPCG(3, 4)), make([]string, 500)
	for i := range texts {
		texts[i] = pick(random, 60, "a", "b")
	}
	const expression = `a[ab]{20}$`
	agree(t, expression, texts...)

	p, _ := Compile(expression)
	defer bytesOfAll.Store(0)
	for _, text := range texts {
		p.Match(text)
	}
	if p.bytes > maxBytesOfOne || p.bytes < maxBytesOfOne*9/10 {
		t.Errorf("its states take %d bytes", p.bytes)
	}
}

func TestAVeryLargePatternHasNoAutomaton(t *testing.T) {
	expression := strings.Repeat(`a.{0,1000}b|`, 20) + "c"
	agree(t, expression, "a, b", "b, a")
	if p, _ := Compile(expression); p.start != nil {
		t.Errorf("it has one, of %d instructions", len(p.program.Inst))
	}
}

func FuzzMatch(f *testing.F) {
	f.Add(`(?i)^(?:error|fatal)\b.*$`, "Error: no")
	f.Fuzz(func(t *testing.T, expression, text string) { agree(t, expression, text) })
}
