# Times, in nanoseconds cut to whole seconds: Kubernetes records most of them no finer.
package podfate.lib.clock

import data.podfate.lib.text

second := 1000000000

# Stands for a time that is not known, where "not earlier than anything" is the safe reading.
never := 9223372036854775807

now := parse(input.now)

# Undefined for a missing time, and for the epoch, which runtimes write in place of one.
parse(timestamp) := ns - (ns % second) if {
	is_string(timestamp)
	ns := time.parse_rfc3339_ns(timestamp)
	ns > 0
}

# A duration as Go prints it, to the millisecond.
duration(ns) := _milliseconds(ceil(ns / 1000000))

_milliseconds(0) := "0s"

_milliseconds(ms) := sprintf("%dh%dm%vs", [floor(ms / 3600000), floor((ms % 3600000) / 60000), _seconds(ms)]) if {
	ms >= 3600000
} else := sprintf("%dm%vs", [floor(ms / 60000), _seconds(ms)]) if {
	ms >= 60000
} else := sprintf("%vs", [_seconds(ms)]) if {
	ms >= 1000
} else := sprintf("%dms", [ms]) if {
	ms > 0
}

_seconds(ms) := (ms % 60000) / 1000

# A duration in its largest unit, as people say it.
spoken(ns) := [text.counted(round(ns / (seconds * second)), unit) |
	some [seconds, unit, least] in [[86400, "day", 2], [3600, "hour", 1], [60, "minute", 1], [1, "second", 0]]
	ns >= (least * seconds) * second
][0]
