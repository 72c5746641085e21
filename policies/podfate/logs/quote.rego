# Makes a line of a log fit to be shown and stored.
package podfate.logs.quote

# The line without its time, and cut in its middle so that the words stay.
of(line, words) := _cut(regex.replace(trim_space(line), concat("|", [_time, _link]), ""), words)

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
