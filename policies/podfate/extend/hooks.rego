# What each custom rule says, by its name. No other file reads data.custom, so an engine can compile just this one with
# a team's rules, and link the result to a plan that it has made beforehand.
package podfate.extend.hooks

ignore := {name: value | value := data.custom[name].ignore; not endswith(name, "_test")}

findings := {name: value | value := data.custom[name].findings; not endswith(name, "_test")}

group_findings := {name: value | value := data.custom[name].group_findings; not endswith(name, "_test")}

next_attempt := {name: value | value := data.custom[name].next_attempt; not endswith(name, "_test")}
