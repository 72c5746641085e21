# Small pieces of the sentences in both answers.
package podfate.lib.text

# "head: detail", or the head alone.
detailed(head, "") := head

detailed(head, detail) := concat(": ", [head, detail]) if detail != ""

otherwise("", fallback) := fallback

otherwise(value, _) := value if value != ""

reason(state) := object.get(state, "reason", "")

message(state) := object.get(state, "message", "")

exit(name, terminated) := detailed(
	sprintf("%s: %s (exit code %d)", [name, reason(terminated), terminated.exitCode]),
	message(terminated),
)

waiting(name, state) := detailed(detailed(name, reason(state)), message(state))

# An amount of memory as people write it. A long number becomes Gi, rounded up to a tenth.
quantity(written) := sprintf("%vGi", [ceil((mebibytes * 10) / 1024) / 10]) if {
	regex.match(`^\d{4,}`, written)
	mebibytes := units.parse(written) / 1048576
	true in [mebibytes >= 4096, mebibytes in {1024, 2048, 3072}]
} else := sprintf("%dMi", [ceil(units.parse(written) / 1048576)]) if {
	regex.match(`^\d{5,}`, written)
} else := written

# A word as a POSIX shell must be given it.
shell_word(word) := word if {
	regex.match(`^[\w./-]+$`, word)
} else := concat("", ["'", replace(word, "'", `'\''`), "'"])

# Words in one line. A value with a space is quoted, so that all of a credential is known for one.
# A script is left as it is.
command_line(words) := concat(" ", [_as_typed(words, at) | some at, _ in words])

_as_typed(words, at) := regex.replace(words[at], `(?s)^(-[\w.-]+=)?(.*)$`, concat("", ["$1", quote, "$2", quote])) if {
	contains(words[at], " ")
	regex.match(`^-[\w.-]+=|\n-[\w.-]+$`, concat("\n", [words[at], words[at - 1]]))
	not regex.match(`^-\w*c$`, words[at - 1])
	quote := {true: `"`, false: "'"}[contains(words[at], "'")]
} else := words[at]

# A command, whole or as its first word. Half of a credential would not be known for one, and so not be masked.
command(words) := sprintf("`%s`", [line]) if {
	line := trim_space(command_line(words))
	count(line) <= 200
	not contains(line, "\n")
} else := sprintf("`%s …`", [regex.find_n(`\S+`, words[0], 1)[0]])

# Verdicts leave out empty strings.
compact(fields) := {key: value | some key, value in fields; value != ""}

# "a", "a and b", or "a, b and c", with the word that is given.
listed(items, word) := concat("", items) if count(items) < 2

else := sprintf("%s %s %s", [concat(", ", array.slice(items, 0, count(items) - 1)), word, items[count(items) - 1]])

counted(n, noun) := sprintf("1 %s", [noun]) if n == 1

else := sprintf("%d %ss", [round(n), noun])

# A time that is null is no text.
string(value) := value if is_string(value)

else := ""

without_numbers(said) := regex.replace(said, `\d+`, "#")

digest(parts) := substring(crypto.sha256(concat("\n", parts)), 0, 12)
