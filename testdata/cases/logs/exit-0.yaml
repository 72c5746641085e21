# Tails of programs that exited 0. Model-labelled.

- id: py-53
  note: 'trap: success after a printed traceback'
  source: produced
  exitCode: 0
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        try: import cupy
             ^^^^^^^^^^^
    ModuleNotFoundError: No module named 'cupy'
  expect: {outcome: Succeeded}
  line: ''
  misses:
    why: 'an error that was caught and printed last looks like one that a script swallowed'
    line: 'ModuleNotFoundError: No module named ''cupy'''

- id: log-0035
  note: 'trap: successful run with scary handled errors'
  source: produced
  exitCode: 0
  text: |
    2026-12-25 10:43:24,124 ERROR metrics push failed
    Traceback (most recent call last):
      File "/app/job.py", line 4, in <module>
        try: socket.create_connection(('127.0.0.1',44099))
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/app/.venv/lib/python3.11/socket.py", line 851, in create_connection
        raise exceptions[0]
      File "/app/.venv/lib/python3.11/socket.py", line 836, in create_connection
        sock.connect(sa)
    ConnectionRefusedError: [Errno 111] Connection refused
    2026-12-25 10:43:24,132 ERROR ModuleNotFoundError("No module named 'ujson'")
    2026-12-25 10:43:24,134 INFO wrote 1200 rows
  expect: {outcome: Succeeded}
  line: ''

- id: log-0037
  note: 'trap: a pipe without pipefail swallowed a real failure; exit 0. Outcome left open'
  source: produced
  exitCode: 0
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        print({}['id'])
              ~~^^^^^^
    KeyError: 'id'
  expect: {}
  line: KeyError

- id: log-0128
  note: 'trap: CUDA failed to start and the probe still exited 0 [confirmed, excerpt]'
  source: https://github.com/dstackai/dstack/issues/2348
  exitCode: 0
  text: |
    /app/.venv/lib/python3/site-packages/torch/cuda/__init__.py:129: UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized (Triggered internally at /pytorch/c10/cuda/CUDAFunctions.cpp:109.)
    CUDA available: False
  expect: {outcome: Succeeded}
  line: ''

- id: log-0131
  note: 'trap: NCCL''s missing-plugin and missing-library notes in a run that passed [confirmed, completed]'
  source: https://github.com/NVIDIA/nccl/issues/259
  exitCode: 0
  text: |
    node-a:1775:1775 [0] NCCL INFO NET/Plugin : No plugin found (libnccl-net.so).
    node-a:1775:1775 [0] misc/ibvwrap.cc:63 NCCL WARN Failed to open libibverbs.so[.1]
    node-a:1775:1775 [0] NCCL INFO NET/Socket : Using [0]eth0:10.0.0.7<0>
    # Out of bounds values : 0 OK
  expect: {outcome: Succeeded}
  line: ''

- id: log-0192
  note: 'trap: apt update exits 0 though every fetch failed [unconfirmed, excerpt]'
  source: https://github.com/CypherpunkArmory/UserLAnd/issues/347
  exitCode: 0
  text: |
    Err:1 http://mirror.example.com/debian stable InRelease
      Temporary failure resolving 'mirror.example.com'
    Reading package lists... Done
    All packages are up to date.
    W: Failed to fetch http://mirror.example.com/debian/dists/stable/InRelease  Temporary failure resolving 'mirror.example.com'
    W: Some index files failed to download. They have been ignored, or old ones used instead.
  expect: {outcome: Succeeded}
  line: ''

- id: log-0227
  note: 'trap: a backup script reports success with an empty file. Outcome left open [confirmed, excerpt]'
  source: https://github.com/bcgov/backup-container/issues/137
  exitCode: 0
  text: |
    Backing up 'db:5432/app' to '/backups/daily/app.sql.gz.in_progress' ...
    pg_dump: error: could not write to output file: No space left on device
    gzip: stdout: No space left on device
    Successfully backed up db:5432/app.
    Backup written to /backups/daily/app.sql.gz.
    Database Size: 4070 MB
    Backup Size: 0
  expect: {}
  line: No space left on device
  misses:
    why: 'after exit 0 the error is only in the advice'
    line: ''
