package mask

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A form is a way in which a credential shows what it is. The groups of its pattern are hidden.
type form struct {
	// The pattern is tried only on the lines that hold a hint.
	hints   []hint
	pattern func() *regexp.Regexp
	// random says that the match counts only if it could not be a word.
	random bool
	// lines says that the pattern runs over several.
	lines bool
}

func compiled(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// The parts of a command line, as a shell or a list of arguments spells it.
const (
	gap      = `(?:[ \t]+|\\?["'],[ \t]*\\?["'])`
	argument = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'\\$-][^\s"'\\]*))`
	anyFlags = `\b(?:[^\n|;&]|\\\n)*?[ \t"'\n]`
)

var forms = []form{
	// A URL's password, or a token in the place of its user. A number before a slash is a port.
	{hints: hints("://", `:\/\/`), pattern: compiled(`:\\?/\\?/(?:([\w%.~-]{16,})(?::(?:x-oauth-basic)?)?|[^\s/:"'*]*:(\d+|\d*[^\s\d/"][^\s"]*))@`)},
	// The same with no scheme, as a proxy is given
	{hints: hints("@"), pattern: compiled(`(?:^|[\s="'])\w+:([^\s:@/"'\\]+)@[a-z][\w-]*(?:\.[\w-]+)*:\d{2,5}\b`)},
	{hints: hints("%3a%2f%2f"), pattern: compiled(`(?i)%3a%2f%2f[\w.-]*%3a([\w.%-]+)%40`)},
	// A signed query
	{hints: hints("sig=", "key=", "code=", "signature=", "keyid=", "appid="), pattern: compiled(
		`(?i)(?:[?&]|\\u0026|&amp;)(?:sig|key|code|appid|[\w-]*(?:signature|accesskeyid))=([^&\s"'\\)]*[^&\s"'\\):,.])`)},
	// The connection strings of Go's MySQL driver and of Oracle, and Go's words for a password that breaks a URL
	{hints: hints("@tcp(", "@unix("), pattern: compiled(`\b[\w.-]+:([^\s:]+)@(?:tcp|unix)\(`)},
	{hints: hints("oracle:", "sqlplus", "sqlldr", "expdp", "impdp"), pattern: compiled(
		`(?i)(?:oracle:\w+:|\b(?:sqlplus|sqlldr|expdp|impdp)\s+(?:-\w+\s+)*(?:userid=)?)\w+/("[^"]+"|[^\s@"']+)`)},
	{hints: hints("invalid port"), pattern: compiled(`invalid port \\?":([^"\\]+)`)},

	// Headers
	{hints: hints("authorization"), pattern: compiled(
		`(?i)\bauthorization\\?["']?\s*(?:=>|[:=,])\W{0,4}(?:basic|bearer|token|apikey|negotiate|ntlm|splunk|ssws|oauth|bot|key)\s+([\w.~+/=:*-]{4,})`)},
	{hints: hints("authorization", "bearer"), random: true, pattern: compiled(
		`(?i)\bbearer\s+([\w.~+/=-]{8,})|\bauthorization\\?["']?\s*[:=]\W{0,4}(?:[a-z-]+ )?([\w.~+/=-]{16,})`)},
	{hints: hints("cookie"), pattern: compiled(`(?i)\bcookies?\\?["']?\s*[:=,][ \t"'\[\\]*[\w.-]+=([^\n"'\\\]]+)`)},

	// Programs that take a password by a short flag or by its place
	{hints: hints("mysql", "mariadb"), pattern: compiled(`\b(?:mysql|mariadb)\w*` + anyFlags + `-p` + argument)},
	{hints: hints("login", "sshpass", "mongo", "twine", "cqlsh", "cypher-shell"), pattern: compiled(
		`\b(?:login|sshpass|mongo\w*|twine|cqlsh|cypher-shell)` + anyFlags + `-p(?:=|` + gap + `)?` + argument)},
	{hints: hints("wandb", "vault"), random: true, pattern: compiled(`\b(?:wandb|vault) login(?: --?\w+)* ([\w.-]{8,})(?:\s|$)`)},
	{hints: hints("alias set", "host add", "htpasswd", "rabbitmqctl"), pattern: compiled(
		`\b(?:mc (?:alias set|config host add) \S+ \S+|htpasswd -\w*b\w* \S+|rabbitmqctl (?:add_user|change_password)) \S+ ` + argument)},
	{hints: hints("smbclient", "lftp"), pattern: compiled(`\b(?:smbclient|lftp)` + anyFlags + `-[uU]` + gap + `[^\s%,]+[%,]([^\s"'$][^\s"']*)`)},
	{hints: hints("redis-cli", "valkey-cli"), pattern: compiled(`-cli` + anyFlags + `-a` + gap + argument)},
	{hints: hints("sqlcmd", "mosquitto_", "zip"), pattern: compiled(`\b(?:sqlcmd|mosquitto_\w+|(?:un)?zip)` + anyFlags + `-P` + gap + argument)}, //nolint:misspell // the MQTT broker
	{hints: hints("ldap"), pattern: compiled(`\bldap\w+` + anyFlags + `-w` + gap + argument)},
	{hints: hints("curl", "wget", "etcdctl"), pattern: compiled(
		`\b(?:curl|wget|etcdctl)` + anyFlags + `(?:-[a-zA-Z]*[uU]|--user|--proxy-user)(?:=|` + gap + `)?["']?[^\s:"'/]*:([^\s"'\\/$][^\s"'\\]*)`)},
	{hints: hints("-stdin"), pattern: compiled(`\becho\s+(?:-n\s+)?` + argument + `\s*\|.*--(?:password|token)-stdin`)},
	{hints: hints("openssl"), pattern: compiled(`\bopenssl (?:enc|aes|des)` + anyFlags + `-[kK]` + gap + argument)},
	{hints: hints("pass:"), pattern: compiled(`\s-pass\w*\s+pass:([^\s"']+)`)},

	// SQL, Python's requests, Kafka's registry, Azure's keys for Hadoop, and the errors that repeat a credential
	{hints: hints("user.info"), pattern: compiled(`auth\.user\.info\s*[=:]\s*[^\s:]+:([^\s"',]+)`)},
	{hints: hints("account.key."), pattern: compiled(`account\.key\.[\w.]+["']?\s*[=:,]\s*["']?([\w+/=]{8,})`)},
	{hints: hints("key provided"), random: true, pattern: compiled(`(?i)key provided: ([\w-]{8,})`)},
	{hints: hints("'auth'"), pattern: compiled(`(?i)'auth', (?:with args beginning with:|args: \[) '([^'\n]+)'`)},
	{hints: hints("identified "), pattern: compiled(`(?i)\bidentified (?:with \w+ )?by\s+(?:'([^'\n]+)'|"([^"\n]+)")`)},
	{hints: hints("auth=(", "auth("), pattern: compiled(`(?i)auth=?\(["'][^"'\n]*["'],\s*["']([^"'\n]+)["']\)`)},

	// Webhooks and bots, whose URL is the credential
	{hints: hints("hooks.slack"), pattern: compiled(`hooks\.slack(?:-gov)?\.com/\w+/([\w/-]+)`)},
	{hints: hints("/services/t"), pattern: compiled(`/services/(T[A-Z\d]+/B[A-Z\d]+/\w+)`)},
	{hints: hints("/api/webhooks/"), pattern: compiled(`/api/webhooks/\d+/([\w-]{16,})`)},
	{hints: hints("webhook.office"), pattern: compiled(`webhook\.office\.com/\w+/([\w@/-]+)`)},
	{hints: hints("bot", ":aa"), pattern: compiled(`(?:/bot\d+:([\w-]{8,})|\b\d{8,10}:(AA[\w-]{30,}))`)},

	// Tokens with a prefix of their issuer's
	{hints: hints("akia", "asia"), pattern: compiled(`\b(?:AKIA|ASIA)([A-Z\d]{16})\b`)},
	{
		hints:   hints("aiza", "ya29.", "gocspx-", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "glrt-", "gldt-", "glsa_"),
		pattern: compiled(`\b(?:AIza|ya29\.|GOCSPX-|gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|glsa_)([\w-]{16,}(?:\.[\w-]+)*)`),
	},
	{
		hints:   hints("xox", "xapp-", "k_live_", "k_test_", "whsec_", "hvs.", "hvb.", "hvr.", "dckr_pat_", "pypi-", "shpat_", "dop_v1_"),
		pattern: compiled(`\b(?:xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|hv[sbr]\.|dckr_pat_|pypi-|shpat_|dop_v1_)([\w-]{16,})`), random: true,
	},
	{hints: hints("sk-"), pattern: compiled(`\bsk-([\w-]*[A-Za-z\d]{16}[\w-]*)`), random: true},
	{
		hints:   hints("hf_", "npm_", "dapi", "sg.", "age-secret-key-"),
		pattern: compiled(`\b(?:(?:hf_|npm_|dapi|AGE-SECRET-KEY-)([A-Za-z\d]{30,})|SG\.([\w-]{20,}\.[\w-]{20,}))`),
	},
	{hints: hints(" s.", `"s.`, "=s.", "'s."), pattern: compiled(`\bs\.([A-Za-z\d]{24})\b`), random: true}, // Vault's older ones
	{hints: hints("eyj"), pattern: compiled(`\beyJ([\w-]{8,}\.[\w-]+\.[\w-]*)`)},
	{hints: hints("private key"), lines: true, pattern: compiled(
		`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(\s*[\w+/=\\][\s\w+/=\\:,]*(?:-\w[\s\w+/=\\:,]*)*)`)},
	// A tail may begin inside one.
	{hints: hints("private key"), lines: true, pattern: compiled(`(?m)^((?:[A-Za-z\d+/=]+\r?\n)+)-----END [A-Z ]*PRIVATE KEY`)},
}

func byForm(text string, lower *lowered) (found []span) {
	for i := range forms {
		if f := &forms[i]; lower.mayHoldAny(f.hints) {
			found = append(found, f.find(text, lower)...)
		}
	}
	return found
}

func (f *form) find(text string, lower *lowered) (found []span) {
	for _, part := range f.parts(lower) {
		for _, match := range f.pattern().FindAllStringSubmatchIndex(text[part.from:part.to], -1) {
			for group := range slices.Chunk(match[2:], 2) {
				if s := (span{part.from + group[0], part.from + group[1]}); group[0] >= 0 && (!f.random || looksRandom(text[s.from:s.to])) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

// parts returns those of a text that are worth a search.
func (f *form) parts(lower *lowered) (parts []span) {
	for _, hint := range f.hints {
		if !lower.mayHold(hint) {
			continue
		}
		searched := 0
		for at := range occurrences(lower.text, hint.text) {
			if f.lines {
				return []span{{0, len(lower.text)}}
			} else if at >= searched {
				searched = at + len(restOfCommand(lower.text[at:]))
				parts = append(parts, span{strings.LastIndexByte(lower.text[:at], '\n') + 1, searched})
			}
		}
	}
	slices.SortFunc(parts, func(a, b span) int { return a.from - b.from })
	return slices.Compact(parts)
}

// restOfCommand goes on past each line that ends in a backslash.
func restOfCommand(text string) string {
	for at := range occurrences(text, "\n") {
		if !strings.HasSuffix(text[:at], `\`) {
			return text[:at]
		}
	}
	return text
}

func restOfLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
