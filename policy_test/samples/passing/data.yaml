DependencyUnavailable:
- 'TimeoutError: the export did not finish'
- 'psycopg2.errors.DeadlockDetected: deadlock detected'
- 'kafka.errors.NotLeaderForPartitionError: [Error 6]'
- 'ClientError: An error occurred (InsufficientInstanceCapacity)'
- "FileNotFoundError: '/data/day=3/_SUCCESS'"
- 'StandbyException: Operation category WRITE is not supported in state standby'
- 'NoNodeAvailableException: No node was available to execute the query'
- 'ERROR 1290: The MySQL server is running with the --super-read-only option'
- "JsonParseException: Unexpected character ('<' (code 60))"
- 'NoSuchKey: The specified key does not exist.'
- 'NotFound: 404 No such object: lake/rows.csv'
- 'ResourceNotFoundError: ErrorCode:BlobNotFound'
- 'AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3a://lake/events'
- "FileNotFoundError: No such file or directory: '/in/2026-03-02.csv'"
RuntimeFault:
- 'OSError: [Errno 5] Input/output error'
- 'sqlite3.OperationalError: disk I/O error'
- 'cannot create /tmp/x: Read-only file system'
- 'ls: cannot access /data: Stale file handle'
- 'write /tmp/x: no space left on device'
- 'fork: Cannot allocate memory'
none:
- 'ValueError: assignment destination is read-only'
- 'ValueError: unable to restore the checkpoint, whose shapes differ'
- "KeyError: 'vat_rate'"
- 'AssertionError: block 12 has the wrong checksum'
