# Output which shows that a container's command never started, read as "[exit code] message".
# The format is in tables/forms.
#
# Each pattern spans the whole message: anything printed before or after it shows that something ran.
- from: the loader, on a driver library that the node should have supplied
  cause: RuntimeFault
  matches:
    - '^\[127\] \S+: error while loading shared libraries: lib(cuda\.|nvidia).*$'
- from: runc, crun, tini and the loader, on a node that cannot run anything just now
  cause: RuntimeFault
  matches:
    - '^\[\d+\] (standard_init_linux|(\{"msg":")?exec |\[fatal tini|\S+: error while loading).*(temporarily unavailable|text file busy|(input/output|i/o) error|transport endpoint|stale file handle|cannot allocate memory|too many open files).*$'
- from: runc and crun, once the container exists
  cause: BadCommand
  matches:
    - '^\[\d+\] exec \S+: (exec format error|no such file or directory|permission denied)$'
    - '^\[\d+\] (standard_init_linux\.go:\d+: exec user process caused|(\{"msg":")?exec container process).*(exec format error|no such file|permission denied|not permitted|a directory).*$'
    - '^\[12[678]\] (.*(runtime (create|start) failed|oci runtime error).*|starting container process.*|container_linux.*)?exec: \\*"[^"]*": (executable file not found|stat .*: no such file|permission denied).*$'
- from: a shell that was to run one command, or to exec the entrypoint's, and the loader
  cause: BadCommand
  matches:
    - '^\[12[67]\] \S*sh: ((line )?1: )?\S+: ((command )?not found|permission denied|no such file or directory|cannot execute.*|exec format error)$'
    - '^\[12[67]\] \S+: ((line )?\d+: )?exec: (line \d+: )?\S+: (not found|permission denied|cannot execute.*)$'
    - '^\[127\] \S+: error while loading shared libraries: \S+: cannot open shared object file(: (no such file or directory|permission denied))?$'
- from: tini and dumb-init
  cause: BadCommand
  matches:
    - '^\[12[67]\] \[fatal tini \(\d+\)\] exec \S+ failed: (no such file or directory|permission denied|exec format error|not a directory)$'
    - '^\[2\] \[dumb-init\] \S+: (no such file or directory|permission denied|exec format error)$'
