# Errors that may pass by themselves, however often they have come. The format is in tables/forms.
- from: any program, on what it waits for or shares
  cause: DependencyUnavailable
  matches:
    - '\btimed? ?out|timeout|deadline|unavailable|unreachable|temporar|try again|retry|throttl|rate.?limit|too many|quota'
    - 'connect|\b(dead)?lock(ed|s)?\b|\bbusy\b|not (yet|ready)|in progress|already (in use|running)|\b(429|50[0234])\b'
- from: databases, brokers and clouds, while they fail over or are full
  cause: DependencyUnavailable
  matches:
    - 'leader|not ?(writable ?)?(primary|master)|read-only trans|serializ|concurrent|conflict|rebalanc|replica|in recovery|maintenance'
    - 'capacity|insufficient|exhausted|overload|internal ?(server)? ?error|bad gateway|hung up|reset by|broken pipe|\beof\b|\bssl|socket'
- from: any program, on input that is late, or an answer that is empty
  cause: DependencyUnavailable
  matches:
    - '\b_success\b|\.(done|ready)\b|\bwaiting\b|\bpending\b|line 1 column 1|unexpected end of'
- from: any program, on its node
  cause: RuntimeFault
  says: [input/output error, i/o error, read-only file system, stale file handle, no space left, cannot allocate memory]
