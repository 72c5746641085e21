package mask

import "math/bits"

// A lowered is a text in lower case, in which many hints are looked for.
type lowered struct {
	text string
	// triples has a bit for each three bytes in a row, so that most hints need no search.
	triples []uint64
}

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(text string) lowered {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	l := lowered{text: string(lower), triples: make([]uint64, 1<<min(bits.Len(uint(len(text)/8)), 10))}
	for i := range len(text) - 2 {
		word, bit := l.placeOf(l.text[i : i+3])
		l.triples[word] |= bit
	}
	return l
}

func (l lowered) placeOf(triple string) (word int, bit uint64) {
	hash := int((uint32(triple[0])<<16 | uint32(triple[1])<<8 | uint32(triple[2])) * 0x9e3779b1 >> 16)
	return hash / 64 & (len(l.triples) - 1), 1 << (hash % 64)
}

// mayHold is false of most hints that the text lacks.
func (l lowered) mayHold(hint string) bool {
	for i := range len(hint) - 2 {
		if word, bit := l.placeOf(hint[i : i+3]); l.triples[word]&bit == 0 {
			return false
		}
	}
	return true
}
