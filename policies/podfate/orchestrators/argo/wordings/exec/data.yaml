# What the emissary says of a command that it cannot run. These rows follow those of tables/wordings/exec.
- from: the emissary, on a node that cannot run anything just now
  cause: RuntimeFault
  matches:
    - '^\[\d+\] (error: )?failed to find name.*(temporarily unavailable|text file busy|(input/output|i/o) error|transport endpoint|stale file handle|cannot allocate memory|too many open files).*$'
- from: the emissary
  cause: BadCommand
  matches:
    - '^\[(1|64)\] (error: )?failed to find name in path: .*$'
    - '^\[64\] .*failed to start command: (fork/exec \S+: (no such file or directory|permission denied|exec format error)|exec: .* not found in \$path)$'
