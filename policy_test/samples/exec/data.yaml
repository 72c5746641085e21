# Termination messages, as "[exit code] message".
RuntimeFault:
  - '[255] exec /app/train: resource temporarily unavailable'
  - '[127] train: error while loading shared libraries: libcuda.so.1: cannot open shared object file'
  - '[127] train: error while loading shared libraries: libssl.so.3: cannot open shared object file: Input/output error'
  - '[64] Error: failed to find name in PATH: exec: "/mnt/run": stat /mnt/run: stale file handle'
BadCommand:
  - '[255] exec /app/train: exec format error'
  - '[1] standard_init_linux.go:228: exec user process caused: no such file or directory'
  - >-
    [128] OCI runtime create failed: runc create failed: unable to start container process: exec: "pyhton":
    executable file not found in $PATH
  - '[127] sh: 1: pyhton: not found'
  - '[126] /bin/bash: line 1: ./run.sh: Permission denied'
  - '[127] /entrypoint.sh: line 12: exec: pyhton: not found'
  - '[127] train: error while loading shared libraries: libssl.so.3: cannot open shared object file'
  - '[127] [FATAL tini (7)] exec pyhton failed: No such file or directory'
  - '[2] [dumb-init] pyhton: No such file or directory'
  - '[64] Error: failed to find name in PATH: exec: "sh": executable file not found in $PATH'
  - '[1] 2026/01/01 12:00:00 Error executing command: fork/exec /run.sh: no such file or directory'
  - '[64] Error: failed to start command: fork/exec /run.sh: permission denied'
  - '[1] {"msg":"exec container process `/app`: Exec format error","level":"error"}'
  - >-
    [127] train: error while loading shared libraries: libssl.so.3: cannot open shared object file: No such file or
    directory
none:
  - '[127] run.sh: line 40: upload: command not found'
  - '[1] sh: 1: pyhton: not found'
  - '[1] FileNotFoundError: [Errno 2] No such file or directory: ''data.csv'''
  - '[127] train: error while loading shared libraries: /lib/libssl.so.3: file too short'
  - '[1] exec container process `/app`: Structure needs cleaning'
  - '[126] [FATAL tini (7)] exec /mnt/run failed: Host is down'
