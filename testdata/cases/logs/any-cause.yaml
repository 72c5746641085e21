# Tails whose label leaves the cause open. Model-labelled.

- id: java-18
  note: 'trap: a path'
  source: produced
  exitCode: 1
  text: "Error: Unable to access jarfile /work/job.jar\n"
  expect: {outcome: Failed, recoverable: true}
  line: Unable to access jarfile

- id: npm-3
  note: 'trap: npm''s not found'
  source: produced
  exitCode: 1
  text: |
    npm error code E404
    npm error 404 Not Found - GET http://127.0.0.1:8080/v1/acme
    npm error 404
    npm error 404  The requested resource 'acme@*' could not be found or you do not have permission to access it.
    npm error 404
    npm error 404 Note that you can also install from a
    npm error 404 tarball, folder, http url, or git url.
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_15_139Z-debug-0.log
  expect: {outcome: Failed, recoverable: true}
  line: '404'

- id: sh-3
  note: 'trap: an HTML page piped to bash'
  source: produced
  exitCode: 2
  text: |
    bash: line 1: syntax error near unexpected token `newline'
    bash: line 1: `<!DOCTYPE html>'
  expect: {outcome: Failed, recoverable: true}
  line: syntax error

- id: py-38
  note: 'trap: a log record introduces the import error'
  source: produced
  exitCode: 1
  text: |
    2026-12-25 16:28:11,379 ERROR optional fast path is off
    Traceback (most recent call last):
      File "/app/job.py", line 4, in <module>
        try: import polars
             ^^^^^^^^^^^^^
    ModuleNotFoundError: No module named 'polars'
  expect: {outcome: Failed, recoverable: true}
  line: No module named 'polars'

- id: sh-4
  note: 'trap: a downloaded HTML page run as a script'
  source: produced
  exitCode: 2
  text: |
    install.sh: line 1: syntax error near unexpected token `newline'
    install.sh: line 1: `<!DOCTYPE html>'
  expect: {outcome: Failed, recoverable: true}
  line: syntax error

- id: php-8
  note: an absent vendor directory; cause open
  source: produced
  exitCode: 255
  text: |
    PHP Warning:  require(vendor/autoload.php): Failed to open stream: No such file or directory in /app/job.php on line 2
    PHP Fatal error:  Uncaught Error: Failed opening required 'vendor/autoload.php' (include_path='.:/usr/share/php') in /app/job.php:2
    Stack trace:
    #0 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, recoverable: true}
  line: Failed opening required

- id: gpu-r20
  note: built for another GPU; cause open [unconfirmed, completed]
  source: https://github.com/xy-gao/DA3-blender/issues/25
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: no kernel image is available for execution on the device\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, recoverable: true}
  line: no kernel image

- id: py-55
  note: 'trap: exit 2, the script''s path is absent'
  source: produced
  exitCode: 2
  text: "python3: can't open file '/workspace/src/main.py': [Errno 2] No such file or directory\n"
  expect: {outcome: Failed, recoverable: true}
  line: can't open file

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

- id: py-15
  note: 'trap: an HTML page piped to python'
  source: produced
  exitCode: 1
  text: "  File \"<stdin>\", line 1\n    <!DOCTYPE html>\n    ^\nSyntaxError: invalid syntax\n"
  expect: {outcome: Failed, recoverable: true}
  line: SyntaxError

- id: maven-3
  note: 'trap: Maven''s not found'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[INFO] Scanning for projects...\n[INFO] \n[INFO] --------------------------< com.example:job >---------------------------\n[INFO] Building job 1.0\n[INFO] --------------------------------[ jar ]---------------------------------\n[INFO] Downloading from nexus: http://127.0.0.1:8080/v1/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[WARNING] The POM for org.apache.maven.plugins:maven-resources-plugin:jar:2.6 is missing, no dependency information available\n[INFO] Downloading from nexus: http://127.0.0.1:8080/v1/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.jar\n[INFO] ------------------------------------------------------------------------\n[INFO] BUILD FAILURE\n[INFO] ------------------------------------------------------------------------\n[INFO] Total time:  0.714 s\n[INFO] Finished at: 2026-12-25T16:28:24Z\n[INFO] ------------------------------------------------------------------------\n[ERROR] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Could not find artifact org.apache.maven.plugins:maven-resources-plugin:jar:2.6 in nexus (http://127.0.0.1:8080/v1) -> [Help 1]\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR] \n[ERROR] For more information about the errors and possible solutions, please read the following articles:\n[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, recoverable: true}
  line: could not be resolved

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

- id: sh-19
  note: a later command not found stays unproven
  source: produced
  exitCode: 127
  text: |
    uploading 3 files
    run.sh: line 1: gsutil9: command not found
  expect: {outcome: Failed, recoverable: true}
  line: command not found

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

- id: py-18
  note: 'trap: argparse complains of a path'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] src
    job.py: error: argument src: can't open '/data/in.csv': [Errno 2] No such file or directory: '/data/in.csv'
  expect: {outcome: Failed, recoverable: true}
  line: can't open

- id: log-0009
  note: 'trap: usage banner and exit 2, but the complaint is a file that an upstream step may yet write'
  source: produced
  exitCode: 2
  text: |
    Usage: job.py [OPTIONS] SRC
    Try 'job.py --help' for help.

    Error: Invalid value for 'SRC': Path '/data/in/part-0.csv' does not exist.
  expect: {outcome: Failed, recoverable: true}
  line: does not exist

- id: log-0033
  note: 'trap: missing module named by a data file; either label is defensible'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        pickle.loads(b'clegacy_models\nModel\n.')
    ModuleNotFoundError: No module named 'legacy_models'
  expect: {outcome: Failed, origin: User}
  line: No module named 'legacy_models'

- id: log-0049
  note: 'trap: the index answered 503, and pip prints just what it prints for a misspelt name'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:44080/down/simple
    ERROR: Could not find a version that satisfies the requirement pandas (from versions: none)
    ERROR: No matching distribution found for pandas
  expect: {outcome: Failed, recoverable: true}
  line: No matching distribution

- id: log-0058
  note: 'trap: NoClassDefFoundError caused by a static initialiser that met a closed port'
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.NoClassDefFoundError: Could not initialize class Job$Db
    	at Job.main(Job.java:6)
    Caused by: java.lang.ExceptionInInitializerError: Exception java.io.UncheckedIOException: java.net.ConnectException: Connection refused [in thread "main"]
    	at Job$Db.<clinit>(Job.java:3)
    	at Job.main(Job.java:5)
  expect: {outcome: Failed, recoverable: true}
  line: Could not initialize class
  misses:
    why: 'its cause is quoted, which says more'
    line: 'java.lang.ExceptionInInitializerError: Exception java.io.UncheckedIOException: java.net.ConnectException: Connection refused [in thread "main"]'

- id: log-0071
  note: 'trap: Go: nil panic names SIGSEGV but exits 2; NonZeroExit or Crashed'
  source: produced
  exitCode: 2
  text: |
    panic: runtime error: invalid memory address or nil pointer dereference
    [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x49e156]

    goroutine 1 [running]:
    main.main()
    	/app/main.go:6 +0x16
  expect: {outcome: Failed, origin: User, recoverable: true}
  line: nil pointer dereference

- id: log-0084
  note: 'trap: a "fatal error" from the compiler that is a kill, not bad source (a stand-in cc1 killed itself)'
  source: produced
  exitCode: 1
  text: |
    gcc: fatal error: Killed signal terminated program cc1
    compilation terminated.
  expect: {outcome: Failed, recoverable: true}
  line: Killed signal terminated program

- id: log-0090
  note: 'trap: a usage error caused by an empty variable after a failed fetch'
  source: produced
  exitCode: 1
  text: |
    curl: (22) The requested URL returned error: 503
    cp: missing destination file operand after 'run.sh'
    Try 'cp --help' for more information.
  expect: {outcome: Failed, recoverable: true}
  line: missing destination file operand

- id: log-0113
  note: CUDA itself says bug or hardware [unconfirmed, excerpt]
  source: https://github.com/daydreamlive/scope/issues/749
  exitCode: 1
  text: |
    app.pipeline - ERROR - Error processing chunk: CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error
    torch.AcceleratorError: CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error
  expect: {outcome: Failed, recoverable: true}
  line: Invalid access of peer GPU memory

- id: log-0125
  note: 'trap: the loader misses the driver''s library under a vGPU plugin; today''s command_never_ran says RuntimeFault [unconfirmed, excerpt]'
  source: https://github.com/volcano-sh/volcano/issues/4513
  exitCode: 127
  text: "/bin/bash: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory\n"
  expect: {outcome: Failed, recoverable: true}
  line: 'libcuda.so.1: cannot open'

- id: log-0144
  note: small /dev/shm; DiskFull, OutOfMemory or plain [unconfirmed, excerpt]
  source: https://github.com/pytorch/pytorch/issues/16979
  exitCode: 1
  text: |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
      File "/app/.venv/lib/python3/site-packages/torch/utils/data/dataloader.py", line 631, in __next__
      File "/app/.venv/lib/python3/site-packages/torch/utils/data/dataloader.py", line 610, in _get_batch
      File "/app/.venv/lib/python3/site-packages/torch/utils/data/dataloader.py", line 274, in handler
    RuntimeError: DataLoader worker (pid 125) is killed by signal: Bus error. 
  expect: {outcome: Failed, recoverable: true}
  line: Bus error

- id: log-0160
  note: 'R: a misspelt function; like Python''s NameError [confirmed, excerpt]'
  source: https://github.com/jupyterhub/repo2docker/issues/1298
  exitCode: 1
  text: |
    Error in install.package(quanteda) : 
      could not find function "install.package"
    Execution halted
  expect: {outcome: Failed, origin: User}
  line: could not find function

- id: log-0164
  note: 'trap: an ImportError reproduced with a memory limit; nothing is missing [confirmed, excerpt]'
  source: https://github.com/pytorch/pytorch/issues/16558
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/train.py", line 1, in <module>
      File "/app/.venv/lib/python3/site-packages/torch/__init__.py", line 197, in <module>
    ImportError: libtorch_cuda.so: failed to map segment from shared object
  expect: {outcome: Failed, recoverable: true}
  line: failed to map segment

- id: log-0171
  note: 'trap: an OutOfMemoryError that is the pod''s limit on processes [confirmed, excerpt]'
  source: https://github.com/openshift/origin/issues/24360
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.OutOfMemoryError: unable to create new native thread
            at java.lang.Thread.start0(Native Method)
            at java.lang.Thread.start(Thread.java:717)
  expect: {outcome: Failed, recoverable: true}
  line: unable to create new native thread

- id: log-0176
  note: 'trap: a Spark driver whose executor was evicted; PeerLost is defensible [unconfirmed, completed]'
  source: https://github.com/radanalyticsio/spark-operator/issues/295
  exitCode: 1
  text: |
    org.apache.spark.SparkException: Job aborted due to stage failure: Task 55 in stage 0.0 failed 4 times, most recent failure: Lost task 55.3 in stage 0.0 (TID 142, 10.0.0.135, executor 10): ExecutorLostFailure (executor 10 exited caused by one of the running tasks) Reason: 
    The executor with id 10 exited with exit code -1.
    The API gave the following brief reason: Evicted
    The API gave the following message: The node was low on resource: ephemeral-storage. Container spark-kubernetes-executor was using 107260Ki, which exceeds its request of 0. 
  expect: {outcome: Failed, recoverable: true}
  line: ExecutorLostFailure

- id: log-0184
  note: 'trap: ENOSPC that is the inotify limit, not a disk [confirmed, excerpt]'
  source: https://github.com/nodejs/node/issues/1666
  exitCode: 1
  text: |
    Error: watch ENOSPC
        at exports._errnoException (util.js:749:11)
        at FSWatcher.start (fs.js:1228:11)
        at Object.fs.watch (fs.js:1254:11)
  expect: {outcome: Failed, recoverable: true}
  line: watch ENOSPC

- id: log-0197
  note: 'trap: a 404 "unknown revision" that cures itself within minutes [confirmed, excerpt]'
  source: https://github.com/goreleaser/goreleaser/issues/6437
  exitCode: 1
  text: |
    go: downloading example.com/tool/v2 v2.14.3
    go: example.com/tool/v2@v2.14.3: verifying module: example.com/tool/v2@v2.14.3: reading https://sum.example.com/lookup/example.com/tool/v2@v2.14.3: 404 Not Found
    	server response: not found: example.com/tool/v2@v2.14.3: invalid version: unknown revision v2.14.3
  expect: {outcome: Failed, recoverable: true}
  line: unknown revision
  misses:
    why: 'its headline is quoted, not the line below'
    line: 'go: example.com/tool/v2@v2.14.3: verifying module: example.com/tool/v2@v2.14.3: reading https://sum.example.com/lookup/example.com/tool/v2@v2.14.3: 404 Not Found'

- id: log-0217
  note: a bashism under dash, found only at run time [confirmed, excerpt]
  source: https://github.com/selim13/docker-automysqlbackup/issues/14
  exitCode: 2
  text: "/usr/local/bin/start.sh: 13: /usr/local/bin/start.sh: Bad substitution\n"
  expect: {outcome: Failed, origin: User}
  line: Bad substitution

- id: log-0232
  note: 'trap: the fatal line holds a password (a dummy here), which a quoted message would spread [confirmed, excerpt]'
  source: https://github.com/Consensys/quorum-key-manager/issues/480
  exitCode: 1
  text: "time=\"2022-01-11T12:31:25Z\" level=fatal msg=\"execution failed\" error=\"parse \\\"postgres://app:EXAMPLE%-x/EXAMPLE@db.example.com:5432/app?sslmode=require\\\": invalid port \\\":EXAMPLE%-x\\\" after host\"\n"
  expect: {outcome: Failed, origin: User}
  line: execution failed
