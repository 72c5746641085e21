# Tails that small programs produced, or written from a known format or the public report in `source`. Model-labelled.

- id: py-26
  note: error glued to a progress bar
  source: produced
  exitCode: 1
  text: "\r  0%|          | 0/50 [00:00<?, ?it/s]\r  2%|▏         | 1/50 [00:00<00:00, 209715.20it/s]\r  4%|▍         | 2/50 [00:00<00:00, 17737.11it/s] \r  6%|▌         | 3/50 [00:00<00:00, 17891.56it/s]\r  8%|▊         | 4/50 [00:00<00:00, 19198.69it/s]\r 10%|█         | 5/50 [00:00<00:00, 20075.78it/s]Traceback (most recent call last):\n  File \"/app/job.py\", line 6, in <module>\n    if i==4: os.write(os.open('/dev/full',1),b'x')\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nOSError: [Errno 28] No space left on device\n\r 10%|█         | 5/50 [00:00<00:00, 1475.00it/s] \n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: db-3
  note: absent table
  source: produced
  exitCode: 1
  text: |
    ERROR:  relation "orders" does not exist
    LINE 1: select * from orders
                          ^
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: does not exist

- id: db-1
  note: psql
  source: produced
  exitCode: 2
  text: |
    psql: error: connection to server at "127.0.0.1", port 6432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-61
  note: 'trap: XML says syntax error'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import xml.etree.ElementTree as E;E.fromstring('nope')
                                          ^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/xml/etree/ElementTree.py", line 1339, in XML
        return parser.close()
               ^^^^^^^^^^^^^^
    xml.etree.ElementTree.ParseError: syntax error: line 1, column 0
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ParseError

- id: nccl-r30
  note: 'bare exception name [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/dynamic_rendezvous.py", line 412, in run
        raise RendezvousTimeoutError
    torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: RendezvousTimeoutError

- id: r-7
  note: a missing file
  source: produced
  exitCode: 1
  text: |
    Error in file(file, "rt") : cannot open the connection
    Calls: read.csv -> read.table -> file
    In addition: Warning message:
    In file(file, "rt") :
      cannot open file '/data/in.csv': No such file or directory
    Execution halted
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: cannot open

- id: node-19
  note: pino-like record with a nested err
  source: produced
  exitCode: 1
  text: "{\"level\":60,\"time\":1798216094491,\"err\":{\"type\":\"Error\",\"message\":\"connect ECONNREFUSED 127.0.0.1:27017\",\"stack\":\"Error: connect ECONNREFUSED 127.0.0.1:27017\\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1611:16)\"},\"msg\":\"startup failed\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: ECONNREFUSED

- id: mpi-2
  note: mpirun's summary follows
  source: produced
  exitCode: 1
  text: |
    [1,0]<stderr>:Traceback (most recent call last):
    [1,0]<stderr>:  File "/app/t.py", line 1, in <module>
    [1,0]<stderr>:    import horovod
    [1,0]<stderr>:ModuleNotFoundError: No module named 'horovod'
    --------------------------------------------------------------------------
    Primary job  terminated normally, but 1 process returned
    a non-zero exit code. Per user-direction, the job has been aborted.
    --------------------------------------------------------------------------
    --------------------------------------------------------------------------
    mpirun detected that one or more processes exited with non-zero status, thus causing
    the job to be terminated. The first process to do so was:

      Process name: [[18856,1],0]
      Exit code:    1
    --------------------------------------------------------------------------
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'horovod'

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

- id: gpu-r20
  note: built for another GPU; cause open [unconfirmed, completed]
  source: https://github.com/xy-gao/DA3-blender/issues/25
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: no kernel image is available for execution on the device\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, recoverable: true}
  line: no kernel image

- id: maven-1
  note: 'Maven: closed mirror'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[INFO] Scanning for projects...\n[INFO] \n[INFO] --------------------------< com.example:job >---------------------------\n[INFO] Building job 1.0\n[INFO] --------------------------------[ jar ]---------------------------------\n[INFO] Downloading from nexus: http://127.0.0.1:8081/repo/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[INFO] ------------------------------------------------------------------------\n[INFO] BUILD FAILURE\n[INFO] ------------------------------------------------------------------------\n[INFO] Total time:  0.557 s\n[INFO] Finished at: 2026-12-25T16:28:22Z\n[INFO] ------------------------------------------------------------------------\n[ERROR] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Failed to read artifact descriptor for org.apache.maven.plugins:maven-resources-plugin:jar:2.6: Could not transfer artifact org.apache.maven.plugins:maven-resources-plugin:pom:2.6 from/to nexus (http://127.0.0.1:8081/repo): transfer failed for http://127.0.0.1:8081/repo/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom: Connect to 127.0.0.1:8081 [/127.0.0.1] failed: Connection refused -> [Help 1]\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR] \n[ERROR] For more information about the errors and possible solutions, please read the following articles:\n[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-63
  note: password in a URL (dummy), logged by logging.exception
  source: produced
  exitCode: 1
  text: |
    [2026-12-25 16:31:29,847] {job.py:6} ERROR - Task failed
    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        try: requests.get('http://svc:EXAMPLE@127.0.0.1:8080/auth').raise_for_status()
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 1021, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: http://svc:EXAMPLE@127.0.0.1:8080/auth
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 401 Client Error

- id: py-55
  note: 'trap: exit 2, the script''s path is absent'
  source: produced
  exitCode: 2
  text: "python3: can't open file '/workspace/src/main.py': [Errno 2] No such file or directory\n"
  expect: {outcome: Failed, recoverable: true}
  line: can't open file

- id: py-65
  note: a socket error that is no outage
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import socket;socket.socket().bind(('127.0.0.1',8080))
                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: [Errno 98] Address already in use
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Address already in use

- id: gpu-r7
  note: 'trap: a handled GPU OOM, then another error [unconfirmed, completed]'
  source: https://github.com/pytorch/pytorch/issues/18853
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: CUDA out of memory. Tried to allocate 512.00 MiB

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Expected to have finished reduction

- id: torch-6
  note: a worker is killed; only torchrun's summary
  source: produced
  exitCode: 1
  text: |
    [W1225 16:28:47.446470911 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    E1225 16:28:48.064000 9816 site-packages/torch/distributed/elastic/multiprocessing/api.py:1002] failed (exitcode: -9) local_rank: 0 (pid: 9818) of binary: /opt/conda/bin/python
    Traceback (most recent call last):
      File "/opt/conda/bin/torchrun", line 8, in <module>
        sys.exit(main())
                 ^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/elastic/multiprocessing/errors/__init__.py", line 367, in wrapper
        return f(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1028, in main
        run(args)
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1019, in run
        elastic_launch(
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 194, in __call__
        return launch_agent(
               ^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 383, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    =====================================================
    train.py FAILED
    -----------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    -----------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-12-25_16:28:48
      host      : localhost
      rank      : 0 (local_rank: 0)
      exitcode  : -9 (pid: 9818)  (SIGKILL)
      error_file: <N/A>
      traceback : Signal 9 (SIGKILL) received by PID 9818
    =====================================================
  expect: {outcome: Failed, recoverable: true}
  line: exitcode

- id: py-43
  note: 'trap: During handling, the last one counts'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        try: open('/dev/full','wb',0).write(b'x')
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: [Errno 28] No space left on device

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        except OSError: {}['fallback']
                        ~~^^^^^^^^^^^^
    KeyError: 'fallback'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'KeyError: ''fallback'''

- id: sh-5
  note: 'trap: arithmetic on data'
  source: produced
  exitCode: 1
  text: "run.sh: line 1: 12 rows: syntax error in expression (error token is \"rows\")\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: py-37
  note: 'trap: import error in a side thread, then the real one'
  source: produced
  exitCode: 1
  text: |
    Exception in thread Thread-1 (f):
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/threading.py", line 1038, in _bootstrap_inner
        self.run()
      File "/usr/local/lib/python3.11/threading.py", line 975, in run
        self._target(*self._args, **self._kwargs)
      File "/app/job.py", line 2, in f
        def f(): import wandb
                 ^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'wandb'
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        t=threading.Thread(target=f);t.start();t.join();print(1/0)
                                                              ~^~
    ZeroDivisionError: division by zero
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ZeroDivisionError

- id: spark-r33
  note: 'PySpark: absent input [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/pyspark/errors/exceptions/captured.py", line 412, in deco
        raise converted from None
    pyspark.errors.exceptions.captured.AnalysisException: [PATH_NOT_FOUND] Path does not exist: s3a://example/day=2026-03-10.
    26/03/11 09:14:03 INFO SparkContext: Successfully stopped SparkContext
    26/03/11 09:14:03 INFO ShutdownHookManager: Shutdown hook called
    26/03/11 09:14:03 INFO ShutdownHookManager: Deleting directory /tmp/spark-0a1b
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: PATH_NOT_FOUND

- id: torch-3
  note: 'trap: the CPU allocator, not a GPU'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/train.py", line 2, in <module>
        torch.ones(1<<40)
    RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 4398046511104 bytes. Error code 12 (Cannot allocate memory)
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: allocate memory

- id: pip-2
  note: 'pip: look-back to the stalled index'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:8080/stall/simple
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.4)")': /stall/simple/acme-utils/
    ERROR: Could not find a version that satisfies the requirement acme-utils (from versions: none)
    ERROR: No matching distribution found for acme-utils
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: sh-20
  note: silent exit after overcome retries
  source: produced
  exitCode: 1
  text: |
    curl: (7) Failed to connect to 127.0.0.1 port 9000 after 0 ms: Couldn't connect to server
    not ready, retrying (1)
    curl: (7) Failed to connect to 127.0.0.1 port 9000 after 0 ms: Couldn't connect to server
    not ready, retrying (2)
    ready
    comparing checksums
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: sh-10
  note: set -u
  source: produced
  exitCode: 1
  text: "run.sh: line 1: TARGET_BUCKET: unbound variable\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: unbound variable

- id: rust-1
  note: panic with a backtrace
  source: produced
  exitCode: 101
  text: "\nthread 'main' (9037) panicked at main.rs:1:35:\ncalled `Option::unwrap()` on a `None` value\nstack backtrace:\n   0: __rustc::rust_begin_unwind\n             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5\n   1: core::panicking::panic_fmt\n             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14\n   2: core::panicking::panic\n             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:150:5\n   3: core::option::unwrap_failed\n             at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/option.rs:2236:5\n   4: main::main\n   5: core::ops::function::FnOnce::call_once\nnote: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: called `Option::unwrap()`

- id: java-8
  note: 'trap: the launcher complains of a value'
  source: produced
  exitCode: 1
  text: |
    Invalid maximum heap size: -Xmxm
    Error: Could not create the Java Virtual Machine.
    Error: A fatal exception has occurred. Program will exit.
  expect: {outcome: Failed, recoverable: true}
  line: Invalid maximum heap size

- id: cloud-r40
  note: 'trap: a 403 about a rate [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/fetcher/http.py", line 412, in get
        return urlopen(req)
    urllib.error.HTTPError: HTTP Error 403: rate limit exceeded
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: rate limit exceeded

- id: gpu-r22
  note: 'nvidia-smi [not run: written from the tool''s known format]'
  source: format
  exitCode: 9
  text: "+ nvidia-smi\nNVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.\n\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: couldn't communicate

- id: ruby-14
  note: 'trap: YAML'
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/psych.rb:455:in `parse': (<unknown>): did not find expected ',' or ']' while parsing a flow sequence at line 1 column 4 (Psych::SyntaxError)
    	from /usr/lib/ruby/3.1.0/psych.rb:455:in `parse_stream'
    	from /usr/lib/ruby/3.1.0/psych.rb:399:in `parse'
    	from /usr/lib/ruby/3.1.0/psych.rb:324:in `safe_load'
    	from /usr/lib/ruby/3.1.0/psych.rb:370:in `load'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Psych::SyntaxError

- id: sh-7
  note: coreutils
  source: produced
  exitCode: 2
  text: |
    sort: unrecognized option '--uniq-by=2'
    Try 'sort --help' for more information.
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unrecognized option

- id: java-22
  note: '1,000 frames: the headline is cut off by the tail'
  source: produced
  exitCode: 1
  text: "\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n\tat Job.main(Job.java:4)\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: py-57
  note: 'trap: an import error quoted in a ValueError'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        raise ValueError('3 records rejected, first: '+msg)
    ValueError: 3 records rejected, first: ModuleNotFoundError("No module named 'acme_plugin'")
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ValueError

- id: node-9
  note: 'trap: a SyntaxError from a pattern in data'
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    new RegExp(process.argv[2])
    ^

    SyntaxError: Invalid regular expression: /(abc/: Unterminated group
        at new RegExp (<anonymous>)
        at Object.<anonymous> (/app/index.js:1:1)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Invalid regular expression

- id: nccl-r28
  note: rendezvous chain [unconfirmed, completed]
  source: https://github.com/pytorch/pytorch/issues/69197
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
        return getattr(self._store, store_op)(*args, **kwargs)
    RuntimeError: connect() timed out. Original timeout was 60000 ms.

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
        raise RendezvousConnectionError(
    torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: connection to the C10d store has failed

- id: cloud-r38
  note: kaniko [unconfirmed, completed]
  source: https://github.com/gardener/cc-utils/issues/636
  exitCode: 1
  text: "\u001b[36mINFO\u001b[0m[0000] Retrieving image manifest golang:1.24\nerror building image: GET https://registry.example.com/v2/library/golang/manifests/1.24: TOOMANYREQUESTS: You have reached your pull rate limit.\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: TOOMANYREQUESTS

- id: php-1
  note: absent extension
  source: produced
  exitCode: 255
  text: |
    PHP Fatal error:  Uncaught Error: Class "Redis" not found in /app/job.php:2
    Stack trace:
    #0 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Class "Redis" not found

- id: node-8
  note: 'trap: eval'
  source: produced
  exitCode: 1
  text: |
    <anonymous_script>:1
    a +* b
       ^

    SyntaxError: Unexpected token '*'
        at Object.<anonymous> (/app/index.js:2:6)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: npm-5
  note: 'npm: absent script'
  source: produced
  exitCode: 1
  text: |
    npm error Missing script: "migrate"
    npm error
    npm error To see a list of scripts, run:
    npm error   npm run
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_15_509Z-debug-0.log
  expect: {outcome: Failed, recoverable: true}
  line: Missing script

- id: gpu-r17
  note: a C program [unconfirmed, completed]
  source: https://github.com/CESNET/GPUJPEG/issues/44
  exitCode: 255
  text: "[ENCODER] [Error] /app/src/common.c (line 127): Cannot get number of CUDA devices: CUDA driver version is insufficient for CUDA runtime version.\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: driver version is insufficient

- id: spark-r32
  note: shutdown records follow [unconfirmed, completed]
  source: https://github.com/sparklyr/sparklyr/issues/1390
  exitCode: 1
  text: |
    26/03/11 09:14:02 ERROR TaskSetManager: Task 0 in stage 62.0 failed 4 times; aborting job
    Exception in thread "main" org.apache.spark.SparkException: Job aborted due to stage failure: Task 0 in stage 62.0 failed 4 times, most recent failure: Lost task 0.3 in stage 62.0 (TID 788, 10.0.0.11, executor 0): java.io.IOException: No space left on device
    	at java.io.FileOutputStream.writeBytes(Native Method)

    Driver stacktrace:
    	at org.apache.spark.scheduler.DAGScheduler.abortStage(DAGScheduler.scala:1422)
    Caused by: java.io.IOException: No space left on device
    	at java.io.FileOutputStream.writeBytes(Native Method)
    26/03/11 09:14:03 INFO SparkContext: Successfully stopped SparkContext
    26/03/11 09:14:03 INFO ShutdownHookManager: Shutdown hook called
    26/03/11 09:14:03 INFO ShutdownHookManager: Deleting directory /tmp/spark-0a1b
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: java-5
  note: source launcher
  source: produced
  exitCode: 1
  text: |
    Job.java:4: error: incompatible types: String cannot be converted to int
    int x="a";
          ^
    1 error
    error: compilation failed
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: incompatible types

- id: pytest-1
  note: 'trap: a test quotes a refused connection'
  source: produced
  exitCode: 1
  text: "\u001b[1m============================= test session starts ==============================\u001b[0m\nplatform linux -- Python 3.11.2, pytest-7.2.1, pluggy-1.0.0+repack\nrootdir: /app\nplugins: anyio-3.6.2\ncollected 2 items\n\ntest_a.py \u001b[32m.\u001b[0m\u001b[31mF\u001b[0m\u001b[31m                                                             [100%]\u001b[0m\n\n=================================== FAILURES ===================================\n\u001b[31m\u001b[1m___________________________________ test_db ____________________________________\u001b[0m\n\u001b[1m\u001b[31mtest_a.py\u001b[0m:3: in test_db\n    \u001b[94mdef\u001b[39;49;00m \u001b[92mtest_db\u001b[39;49;00m(): socket.create_connection((\u001b[33m\"\u001b[39;49;00m\u001b[33m127.0.0.1\u001b[39;49;00m\u001b[33m\"\u001b[39;49;00m,\u001b[94m1\u001b[39;49;00m))\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31m/usr/local/lib/python3.11/socket.py\u001b[0m:851: in create_connection\n    \u001b[94mraise\u001b[39;49;00m exceptions[\u001b[94m0\u001b[39;49;00m]\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31m/usr/local/lib/python3.11/socket.py\u001b[0m:836: in create_connection\n    sock.connect(sa)\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31mE   ConnectionRefusedError: [Errno 111] Connection refused\u001b[0m\n\u001b[36m\u001b[1m=========================== short test summary info ============================\u001b[0m\n\u001b[31mFAILED\u001b[0m test_a.py::\u001b[1mtest_db\u001b[0m - ConnectionRefusedError: [Errno 111] Connection refused\n\u001b[31m========================= \u001b[31m\u001b[1m1 failed\u001b[0m, \u001b[32m1 passed\u001b[0m\u001b[31m in 0.05s\u001b[0m\u001b[31m ==========================\u001b[0m\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 1 failed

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

- id: gpu-r2
  note: process prefix [unconfirmed, completed]
  source: https://github.com/maybleMyers/H1111/issues/23
  exitCode: 1
  text: |
    SUBPROCESS: Traceback (most recent call last):
    SUBPROCESS:   File "/app/main.py", line 84, in <module>
    SUBPROCESS:     main()
    SUBPROCESS:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    SUBPROCESS:     return forward_call(*args, **kwargs)
    SUBPROCESS: RuntimeError: CUDA error: out of memory
    SUBPROCESS: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    SUBPROCESS: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    SUBPROCESS: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
    SUBPROCESS: 
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: 'CUDA error: out of memory'

- id: gpu-r6
  note: cuBLAS cannot allocate [unconfirmed, completed]
  source: https://github.com/JDAI-CV/fast-reid/issues/624
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUBLAS_STATUS_ALLOC_FAILED

- id: go-13
  note: go run under make
  source: produced
  exitCode: 2
  text: |
    go run main.go
    # command-line-arguments
    ./main.go:3:6: syntax error: unexpected :=, expected expression
    make: *** [Makefile:2: run] Error 1
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: syntax error

- id: cpp-2
  note: abort under a shell
  source: produced
  exitCode: 134
  text: |
    building index
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
    run.sh: line 3:  9257 Aborted                 ./job
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: std::bad_alloc

- id: torch-9
  note: a cut checkpoint
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/train.py", line 3, in <module>
        torch.save({'a':torch.ones(99)},'c.pt');os.truncate('c.pt',300);torch.load('c.pt')
                                                                        ^^^^^^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/serialization.py", line 1568, in load
        with _open_zipfile_reader(opened_file) as opened_zipfile:
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/serialization.py", line 807, in __init__
        super().__init__(torch._C.PyTorchFileReader(name_or_buffer))
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory. This is an internal miniz error. If you are seeing this error, there is a high likelihood that your checkpoint file is corrupted. This can happen if the checkpoint was not saved properly, was transferred incorrectly, or the file was modified after saving.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: PytorchStreamReader failed

- id: git-5
  note: 'git: bad gateway'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: unable to access 'http://127.0.0.1:8080/gw/repo.git/': The requested URL returned error: 502
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '502'

- id: r-1
  note: namespace call
  source: produced
  exitCode: 1
  text: |
    Error in loadNamespace(x) : there is no package called ‘arrow’
    Calls: loadNamespace -> withRestarts -> withOneRestart -> doWithOneRestart
    Execution halted
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: there is no package called

- id: py-56
  note: 'trap: a module written at run time, whose generator failed'
  source: produced
  exitCode: 1
  text: |
    curl: (22) The requested URL returned error: 503
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import gen_pb2
    ModuleNotFoundError: No module named 'gen_pb2'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'gen_pb2'

- id: gpu-r3
  note: JAX; statistics follow [unconfirmed, completed]
  source: https://github.com/patrickbryant1/AFProfile/issues/8
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/jax/_src/api.py", line 412, in cache_miss
        out = execute(*args)
    jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 3770354232 bytes.
    BufferAssignment OOM Debugging.
    BufferAssignment stats:
                 parameter allocation:  272.76MiB
                     total allocation:   13.44GiB
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: RESOURCE_EXHAUSTED

- id: py-42
  note: 'trap: the chain holds a network error'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        try: socket.create_connection(('127.0.0.1',9000))
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/socket.py", line 851, in create_connection
        raise exceptions[0]
      File "/usr/local/lib/python3.11/socket.py", line 836, in create_connection
        sock.connect(sa)
    ConnectionRefusedError: [Errno 111] Connection refused

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        except OSError: import offline_cache
                        ^^^^^^^^^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'offline_cache'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'offline_cache'

- id: php-5
  note: 'trap: bad JSON'
  source: produced
  exitCode: 255
  text: |
    PHP Fatal error:  Uncaught JsonException: Syntax error in /app/job.php:2
    Stack trace:
    #0 /app/job.php(2): json_decode()
    #1 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'JsonException: Syntax error'

- id: r-11
  note: 'trap: not found, but no package'
  source: produced
  exitCode: 1
  text: |
    Error in print(total) : object 'total' not found
    Execution halted
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: object 'total' not found

- id: apt-2
  note: 'trap: apt''s not found'
  source: produced
  exitCode: 100
  text: |
    Reading package lists...
    Building dependency tree...
    Reading state information...
    E: Unable to locate package acme-tools
  expect: {outcome: Failed, recoverable: true}
  line: Unable to locate package

- id: dotnet-4
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.IO.IOException: No space left on device : '/dev/full'
       at System.IO.RandomAccess.WriteAtOffset(SafeFileHandle handle, ReadOnlySpan`1 buffer, Int64 fileOffset)
       at System.IO.File.WriteToFile(String path, FileMode mode, ReadOnlySpan`1 contents, Encoding encoding)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: java-20
  note: 'trap: a side thread misses a class, then main fails'
  source: produced
  exitCode: 1
  text: |
    Exception in thread "metrics" java.lang.NoClassDefFoundError: io/metrics/Reporter
    	at Job.lambda$main$0(Job.java:4)
    	at java.base/java.lang.Thread.run(Thread.java:840)
    Exception in thread "main" java.lang.IllegalStateException: no partitions assigned
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: IllegalStateException

- id: py-51
  note: recursion is not memory
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        f(0)
      File "/app/job.py", line 1, in f
        def f(n): return f(n+1)
                         ^^^^^^
      File "/app/job.py", line 1, in f
        def f(n): return f(n+1)
                         ^^^^^^
      File "/app/job.py", line 1, in f
        def f(n): return f(n+1)
                         ^^^^^^
      [Previous line repeated 996 more times]
    RecursionError: maximum recursion depth exceeded
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: RecursionError

- id: py-9
  note: Python 2 source; shell trace before it
  source: produced
  exitCode: 1
  text: |
    + python3 job.py
      File "/app/job.py", line 1
        print "starting"
        ^^^^^^^^^^^^^^^^
    SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: Missing parentheses

- id: py-41
  note: 'trap: the install failed earlier'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:3141/simple
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPConnection object at 0x7f51768d3710>: Failed to establish a new connection: [Errno 111] Connection refused')': /simple/pendulum/
    ERROR: Could not find a version that satisfies the requirement pendulum (from versions: none)
    ERROR: No matching distribution found for pendulum
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import pendulum
    ModuleNotFoundError: No module named 'pendulum'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'pendulum'

- id: ruby-12
  note: 'trap: minitest quotes a LoadError'
  source: produced
  exitCode: 1
  text: |
    Run options: --seed 34160

    # Running:

    E

    Finished in 0.000687s, 1455.3626 runs/s, 0.0000 assertions/s.

      1) Error:
    T#test_a:
    Errno::ENOSPC: No space left on device @ fptr_finalize_flush - /dev/full
        job.rb:2:in `write'
        job.rb:2:in `test_a'

    1 runs, 0 assertions, 0 failures, 1 errors, 0 skips
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 1 errors

- id: java-11
  note: the JVM cannot start
  source: produced
  exitCode: 1
  text: |
    Error occurred during initialization of VM
    Could not reserve enough space for 8388608KB object heap
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Could not reserve enough space

- id: py-36
  note: redis-py
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 611, in connect
        sock = self.retry.call_with_retry(
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/retry.py", line 46, in call_with_retry
        return do()
               ^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 612, in <lambda>
        lambda: self._connect(), lambda error: self.disconnect(error)
                ^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 677, in _connect
        raise err
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 665, in _connect
        sock.connect(socket_address)
    ConnectionRefusedError: [Errno 111] Connection refused

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        redis.Redis('127.0.0.1').ping()
      File "/usr/local/lib/python3.11/site-packages/redis/commands/core.py", line 1132, in ping
        return self.execute_command("PING", **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/client.py", line 1235, in execute_command
        conn = self.connection or pool.get_connection(command_name, **options)
                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 1387, in get_connection
        connection.connect()
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 617, in connect
        raise ConnectionError(self._error_message(e))
    redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: make-1
  note: absent target
  source: produced
  exitCode: 2
  text: "make: *** No rule to make target 'deploy'.  Stop.\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: No rule to make target

- id: ruby-9
  note: open-uri
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/open-uri.rb:364:in `open_http': 403 Forbidden (OpenURI::HTTPError)
    	from /usr/lib/ruby/3.1.0/open-uri.rb:741:in `buffer_open'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:212:in `block in open_loop'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:210:in `catch'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:210:in `open_loop'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:151:in `open_uri'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:721:in `open'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:29:in `open'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 403 Forbidden

- id: py-34
  note: 'SQLAlchemy: background link last'
  source: produced
  exitCode: 1
  text: "    else engine.raw_connection()\n         ^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3394, in raw_connection\n    return self._wrap_pool_connect(self.pool.connect, _connection)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3364, in _wrap_pool_connect\n    Connection._handle_dbapi_exception_noconnection(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 2198, in _handle_dbapi_exception_noconnection\n    util.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3361, in _wrap_pool_connect\n    return fn()\n           ^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 327, in connect\n    return _ConnectionFairy._checkout(self)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 894, in _checkout\n    fairy = _ConnectionRecord.checkout(pool)\n            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 493, in checkout\n    rec = pool._do_get()\n          ^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/impl.py\", line 145, in _do_get\n    with util.safe_reraise():\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/langhelpers.py\", line 70, in __exit__\n    compat.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/impl.py\", line 143, in _do_get\n    return self._create_connection()\n           ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 273, in _create_connection\n    return _ConnectionRecord(self)\n           ^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 388, in __init__\n    self.__connect()\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 690, in __connect\n    with util.safe_reraise():\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/langhelpers.py\", line 70, in __exit__\n    compat.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 686, in __connect\n    self.dbapi_connection = connection = pool._invoke_creator(self)\n                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/create.py\", line 578, in connect\n    return dialect.connect(*cargs, **cparams)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/default.py\", line 598, in connect\n    return self.dbapi.connect(*cargs, **cparams)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/psycopg2/__init__.py\", line 122, in connect\n    conn = _connect(dsn, connection_factory=connection_factory, **kwasync)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nsqlalchemy.exc.OperationalError: (psycopg2.OperationalError) connection to server at \"127.0.0.1\", port 6432 failed: Connection refused\n\tIs the server running on that host and accepting TCP/IP connections?\n\n(Background on this error at: https://sqlalche.me/e/14/e3q8)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: c-2
  note: the library is older than the program
  source: produced
  exitCode: 127
  text: |
    starting
    ./job: symbol lookup error: ./job: undefined symbol: codec_v2
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'undefined symbol: codec_v2'

- id: gpu-r18
  note: device busy [unconfirmed, completed]
  source: https://github.com/ZhengZerong/PaMIR/issues/17
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: busy or unavailable

- id: dns-r48
  note: 'pg_dump [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: "pg_dump: error: could not translate host name \"db\" to address: Name or service not known\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: could not translate host name

- id: node-7
  note: 'trap: require of broken JSON'
  source: produced
  exitCode: 1
  text: |
    node:internal/modules/cjs/loader:1644
        throw err;
        ^

    SyntaxError: /app/c.json: Unexpected token ',', "{"a":,}
    " is not valid JSON
        at parse (<anonymous>)
        at Module._extensions..json (node:internal/modules/cjs/loader:1641:39)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> (/app/index.js:1:1)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: gpu-r9
  note: glog check [unconfirmed, completed]
  source: https://github.com/PaddlePaddle/Paddle/issues/10239
  exitCode: 134
  text: |
    F0311 09:12:54.043815    31 hl_cuda_device.cc:565] Check failed: cudaSuccess == cudaStat (0 vs. 39) Cuda Error: uncorrectable ECC error encountered
    *** Check failure stack trace: ***
        @     0x7f000077f66d  google::LogMessage::Fail()
        @     0x7f000078462e  google::LogMessageFatal::~LogMessageFatal()
        @     0x55000057fde4  (unknown)
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: node-13
  note: buffers under ulimit -v
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    const a=[];for(;;)a.push(new ArrayBuffer(2e9))
                             ^

    RangeError: Array buffer allocation failed
        at new ArrayBuffer (<anonymous>)
        at Object.<anonymous> (/app/index.js:1:26)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Array buffer allocation failed

- id: py-40
  note: 'trap: caught import error, then ordinary output'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        try: import ujson5
             ^^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'ujson5'
    using the standard parser
    compared 18 tables, 2 differ
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: cpp-1
  note: uncaught exception
  source: produced
  exitCode: 134
  text: |
    terminate called after throwing an instance of 'std::out_of_range'
      what():  vector::_M_range_check: __n (which is 4) >= this->size() (which is 0)
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: out_of_range

- id: node-22
  note: a stack overflow is not memory
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    const f=()=>f();f()
                ^

    RangeError: Maximum call stack size exceeded
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)
        at f (/app/index.js:1:13)

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Maximum call stack

- id: torch-4
  note: 'gloo: a rank stalls'
  source: produced
  exitCode: 1
  text: |
    [W1225 16:28:44.535298507 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/train.py", line 7, in <module>
    [rank0]:     time.sleep(5) if r else d.all_reduce(torch.ones(1),group=g)
    [rank0]:                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py", line 83, in wrapper
    [rank0]:     return func(*args, **kwargs)
    [rank0]:            ^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 3252, in all_reduce
    [rank0]:     work.wait()
    [rank0]: RuntimeError: [/home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:78] Timed out waiting 2000ms for recv operation to complete
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Timed out waiting

- id: py-33
  note: 'boto3: closed port'
  source: produced
  exitCode: 1
  text: "\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    boto3.client('sqs',endpoint_url='http://127.0.0.1:9324').list_queues()\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 530, in _api_call\n    return self._make_api_call(operation_name, kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 943, in _make_api_call\n    http, parsed_response = self._make_request(\n                            ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 966, in _make_request\n    return self._endpoint.make_request(operation_model, request_dict)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 119, in make_request\n    return self._send_request(request_dict, operation_model)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 202, in _send_request\n    while self._needs_retry(\n          ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 354, in _needs_retry\n    responses = self._event_emitter.emit(\n                ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 412, in emit\n    return self._emitter.emit(aliased_event_name, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 256, in emit\n    return self._emit(event_name, kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 239, in _emit\n    response = handler(**kwargs)\n               ^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 207, in __call__\n    if self._checker(**checker_kwargs):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 284, in __call__\n    should_retry = self._should_retry(\n                   ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 320, in _should_retry\n    return self._checker(attempt_number, response, caught_exception)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 363, in __call__\n    checker_response = checker(\n                       ^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 247, in __call__\n    return self._check_caught_exception(\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 416, in _check_caught_exception\n    raise caught_exception\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 281, in _do_get_response\n    http_response = self._send(request)\n                    ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 377, in _send\n    return self.http_session.send(request)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/httpsession.py\", line 484, in send\n    raise EndpointConnectionError(endpoint_url=request.url, error=e)\nbotocore.exceptions.EndpointConnectionError: Could not connect to the endpoint URL: \"http://127.0.0.1:9324/\"\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Could not connect to the endpoint URL

- id: dotnet-6
  note: absent assembly, unhandled; exit 134 stays Crashed, as the abort names no memory, GPU or peer
  source: produced
  exitCode: 134
  text: |
    Unhandled exception. System.IO.FileNotFoundException: Could not load file or assembly 'Npgsql, Culture=neutral, PublicKeyToken=null'. The system cannot find the file specified.

    File name: 'Npgsql, Culture=neutral, PublicKeyToken=null'
       at System.Reflection.RuntimeAssembly.InternalLoad(AssemblyName assemblyName, StackCrawlMark& stackMark, AssemblyLoadContext assemblyLoadContext, RuntimeAssembly requestingAssembly, Boolean throwOnFileNotFound)
       at System.Reflection.Assembly.Load(String assemblyString)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: Could not load file or assembly

- id: java-2
  note: wrapped class look-up
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.RuntimeException: cannot start
    	at Job.main(Job.java:4)
    Caused by: java.lang.ClassNotFoundException: org.postgresql.Driver
    	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
    	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
    	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
    	at java.base/java.lang.Class.forName0(Native Method)
    	at java.base/java.lang.Class.forName(Class.java:375)
    	... 1 more
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'ClassNotFoundException: org.postgresql.Driver'

- id: py-5
  note: 'ctypes: a system library is absent'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        ctypes.CDLL('libgeos_c.so.1')
      File "/usr/local/lib/python3.11/ctypes/__init__.py", line 376, in __init__
        self._handle = _dlopen(self._name, mode)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: libgeos_c.so.1: cannot open shared object file: No such file or directory
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'libgeos_c.so.1: cannot open'

- id: ruby-5
  note: 'trap: optparse complains of a value'
  source: produced
  exitCode: 1
  text: "job.rb:1:in `<main>': invalid argument: --n many (OptionParser::InvalidArgument)\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid argument

- id: node-12
  note: V8 heap under a shell
  source: produced
  exitCode: 134
  text: "\n<--- Last few GCs --->\n\n[7742:0x2427a110]       67 ms: Mark-Compact 17.0 (49.7) -> 16.6 (49.5) MB, 6.20 / 0.00 ms  (+ 0.0 ms in 1 steps since start of marking, biggest step 0.0 ms, walltime since start of marking 26 ms) (average mu = 1.000, current mu = 1.000) finalize increment[7742:0x2427a110]      101 ms: Mark-Compact 32.3 (49.5) -> 31.8 (65.2) MB, 25.28 / 0.00 ms  (average mu = 0.260, current mu = 0.260) allocation failure; scavenge might not succeed\n\n\n<--- JS stacktrace --->\n\nFATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory\n----- Native stack trace -----\n\n 1: 0xb78db3 node::OOMErrorHandler(char const*, v8::OOMDetails const&) [node]\n 2: 0xee8300 v8::Utils::ReportOOMFailure(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 3: 0xee85e7 v8::internal::V8::FatalProcessOutOfMemory(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 4: 0x10fb205  [node]\n 5: 0x1113088 v8::internal::Heap::CollectGarbage(v8::internal::AllocationSpace, v8::internal::GarbageCollectionReason, v8::GCCallbackFlags) [node]\n 6: 0x10e91f1 v8::internal::HeapAllocator::AllocateRawWithLightRetrySlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 7: 0x10ea385 v8::internal::HeapAllocator::AllocateRawWithRetryOrFailSlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 8: 0x10c78d6 v8::internal::Factory::NewFillerObject(int, v8::internal::AllocationAlignment, v8::internal::AllocationType, v8::internal::AllocationOrigin) [node]\n 9: 0x15247d6 v8::internal::Runtime_AllocateInYoungGeneration(int, unsigned long*, v8::internal::Isolate*) [node]\n10: 0x195e476  [node]\nrun.sh: line 1:  7742 Aborted                 node --max-old-space-size=20 index.js\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: JavaScript heap out of memory

- id: py-20
  note: optparse
  source: produced
  exitCode: 2
  text: |
    Usage: job.py [options]

    job.py: error: no such option: --dry-run
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: no such option

- id: dotnet-7
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.Net.Http.HttpRequestException: Response status code does not indicate success: 401 (Unauthorized).
       at System.Net.Http.HttpResponseMessage.EnsureSuccessStatusCode()
       at System.Net.Http.HttpClient.GetStringAsyncCore(HttpRequestMessage request, CancellationToken cancellationToken)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '401'

- id: py-39
  note: 'trap: printed import error, exit 3'
  source: produced
  exitCode: 3
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        try: import numba
             ^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'numba'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'numba'

- id: r-5
  note: the reason is in In addition
  source: produced
  exitCode: 1
  text: |
    trying URL 'http://127.0.0.1:8787/a.csv'
    Error in download.file("http://127.0.0.1:8787/a.csv", "a.csv") : 
      cannot open URL 'http://127.0.0.1:8787/a.csv'
    In addition: Warning message:
    In download.file("http://127.0.0.1:8787/a.csv", "a.csv") :
      URL 'http://127.0.0.1:8787/a.csv': status was 'Couldn't connect to server'
    Execution halted
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: connect to server

- id: php-6
  note: uncaught exception
  source: produced
  exitCode: 255
  text: |
    PHP Fatal error:  Uncaught RuntimeException: cache: Connection refused in /app/job.php:2
    Stack trace:
    #0 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: c-1
  note: gcc under make
  source: produced
  exitCode: 2
  text: |
    gcc main.c -o job
    main.c: In function ‘main’:
    main.c:1:21: error: expected ‘,’ or ‘;’ before ‘return’
        1 | int main(){ int a=1 return a; }
          |                     ^~~~~~
    make: *** [Makefile:2: job] Error 1
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'error: expected'

- id: sh-22
  note: coloured error from a script
  source: produced
  exitCode: 1
  text: "\u001b[33mWARN\u001b[0m disk quota exceeded on /cache, not caching\n\u001b[31mERROR\u001b[0m version mismatch: tag 1.4, package 1.3\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: version mismatch

- id: py-3
  note: 'explicit chain: a hint wraps the import error'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        try: import xgboost
             ^^^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'xgboost'

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        except ImportError as e: raise RuntimeError('the boosted model needs the extra [xgb]') from e
                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    RuntimeError: the boosted model needs the extra [xgb]
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'xgboost'

- id: dns-r46
  note: JDBC [unconfirmed, completed]
  source: https://github.com/highmed/highmed-dsf/issues/283
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.RuntimeException: migration failed
    	at com.example.Migrator.main(Migrator.java:41)
    Caused by: org.postgresql.util.PSQLException: The connection attempt failed.
    	at org.postgresql.Driver.connect(Driver.java:264)
    	... 1 more
    Caused by: java.net.UnknownHostException: db
    	at java.base/java.net.Socket.connect(Socket.java:609)
    	... 4 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: UnknownHostException

- id: gpu-r11
  note: Julia [unconfirmed, completed]
  source: https://github.com/JuliaGPU/CUDAdrv.jl/issues/106
  exitCode: 1
  text: |
    ERROR: LoadError: CUDA error: uncorrectable ECC error encountered (code #214, ERROR_ECC_UNCORRECTABLE)
    Stacktrace:
     [1] macro expansion at /app/src/base.jl:148 [inlined]
     [2] _start() at ./client.jl:371
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: node-18
  note: 'trap: a caught require, then output'
  source: produced
  exitCode: 1
  text: |
    Error: Cannot find module 'sharp'
    Require stack:
    - /app/index.js
        at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
        at Module._load (node:internal/modules/cjs/loader:1038:27)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> (/app/index.js:1:5)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      code: 'MODULE_NOT_FOUND',
      requireStack: [ '/app/index.js' ]
    }
    thumbnails skipped
    12 links checked, 1 dead
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: db-2
  note: 'trap: SQL in a named file'
  source: produced
  exitCode: 3
  text: |
    psql:up.sql:1: ERROR:  syntax error at or near "selec"
    LINE 1: selec 1;
            ^
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error at or near

- id: java-24
  note: a library of another version
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.NoSuchMethodError: 'void Lib.run()'
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: NoSuchMethodError

- id: r-6
  note: the reason is in In addition
  source: produced
  exitCode: 1
  text: |
    Error in file(file, ifelse(append, "a", "w")) : 
      cannot open the connection
    Calls: write.csv -> eval.parent -> eval -> eval -> <Anonymous> -> file
    In addition: Warning message:
    In file(file, ifelse(append, "a", "w")) :
      cannot open file 'out.csv': Permission denied
    Execution halted
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: rust-6
  note: main returns a parse error
  source: produced
  exitCode: 1
  text: "Error: ParseIntError { kind: InvalidDigit }\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ParseIntError

- id: ruby-2
  note: missing end
  source: produced
  exitCode: 1
  text: "job.rb:3: syntax error, unexpected end-of-input, expecting `end'\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: syntax error

- id: go-1
  note: panic
  source: produced
  exitCode: 2
  text: |
    panic: runtime error: index out of range [3] with length 1

    goroutine 1 [running]:
    main.main()
    	/app/main.go:5 +0x71
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: index out of range

- id: nccl-r29
  note: Ray prefix on a lost store [unconfirmed, completed]
  source: https://github.com/meta-pytorch/torchx/issues/540
  exitCode: 1
  text: |
    (CommandActor pid=552, ip=10.0.0.8) Traceback (most recent call last):
    (CommandActor pid=552, ip=10.0.0.8)   File "/app/main.py", line 84, in <module>
    (CommandActor pid=552, ip=10.0.0.8)     main()
    (CommandActor pid=552, ip=10.0.0.8)   File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
    (CommandActor pid=552, ip=10.0.0.8)     raise RendezvousConnectionError(
    (CommandActor pid=552, ip=10.0.0.8) torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: connection to the C10d store has failed

- id: py-58
  note: 'trap: a module written at run time, after a full disk'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        try: open('/dev/full','wb',0).write(b'x=1')
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: [Errno 28] No space left on device

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        except OSError: importlib.import_module('tenant_42')
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/importlib/__init__.py", line 126, in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
      File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
      File "<frozen importlib._bootstrap>", line 1142, in _find_and_load_unlocked
    ModuleNotFoundError: No module named 'tenant_42'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'tenant_42'

- id: py-29
  note: 'trap: a reset by an HTTP peer is not PeerLost'
  source: produced
  exitCode: 1
  text: "           ^^^^^^^^^^^^^^^^^^^^^^^\nConnectionResetError: [Errno 104] Connection reset by peer\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 489, in send\n    resp = conn.urlopen(\n           ^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 789, in urlopen\n    retries = retries.increment(\n              ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/util/retry.py\", line 552, in increment\n    raise six.reraise(type(error), error, _stacktrace)\n          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/six.py\", line 718, in reraise\n    raise value.with_traceback(tb)\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 705, in urlopen\n    httplib_response = self._make_request(\n                       ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 451, in _make_request\n    six.raise_from(e, None)\n  File \"<string>\", line 3, in raise_from\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 446, in _make_request\n    httplib_response = conn.getresponse()\n                       ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 1374, in getresponse\n    response.begin()\n  File \"/usr/local/lib/python3.11/http/client.py\", line 318, in begin\n    version, status, reason = self._read_status()\n                              ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 279, in _read_status\n    line = str(self.fp.readline(_MAXLINE + 1), \"iso-8859-1\")\n               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/socket.py\", line 706, in readinto\n    return self._sock.recv_into(b)\n           ^^^^^^^^^^^^^^^^^^^^^^^\nurllib3.exceptions.ProtocolError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    requests.post('http://127.0.0.1:8080/reset')\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 115, in post\n    return request(\"post\", url, data=data, json=json, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 59, in request\n    return session.request(method=method, url=url, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 587, in request\n    resp = self.send(prep, **send_kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 701, in send\n    r = adapter.send(request, **kwargs)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 547, in send\n    raise ConnectionError(err, request=request)\nrequests.exceptions.ConnectionError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection reset by peer

- id: db-4
  note: psql
  source: produced
  exitCode: 1
  text: |
    CREATE ROLE
    CREATE TABLE
    SET
    ERROR:  permission denied for table t
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: permission denied for table

- id: dns-r43
  note: Node [unconfirmed, completed]
  source: https://github.com/sixeyed/kiamol/issues/12
  exitCode: 1
  text: |
    Error: getaddrinfo EAI_AGAIN api.example.com
        at GetAddrInfoReqWrap.onlookup [as oncomplete] (node:dns:107:26) {
      errno: -3001,
      code: 'EAI_AGAIN',
      syscall: 'getaddrinfo',
      hostname: 'api.example.com'
    }

    Node.js v20.11.0
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: EAI_AGAIN

- id: gpu-r14
  note: no driver [unconfirmed, completed]
  source: https://github.com/facebookresearch/detectron2/issues/3107
  exitCode: 1
  text: |
    Failed to load OpenCL runtime
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py", line 412, in _lazy_init
        torch._C._cuda_init()
    RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from http://www.nvidia.com/Download/index.aspx
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: Found no NVIDIA driver

- id: dns-r47
  note: 'git [not run: written from the tool''s known format]'
  source: format
  exitCode: 128
  text: |
    Cloning into 'src'...
    fatal: unable to access 'https://git.example.com/team/app.git/': Could not resolve host: git.example.com
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Could not resolve host

- id: py-15
  note: 'trap: an HTML page piped to python'
  source: produced
  exitCode: 1
  text: "  File \"<stdin>\", line 1\n    <!DOCTYPE html>\n    ^\nSyntaxError: invalid syntax\n"
  expect: {outcome: Failed, recoverable: true}
  line: SyntaxError

- id: py-44
  note: a missing data file
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        open('/data/models/permission_denied_examples.csv')
    FileNotFoundError: [Errno 2] No such file or directory: '/data/models/permission_denied_examples.csv'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: FileNotFoundError

- id: py-30
  note: 'httpx: a hint follows'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        httpx.get('http://127.0.0.1:8080/gw').raise_for_status()
      File "/usr/local/lib/python3.11/site-packages/httpx/_models.py", line 749, in raise_for_status
        raise HTTPStatusError(message, request=request, response=self)
    httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:8080/gw'
    For more information check: https://httpstatuses.com/502
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 502 Bad Gateway

- id: sh-14
  note: curl
  source: produced
  exitCode: 28
  text: "curl: (28) Operation timed out after 301 milliseconds with 0 bytes received\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: timed out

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

- id: node-21
  note: rejected promise
  source: produced
  exitCode: 1
  text: |
    node:internal/fs/promises:637
      return new FileHandle(await PromisePrototypeThen(
                            ^

    Error: ENOENT: no such file or directory, open '/data/in.json'
        at async open (node:internal/fs/promises:637:25)
        at async Object.readFile (node:internal/fs/promises:1249:14) {
      errno: -2,
      code: 'ENOENT',
      syscall: 'open',
      path: '/data/in.json'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ENOENT

- id: java-19
  note: static initialiser meets a closed port
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.ExceptionInInitializerError
    Caused by: java.lang.RuntimeException: java.net.ConnectException: Connection refused
    	at Job.<clinit>(Job.java:1)
    Caused by: java.net.ConnectException: Connection refused
    	at java.base/sun.nio.ch.Net.connect0(Native Method)
    	at java.base/sun.nio.ch.Net.connect(Net.java:579)
    	at java.base/sun.nio.ch.Net.connect(Net.java:568)
    	at java.base/sun.nio.ch.NioSocketImpl.connect(NioSocketImpl.java:593)
    	at java.base/java.net.SocksSocketImpl.connect(SocksSocketImpl.java:327)
    	at java.base/java.net.Socket.connect(Socket.java:633)
    	at java.base/java.net.Socket.connect(Socket.java:583)
    	at java.base/java.net.Socket.<init>(Socket.java:507)
    	at java.base/java.net.Socket.<init>(Socket.java:287)
    	... 1 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: sh-11
  note: cp under set -x with an exit trap
  source: produced
  exitCode: 1
  text: |
    + trap 'rm -f lock' EXIT
    + cp /bin/bash /data/
    cp: error writing '/data/bash': No space left on device
    + rm -f lock
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: sh-8
  note: 'curl: unknown flag'
  source: produced
  exitCode: 2
  text: |
    curl: option --retry-everything: is unknown
    curl: try 'curl --help' or 'curl --manual' for more information
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: is unknown

- id: maven-3
  note: 'trap: Maven''s not found'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[INFO] Scanning for projects...\n[INFO] \n[INFO] --------------------------< com.example:job >---------------------------\n[INFO] Building job 1.0\n[INFO] --------------------------------[ jar ]---------------------------------\n[INFO] Downloading from nexus: http://127.0.0.1:8080/v1/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[WARNING] The POM for org.apache.maven.plugins:maven-resources-plugin:jar:2.6 is missing, no dependency information available\n[INFO] Downloading from nexus: http://127.0.0.1:8080/v1/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.jar\n[INFO] ------------------------------------------------------------------------\n[INFO] BUILD FAILURE\n[INFO] ------------------------------------------------------------------------\n[INFO] Total time:  0.714 s\n[INFO] Finished at: 2026-12-25T16:28:24Z\n[INFO] ------------------------------------------------------------------------\n[ERROR] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Could not find artifact org.apache.maven.plugins:maven-resources-plugin:jar:2.6 in nexus (http://127.0.0.1:8080/v1) -> [Help 1]\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR] \n[ERROR] For more information about the errors and possible solutions, please read the following articles:\n[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, recoverable: true}
  line: could not be resolved

- id: c-6
  note: 'trap: the compiler''s fatal error is the disk'
  source: produced
  exitCode: 1
  text: |
    main.c:1:1: fatal error: error closing /data/main.s: No space left on device
        1 | int main(){}
          | ^~~
    compilation terminated.
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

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

- id: node-26
  note: 'trap: the install failed earlier'
  source: produced
  exitCode: 1
  text: |
    npm error code E503
    npm error 503 Service Unavailable - GET http://127.0.0.1:8080/busy/acme
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_31_30_241Z-debug-0.log
    node:internal/modules/cjs/loader:1210
      throw err;
      ^

    Error: Cannot find module 'acme'
    Require stack:
    - /app/index.js
        at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
        at Module._load (node:internal/modules/cjs/loader:1038:27)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> (/app/index.js:1:1)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      code: 'MODULE_NOT_FOUND',
      requireStack: [ '/app/index.js' ]
    }

    Node.js v20.20.2
  expect: {outcome: Failed, recoverable: true}
  line: Cannot find module 'acme'

- id: c-8
  note: 'trap: segfault after a handled allocation failure'
  source: produced
  exitCode: 139
  text: "warning: hugepages: Cannot allocate memory, using small pages\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: ''

- id: npm-1
  note: 'npm: closed registry'
  source: produced
  exitCode: 1
  text: |
    npm error code ECONNREFUSED
    npm error syscall connect
    npm error errno ECONNREFUSED
    npm error FetchError: request to http://127.0.0.1:4873/acme failed, reason: connect ECONNREFUSED 127.0.0.1:4873
    npm error     at ClientRequest.<anonymous> (/usr/lib/node_modules/npm/node_modules/minipass-fetch/lib/index.js:130:14)
    npm error     at ClientRequest.emit (node:events:524:28)
    npm error     at emitErrorEvent (node:_http_client:101:11)
    npm error     at _destroy (node:_http_client:884:9)
    npm error     at onSocketNT (node:_http_client:904:5)
    npm error     at process.processTicksAndRejections (node:internal/process/task_queues:83:21) {
    npm error   code: 'ECONNREFUSED',
    npm error   errno: 'ECONNREFUSED',
    npm error   syscall: 'connect',
    npm error   address: '127.0.0.1',
    npm error   port: 4873,
    npm error   type: 'system',
    npm error   requiredBy: '.'
    npm error }
    npm error
    npm error If you are behind a proxy, please make sure that the 'proxy' config is set properly.  See: 'npm help config'
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_14_641Z-debug-0.log
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: ECONNREFUSED

- id: go-11
  note: 'trap: retries, then bad JSON'
  source: produced
  exitCode: 1
  text: |
    2026/12/25 16:28:26 attempt 1: dial tcp 127.0.0.1:4222: connect: connection refused; retrying
    2026/12/25 16:28:26 attempt 2: dial tcp 127.0.0.1:4222: connect: connection refused; retrying
    2026/12/25 16:28:26 connected
    2026/12/25 16:28:26 decode manifest: invalid character '<' looking for beginning of value
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid character

- id: sh-21
  note: coreutils under ulimit -v
  source: produced
  exitCode: 1
  text: "dd: memory exhausted by input buffer of size 1073741824 bytes (1.0 GiB)\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: memory exhausted

- id: npm-4
  note: 'npm: forbidden'
  source: produced
  exitCode: 1
  text: |
    npm error code E403
    npm error 403 403 Forbidden - GET http://127.0.0.1:8080/private/acme
    npm error 403 In most cases, you or one of your dependencies are requesting a package version that is forbidden by your security policy, or on a server you do not have access to.
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_15_134Z-debug-0.log
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: git-1
  note: 'git: forbidden'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: unable to access 'http://127.0.0.1:8080/private/repo.git/': The requested URL returned error: 403
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: java-1
  note: launcher
  source: produced
  exitCode: 1
  text: |
    Error: Could not find or load main class com.example.Main
    Caused by: java.lang.ClassNotFoundException: com.example.Main
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Could not find or load main class

- id: gpu-r16
  note: Caffe aborts [unconfirmed, completed]
  source: https://github.com/NVIDIA/nvidia-docker/issues/747
  exitCode: 134
  text: |
    Setting up Caffe in GPU mode with ID: 0
    F0311 09:04:15.975416    45 common.cpp:152] Check failed: error == cudaSuccess (35 vs. 0)  CUDA driver version is insufficient for CUDA runtime version
    *** Check failure stack trace: ***
        @     0x7f000077f66d  google::LogMessage::Fail()
        @     0x7f000078462e  google::LogMessageFatal::~LogMessageFatal()
        @     0x55000057fde4  (unknown)
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: driver version is insufficient

- id: cargo-2
  note: 'trap: cargo''s not found'
  source: produced
  exitCode: 101
  text: |
    error: no matching package named `acme` found
    location searched: `corp` index
    required by package `job v0.1.0 (/app)`
    As a reminder, you're using offline mode (--offline) which can sometimes cause surprising resolution failures, if this error is too confusing you may wish to retry without `--offline`.
  expect: {outcome: Failed, recoverable: true}
  line: no matching package

- id: mpi-3
  note: mpirun refuses
  source: produced
  exitCode: 1
  text: |
    --------------------------------------------------------------------------
    There are not enough slots available in the system to satisfy the 64
    slots that were requested by the application:

      true

    Either request fewer slots for your application, or make more slots
    available for use.

    A "slot" is the Open MPI term for an allocatable unit where we can
    launch a process.  The number of slots available are defined by the
    environment in which Open MPI processes are run:

      1. Hostfile, via "slots=N" clauses (N defaults to number of
         processor cores if not provided)
      2. The --host command line parameter, via a ":N" suffix on the
         hostname (N defaults to 1 if not provided)
      3. Resource manager (e.g., SLURM, PBS/Torque, LSF, etc.)
      4. If none of a hostfile, the --host command line parameter, or an
         RM is present, Open MPI defaults to the number of processor cores

    In all the above cases, if you want Open MPI to default to the number
    of hardware threads instead of the number of processor cores, use the
    --use-hwthread-cpus option.

    Alternatively, you can use the --oversubscribe option to ignore the
    number of available slots when deciding the number of processes to
    launch.
    --------------------------------------------------------------------------
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: not enough slots

- id: pip-1
  note: 'trap: not found is never permanent'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:8080/v1/simple
    ERROR: Could not find a version that satisfies the requirement acme-utils==2.1 (from versions: none)
    ERROR: No matching distribution found for acme-utils==2.1
  expect: {outcome: Failed, recoverable: true}
  line: No matching distribution

- id: ruby-7
  note: Errno::ENOSPC
  source: produced
  exitCode: 1
  text: |
    job.rb:1:in `write': No space left on device @ fptr_finalize_flush - /dev/full (Errno::ENOSPC)
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: cloud-r35
  note: kubectl [unconfirmed, completed]
  source: https://github.com/groundnuty/k8s-wait-for/issues/39
  exitCode: 1
  text: "Error from server (Forbidden): jobs.batch is forbidden: User \"system:serviceaccount:demo:default\" cannot list resource \"jobs\" in API group \"batch\" in the namespace \"demo\"\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: is forbidden

- id: go-14
  note: module proxy is down
  source: produced
  exitCode: 1
  text: "go: example.com/lib@v1.2.0: reading http://127.0.0.1:8080/busy/example.com/lib/@v/v1.2.0.info: 503 Service Unavailable\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 503 Service Unavailable

- id: py-6
  note: 'trap: the missing library is the driver''s'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        ctypes.CDLL('libnvidia-ml.so.1')
      File "/usr/local/lib/python3.11/ctypes/__init__.py", line 376, in __init__
        self._handle = _dlopen(self._name, mode)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: libnvidia-ml.so.1: cannot open shared object file: No such file or directory
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: libnvidia-ml.so.1

- id: db-6
  note: redis-cli
  source: produced
  exitCode: 1
  text: "Could not connect to Redis at 127.0.0.1:6379: Connection refused\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: go-7
  note: 'trap: cobra prints usage after a run-time error'
  source: produced
  exitCode: 1
  text: "Error: dial tcp 127.0.0.1:3306: connect: connection refused\nUsage:\n  migrate [flags]\n\nFlags:\n  -h, --help   help for migrate\n\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: connection refused

- id: node-4
  note: 'trap: the module is a data file'
  source: produced
  exitCode: 1
  text: |
    node:internal/modules/cjs/loader:1210
      throw err;
      ^

    Error: Cannot find module './data/rates.json'
    Require stack:
    - /app/index.js
        at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
        at Module._load (node:internal/modules/cjs/loader:1038:27)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> (/app/index.js:1:1)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12) {
      code: 'MODULE_NOT_FOUND',
      requireStack: [ '/app/index.js' ]
    }

    Node.js v20.20.2
  expect: {outcome: Failed, recoverable: true}
  line: Cannot find module './data/rates.json'

- id: py-16
  note: 'argparse: required flag'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] --input INPUT [--timeout TIMEOUT]
    job.py: error: the following arguments are required: --input
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: the following arguments are required

- id: node-23
  note: async error with a cause
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    fetch('http://127.0.0.1:8080/busy').then(r=>{throw new Error('sync failed',{cause:new Error('HTTP '+r.status+' '+r.statusText)})})
                                                       ^

    Error: sync failed
        at /app/index.js:1:52
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5) {
      [cause]: Error: HTTP 503 Service Unavailable
          at /app/index.js:1:83
          at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: cloud-r41
  note: 'Google SDK [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/google/auth/_default.py", line 412, in default
        raise exceptions.DefaultCredentialsError(_CLOUD_SDK_MISSING_CREDENTIALS)
    google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found. To set up Application Default Credentials, see https://cloud.google.com/docs/authentication/external/set-up-adc for more information.
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: default credentials were not found

- id: nccl-r26
  note: abort, then torchrun [unconfirmed, completed]
  source: https://github.com/arrival-ltd/catalyst-rl-tutorial/issues/15
  exitCode: 1
  text: |
    terminate called after throwing an instance of 'c10::DistBackendError'
      what():  [PG 1 Rank 2] Process group watchdog thread terminated with exception: [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
    Exception raised from checkTimeout at ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:525 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f0000198969 in /usr/local/lib/python3.11/site-packages/torch/lib/libc10.so)
    frame #1: c10d::ProcessGroupNCCL::ncclCommWatchdog() + 0x10f (0x7f00002a9a0f in /usr/local/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so)
    frame #2: clone + 0x44 (0x7f000036aa04 in /usr/lib/x86_64-linux-gnu/libc.so.6)

    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -6) local_rank: 2 (pid: 71) of binary: /usr/local/bin/python3
    Traceback (most recent call last):
      File "/usr/local/bin/torchrun", line 8, in <module>
        sys.exit(main())
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 269, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    main.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-03-11_09:14:02
      host      : trainer-0
      rank      : 2 (local_rank: 2)
      exitcode  : -6 (pid: 71)
      error_file: <N/A>
      traceback : Signal 6 (SIGABRT) received by PID 71
    ============================================================
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective

- id: py-47
  note: 'process pool: remote traceback'
  source: produced
  exitCode: 1
  text: |
    concurrent.futures.process._RemoteTraceback: 
    """
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/concurrent/futures/process.py", line 256, in _process_worker
        r = call_item.fn(*call_item.args, **call_item.kwargs)
            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/concurrent/futures/process.py", line 205, in _process_chunk
        return [fn(*args) for args in chunk]
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/concurrent/futures/process.py", line 205, in <listcomp>
        return [fn(*args) for args in chunk]
                ^^^^^^^^^
    ValueError: invalid literal for int() with base 10: '503 units'
    """

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        list(E(1).map(int,['1','503 units']))
      File "/usr/local/lib/python3.11/concurrent/futures/process.py", line 597, in _chain_from_iterable_of_lists
        for element in iterable:
      File "/usr/local/lib/python3.11/concurrent/futures/_base.py", line 619, in result_iterator
        yield _result_or_cancel(fs.pop())
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/concurrent/futures/_base.py", line 317, in _result_or_cancel
        return fut.result(timeout)
               ^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/concurrent/futures/_base.py", line 456, in result
        return self.__get_result()
               ^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/concurrent/futures/_base.py", line 401, in __get_result
        raise self._exception
    ValueError: invalid literal for int() with base 10: '503 units'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ValueError

- id: sh-19
  note: a later command not found stays unproven
  source: produced
  exitCode: 127
  text: |
    uploading 3 files
    run.sh: line 1: gsutil9: command not found
  expect: {outcome: Failed, recoverable: true}
  line: command not found

- id: dotnet-3
  note: heap hard limit
  source: produced
  exitCode: 134
  text: "Out of memory.\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: ut of memory

- id: gpu-r10
  note: after loading [unconfirmed, completed]
  source: https://github.com/zai-org/ChatGLM3/issues/681
  exitCode: 1
  text: "\rLoading checkpoint shards: 100%|██████████| 4/4 [00:05<00:00,  1.27s/it]\nTraceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: uncorrectable ECC error encountered\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: node-14
  note: unhandled stream error
  source: produced
  exitCode: 1
  text: |
    node:events:502
          throw er; // Unhandled 'error' event
          ^

    Error: ENOSPC: no space left on device, write
    Emitted 'error' event on WriteStream instance at:
        at emitErrorNT (node:internal/streams/destroy:169:8)
        at emitErrorCloseNT (node:internal/streams/destroy:128:3)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21) {
      errno: -28,
      code: 'ENOSPC',
      syscall: 'write'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: ENOSPC

- id: py-35
  note: 'psycopg2: wrong password'
  source: produced
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    psycopg2.connect(password='wrong',sslmode='disable')\n  File \"/usr/local/lib/python3.11/site-packages/psycopg2/__init__.py\", line 122, in connect\n    conn = _connect(dsn, connection_factory=connection_factory, **kwasync)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\npsycopg2.OperationalError: connection to server at \"127.0.0.1\", port 5432 failed: FATAL:  password authentication failed for user \"app\"\n\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: password authentication failed

- id: dotnet-8
  note: absent framework version
  source: produced
  exitCode: 150
  text: |
    You must install or update .NET to run this application.

    App: /app/job.dll
    Architecture: x64
    Framework: 'Microsoft.NETCore.App', version '3.1.0' (x64)
    .NET location: /usr/share/dotnet/

    The following frameworks were found:
      10.0.12 at [/usr/share/dotnet/shared/Microsoft.NETCore.App]

    Learn more:
    https://aka.ms/dotnet/app-launch-failed

    To install missing framework, download:
    https://aka.ms/dotnet-core-applaunch?framework=Microsoft.NETCore.App&framework_version=3.1.0&arch=x64&rid=linux-x64&os=debian.12
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: You must install or update .NET

- id: cloud-r34
  note: aws cli [unconfirmed, completed]
  source: https://github.com/aws-samples/aws-cdk-for-emr-on-eks/issues/2
  exitCode: 254
  text: "\nAn error occurred (AccessDenied) when calling the AssumeRoleWithWebIdentity operation: Not authorized to perform sts:AssumeRoleWithWebIdentity\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDenied

- id: py-32
  note: 'boto3: absent key'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        boto3.client('s3',endpoint_url='http://127.0.0.1:8080').get_object(Bucket='reports',Key='a')
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 530, in _api_call
        return self._make_api_call(operation_name, kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 960, in _make_api_call
        raise error_class(parsed_response, operation_name)
    botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation: The specified key does not exist.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: NoSuchKey

- id: java-16
  note: 'trap: the options line names OutOfMemoryError'
  source: produced
  exitCode: 1
  text: |
    Picked up JAVA_TOOL_OPTIONS: -XX:+HeapDumpOnOutOfMemoryError
    Exception in thread "main" java.lang.NumberFormatException: For input string: "n/a"
    	at java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
    	at java.base/java.lang.Integer.parseInt(Integer.java:668)
    	at java.base/java.lang.Integer.parseInt(Integer.java:786)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: NumberFormatException

- id: dns-r49
  note: 'klog [not run: written from the tool''s known format]'
  source: format
  exitCode: 255
  text: "F0311 09:14:02.118000       1 main.go:61] cannot sync: Get \"https://api.example.com/v1\": dial tcp: lookup api.example.com on 10.96.0.10:53: no such host\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: no such host

- id: rust-8
  note: abort that is not memory
  source: produced
  exitCode: 134
  text: "\nthread 'main' (10606) has overflowed its stack\nfatal runtime error: stack overflow, aborting\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: stack overflow

- id: cargo-4
  note: 'cargo: registry is down'
  source: produced
  exitCode: 101
  text: "    Updating `corp` index\nerror: failed to get `acme` as a dependency of package `job v0.1.0 (/app)`\n\nCaused by:\n  download of config.json failed\n\nCaused by:\n  failed to get successful HTTP response from `http://127.0.0.1:8080/busy/config.json` (127.0.0.1), got 503\n  body:\n  <Error><Code>ServiceUnavailable</Code><Message>Please try again.</Message></Error>\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: go-20
  note: 'trap: a flag in data, not on the command line'
  source: produced
  exitCode: 1
  text: "2026/12/25 16:31:34 row 88: decode packet: unknown flag 0x40\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: unknown flag

- id: dotnet-9
  note: 'trap: bad JSON, caught and printed'
  source: produced
  exitCode: 1
  text: |
    System.Text.Json.JsonReaderException: '<' is an invalid start of a value. LineNumber: 0 | BytePositionInLine: 0.
       at System.Text.Json.ThrowHelper.ThrowJsonReaderException(Utf8JsonReader& json, ExceptionResource resource, Byte nextByte, ReadOnlySpan`1 bytes)
       at System.Text.Json.Utf8JsonReader.ConsumeValue(Byte marker)
       at System.Text.Json.Utf8JsonReader.ReadFirstToken(Byte first)
       at System.Text.Json.Utf8JsonReader.ReadSingleSegment()
       at System.Text.Json.Utf8JsonReader.Read()
       at System.Text.Json.JsonDocument.Parse(ReadOnlySpan`1 utf8JsonSpan, JsonReaderOptions readerOptions, MetadataDb& database, StackRowStack& stack)
       at System.Text.Json.JsonDocument.Parse(ReadOnlyMemory`1 utf8Json, JsonReaderOptions readerOptions, Byte[] extraRentedArrayPoolBytes, PooledByteBufferWriter extraPooledByteBufferWriter, Boolean allowDuplicateProperties)
       at System.Text.Json.JsonDocument.Parse(ReadOnlyMemory`1 json, JsonDocumentOptions options)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: JsonReaderException

- id: dotnet-2
  note: HttpClient, unhandled; exit 134 stays Crashed, as the abort names no memory, GPU or peer
  source: produced
  exitCode: 134
  text: |
    Unhandled exception. System.Net.Http.HttpRequestException: Connection refused (127.0.0.1:5000)
     ---> System.Net.Sockets.SocketException (111): Connection refused
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.CreateException(SocketError error, Boolean forAsyncThrow)
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.ConnectAsync(Socket socket, CancellationToken cancellationToken)
       at System.Net.Sockets.Socket.ConnectAsync(EndPoint remoteEP, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       at System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start[TStateMachine](TStateMachine& stateMachine)
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.ConnectAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start[TStateMachine](TStateMachine& stateMachine)
       at System.Net.Http.HttpConnectionPool.ConnectAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.CreateHttp11ConnectionAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Runtime.CompilerServices.AsyncMethodBuilderCore.Start[TStateMachine](TStateMachine& stateMachine)
       at System.Net.Http.HttpConnectionPool.CreateHttp11ConnectionAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.InjectNewHttp11ConnectionAsync(QueueItem queueItem)
       at System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1.AsyncStateMachineBox`1.ExecutionContextCallback(Object s)
       at System.Threading.ExecutionContext.RunFromThreadPoolDispatchLoop(Thread threadPoolThread, ExecutionContext executionContext, ContextCallback callback, Object state)
       at System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1.AsyncStateMachineBox`1.MoveNext(Thread threadPoolThread)
       at System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1.AsyncStateMachineBox`1.ExecuteFromThreadPool(Thread threadPoolThread)
       at System.Threading.ThreadPoolWorkQueue.Dispatch()
       at System.Threading.PortableThreadPool.WorkerThread.WorkerThreadStart()
       at System.Threading.Thread.StartCallback()
    --- End of stack trace from previous location ---
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       --- End of inner exception stack trace ---
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.ConnectAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.CreateHttp11ConnectionAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.InjectNewHttp11ConnectionAsync(QueueItem queueItem)
       at System.Threading.Tasks.TaskCompletionSourceWithCancellation`1.WaitWithCancellationAsync(CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.SendWithVersionDetectionAndRetryAsync(HttpRequestMessage request, Boolean async, Boolean doRequestAuth, CancellationToken cancellationToken)
       at System.Net.Http.RedirectHandler.SendAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.SocketsHttpHandler.<SendAsync>g__CreateHandlerAndSendAsync|115_0(HttpRequestMessage request, CancellationToken cancellationToken)
       at System.Net.Http.HttpClient.GetStringAsyncCore(HttpRequestMessage request, CancellationToken cancellationToken)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
       at Program.<Main>(String[] args)
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: Connection refused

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
  line: ''

- id: db-5
  note: mariadb
  source: produced
  exitCode: 1
  text: "ERROR 2002 (HY000): Can't connect to server on '127.0.0.1' (115)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Can't connect to

- id: sh-25
  note: 'trap: only a usage banner'
  source: produced
  exitCode: 2
  text: "Usage: run.sh SOURCE DEST\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: r-2
  note: sourced file
  source: produced
  exitCode: 1
  text: |
    Error in source("lib.R") : lib.R:1:22: unexpected symbol
    1: f <- function(x) { x y
                             ^
    Execution halted
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: unexpected

- id: node-25
  note: 'trap: a downloaded HTML page run as a script'
  source: produced
  exitCode: 1
  text: |
    /app/setup.js:1
    <!DOCTYPE html>
    ^

    SyntaxError: Unexpected token '<'
        at wrapSafe (node:internal/modules/cjs/loader:1464:18)
        at Module._compile (node:internal/modules/cjs/loader:1495:20)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, recoverable: true}
  line: SyntaxError

- id: py-52
  note: 'trap: a missing attribute, not a missing module'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        json.parse('{}')
        ^^^^^^^^^^
    AttributeError: module 'json' has no attribute 'parse'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: AttributeError

- id: ruby-13
  note: 'trap: a rescued LoadError, then output'
  source: produced
  exitCode: 1
  text: |
    <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- pg (LoadError)
    	from <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require'
    	from job.rb:2:in `<main>'
    using sqlite
    4 records are stale
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: py-23
  note: numpy refuses an array
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        numpy.ones((400000,400000))
      File "/usr/local/lib/python3.11/site-packages/numpy/core/numeric.py", line 205, in ones
        a = empty(shape, dtype, order)
            ^^^^^^^^^^^^^^^^^^^^^^^^^^
    numpy.core._exceptions._ArrayMemoryError: Unable to allocate 1.16 TiB for an array with shape (400000, 400000) and data type float64
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Unable to allocate

- id: perl-1
  note: absent module
  source: produced
  exitCode: 2
  text: |
    Can't locate Acme/Report.pm in @INC (you may need to install the Acme::Report module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at job.pl line 1.
    BEGIN failed--compilation aborted at job.pl line 1.
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Can't locate Acme/Report.pm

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

- id: py-1
  note: a name removed from a library
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        from collections import Mapping
    ImportError: cannot import name 'Mapping' from 'collections' (/usr/local/lib/python3.11/collections/__init__.py)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: cannot import name

- id: pip-4
  note: 'pip: absent file'
  source: produced
  exitCode: 1
  text: "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Could not open requirements file

- id: sh-23
  note: redirect as an unprivileged user
  source: produced
  exitCode: 1
  text: |
    writing report
    run.sh: line 1: report.txt: Permission denied
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: torch-5
  note: the rendezvous never appears
  source: produced
  exitCode: 1
  text: "\n[E1225 16:28:47.179940529 socket.cpp:1028] [c10d] The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\n[E1225 16:28:47.180110903 TCPStore.cpp:328] [c10d] TCP client failed to connect/validate to host 127.0.0.1:29512 - timed out (try=1, timeout=2000ms): The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\nException raised from throwTimeoutError at /home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/torch/csrc/distributed/c10d/socket.cpp:1030 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0xac (0x7f94d9781f7c in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #1: c10::DistError::DistError(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0x81 (0x7f94d9783171 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #2: c10::DistNetworkError::DistNetworkError(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0x81 (0x7f94d97836f1 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #3: <unknown function> + 0x1679195 (0x7f94cb479195 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #4: <unknown function> + 0x739597b (0x7f94d119597b in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #5: <unknown function> + 0x7395c09 (0x7f94d1195c09 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #6: <unknown function> + 0x7396139 (0x7f94d1196139 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #7: <unknown function> + 0x72f99a2 (0x7f94d10f99a2 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #8: c10d::TCPStore::TCPStore(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >, c10d::TCPStoreOptions const&) + 0x453 (0x7f94d1101c53 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #9: <unknown function> + 0xfe9e92 (0x7f94da7e9e92 in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #10: <unknown function> + 0x471bba (0x7f94d9c71bba in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #11: <unknown function> + 0x2199bb (0x5572899599bb in /opt/conda/bin/python)\nframe #12: <unknown function> + 0x24fd74 (0x55728998fd74 in /opt/conda/bin/python)\nframe #13: <unknown function> + 0x24f83e (0x55728998f83e in /opt/conda/bin/python)\nframe #14: _PyObject_Call + 0x11c (0x5572899777dc in /opt/conda/bin/python)\nframe #15: <unknown function> + 0x234a0b (0x557289974a0b in /opt/conda/bin/python)\nframe #16: <unknown function> + 0x1fa6df (0x55728993a6df in /opt/conda/bin/python)\nframe #17: <unknown function> + 0x470de9 (0x7f94d9c70de9 in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #18: _PyObject_MakeTpCall + 0x2ab (0x55728993a38b in /opt/conda/bin/python)\nframe #19: _PyEval_EvalFrameDefault + 0x9f1 (0x557289944941 in /opt/conda/bin/python)\nframe #20: <unknown function> + 0x27126e (0x5572899b126e in /opt/conda/bin/python)\nframe #21: <unknown function> + 0x22510b (0x55728996510b in /opt/conda/bin/python)\nframe #22: PyObject_Vectorcall + 0x2e (0x55728995989e in /opt/conda/bin/python)\nframe #23: _PyEval_EvalFrameDefault + 0x9f1 (0x557289944941 in /opt/conda/bin/python)\nframe #24: PyEval_EvalCode + 0x99 (0x5572899ff649 in /opt/conda/bin/python)\nframe #25: <unknown function> + 0x2fd1f9 (0x557289a3d1f9 in /opt/conda/bin/python)\nframe #26: <unknown function> + 0x2f79c7 (0x557289a379c7 in /opt/conda/bin/python)\nframe #27: <unknown function> + 0x2f4680 (0x557289a34680 in /opt/conda/bin/python)\nframe #28: _PyRun_SimpleFileObject + 0x1c7 (0x557289a343c7 in /opt/conda/bin/python)\nframe #29: _PyRun_AnyFileObject + 0x44 (0x557289a341a4 in /opt/conda/bin/python)\nframe #30: Py_RunMain + 0x3a4 (0x557289a30b24 in /opt/conda/bin/python)\nframe #31: Py_BytesMain + 0x35 (0x5572899e7335 in /opt/conda/bin/python)\nframe #32: <unknown function> + 0x2724a (0x7f94e2d8a24a in /lib/x86_64-linux-gnu/libc.so.6)\nframe #33: __libc_start_main + 0x85 (0x7f94e2d8a305 in /lib/x86_64-linux-gnu/libc.so.6)\nframe #34: <unknown function> + 0x2a71a4 (0x5572899e71a4 in /opt/conda/bin/python)\n\nTraceback (most recent call last):\n  File \"/app/train.py\", line 3, in <module>\n    torch.distributed.init_process_group('gloo',init_method='tcp://127.0.0.1:29512',rank=1,world_size=2,timeout=datetime.timedelta(seconds=2))\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py\", line 83, in wrapper\n    return func(*args, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py\", line 97, in wrapper\n    func_return = func(*args, **kwargs)\n                  ^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py\", line 1892, in init_process_group\n    store, rank, world_size = next(rendezvous_iterator)\n                              ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/rendezvous.py\", line 232, in _tcp_rendezvous_handler\n    store = _create_c10d_store(\n            ^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/rendezvous.py\", line 199, in _create_c10d_store\n    return TCPStore(\n           ^^^^^^^^^\ntorch.distributed.DistNetworkError: The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: timed out

- id: node-15
  note: server closes without an answer
  source: produced
  exitCode: 1
  text: |
    node:events:502
          throw er; // Unhandled 'error' event
          ^

    Error: socket hang up
        at Socket.socketOnEnd (node:_http_client:528:25)
        at Socket.emit (node:events:536:35)
        at endReadableNT (node:internal/streams/readable:1698:12)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21)
    Emitted 'error' event on ClientRequest instance at:
        at emitErrorEvent (node:_http_client:101:11)
        at Socket.socketOnEnd (node:_http_client:528:5)
        at Socket.emit (node:events:536:35)
        at endReadableNT (node:internal/streams/readable:1698:12)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21) {
      code: 'ECONNRESET'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: socket hang up

- id: rust-3
  note: allocator aborts
  source: produced
  exitCode: 134
  text: |
    memory allocation of 8589934592 bytes failed
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: memory allocation of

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

- id: gpu-r15
  note: old driver, under torchrun [unconfirmed, completed]
  source: https://github.com/Laft02/ComfyUI-notebook-for-SageMaker-Studio-Lab/issues/3
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py", line 412, in _lazy_init
        torch._C._cuda_init()
    RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver by downloading and installing a new version from the URL: http://www.nvidia.com/Download/index.aspx
    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 71) of binary: /usr/local/bin/python3
    Traceback (most recent call last):
      File "/usr/local/bin/torchrun", line 8, in <module>
        sys.exit(main())
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 269, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    main.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-03-11_09:14:02
      host      : trainer-0
      rank      : 0 (local_rank: 0)
      exitcode  : 1 (pid: 71)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: is too old

- id: py-31
  note: 'boto3: denied'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        boto3.client('s3',endpoint_url='http://127.0.0.1:8080').put_object(Bucket='private',Key='a',Body=b'')
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 530, in _api_call
        return self._make_api_call(operation_name, kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 960, in _make_api_call
        raise error_class(parsed_response, operation_name)
    botocore.exceptions.ClientError: An error occurred (AccessDenied) when calling the PutObject operation: Access Denied
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDenied

- id: torch-7
  note: 'gloo: a rank exits before a barrier'
  source: produced
  exitCode: 1
  text: |
    [W1225 16:31:37.936295515 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/train.py", line 6, in <module>
    [rank0]:     time.sleep(.5);os._exit(1) if r else d.barrier()
    [rank0]:                                          ^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py", line 83, in wrapper
    [rank0]:     return func(*args, **kwargs)
    [rank0]:            ^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 5356, in barrier
    [rank0]:     work.wait()
    [rank0]: RuntimeError: [/home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/third_party/gloo/gloo/transport/tcp/pair.cc:537] Read error [127.0.0.1]:17330: Connection reset by peer. This is typically caused by a remote worker hanging or bugs in the application. Check the logs of the remote worker before reporting an error. GLHF! 🏖️
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: by peer

- id: go-10
  note: panic with an error
  source: produced
  exitCode: 2
  text: |
    panic: open state.db: permission denied

    goroutine 1 [running]:
    main.main()
    	/app/main.go:4 +0x3a
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: permission denied

- id: sh-18
  note: 'trap: jq on HTML'
  source: produced
  exitCode: 4
  text: "parse error: Invalid numeric literal at line 1, column 10\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: parse error

- id: r-3
  note: 'trap: parse of text'
  source: produced
  exitCode: 1
  text: |
    Error in parse(text = "a +* b") : <text>:1:4: unexpected '*'
    1: a +*
           ^
    Calls: eval -> parse
    Execution halted
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: unexpected

- id: sh-24
  note: 'trap: awk program built from an empty variable'
  source: produced
  exitCode: 2
  text: "awk: line 1: syntax error at or near }\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: ruby-11
  note: 'trap: bad JSON'
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/json/common.rb:216:in `parse': 859: unexpected token at '{"a":' (JSON::ParserError)
    	from /usr/lib/ruby/3.1.0/json/common.rb:216:in `parse'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: JSON::ParserError

- id: java-23
  note: 'trap: a suppressed full disk'
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.IllegalArgumentException: bad record 17
    	at Job.main(Job.java:4)
    	Suppressed: java.io.IOException: No space left on device
    		at java.base/java.io.FileOutputStream.writeBytes(Native Method)
    		at java.base/java.io.FileOutputStream.write(FileOutputStream.java:349)
    		at java.base/java.io.BufferedOutputStream.flushBuffer(BufferedOutputStream.java:81)
    		at java.base/java.io.BufferedOutputStream.flush(BufferedOutputStream.java:142)
    		at java.base/java.io.FilterOutputStream.close(FilterOutputStream.java:182)
    		... 1 more
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: IllegalArgumentException

- id: gpu-r24
  note: 'trap: an assert under torchrun [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    [rank1]: Traceback (most recent call last):
    [rank1]:   File "/app/main.py", line 84, in <module>
    [rank1]:     main()
    [rank1]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    [rank1]:     return forward_call(*args, **kwargs)
    [rank1]: RuntimeError: CUDA error: device-side assert triggered
    [rank1]: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    [rank1]: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    [rank1]: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
    [rank1]: 
    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 71) of binary: /usr/local/bin/python3
    Traceback (most recent call last):
      File "/usr/local/bin/torchrun", line 8, in <module>
        sys.exit(main())
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/launcher/api.py", line 269, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    main.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-03-11_09:14:02
      host      : trainer-0
      rank      : 1 (local_rank: 1)
      exitcode  : 1 (pid: 71)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: device-side assert

- id: py-4
  note: both imports of a fallback fail
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        try: import apsw3
             ^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'apsw3'

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        except ImportError: import pysqlite2
                            ^^^^^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'pysqlite2'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'pysqlite2'

- id: py-21
  note: 'trap: only a usage banner and exit 2'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] [--retries RETRIES]

    options:
      -h, --help         show this help message and exit
      --retries RETRIES  retries on connection refused
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: go-4
  note: 'trap: flag complains of a value'
  source: produced
  exitCode: 2
  text: |
    invalid value "$(WORKERS)" for flag -workers: parse error
    Usage of ./job:
      -workers int
        	number of workers (default 1)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid value

- id: java-13
  note: stalled server under a future
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.util.concurrent.ExecutionException: java.lang.IllegalStateException: fetch
    	at java.base/java.util.concurrent.CompletableFuture.reportGet(CompletableFuture.java:396)
    	at java.base/java.util.concurrent.CompletableFuture.get(CompletableFuture.java:2073)
    	at Job.main(Job.java:4)
    Caused by: java.lang.IllegalStateException: fetch
    	at Job.lambda$main$0(Job.java:4)
    	at java.base/java.util.concurrent.CompletableFuture$AsyncRun.run(CompletableFuture.java:1804)
    	at java.base/java.lang.Thread.run(Thread.java:840)
    Caused by: java.net.SocketTimeoutException: Read timed out
    	at java.base/sun.nio.ch.NioSocketImpl.timedRead(NioSocketImpl.java:288)
    	at java.base/sun.nio.ch.NioSocketImpl.implRead(NioSocketImpl.java:314)
    	at java.base/sun.nio.ch.NioSocketImpl.read(NioSocketImpl.java:355)
    	at java.base/sun.nio.ch.NioSocketImpl$1.read(NioSocketImpl.java:808)
    	at java.base/java.net.Socket$SocketInputStream.read(Socket.java:966)
    	at java.base/java.io.BufferedInputStream.fill(BufferedInputStream.java:244)
    	at java.base/java.io.BufferedInputStream.read1(BufferedInputStream.java:284)
    	at java.base/java.io.BufferedInputStream.read(BufferedInputStream.java:343)
    	at java.base/sun.net.www.http.HttpClient.parseHTTPHeader(HttpClient.java:826)
    	at java.base/sun.net.www.http.HttpClient.parseHTTP(HttpClient.java:761)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream0(HttpURLConnection.java:1725)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream(HttpURLConnection.java:1626)
    	... 3 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: go-16
  note: 'trap: go test quotes a denial'
  source: produced
  exitCode: 1
  text: |
    === RUN   TestLoad
        a_test.go:3: got 200, want 403 Forbidden
    --- FAIL: TestLoad (0.00s)
    FAIL
    exit status 1
    FAIL	example.com/job	0.003s
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: '--- FAIL: TestLoad'

- id: torch-8
  note: syntax error under torchrun
  source: produced
  exitCode: 1
  text: |
    [W1225 16:31:38.134020558 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
      File "/app/train.py", line 1
        x = (1,
            ^
    SyntaxError: '(' was never closed
    E1225 16:31:38.752000 10756 site-packages/torch/distributed/elastic/multiprocessing/api.py:1002] failed (exitcode: 1) local_rank: 0 (pid: 10765) of binary: /opt/conda/bin/python
    Traceback (most recent call last):
      File "/opt/conda/bin/torchrun", line 8, in <module>
        sys.exit(main())
                 ^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/elastic/multiprocessing/errors/__init__.py", line 367, in wrapper
        return f(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1028, in main
        run(args)
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1019, in run
        elastic_launch(
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 194, in __call__
        return launch_agent(
               ^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 383, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    train.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-12-25_16:31:38
      host      : localhost
      rank      : 0 (local_rank: 0)
      exitcode  : 1 (pid: 10765) 
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: was never closed

- id: php-2
  note: parse error
  source: produced
  exitCode: 255
  text: "PHP Parse error:  syntax error, unexpected token \"echo\", expecting \",\" or \";\" in /app/job.php on line 3\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: syntax error

- id: py-62
  note: 'trap: argparse complains of a value'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] [--env {dev,prod}]
    job.py: error: argument --env: invalid choice: 'stage' (choose from 'dev', 'prod')
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid choice

- id: sh-6
  note: 'trap: eval'
  source: produced
  exitCode: 2
  text: |
    run.sh: eval: line 1: syntax error near unexpected token `('
    run.sh: eval: line 1: `echo a (b)'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: py-7
  note: python -m of a submodule of an absent package
  source: produced
  exitCode: 1
  text: "/usr/bin/python3: Error while finding module specification for 'pipelines.daily' (ModuleNotFoundError: No module named 'pipelines')\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'pipelines'

- id: go-2
  note: deadlock
  source: produced
  exitCode: 2
  text: |
    fatal error: all goroutines are asleep - deadlock!

    goroutine 1 [chan receive]:
    main.main()
    	/app/main.go:3 +0x25
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: all goroutines are asleep

- id: cloud-r42
  note: 'Azure SDK [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/azure/storage/blob/_shared/response_handlers.py", line 412, in process_storage_error
        raise error from None
    azure.core.exceptions.HttpResponseError: This request is not authorized to perform this operation using this permission.
    RequestId:00000000-0000
    Time:2026-03-11T09:14:02.1Z
    ErrorCode:AuthorizationPermissionMismatch
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: not authorized

- id: pytest-2
  note: 'trap: an import error at collection, under a summary'
  source: produced
  exitCode: 2
  text: |
    ============================= test session starts ==============================
    platform linux -- Python 3.11.2, pytest-7.2.1, pluggy-1.0.0+repack
    rootdir: /app
    plugins: anyio-3.6.2
    collected 0 items / 1 error

    ==================================== ERRORS ====================================
    __________________________ ERROR collecting test_a.py __________________________
    ImportError while importing test module '/app/test_a.py'.
    Hint: make sure your test modules/packages have valid Python names.
    Traceback:
    /usr/local/lib/python3.11/importlib/__init__.py:126: in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
    test_a.py:1: in <module>
        import responses9
    E   ModuleNotFoundError: No module named 'responses9'
    =========================== short test summary info ============================
    ERROR test_a.py
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    =============================== 1 error in 0.04s ===============================
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 1 error

- id: dotnet-5
  note: compiler
  source: produced
  exitCode: 1
  text: "Program.cs(2,8): error CS1002: ; expected\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: error CS1002

- id: java-14
  note: HTTP 401
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.io.IOException: Server returned HTTP response code: 401 for URL: http://127.0.0.1:8080/auth
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream0(HttpURLConnection.java:2037)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream(HttpURLConnection.java:1626)
    	at java.base/java.net.URL.openStream(URL.java:1161)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 'response code: 401'

- id: r-9
  note: stopifnot
  source: produced
  exitCode: 1
  text: |
    Error in f(data.frame()) : nrow(d) > 0 is not TRUE
    Calls: f -> stopifnot
    Execution halted
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: is not TRUE

- id: nccl-r31
  note: 'NCCL''s Last error is GPU memory [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/main.py", line 84, in <module>
    [rank0]:     main()
    [rank0]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    [rank0]:     return forward_call(*args, **kwargs)
    [rank0]: torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5
    [rank0]: ncclUnhandledCudaError: Call to CUDA function failed.
    [rank0]: Last error:
    [rank0]: Cuda failure 2 'out of memory'
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory

- id: java-21
  note: 'trap: syntax in data'
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.util.regex.PatternSyntaxException: Illegal character range near index 3
    [a-
    	at java.base/java.util.regex.Pattern.error(Pattern.java:2028)
    	at java.base/java.util.regex.Pattern.range(Pattern.java:2820)
    	at java.base/java.util.regex.Pattern.clazz(Pattern.java:2708)
    	at java.base/java.util.regex.Pattern.sequence(Pattern.java:2139)
    	at java.base/java.util.regex.Pattern.expr(Pattern.java:2069)
    	at java.base/java.util.regex.Pattern.compile(Pattern.java:1783)
    	at java.base/java.util.regex.Pattern.<init>(Pattern.java:1430)
    	at java.base/java.util.regex.Pattern.compile(Pattern.java:1069)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: PatternSyntaxException

- id: php-3
  note: 'trap: eval'
  source: produced
  exitCode: 255
  text: "PHP Parse error:  syntax error, unexpected token \";\" in /app/job.php(2) : eval()'d code on line 1\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: py-18
  note: 'trap: argparse complains of a path'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] src
    job.py: error: argument src: can't open '/data/in.csv': [Errno 2] No such file or directory: '/data/in.csv'
  expect: {outcome: Failed, recoverable: true}
  line: can't open

- id: apt-1
  note: 'apt: look-back to the failed fetch'
  source: produced
  exitCode: 100
  text: |
    Err:1 http://127.0.0.1:8080/busy stable InRelease
      503  Service Unavailable [IP: 127.0.0.1 8080]
    Reading package lists...
    W: Failed to fetch http://127.0.0.1:8080/busy/dists/stable/InRelease  503  Service Unavailable [IP: 127.0.0.1 8080]
    W: Some index files failed to download. They have been ignored, or old ones used instead.
    Reading package lists...
    Building dependency tree...
    Reading state information...
    E: Unable to locate package acme-tools
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: c-5
  note: 'trap: a heap abort is not want of memory'
  source: produced
  exitCode: 134
  text: "free(): double free detected in tcache 2\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: double free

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

- id: go-19
  note: 'trap: numbers in other fields look like statuses'
  source: produced
  exitCode: 1
  text: "{\"time\":\"2026-12-25T16:31:34.341171281Z\",\"level\":\"ERROR\",\"msg\":\"validation failed\",\"rows\":503,\"bad\":403,\"timeout\":\"30s\"}\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: validation failed

- id: c-7
  note: getopt_long, then usage
  source: produced
  exitCode: 2
  text: |
    ./job: unrecognized option '--threads'
    Usage: job --in FILE
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unrecognized option

- id: dotnet-10
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.Net.Http.HttpRequestException: Connection refused (127.0.0.1:5000)
     ---> System.Net.Sockets.SocketException (111): Connection refused
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.ThrowException(SocketError error, CancellationToken cancellationToken)
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.System.Threading.Tasks.Sources.IValueTaskSource.GetResult(Int16 token)
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       --- End of inner exception stack trace ---
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.ConnectAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.CreateHttp11ConnectionAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.InjectNewHttp11ConnectionAsync(QueueItem queueItem)
       at System.Threading.Tasks.TaskCompletionSourceWithCancellation`1.WaitWithCancellationAsync(CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.SendWithVersionDetectionAndRetryAsync(HttpRequestMessage request, Boolean async, Boolean doRequestAuth, CancellationToken cancellationToken)
       at System.Net.Http.RedirectHandler.SendAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.SocketsHttpHandler.<SendAsync>g__CreateHandlerAndSendAsync|115_0(HttpRequestMessage request, CancellationToken cancellationToken)
       at System.Net.Http.HttpClient.GetStringAsyncCore(HttpRequestMessage request, CancellationToken cancellationToken)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: gpu-r5
  note: old wording [unconfirmed, completed]
  source: https://github.com/pytorch/pytorch/issues/465
  exitCode: 1
  text: |
    THCudaCheck FAIL file=/src/THC/generic/THCStorage.cu line=66 error=2 : out of memory
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: cuda runtime error (2) : out of memory at /src/THC/generic/THCStorage.cu:66
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory

- id: sh-16
  note: wget
  source: produced
  exitCode: 8
  text: "--2026-12-25 16:28:30--  http://127.0.0.1:8080/private/model.bin\nConnecting to 127.0.0.1:8080... connected.\nHTTP request sent, awaiting response... 403 Forbidden\n2026-12-25 16:28:30 ERROR 403: Forbidden.\n\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: sh-15
  note: 'curl: 404'
  source: produced
  exitCode: 22
  text: "curl: (22) The requested URL returned error: 404\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: '404'

- id: py-67
  note: 'trap: unittest cannot import a test module'
  source: produced
  exitCode: 1
  text: |
    E
    ======================================================================
    ERROR: test_a (unittest.loader._FailedTest.test_a)
    ----------------------------------------------------------------------
    ImportError: Failed to import test module: test_a
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/unittest/loader.py", line 407, in _find_test_path
        module = self._get_module_from_name(name)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/unittest/loader.py", line 350, in _get_module_from_name
        __import__(name)
      File "/app/test_a.py", line 1, in <module>
        import freezegun9
    ModuleNotFoundError: No module named 'freezegun9'


    ----------------------------------------------------------------------
    Ran 1 test in 0.000s

    FAILED (errors=1)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: FAILED (errors=1)

- id: gpu-r13
  note: NVML in a JSON record [unconfirmed, completed]
  source: https://github.com/leptonai/gpud/issues/604
  exitCode: 1
  text: "{\"level\":\"fatal\",\"ts\":1773220442.1,\"msg\":\"preflight failed\",\"error\":\"failed to get device remapped rows: ERROR_GPU_IS_LOST\"}\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: GPU_IS_LOST

- id: torch-2
  note: rank prefixes and torchrun's summary
  source: produced
  exitCode: 1
  text: |
    [W1225 16:28:39.094520780 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [W1225 16:28:41.829286252 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/train.py", line 2, in <module>
    [rank0]:     torch.distributed.init_process_group('gloo');torch.ones(2,3)@torch.ones(4,5)
    [rank0]:                                                  ~~~~~~~~~~~~~~~^~~~~~~~~~~~~~~~
    [rank0]: RuntimeError: mat1 and mat2 shapes cannot be multiplied (2x3 and 4x5)
    E1225 16:28:41.931000 9789 site-packages/torch/distributed/elastic/multiprocessing/api.py:1002] failed (exitcode: 1) local_rank: 0 (pid: 9792) of binary: /opt/conda/bin/python
    Traceback (most recent call last):
      File "/opt/conda/bin/torchrun", line 8, in <module>
        sys.exit(main())
                 ^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/elastic/multiprocessing/errors/__init__.py", line 367, in wrapper
        return f(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1028, in main
        run(args)
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/run.py", line 1019, in run
        elastic_launch(
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 194, in __call__
        return launch_agent(
               ^^^^^^^^^^^^^
      File "/opt/conda/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 383, in launch_agent
        raise ChildFailedError(
    torch.distributed.elastic.multiprocessing.errors.ChildFailedError: 
    ============================================================
    train.py FAILED
    ------------------------------------------------------------
    Failures:
      <NO_OTHER_FAILURES>
    ------------------------------------------------------------
    Root Cause (first observed failure):
    [0]:
      time      : 2026-12-25_16:28:41
      host      : localhost
      rank      : 0 (local_rank: 0)
      exitcode  : 1 (pid: 9792) 
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: shapes cannot be multiplied

- id: py-27
  note: 'requests: a stalled server'
  source: produced
  exitCode: 1
  text: "  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 446, in _make_request\n    httplib_response = conn.getresponse()\n                       ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 1374, in getresponse\n    response.begin()\n  File \"/usr/local/lib/python3.11/http/client.py\", line 318, in begin\n    version, status, reason = self._read_status()\n                              ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 279, in _read_status\n    line = str(self.fp.readline(_MAXLINE + 1), \"iso-8859-1\")\n               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/socket.py\", line 706, in readinto\n    return self._sock.recv_into(b)\n           ^^^^^^^^^^^^^^^^^^^^^^^\nTimeoutError: timed out\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 489, in send\n    resp = conn.urlopen(\n           ^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 789, in urlopen\n    retries = retries.increment(\n              ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/util/retry.py\", line 552, in increment\n    raise six.reraise(type(error), error, _stacktrace)\n          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/six.py\", line 719, in reraise\n    raise value\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 705, in urlopen\n    httplib_response = self._make_request(\n                       ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 453, in _make_request\n    self._raise_timeout(err=e, url=url, timeout_value=read_timeout)\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 342, in _raise_timeout\n    raise ReadTimeoutError(\nurllib3.exceptions.ReadTimeoutError: HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.3)\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    requests.get('http://127.0.0.1:8080/stall',timeout=.3)\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 73, in get\n    return request(\"get\", url, params=params, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 59, in request\n    return session.request(method=method, url=url, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 587, in request\n    resp = self.send(prep, **send_kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 701, in send\n    r = adapter.send(request, **kwargs)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 578, in send\n    raise ReadTimeout(e, request=request)\nrequests.exceptions.ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.3)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: script-clone
  note: the clone above failed for the network
  source: made up
  exitCode: 1
  text: |
    Cloning into '/src'...
    ssh: connect to host git.example.com port 22: Connection timed out
    fatal: Could not read from remote repository.
    Traceback (most recent call last):
      File "/app/run.py", line 3, in <module>
        import etl
    ModuleNotFoundError: No module named 'etl'
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: No module named

- id: script-empty-argument
  note: the argument was to come from a query that failed
  source: made up
  exitCode: 2
  text: |
    psql: error: connection to server at "db", port 5432 failed: Connection refused
    usage: export.py [-h] since
    export.py: error: the following arguments are required: since
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: arguments are required

- id: script-went-on
  note: the connection was made in the end
  source: made up
  exitCode: 1
  text: |
    psql: error: connection to server at "db", port 5432 failed: Connection refused
    Database is up
    Traceback (most recent call last):
      File "/app/run.py", line 3, in <module>
        import etl
    ModuleNotFoundError: No module named 'etl'
  expect: {outcome: Failed, cause: MissingDependency, recoverable: false}
  line: No module named

- id: exec-format
  note: the image is for another architecture
  source: made up
  exitCode: 255
  text: |
    exec /app/run: exec format error
  expect: {outcome: Failed, cause: BadCommand, recoverable: false}
  line: exec format error

- id: exec-format-later
  note: something ran before it
  source: made up
  exitCode: 1
  text: |
    fetching the tool
    exec /app/run: exec format error
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: exec format error

- id: lost-log
  note: the kubelet says this in the place of a log
  source: made up
  exitCode: 1
  text: |
    unable to retrieve container logs for containerd://ab12
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true, logLine: ''}
  line: ''
