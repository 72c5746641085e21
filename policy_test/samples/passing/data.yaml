DependencyUnavailable:
- 'TimeoutError: the export did not finish'
- 'psycopg2.errors.DeadlockDetected: deadlock detected'
- 'kafka.errors.NotLeaderForPartitionError: [Error 6]'
- 'ClientError: An error occurred (InsufficientInstanceCapacity)'
- "FileNotFoundError: '/data/day=3/_SUCCESS'"
RuntimeFault:
- 'OSError: [Errno 5] Input/output error'
- 'sqlite3.OperationalError: disk I/O error'
- 'cannot create /tmp/x: Read-only file system'
- 'ls: cannot access /data: Stale file handle'
- 'write /tmp/x: no space left on device'
- 'fork: Cannot allocate memory'
none:
- "KeyError: 'vat_rate'"
- 'AssertionError: block 12 has the wrong checksum'
