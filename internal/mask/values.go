package mask

import (
	"slices"
	"strings"
)

var (
	// A stand-in for a value, or the file that has it
	placeholder = compiled(`^(?:|\*+|\$[({][A-Z_a-z]\w*[)}]?|\$[A-Z_][A-Z\d_]*|\$[a-z_]+|\$?\{\{.*|%[sv]|<[\w -]*>?|(?i:\[?(?:redacted|hidden|filtered|masked|secure)\]?|true|false|yes|no|none|null|nil)` +
		`|[.~]{0,2}/[a-z\d._-]+(?:/[\w.-]*)*|[^\pL\d]{1,3})$`)
	// A word, or several in one name
	prose  = compiled(`^(?:[A-Za-z][a-z]{0,15}(?:[-_./'][A-Za-z][a-z]{0,15})*|[A-Z]{1,5})$`)
	number = compiled(`^\d{1,5}(?:\.\d+)*[a-z]{0,2}$`)
	// What a form's validation says of a field
	objection = compiled(`^(?:must|can't|cannot|should|is|was|does|has|may not) [a-z]+\b`)
	// A word that tells of trouble
	trouble = compiled(`^(?:[a-z]{3,}(?:ed|ing|able)|(?:[A-Z][a-z]*)*(?:Error|Exception|Failed|Failure|Denied|Expired|Found|Killed|Unavailable|Unknown|BackOff|Pull|ImageName)` +
		`|E[A-Z]{2,11}|(?:invalid|access|expired|unauthorized)_[a-z_]+)$`)
)

// complaints may stand alone after a name, and be no value of it.
var complaints = strings.Fields(`absent bad blank eof empty error failure forbidden incorrect invalid malformed mismatch not
	ok optional present set string str success timeout unknown unset valid weak wrong bearer basic`)

func isComplaint(value string) bool {
	return trouble().MatchString(value) || slices.Contains(complaints, strings.ToLower(value))
}

// looksRandom reports whether a value is surely no word, number or path.
func looksRandom(value string) bool {
	return !prose().MatchString(value) && !number().MatchString(value) && !placeholder().MatchString(value) && !isComplaint(value)
}
