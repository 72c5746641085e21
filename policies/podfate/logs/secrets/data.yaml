# Credentials that are masked in a quoted line. What the two groups of a pattern match is kept. It is
# tried only on a line that holds, in lower case, one of the fragments under `within`.
# A password in a URL
- within: ["://"]
  pattern: |-
    (://[^\s/:@]*:)(?:\d+|\d*[^\s\d/"][^\s"]*)(@)
# A token in the place of its user
- within: ["://"]
  pattern: |-
    (://)[\w%.~-]{16,}(@)
# The DSN of Go's MySQL driver
- within: ["@tcp(", "@unix("]
  pattern: |-
    (\b[\w.-]+:)[^\s:@]+(@(?:tcp|unix)\()
# Go repeats the start of a password that breaks a URL
- within: [invalid port]
  pattern: |-
    (invalid port \\?":)[^"\\]+()
- within: [bearer, authorization]
  pattern: |-
    (?i)(\b(?:bearer|authorization\W{1,4}(?:basic|token))\s+)[\w.~+/=-]{8,}()
# A signed query
- within: ["?", "&"]
  pattern: |-
    (?i)([?&](?:sig|key|code|[\w-]*(?:signature|credential|accesskeyid))=)[^&\s"')]+()
- within: [passw, pwd, secret, token, key]
  pattern: |-
    (?i)((?:password|passwd|pwd|secret|token|(?:api|access|account|private|secret)[_-]?key)(?:=|\\?["']\s*[:=]\s*))(?:"[^"]*"|'[^']*'|\\?"?[^\s"'&,;)]+)()
# A flag or a header
- within: [passw, secret, token, key]
  pattern: |-
    (?i)((?:--|\b\w+[_-])(?:password|secret|token|(?:api|access)[_-]?key):? )[^\s"'-]*[\d_+/@!][^\s"']*()
- within: [passw]
  pattern: |-
    (?i)(\b(?:password|passwd):\s)[^\s"']*[\d_+/@!][^\s"']*()
# A flag in a list of arguments
- within: [passw, secret, token, key]
  pattern: |-
    (?i)(--[\w-]*(?:password|secret|token|key)['"], ['"])[^'"]+()
# AWS
- within: [akia, asia]
  pattern: |-
    (\b(?:AKIA|ASIA))[A-Z\d]{16}()
# Google, GitHub, GitLab, Slack and others
- within: [aiza, ya29., gh, github_pat_, glpat-, xox, sk-, k_live_]
  pattern: |-
    (\b(?:AIza|ya29\.|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_))[\w-]{20,}()
- within: [hf_, npm_]
  pattern: |-
    (\b(?:hf|npm)_)[A-Za-z\d]{30,}()
# A JSON Web Token
- within: [eyj]
  pattern: |-
    (\beyJ)[\w-]{8,}\.[\w-]+\.[\w-]*()
- within: [private key]
  pattern: |-
    (-----BEGIN [A-Z ]*PRIVATE KEY-----).*()
