# What a terminal error means. docs/logs.md has the format, which is also that of a team's own rows.
# Of the rows that fit an error or one of its explicit causes, the first decides. One with no cause
# keeps the later ones off the line that it fits.
- from: CUDA, NVML and the driver. Xids 13, 31, 43, 45, 68 and 109 come of the application
  cause: GpuFault
  says:
    - uncorrectable ecc
    - ecc_uncorrectable
    - eccuncorrectable
    - double bit ecc
    - double-bit ecc
    - uncorrectable nvlink
    - nvlink_uncorrectable
    - gpu is lost
    - gpu_is_lost
    - gpuislost
    - fallen off the bus
    - gpu requires reset
- from: the driver
  cause: GpuFault
  within: [xid]
  matches: ['\bxid(?: \([^)]*\))?:? (?:48|6[1-4]|74|79|9[245]|119|120|140)\b']
- from: CUDA, cuBLAS, HIP, TensorFlow, XLA and vLLM
  cause: GpuOutOfMemory
  says:
    - [cuda, out of memory]
    - [hip, out of memory]
    - cuda_error_out_of_memory
    - cudaerrormemoryallocation
    - _status_alloc_failed
    - cupy.cuda.memory.outofmemoryerror
    - [oom when allocating tensor, gpu]
    - [resource_exhausted, out of memory]
    - [resource exhausted, out of memory]
    - no available memory for the cache blocks
- from: CUDA, NVML, and the loader on a library that the node's driver supplies
  cause: GpuUnavailable
  says:
    - no nvidia driver
    - no cuda gpus are available
    - no cuda-capable device
    - cuda_error_no_device
    - driver version is insufficient
    - [nvidia driver, too old]
    - system not yet initialized
    - system_not_ready
    - unsupported display driver
    - forward compatibility was attempted
    - busy or unavailable
    - cuda driver initialization failed
    - cuda unknown error
    - communicate with the nvidia driver
    - failed to initialize nvml
    - driver/library version mismatch
    - nvml shared library not found
    - [nvml, driver not loaded]
    - only supported with gpus, no gpus found
    - libcuda.so
    - libnvidia-
- from: runc, in a log that has no other line
  cause: BadCommand
  within: [exec]
  exits: [1, 126, 127, 255]
  matches:
    - '^(?:exec \S+|standard_init_linux\.go:\d+: exec user process caused):? "?(?:exec format error|no such file or directory|permission denied)"?$'
  near: ['^[^\n]*\n?$']
- from: tini, dumb-init, catatonit, su-exec, gosu and a shell's exec, which were to become the program
  cause: BadCommand
  exits: [1, 2, 126, 127]
  matches:
    - '^(?:\[fatal tini \(\d+\)\] exec \S+ failed|\[dumb-init\] \S+|error \(catatonit:\d+\): failed to exec pid1|su-exec: \S+): (?:exec format error|no such file or directory|permission denied)$'
    - '^error: exec: "[^"]+": executable file not found in \$path$'
    - '^\S+: (?:(?:line )?\d+: exec|exec: line \d+): [^\s/]+: not found$'
- from: the API server, on a service account
  cause: AccessDenied
  advice: the service account lacks that right; grant it with a Role and a RoleBinding
  matches: ['forbidden: user \\?"system:serviceaccount:\S+ cannot ']
- from: errors of the program's own, whatever they quote
  matches:
    - '^(?:exception in thread "[^"]*" |caused by: )?(?:[\w.]+\.)?(?:key|index|name|type|attribute|assertion|filenotfound|nullpointer|numberformat|reference)(?:error|exception)(?::|$)'
    - '^valueerror: (?:invalid literal|could not convert)'
  unless: ['permission denied\)|no space left']
- from: limits on watches and threads, which read like a full disk and a full heap
  says: [inotify, file watchers, watch enospc, [unable to create, native thread]]
- from: the kernel, by way of any runtime
  cause: DiskFull
  says:
    - no space left
    - enospc
    - disk quota exceeded
    - edquot
    - not enough space on the disk
    - disk is full
    - disk full
    - not enough free disk space
    - enough free space in
    - insufficient shared memory
    - out of shared memory. please try to raise
- from: Python, the JVM, V8, Go, Rust, C++, R, Ruby, .NET, PHP and the C library
  cause: OutOfMemory
  says:
    - memoryerror
    - outofmemoryexception
    - bad_alloc
    - heap out of memory
    - "runtime: out of memory"
    - "error: out of memory"
    - cannot allocate memory
    - can't allocate memory
    - failed to allocate memory
    - cannot allocate vector of size
    - memory exhausted
    - [memory allocation of, failed]
    - [allowed memory size of, exhausted]
    - [unable to allocate, for an array]
    - array buffer allocation failed
    - could not reserve enough space
    - insufficient memory for the java runtime
    - oom when allocating tensor
  matches: ['^(?:\S+: )?out of memory\b']
- from: NCCL, Gloo, torchelastic, MPI, Horovod, JAX and Spark
  cause: PeerLost
  says:
    - remote process exit
    - ncclremoteerror
    - watchdog caught collective
    - timeout at nccl work
    - some nccl operations have failed or timed out
    - nccl communicator was aborted
    - connection closed by peer
    - connection closed by remote peer
    - rendezvousclosederror
    - rendezvoustimeouterror
    - rendezvousconnectionerror
    - diststoreerror
    - distnetworkerror
    - timed out initializing process group
    - [timed out, waiting for clients]
    - [monitoredbarrier, failed to pass]
    - lost communication with a remote daemon
    - unable to reliably start one or more daemons
    - horovod has been shut down
    - [coordination service, heartbeat timeout]
    - disassociated! shutting down
    - executorlostfailure
- from: a broken connection between the ranks of one job
  cause: PeerLost
  within: [gloo, nccl, c10d, tcpstore, torch.distributed]
  says: [connection reset, connection refused, connection closed, connection abort, broken pipe, timed out, timeout, no route to host]
- from: services that refuse for a rate, some with a 403
  cause: DependencyUnavailable
  says: [rate limit, ratelimit, rate exceeded, too many requests, toomanyrequests, slowdown, slow down, throttl, requestlimitexceeded]
- from: the kernel, HTTP, databases and the clouds' clients
  cause: AccessDenied
  says:
    - permission denied
    - permissiondenied
    - permission_denied
    - permissionerror
    - eacces
    - access denied
    - accessdenied
    - access is denied
    - [access to the path, is denied]
    - unauthorized
    - unauthenticated
    - not authorized
    - forbidden
    - authentication failed
    - authentication required
    - authenticationerror
    - authorizationfail
    - login failed for user
    - no password supplied
    - wrongpass
    - no pg_hba.conf entry
    - invalid credentials
    - bad credentials
    - invalid_grant
    - invalid api key
    - could not read username
    - unable to locate credentials
    - unable to load credentials
    - unable to load aws credentials
    - nocredential
    - no valid credential
    - failed to refresh cached credentials
    - credentials were not found
    - could not automatically determine credentials
    - default credentials
    - defaultazurecredential failed
    - invalidaccesskeyid
    - invalidclienttokenid
    - signaturedoesnotmatch
    - expiredtoken
    - token has expired
    - token is expired
    - gated repo
- from: HTTP
  cause: AccessDenied
  within: ["401", "403"]
  matches: ['(?:http|status|code|error|response|returned|got)\W{1,4}e?40[13]\b|\b40[13] client error']
- from: the kernel, resolvers, HTTP clients, gRPC, databases and brokers
  cause: DependencyUnavailable
  says:
    - connection refused
    - [connection to, refused]
    - connectionrefused
    - econnrefused
    - connection reset
    - connectionreset
    - econnreset
    - connection aborted
    - connection timed out
    - connect timed out
    - read timed out
    - request timed out
    - operation timed out
    - etimedout
    - esockettimedout
    - connecttimeout
    - readtimeout
    - sockettimeout
    - serverselection
    - "timeouterror: timed out"
    - "timeout: timed out"
    - urlopen error timed out
    - i/o timeout
    - handshake timeout
    - client.timeout exceeded
    - [timeout, was reached]
    - [connection, timeout expired]
    - ['"', context deadline exceeded]
    - code = deadlineexceeded
    - statuscode.deadline_exceeded
    - code = unavailable
    - statuscode.unavailable
    - "unavailable: "
    - no route to host
    - network is unreachable
    - ehostunreach
    - enetunreach
    - socket hang up
    - remote end closed connection
    - server closed the connection
    - empty reply from server
    - incompleteread
    - name or service not known
    - temporary failure in name resolution
    - temporary failure resolving
    - temporary error (try again later)
    - no address associated with hostname
    - could not resolve host
    - couldn't resolve host
    - unable to resolve host
    - could not translate host name
    - no such host
    - server misbehaving
    - unknownhostexception
    - getaddrinfo
    - bad address '
    - failed to connect
    - unable to access index
    - failed to establish a new connection
    - could not connect
    - couldn't connect
    - cannot connect to
    - can't connect to
    - unable to connect
    - connectexception
    - connecterror
    - communications link failure
    - can't reach database server
    - lost connection to
    - server has gone away
    - the database system is
    - too many connections
    - too many clients
    - remaining connection slots
    - nobrokersavailable
    - loading the dataset in memory
    - service unavailable
    - serviceunavailable
    - bad gateway
    - gateway timeout
    - gateway time-out
    - internal server error
    - (internalerror)
    - currently unable to handle the request
- from: HTTP
  cause: DependencyUnavailable
  within: ["429", "50", "52"]
  matches: ['(?:http|status|code|error|response|returned|got)\W{1,4}e?(?:429|50[0234]|52[0-4])\b|\b5\d\d (?:server error|error responses)']

# The rest are permanent, so each is anchored at the start, and vetoes.rego has the last word.
- from: Python
  cause: MissingDependency
  exits: [1]
  matches:
    - '^(?:modulenotfounderror|importerror|\S*python[\d.]*): (?:error while finding module specification .*)?no module named '
    - '^(?:importerror: (?:cannot import name |missing optional dependency )|(?:importlib[._]metadata\.packagenotfounderror|pkg_resources\.distributionnotfound): )'
    - '^(?:importerror|oserror): (?:\S+: (?:cannot open shared object file: no such|undefined symbol|version .* not found)|error loading shared library .*: no such)'
  unless: [partially initialized module]
- from: the JVM
  cause: MissingDependency
  exits: [1, 101]
  matches:
    - '^(?:exception in thread "main" |caused by: )?java\.lang\.(?:classnotfoundexception|(?:noclassdeffound|nosuchmethod|nosuchfield|unsupportedclassversion|unsatisfiedlink)error): '
    - '^error: could not find or load main class '
  unless: [could not initialize class]
- from: Node, Ruby and R
  cause: MissingDependency
  exits: [1]
  matches:
    - '^error(?: \[err_module_not_found\])?: (?:cannot find (?:module|package) |\S+: (?:cannot open shared object file: no such|version .* not found))'
    - '^\S+:\d+:in \S+ (?:cannot load such file -- |could not find .*\((?:bundler::gemnotfound|gem::missingspec\w*)\))'
    - '^syntaxerror: the requested module \S+ does not provide an export named '
    - '^error(?: in .*)? ?: +there is no package called '
- from: PHP and Perl
  cause: MissingDependency
  exits: [2, 255]
  matches:
    - '^(?:php )?fatal error: +(?:uncaught error: )?(?:class|interface|trait) \S+ not found'
    - "^can't locate \\S+\\.pm in @inc"
- from: the loaders of glibc and musl
  cause: MissingDependency
  exits: [1, 127]
  matches:
    - '^\S+: (?:error while loading shared libraries: \S+ cannot open shared object file: no such|symbol lookup error: |\S+: version \S+ not found)'
    - '^error (?:loading shared library \S+ no such|relocating .*symbol not found)'
    - '^\S+: (?:relocation error: .*not defined in file|\S+: (?:weak )?version \S+ not found)'
    - '^(?:error: |\S+:\d+:in \S+ )\S+\.(?:node|so[\d.]*): (?:undefined symbol: |version \S+ not found)'
- from: .NET
  cause: MissingDependency
  exits: [150]
  explains_itself: true
  matches: ['^you must install or update \.net']
- from: Python and Node, where the parser names a source file
  cause: InvalidCode
  exits: [1]
  matches: ['^(?:syntax|indentation|tab)error: ']
  near:
    - 'file "[^"<]+\.py", line \d+\n'
    - 'syntaxerror: .*\n\s+at (?:wrapsafe|\w*compile(?:function|sourcetextmodule)|\S*\.(?:compilefunction|modulestrategy)|module\._compile|new script) '
- from: the compilers of C, Java, Go, Rust, C# and TypeScript
  cause: InvalidCode
  matches:
    - '^\S+\.(?:c|cc|cpp|cxx|cu|h|hpp|java):[\d:]+ error: '
    - '^\[error\] \S+\.java:\[\d+,\d+\] '
    - '^\S+\.go:\d+:\d+: (?:syntax error|undefined: |cannot use|invalid operation|missing return|too many|not enough|.*(?:declared|imported) (?:and|but) not used)'
    - '^error\[e\d+\]: '
    - '^\S+\.(?:cs|tsx?)(?:\(\d+,\d+\):|:\d+:\d+ -) error [ct]s\d+'
- from: the parser of Rust
  cause: InvalidCode
  matches: ['^error: (?:expected |unexpected |mismatched closing|this file contains an unclosed)']
  near: ['--> \S+\.rs:\d']
- from: shells, Ruby, R, PHP and Perl
  cause: InvalidCode
  exits: [1, 2, 255]
  matches:
    - '^\S+: (?:-c: )?(?:(?:line )?\d+: )?(?:\S+: )?(?:syntax error(?: near unexpected|: .*unexpected|: unterminated|: missing|: bad for loop)|unexpected eof while looking)'
    - '^(?:\S+: |\S+:\d+:in \S+ )?\S+\.rb:\d+: syntax error'
    - '^error(?:: unexpected .* in(?: "|:)| in (?:source|parse)\(.*\) : +\S+\.r:\d+:\d+: unexpected )'
    - '^(?:php )?parse error: +syntax error'
    - '^syntax error at \S+\.p[lm] line '
  unless: ['^(?:\S*/)?(?:[gm]?awk|jq|expr|bc): |\beval\b']
- from: argparse, Click, Go's flag and Cobra, getopt, clap, Node, Ruby, the JVM and picocli
  cause: BadUsage
  matches:
    - "^(?:[\\d/]+ [\\d:]+ )?(?:[\\w./-]+: )?(?:error: )?(?:\
      unrecognized arguments: -|the following (?:required )?arguments (?:are required|were not provided)|\
      one of the arguments .* is required|argument -\\S+ expected (?:one|at least one) argument|\
      no such (?:option|command)|missing (?:required )?(?:option|argument)s?:? ['\"-]|\
      flag provided but not defined: -|flag needs an argument: |unknown (?:shorthand )?flag: ['-]|required flags?(?:\\(s\\))? .* not set|\
      unknown command \".*\" for \"|unknown command line flag|required option .* not specified|\
      (?:unrecognized|unknown|invalid|illegal|bad) (?:vm )?options?:? (?:-|['‘`\"][\\w-])|option \\S+ (?:is unknown|requires an argument)|\
      (?:unexpected|found) argument '-)"
    - '^typeerror \[err_parse_args_unknown_option\]'
    - '^\S+:\d+:in .*\(optionparser::(?:invalidoption|missingargument)\)'
    - '^valueerror: some specified arguments are not used by the hfargumentparser'
