# Tails whose cause is BadUsage. Model-labelled.

- id: node-11
  note: node's own flag, exit 9
  source: produced
  exitCode: 9
  text: "node: bad option: --max-heap=4g\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: bad option

- id: go-17
  note: flag under set -x
  source: produced
  exitCode: 2
  text: |
    + ./job -conf a.yaml
    flag provided but not defined: -conf
    Usage of ./job:
      -config string
        	path; fails with permission denied if unreadable
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: flag provided but not defined

- id: pytest-3
  note: 'pytest: unknown flag, exit 4'
  source: produced
  exitCode: 4
  text: "ERROR: usage: __main__.py [options] [file_or_dir] [file_or_dir] [...]\n__main__.py: error: unrecognized arguments: --cov=app\n  inifile: None\n  rootdir: /app\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unrecognized arguments: --cov'

- id: ruby-4
  note: optparse
  source: produced
  exitCode: 1
  text: "job.rb:1:in `<main>': invalid option: --all (OptionParser::InvalidOption)\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'invalid option: --all'

- id: git-4
  note: 'git: long usage follows'
  source: produced
  exitCode: 129
  text: "error: unknown option `shallow-depth'\nusage: git clone [<options>] [--] <repo> [<dir>]\n\n    -v, --verbose         be more verbose\n    -q, --quiet           be more quiet\n    --progress            force progress reporting\n    --reject-shallow      don't clone shallow repository\n    -n, --no-checkout     don't create a checkout\n    --bare                create a bare repository\n    --mirror              create a mirror repository (implies bare)\n    -l, --local           to clone from a local repository\n    --no-hardlinks        don't use local hardlinks, always copy\n    -s, --shared          setup as shared repository\n    --recurse-submodules[=<pathspec>]\n                          initialize submodules in the clone\n    --recursive[=<pathspec>]\n                          alias of --recurse-submodules\n    -j, --jobs <n>        number of submodules cloned in parallel\n    --template <template-directory>\n                          directory from which templates will be used\n    --reference <repo>    reference repository\n    --reference-if-able <repo>\n                          reference repository\n    --dissociate          use --reference only while cloning\n    -o, --origin <name>   use <name> instead of 'origin' to track upstream\n    -b, --branch <branch>\n                          checkout <branch> instead of the remote's HEAD\n    -u, --upload-pack <path>\n                          path to git-upload-pack on the remote\n    --depth <depth>       create a shallow clone of that depth\n    --shallow-since <time>\n                          create a shallow clone since a specific time\n    --shallow-exclude <revision>\n                          deepen history of shallow clone, excluding rev\n    --single-branch       clone only one branch, HEAD or --branch\n    --no-tags             don't clone any tags, and make later fetches not to follow them\n    --shallow-submodules  any cloned submodules will be shallow\n    --separate-git-dir <gitdir>\n                          separate git dir from working tree\n    -c, --config <key=value>\n                          set config inside the new repository\n    --server-option <server-specific>\n                          option to transmit\n    -4, --ipv4            use IPv4 addresses only\n    -6, --ipv6            use IPv6 addresses only\n    --filter <args>       object filtering\n    --also-filter-submodules\n                          apply partial clone filters to submodules\n    --remote-submodules   any cloned submodules will use their remote-tracking branch\n    --sparse              initialize sparse-checkout file to include only files at root\n    --bundle-uri <uri>    a URI for downloading bundles before fetching from origin remote\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unknown option

- id: pip-3
  note: 'pip: unknown flag'
  source: produced
  exitCode: 2
  text: "\nUsage:   \n  /usr/bin/python3 -m pip install [options] <requirement specifier> [package-index-options] ...\n  /usr/bin/python3 -m pip install [options] -r <requirements file> [package-index-options] ...\n  /usr/bin/python3 -m pip install [options] [-e] <vcs project url> ...\n  /usr/bin/python3 -m pip install [options] [-e] <local project path> ...\n  /usr/bin/python3 -m pip install [options] <archive url/path> ...\n\nno such option: --use-wheel\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: no such option

- id: go-5
  note: cobra
  source: produced
  exitCode: 1
  text: "Error: unknown flag: --since\nUsage:\n  sync [flags]\n\nFlags:\n  -h, --help          help for sync\n      --retries int   retries on timeout (default 1)\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unknown flag: --since'

- id: py-19
  note: 'click: required option'
  source: produced
  exitCode: 2
  text: |
    Usage: job.py [OPTIONS]
    Try 'job.py --help' for help.

    Error: Missing option '--bucket'.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: Missing option

- id: sh-7
  note: coreutils
  source: produced
  exitCode: 2
  text: |
    sort: unrecognized option '--uniq-by=2'
    Try 'sort --help' for more information.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unrecognized option

- id: go-6
  note: 'cobra: required flag'
  source: produced
  exitCode: 1
  text: |
    Error: required flag(s) "dest" not set
    Usage:
      sync [flags]

    Flags:
          --dest string   target
      -h, --help          help for sync

    2026/12/25 16:28:25 required flag(s) "dest" not set
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: required flag(s)

- id: py-20
  note: optparse
  source: produced
  exitCode: 2
  text: |
    Usage: job.py [options]

    job.py: error: no such option: --dry-run
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: no such option

- id: cargo-3
  note: clap
  source: produced
  exitCode: 1
  text: |
    error: unexpected argument '--relase' found

      tip: a similar argument exists: '--release'

    Usage: cargo build --release

    For more information, try '--help'.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unexpected argument '--relase'

- id: sh-8
  note: 'curl: unknown flag'
  source: produced
  exitCode: 2
  text: |
    curl: option --retry-everything: is unknown
    curl: try 'curl --help' or 'curl --manual' for more information
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: is unknown

- id: py-16
  note: 'argparse: required flag'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] --input INPUT [--timeout TIMEOUT]
    job.py: error: the following arguments are required: --input
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: the following arguments are required

- id: java-7
  note: launcher
  source: produced
  exitCode: 1
  text: |
    Unrecognized option: --jar
    Error: Could not create the Java Virtual Machine.
    Error: A fatal exception has occurred. Program will exit.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: Unrecognized option

- id: node-10
  note: parseArgs
  source: produced
  exitCode: 1
  text: |
    node:internal/util/parse_args/parse_args:107
          throw new ERR_PARSE_ARGS_UNKNOWN_OPTION(
          ^

    TypeError [ERR_PARSE_ARGS_UNKNOWN_OPTION]: Unknown option '--force'
        at checkOptionUsage (node:internal/util/parse_args/parse_args:107:13)
        at node:internal/util/parse_args/parse_args:381:9
        at Array.forEach (<anonymous>)
        at Object.parseArgs (node:internal/util/parse_args/parse_args:378:3)
        at Object.<anonymous> (/app/index.js:1:17)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      code: 'ERR_PARSE_ARGS_UNKNOWN_OPTION'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: Unknown option '--force'

- id: java-6
  note: a removed collector
  source: produced
  exitCode: 1
  text: |
    Unrecognized VM option 'UseConcMarkSweepGC'
    Error: Could not create the Java Virtual Machine.
    Error: A fatal exception has occurred. Program will exit.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: Unrecognized VM option

- id: c-7
  note: getopt_long, then usage
  source: produced
  exitCode: 2
  text: |
    ./job: unrecognized option '--threads'
    Usage: job --in FILE
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unrecognized option

- id: log-0006
  note: 'argparse: unknown flag'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] --input INPUT [--epochs EPOCHS]
    job.py: error: unrecognized arguments: --epoch-count 3
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unrecognized arguments: --epoch-count'

- id: log-0008
  note: 'click: unknown option'
  source: produced
  exitCode: 2
  text: |
    Usage: job.py [OPTIONS]
    Try 'job.py --help' for help.

    Error: No such option '--dates'. Did you mean '--date'?
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: No such option

- id: log-0072
  note: 'Go flag: the error precedes the usage text, which mentions time-outs'
  source: produced
  exitCode: 2
  text: |
    flag provided but not defined: -output
    Usage of ./job:
      -out string
        	output path
      -retries int
        	retries after connection refused or timeout (default 3)
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: flag provided but not defined

- id: log-0146
  note: 'trap: a usage error above torchrun''s summary; the container exits 1, not 2 [confirmed, completed]'
  source: https://github.com/FutureXiang/Diffusion/issues/4
  exitCode: 1
  text: |
    usage: train.py [-h] [--config CONFIG] [--local_rank LOCAL_RANK] [--use_amp]
    train.py: error: unrecognized arguments: --local-rank=0
    usage: train.py [-h] [--config CONFIG] [--local_rank LOCAL_RANK] [--use_amp]
    train.py: error: unrecognized arguments: --local-rank=1
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 2) local_rank: 0 (pid: 3049) of binary: /app/.venv/bin/python
    Traceback (most recent call last):
      File "/app/.venv/bin/torchrun", line 33, in <module>
      File "/app/.venv/lib/python3/site-packages/torch/distributed/run.py", line 794, in main
      File "/app/.venv/lib/python3/site-packages/torch/distributed/launcher/api.py", line 250, in launch_agent
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    train.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2024-01-01_00:00:00
      host      : worker-0
      rank      : 0 (local_rank: 0)
      exitcode  : 2 (pid: 3049)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unrecognized arguments: --local-rank'

- id: log-0148
  note: wrong image for the chart's flags [confirmed, excerpt]
  source: https://github.com/grafana/helm-charts/issues/3636
  exitCode: 2
  text: "flag provided but not defined: -watched-dir\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'flag provided but not defined: -watched-dir'

- id: log-0150
  note: pflag prints the error twice, then usage [confirmed, excerpt]
  source: https://github.com/stolostron/multicloud-operators-subscription/pull/411
  exitCode: 2
  text: |
    unknown flag: --debug
    unknown flag: --debug
    Usage of /app/operator:
          --kubeconfig string                Paths to a kubeconfig. Only required if out-of-cluster.
          --logtostderr                      log to standard error instead of files (default true)
          --sync-interval int                Setting up the cache sync time. (default 60)
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unknown flag: --debug'
