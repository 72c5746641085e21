# Errors that may pass by themselves, however often they have come. The format is in tables/forms.
- from: any program, on what it waits for or shares
  cause: DependencyUnavailable
  matches:
    - '\btimed? ?out|timeout|deadline|unavailable|unreachable|temporar|try again|retry|throttl|rate.?limit|too many|quota'
    - 'connect|\b(dead)?lock(ed|s)?\b|\bbusy\b|not (yet|ready)|in progress|already (in use|running)|\b(429|50[0234])\b'
- from: any program, on its node
  cause: RuntimeFault
  says: [input/output error, i/o error, read-only file system, stale file handle, no space left, cannot allocate memory]
