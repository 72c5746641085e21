// Package words puts numbers into sentences.
package words

import (
	"strings"

	"github.com/dustin/go-humanize"
)

// Count returns a number with its noun, as "1 pod" or "2 pods".
func Count(n int, noun string) string {
	return Number(n) + " " + Plural(n, noun)
}

// Number writes one as "1,008".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Plural returns the noun as it goes with a number.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return noun
}

// Clipped keeps at most so many characters of a text, and whole words if it can. It does not count columns, since some
// characters take room in a file and none on a screen.
func Clipped(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	kept := string(runes[:most])
	if space := strings.LastIndexByte(kept, ' '); space > len(kept)*2/3 {
		kept = kept[:space]
	}
	return kept + "…"
}
