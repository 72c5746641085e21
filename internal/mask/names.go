package mask

import (
	"slices"
	"strings"
)

// A class is what a name says of its value.
type class int

const (
	ordinary class = iota
	// An ambiguous name is also a word of ordinary messages, as "token" is.
	ambiguous
	secret
	password
)

// Every name that is not ordinary holds one of nameHints.
var nameHints = hints("pass", "pw", "secret", "token", "key", "cred", "auth", "session", "_pat", "jwt", "salt")

var (
	wordsOf      = compiled(`[A-Z]+[a-z]*|[a-z]+`)
	passwordWord = compiled(`^(?:\w*(?:password|passwd|passphrase|passcode)|(?:db|pg|sql|ssh|store|key|admin|root|user|mysql|require)(?:pass|pwd?)|pwd?)$`)
	secretWord   = compiled(`^(?:\w+(?:secret|token)|(?:api|access|secret|private|account|app)key|j?sessionid)$`)
)

var (
	// A key is a secret after one of these. In capitals, as a variable's name, it is one unless it follows one of the others.
	secretKeys = strings.Fields(`api access secret private account shared master admin app application auth client license licence
		encryption signing session subscription hmac service ssh storage`)
	plainKeys = strings.Fields(`public pub cache partition sort primary foreign hash range row object s input output file data
		routing label topology idempotency config group project state dedup`)
	// These tokens and passes are no credentials.
	plainTokens = strings.Fields(`max min num per pad eos bos unk sep cls mask start end stop next page last first unexpected cancellation`)
	// A name that ends in one of these only says where a credential is, or what it is like.
	descriptions = strings.Fields(`file path dir name names id url uri endpoint host port arn ref type mode method ttl expiry expiration
		timeout seconds length limit count size enabled required header prefix provider version namespace user username source env`)
)

func classOf(name string) class {
	lower := strings.ToLower(name)
	if !slices.ContainsFunc(nameHints, func(h hint) bool { return strings.Contains(lower, h.text) }) {
		return ordinary
	}
	words := wordsOf().FindAllString(name, -1)
	for i := range words {
		words[i] = strings.ToLower(words[i])
	}
	variable := name == strings.ToUpper(name)
	if last := words[len(words)-1]; variable && (last == "jwt" || last == "salt") {
		return ambiguous
	}
	if !variable || slices.Contains(descriptions, words[len(words)-1]) {
		return classByEnd(words, false)
	}
	// A variable may go on after the word, as DB_PASSWORD_PROD does.
	for ; len(words) > 0; words = words[:len(words)-1] {
		if c := classByEnd(words, true); c != ordinary {
			return c
		}
	}
	return ordinary
}

func classByEnd(words []string, variable bool) class {
	last, before := words[len(words)-1], ""
	if len(words) > 1 {
		before = words[len(words)-2]
	}
	switch {
	case passwordWord().MatchString(last):
		return password
	case secretWord().MatchString(last):
		return secret
	case slices.Contains(plainTokens, before):
		return ordinary
	}
	switch last {
	case "pass", "secret", "token", "credential", "credentials", "creds":
		if before == "" {
			return ambiguous
		}
		return secret
	case "auth":
		return ambiguous
	case "key":
		if slices.Contains(secretKeys, before) || variable && before != "" && !slices.Contains(plainKeys, before) {
			return secret
		}
	case "pat":
		if variable && before != "" {
			return secret
		}
	case "base", "data": // Rails' secret_key_base, and a kubeconfig's client-key-data
		if before == "key" && len(words) > 2 {
			return classByEnd(words[:len(words)-1], variable)
		}
	}
	return ordinary
}
