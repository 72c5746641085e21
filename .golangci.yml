version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gosec
    - intrange
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!**/engine/cluster/**", "!**/engine/controller/**", "!$test"]
          deny:
            - {pkg: github.com/spf13, desc: the engine is linked into other people's controllers}
            - {pkg: k8s.io/client-go, desc: the engine is linked into other people's controllers}
            - {pkg: github.com/podfate/podfate/cmd, desc: imports run one way}
    gosec:
      excludes:
        - G304 # reading the files that the user names is the job
        - G703 # likewise
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: _test\.go, linters: [gosec]}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/podfate/podfate]
