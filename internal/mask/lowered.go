package mask

import "iter"

// A lowered is a text in lower case, in which many hints are looked for.
type lowered struct {
	text string
	// triples has a bit for each three bytes in a row, so that most hints need no search. A short text has none.
	triples *[1 << 10]uint64
}

// minIndexed is the length from which the bits cost less than the searches that they save.
const minIndexed = 2 << 10

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(text string) lowered {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	l := lowered{text: string(lower)}
	if len(text) >= minIndexed {
		l.triples = new([1 << 10]uint64)
		for i := range len(text) - 2 {
			word, bit := placeOf(l.text[i : i+3])
			l.triples[word] |= bit
		}
	}
	return l
}

func placeOf(triple string) (word uint32, bit uint64) {
	hash := (uint32(triple[0])<<16 | uint32(triple[1])<<8 | uint32(triple[2])) * 0x9e3779b1 >> 16
	return hash / 64, 1 << (hash % 64)
}

// occurrences yields each offset at which the text has a hint.
func (l lowered) occurrences(hint string) iter.Seq[int] {
	text := l.text
	for i := 0; l.triples != nil && i+3 <= len(hint); i++ {
		if word, bit := placeOf(hint[i : i+3]); l.triples[word]&bit == 0 {
			text = ""
			break
		}
	}
	return occurrences(text, hint)
}
