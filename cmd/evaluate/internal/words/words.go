// Package words puts numbers into sentences.
package words

import "fmt"

// Count returns a number with its noun, as "1 pod" or "2 pods".
func Count(n int, noun string) string {
	return fmt.Sprintf("%d %s", n, Plural(n, noun))
}

// Plural returns the noun as it goes with a number.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return noun
}
