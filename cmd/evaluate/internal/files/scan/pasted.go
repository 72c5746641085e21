package scan

import "regexp"

// These recognise what stands around the objects in saved and pasted output.

// What `kubectl cluster-info dump` puts around each log.
const (
	logsBegin = "==== START logs"
	logsEnd   = "==== END logs"
)

var (
	fence = regexp.MustCompile("^(```|~~~)")
	// A shell prompt, or a command that was copied along with its output.
	prompt = regexp.MustCompile(`^(([^"{]*[$%#>❯»] *|➜ [^"{]*)?(kubectl|oc|k|cat)(\.exe)? ` +
		`|([$%❯➜]|[^"{ ]*@[^"{]*[$#%]|\[[^"{]*\][$#]|PS [^"{]*>)(\s|$))`)
	yamlLine        = regexp.MustCompile(`^(\s|- |[\w./-]+:(\s|$))`)
	looksLikeObject = regexp.MustCompile(`(?m)("|^(- )?)(apiVersion|kind|pod|errorFiles)"?\s*:|containerStatuses"?\s*:`)
	humanOutput     = regexp.MustCompile(`^(NAMESPACE +)?(NAME|LAST SEEN) {2,}[A-Z]`)
	kubectlError    = regexp.MustCompile(`^(error: |Error from server|No resources found|Unable to connect to the server)`)
	// What kubectl and its plugins print beside an answer that is whole.
	kubectlNotice = regexp.MustCompile(`^((Warning|WARNING|warning):\s|[IWE]\d{4} \d|Flag --\S+ has been deprecated|` +
		`To learn more, consult |Kubeconfig user entry is using deprecated )`)
	// A fence that opens a block of pasted output, after some prose.
	laterFence = regexp.MustCompile("(?m)^(```|~~~)\\w*\\s*\n")
)

func isPrompt(line []byte) bool {
	return prompt.Match(line) && !yamlLine.Match(line)
}

func proseBeforeFence(text []byte) bool {
	at := laterFence.FindIndex(text)
	return at != nil && !looksLikeObject.Match(text[:at[0]])
}
