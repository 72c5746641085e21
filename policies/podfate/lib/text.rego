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

# A word as a POSIX shell must be given it.
shell_word(word) := word if {
	regex.match(`^[\w./-]+$`, word)
} else := concat("", ["'", replace(word, "'", `'\''`), "'"])

# Verdicts leave out empty strings.
compact(fields) := {key: value | some key, value in fields; value != ""}
