# Makes a line of a log fit to be shown and stored.
package podfate.logs.quote

import data.podfate.lib.wording
import data.podfate.logs.secrets

# The line without its time, with credentials masked, and cut in its middle so that the words stay.
of(line, words) := _cut(masked(regex.replace(trim_space(line), concat("|", [_time, _link]), "")), words)

# Rego has no loop, so the patterns are tried in turn and each secret is then replaced wherever it stands.
masked(line) := strings.replace_n(
	{whole: concat("", [before, "***", after]) |
		some secret in secrets
		wording.holds_any(lower(line), secret.within)
		some [whole, before, after] in regex.find_all_string_submatch_n(secret.pattern, line, -1)
	},
	line,
)

_time := `^(?:\[?\d{2,4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d\S* +|\[?[EF]\d{3,4} [\d:.]+ [^\]]*\] )`

_link := `^(?:Caused by: |\[cause\]: |---> |# +)`

_cut(line, words) := line if {
	count(line) <= 300
} else := concat("…", [substring(line, 0, 139), substring(line, end - 160, 160)]) if {
	words != ""
	start := indexof(lower(line), words)
	start + count(words) > 260
	end := max([300, min([count(line), start + 80])])
} else := concat("", [substring(line, 0, 299), "…"])
