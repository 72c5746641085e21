# Tails whose cause is Killed. Model-labelled.

- id: mpi-1
  note: 'trap: mpirun passes on 137 from a killed rank; a log never explains it'
  source: produced
  exitCode: 137
  text: |
    --------------------------------------------------------------------------
    Primary job  terminated normally, but 1 process returned
    a non-zero exit code. Per user-direction, the job has been aborted.
    --------------------------------------------------------------------------
    --------------------------------------------------------------------------
    mpirun noticed that process rank 1 with PID 0 on node job-0 exited on signal 9 (Killed).
    --------------------------------------------------------------------------
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}
  line: ''

- id: py-54
  note: 'trap: SIGTERM after a printed connection error'
  source: produced
  exitCode: 143
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 4, in <module>
        try: socket.create_connection(('127.0.0.1',9000))
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/socket.py", line 851, in create_connection
        raise exceptions[0]
      File "/usr/local/lib/python3.11/socket.py", line 836, in create_connection
        sock.connect(sa)
    ConnectionRefusedError: [Errno 111] Connection refused
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}
  line: 'Connection refused'

- id: log-0039
  note: 'trap: SIGKILL after a handled MemoryError warning: the log must not explain the kill'
  source: produced
  exitCode: 137
  text: |
    2026-12-25 10:43:25,133 WARNING MemoryError at chunk size 2^60, halving
    2026-12-25 10:43:25,138 INFO chunk 1 done
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}
  line: ''

- id: log-0225
  note: 'trap: the harmless Triton traceback, then normal service; the SIGTERM is supplied by us [confirmed, completed]'
  source: https://github.com/fudan-generative-vision/hallo2/issues/46
  exitCode: 143
  text: |
    A matching Triton is not available, some optimizations will not be enabled
    Traceback (most recent call last):
      File "/app/.venv/lib/python3/site-packages/xformers/__init__.py", line 55, in _is_triton_available
      File "/app/.venv/lib/python3/site-packages/xformers/triton/softmax.py", line 11, in <module>
        import triton
    ModuleNotFoundError: No module named 'triton'
    Running on local URL:  http://127.0.0.1:7860

    To create a public link, set `share=True` in `launch()`.
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}
  line: ''
