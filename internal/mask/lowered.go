package mask

// A lowered is a text in lower case, in which many hints are looked for.
type lowered struct {
	text string
	// triples has a bit for the hash of each three bytes in a row, so that most hints need no search.
	triples [hashes / 64]uint64
}

const hashes = 1 << 13

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(text string) (l lowered) {
	lower, triple := []byte(text), uint32(0)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
		triple = triple<<8 | uint32(lower[i])
		l.triples[hashOf(triple)/64] |= 1 << (hashOf(triple) % 64)
	}
	l.text = string(lower)
	return l
}

// hashOf takes the three low bytes.
func hashOf(triple uint32) uint32 { return triple << 8 * 0x9e3779b1 / (1 << 32 / hashes) }

func (l *lowered) has(hash uint32) bool { return l.triples[hash%hashes/64]>>(hash%64)&1 == 1 }

// A hint is a text in lower case, with the hashes of its first and its last three bytes.
type hint struct {
	text        string
	first, last uint32
}

func hints(texts ...string) []hint {
	hashAt := func(text string) uint32 { return hashOf(uint32(text[0])<<16 | uint32(text[1])<<8 | uint32(text[2])) }
	all := make([]hint, len(texts))
	for i, text := range texts {
		if all[i].text = text; len(text) >= 3 {
			all[i].first, all[i].last = hashAt(text), hashAt(text[len(text)-3:])
		}
	}
	return all
}

// mayHold is false of most hints that the text lacks.
func (l *lowered) mayHold(h hint) bool { return l.has(h.first) && l.has(h.last) || len(h.text) < 3 }

func (l *lowered) mayHoldAny(hints []hint) bool {
	for _, h := range hints { //nolint:modernize // a call for each hint would be most of the cost of masking
		if l.mayHold(h) {
			return true
		}
	}
	return false
}
