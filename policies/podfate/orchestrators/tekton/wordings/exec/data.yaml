# What the entrypoint says of a command that it cannot run. These rows follow those of tables/wordings/exec.
- from: the entrypoint
  cause: BadCommand
  matches:
    - '^\[1\] [\d/: ]*error executing command: (fork/exec \S+: (no such file or directory|permission denied|exec format error)|exec: .* not found in \$path)$'
