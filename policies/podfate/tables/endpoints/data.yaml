# How clients name what they could not reach. These are regular expressions, whose one group is the name.

# A line that tells of it.
failure: '(?i)conn|resol|lookup|dial|host|time(d )?out|unavailable|unreachable|ENOTFOUND|EAI_AGAIN|://|server'
# A resolver, and the local end of a connection.
passed_over: ' on \S+:53\b:?|(?:udp|tcp) \S+:\d+->(?:\S+:53\b)?'
hosts:
  - '(?i)\b(?:host(?:name| name)?|server (?:at|on)|resolve|connect(?:ion|ing)? to)\s*[=:]?\s*["'']([a-z][\w.-]*\w)["'']'
  - '(?i)\b(?:host=|lookup |resolve host:? |ENOTFOUND |EAI_AGAIN |UnknownHostException: )([a-z][\w.-]*\w)'
  - '(?i)\b(?:connect(?:ion|ing)? to(?: host)?|server) ([a-z][\w.-]*\w) port \d'
  - '(?i)\b[a-z][\w+:]*://(?:[^@/\s]*@)?([a-z][\w.-]*\w)'
  - '(?i)(?:^|[\s"''\[=])([a-z][a-z\d.-]*[a-z\d])(?:/[\d.]+)?:\d{2,5}\b'
addresses:
  - '\b((?:\d{1,3}\.){3}\d{1,3}:\d{2,5})\b'
  - '\b((?:\d{1,3}\.){3}\d{1,3})\b'
# A source file with its line, a word before a number, or a page that a message points to.
no_host: '^(localhost|errno|error|code|status|port|line|failed|for|of)$|\.(go|py|js|ts|java|rb|rs|cc?|cpp|scala|kt|php|cs)$|^docs?\.|sqlalche\.me'
# Any other name of two parts is a Service with its namespace.
top_level: '\.([a-z]{2}|com|org|net|edu|gov|dev|app|cloud|local|internal|corp|lan|example|test|svc)$'
own_machine: '(?i)localhost|\b127\.\d+\.\d+\.\d+|\b0\.0\.0\.0|::1\b'
