# Like made.yaml, but kept aside until the rules were written. Model-labelled.

- id: cargo-1
  note: 'trap: cargo test quotes a full disk'
  source: produced
  exitCode: 101
  text: "   Compiling job v0.1.0 (/app)\n    Finished `test` profile [unoptimized + debuginfo] target(s) in 0.34s\n     Running unittests src/main.rs (target/debug/deps/job-0136b115f7315cc0)\n\nrunning 1 test\ntest saves ... FAILED\n\nfailures:\n\n---- saves stdout ----\n\nthread 'saves' (9224) panicked at src/main.rs:1:64:\ncalled `Result::unwrap()` on an `Err` value: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n\n\nfailures:\n    saves\n\ntest result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s\n\nerror: test failed, to rerun pass `--bin job`\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'test result: FAILED'

- id: gpu-r8
  note: NVLink, under torchrun [unconfirmed, completed]
  source: https://github.com/MIC-DKFZ/nnUNet/issues/1519
  exitCode: 1
  text: |
    [rank3]: Traceback (most recent call last):
    [rank3]:   File "/app/main.py", line 84, in <module>
    [rank3]:     main()
    [rank3]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    [rank3]:     return forward_call(*args, **kwargs)
    [rank3]: RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution
    [rank3]: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    [rank3]: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    [rank3]: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
    [rank3]: 
    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 3 (pid: 71) of binary: /usr/local/bin/python3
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
      rank      : 3 (local_rank: 3)
      exitcode  : 1 (pid: 71)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable NVLink error

- id: php-9
  note: warning turned into an exception
  source: produced
  exitCode: 255
  text: |
    PHP Fatal error:  Uncaught ErrorException: file_put_contents(): Write of 1 bytes failed with errno=28 No space left on device in /app/job.php:2
    Stack trace:
    #0 [internal function]: {closure}()
    #1 /app/job.php(2): file_put_contents()
    #2 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: java-4
  note: javac
  source: produced
  exitCode: 1
  text: |
    Job.java:4: error: ';' expected
    int x=1
           ^
    1 error
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: ''';'' expected'

- id: mpi-4
  note: a rank aborts on purpose
  source: produced
  exitCode: 3
  text: |
    --------------------------------------------------------------------------
    MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD
    with errorcode 3.

    NOTE: invoking MPI_ABORT causes Open MPI to kill all MPI processes.
    You may or may not see output from other processes, depending on
    exactly when Open MPI kills them.
    --------------------------------------------------------------------------
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: MPI_ABORT was invoked

- id: java-17
  note: 'trap: a logged absent class, then output'
  source: produced
  exitCode: 1
  text: |
    Dec 25, 2026 4:28:20 PM Job main
    WARNING: no native transport
    java.lang.ClassNotFoundException: io.netty.Epoll
    	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
    	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
    	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
    	at java.base/java.lang.Class.forName0(Native Method)
    	at java.base/java.lang.Class.forName(Class.java:375)
    	at Job.main(Job.java:4)

    reconciled 40 accounts, 2 unmatched
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''
  misses:
    why: 'one line of output after an error is allowed for'
    line: 'java.lang.ClassNotFoundException: io.netty.Epoll'

- id: npm-2
  note: 'npm: 503'
  source: produced
  exitCode: 1
  text: |
    npm error code E503
    npm error 503 Service Unavailable - GET http://127.0.0.1:8080/busy/acme
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_14_658Z-debug-0.log
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: node-11
  note: node's own flag, exit 9
  source: produced
  exitCode: 9
  text: "node: bad option: --max-heap=4g\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: bad option

- id: rust-5
  note: rustc
  source: produced
  exitCode: 1
  text: |
    error[E0382]: borrow of moved value: `a`
     --> main.rs:1:50
      |
    1 | fn main(){let a=String::new();drop(a);println!("{a}");}
      |               -                    -             ^ value borrowed here after move
      |               |                    |
      |               |                    value moved here
      |               move occurs because `a` has type `String`, which does not implement the `Copy` trait
      |
    help: consider cloning the value if the performance cost is acceptable
      |
    1 | fn main(){let a=String::new();drop(a.clone());println!("{a}");}
      |                                     ++++++++

    error: aborting due to 1 previous error

    For more information about this error, try `rustc --explain E0382`.
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: borrow of moved value

- id: py-46
  note: asyncio exception group
  source: produced
  exitCode: 1
  text: "  + Exception Group Traceback (most recent call last):\n  |   File \"/app/job.py\", line 4, in <module>\n  |     asyncio.run(main())\n  |   File \"/usr/local/lib/python3.11/asyncio/runners.py\", line 190, in run\n  |     return runner.run(main)\n  |            ^^^^^^^^^^^^^^^^\n  |   File \"/usr/local/lib/python3.11/asyncio/runners.py\", line 118, in run\n  |     return self._loop.run_until_complete(task)\n  |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 653, in run_until_complete\n  |     return future.result()\n  |            ^^^^^^^^^^^^^^^\n  |   File \"/app/job.py\", line 3, in main\n  |     async with asyncio.TaskGroup() as g: g.create_task(asyncio.open_connection('127.0.0.1',5672))\n  |   File \"/usr/local/lib/python3.11/asyncio/taskgroups.py\", line 133, in __aexit__\n  |     raise me from None\n  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)\n  +-+---------------- 1 ----------------\n    | Traceback (most recent call last):\n    |   File \"/usr/local/lib/python3.11/asyncio/streams.py\", line 48, in open_connection\n    |     transport, _ = await loop.create_connection(\n    |                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 1085, in create_connection\n    |     raise exceptions[0]\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 1069, in create_connection\n    |     sock = await self._connect_sock(\n    |            ^^^^^^^^^^^^^^^^^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 973, in _connect_sock\n    |     await self.sock_connect(sock, address)\n    |   File \"/usr/local/lib/python3.11/asyncio/selector_events.py\", line 634, in sock_connect\n    |     return await fut\n    |            ^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/selector_events.py\", line 674, in _sock_connect_cb\n    |     raise OSError(err, f'Connect call failed {address}')\n    | ConnectionRefusedError: [Errno 111] Connect call failed ('127.0.0.1', 5672)\n    +------------------------------------\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connect call failed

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

- id: gpu-r23
  note: 'trap: cuDNN is the image''s, not the driver''s [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/__init__.py", line 412, in <module>
        from torch._C import *  # noqa: F403
    ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'libcudnn.so.9: cannot open'

- id: node-24
  note: 'trap: an HTML page as JSON'
  source: produced
  exitCode: 1
  text: |
    <anonymous_script>:1
    <!DOCTYPE html>
    ^

    SyntaxError: Unexpected token '<', "<!DOCTYPE "... is not valid JSON
        at JSON.parse (<anonymous>)
        at parseJSONFromBytes (node:internal/deps/undici/undici:5880:19)
        at successSteps (node:internal/deps/undici/undici:5861:27)
        at fullyReadBody (node:internal/deps/undici/undici:4753:9)
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
        at async consumeBody (node:internal/deps/undici/undici:5870:7)

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: is not valid JSON

- id: node-2
  note: ES module under npm start
  source: produced
  exitCode: 1
  text: "\n> job@1.0.0 start\n> node a.mjs\n\nnode:internal/modules/esm/resolve:873\n  throw new ERR_MODULE_NOT_FOUND(packageName, fileURLToPath(base), null);\n        ^\n\nError [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod' imported from /app/a.mjs\n    at packageResolve (node:internal/modules/esm/resolve:873:9)\n    at moduleResolve (node:internal/modules/esm/resolve:946:18)\n    at defaultResolve (node:internal/modules/esm/resolve:1188:11)\n    at ModuleLoader.defaultResolve (node:internal/modules/esm/loader:708:12)\n    at #cachedDefaultResolve (node:internal/modules/esm/loader:657:25)\n    at ModuleLoader.resolve (node:internal/modules/esm/loader:640:38)\n    at ModuleLoader.getModuleJobForImport (node:internal/modules/esm/loader:264:38)\n    at ModuleJob._link (node:internal/modules/esm/module_job:168:49) {\n  code: 'ERR_MODULE_NOT_FOUND'\n}\n\nNode.js v20.20.2\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Cannot find package 'zod'

- id: cloud-r39
  note: buildkit under make [unconfirmed, completed]
  source: https://github.com/vitessio/vitess/pull/16759
  exitCode: 2
  text: |
    ------
    ERROR: failed to solve: debian:12: failed to resolve source metadata: unexpected status code https://registry.example.com/v2/library/debian/manifests/12: 429 Too Many Requests
    make: *** [Makefile:18: image] Error 1
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Too Many Requests

- id: sh-17
  note: wget
  source: produced
  exitCode: 4
  text: |
    --2026-12-25 16:28:30--  http://127.0.0.1:9000/a
    Connecting to 127.0.0.1:9000... failed: Connection refused.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: c-3
  note: assert aborts
  source: produced
  exitCode: 134
  text: "job: main.c:2: main: Assertion `!no_space_left' failed.\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: Assertion

- id: node-3
  note: 'ES module: absent export'
  source: produced
  exitCode: 1
  text: |
    file:///app/a.mjs:1
    import {readFileAsync} from 'node:fs'
            ^^^^^^^^^^^^^
    SyntaxError: The requested module 'node:fs' does not provide an export named 'readFileAsync'
        at ModuleJob._instantiate (node:internal/modules/esm/module_job:213:21)
        at async ModuleJob.run (node:internal/modules/esm/module_job:320:5)
        at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
        at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

    Node.js v20.20.2
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: does not provide an export named

- id: py-14
  note: 'trap: psycopg2''s SyntaxError is SQL'
  source: produced
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    psycopg2.connect('').cursor().execute('select * from where id=1')\npsycopg2.errors.SyntaxError: syntax error at or near \"where\"\nLINE 1: select * from where id=1\n                      ^\n\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error at or near

- id: java-18
  note: 'trap: a path'
  source: produced
  exitCode: 1
  text: "Error: Unable to access jarfile /work/job.jar\n"
  expect: {outcome: Failed, recoverable: true}
  line: Unable to access jarfile

- id: py-45
  note: a child fails silently
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        subprocess.run(['grep','-q','No space left on device','job.txt','-s'],check=True)
      File "/usr/local/lib/python3.11/subprocess.py", line 571, in run
        raise CalledProcessError(retcode, process.args,
    subprocess.CalledProcessError: Command '['grep', '-q', 'No space left on device', 'job.txt', '-s']' returned non-zero exit status 2.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: CalledProcessError

- id: rust-7
  note: unwrap
  source: produced
  exitCode: 101
  text: "\nthread 'main' (10601) panicked at main.rs:1:43:\ncalled `Result::unwrap()` on an `Err` value: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: git-3
  note: 'git: absent repository'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: repository 'http://127.0.0.1:8080/v1/repo.git/' not found
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: not found

- id: py-13
  note: 'trap: YAML data; the message runs over lines'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        yaml.safe_load('a: b: c')
      File "/usr/local/lib/python3.11/site-packages/yaml/__init__.py", line 125, in safe_load
        return load(stream, SafeLoader)
               ^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/__init__.py", line 81, in load
        return loader.get_single_data()
               ^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/constructor.py", line 49, in get_single_data
        node = self.get_single_node()
               ^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/composer.py", line 36, in get_single_node
        document = self.compose_document()
                   ^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/composer.py", line 55, in compose_document
        node = self.compose_node(None, None)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/composer.py", line 84, in compose_node
        node = self.compose_mapping_node(anchor)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/composer.py", line 127, in compose_mapping_node
        while not self.check_event(MappingEndEvent):
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/parser.py", line 98, in check_event
        self.current_event = self.state()
                             ^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/parser.py", line 428, in parse_block_mapping_key
        if self.check_token(KeyToken):
           ^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/scanner.py", line 116, in check_token
        self.fetch_more_tokens()
      File "/usr/local/lib/python3.11/site-packages/yaml/scanner.py", line 223, in fetch_more_tokens
        return self.fetch_value()
               ^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/yaml/scanner.py", line 577, in fetch_value
        raise ScannerError(None, None,
    yaml.scanner.ScannerError: mapping values are not allowed here
      in "<unicode string>", line 1, column 5:
        a: b: c
            ^
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ScannerError

- id: cpp-3
  note: g++ in colour
  source: produced
  exitCode: 1
  text: "\u001b[01m\u001b[Kmain.cpp:\u001b[m\u001b[K In function ‘\u001b[01m\u001b[Kint main()\u001b[m\u001b[K’:\n\u001b[01m\u001b[Kmain.cpp:1:19:\u001b[m\u001b[K \u001b[01;31m\u001b[Kerror: \u001b[m\u001b[K‘\u001b[01m\u001b[Kcount\u001b[m\u001b[K’ was not declared in this scope\n    1 | int main(){return \u001b[01;31m\u001b[Kcount\u001b[m\u001b[K;}\n      |                   \u001b[01;31m\u001b[K^~~~~\u001b[m\u001b[K\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: was not declared in this scope

- id: perl-2
  note: parse error
  source: produced
  exitCode: 255
  text: |
    syntax error at job.pl line 1, near "= ;"
    Missing right curly or square bracket at job.pl line 1, at end of line
    Execution of job.pl aborted due to compilation errors.
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: syntax error
  misses:
    why: 'the last of two parse errors is not known; the last of two errors is quoted'
    verdict: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
    line: 'Missing right curly or square bracket at job.pl line 1, at end of line'

- id: rust-4
  note: main returns an error
  source: produced
  exitCode: 1
  text: "Error: Os { code: 13, kind: PermissionDenied, message: \"Permission denied\" }\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: py-24
  note: mmap under ulimit -v
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import mmap;mmap.mmap(-1,1<<32)
                    ^^^^^^^^^^^^^^^^^^^
    OSError: [Errno 12] Cannot allocate memory
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Cannot allocate memory

- id: r-8
  note: 'trap: the install failed before library()'
  source: produced
  exitCode: 1
  text: |
    Warning: unable to access index for repository http://127.0.0.1:8080/busy/src/contrib:
      cannot open URL 'http://127.0.0.1:8080/busy/src/contrib/PACKAGES'
    Warning message:
    package ‘acme’ is not available for this version of R

    A version of this package for your version of R might be available elsewhere,
    see the ideas at
    https://mirror.example.com/doc/manuals/r-patched/R-admin.html#Installing-packages 
    Error in library(acme) : there is no package called ‘acme’
    Execution halted
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: cannot open URL
  misses:
    why: 'the line above it is quoted'
    line: 'Warning: unable to access index for repository http://127.0.0.1:8080/busy/src/contrib:'

- id: node-6
  note: 'trap: JSON.parse of a cut file'
  source: produced
  exitCode: 1
  text: |
    <anonymous_script>:1
    {"a": [1,

    SyntaxError: Unexpected end of JSON input
        at JSON.parse (<anonymous>)
        at Object.<anonymous> (/app/index.js:1:6)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: torch-1
  note: torchrun's summary follows
  source: produced
  exitCode: 1
  text: |
    [W1225 16:28:39.094686226 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    Traceback (most recent call last):
      File "/app/train.py", line 1, in <module>
        import deepspeed
    ModuleNotFoundError: No module named 'deepspeed'
    E1225 16:28:39.720000 9773 site-packages/torch/distributed/elastic/multiprocessing/api.py:1002] failed (exitcode: 1) local_rank: 0 (pid: 9793) of binary: /opt/conda/bin/python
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
      time      : 2026-12-25_16:28:39
      host      : localhost
      rank      : 0 (local_rank: 0)
      exitcode  : 1 (pid: 9793) 
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'deepspeed'

- id: node-17
  note: 'trap: a caught require, then another error'
  source: produced
  exitCode: 1
  text: |
    Error: Cannot find module 'bufferutil'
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
    /app/index.js:2
    const u=undefined;u.id
                        ^

    TypeError: Cannot read properties of undefined (reading 'id')
        at Object.<anonymous> (/app/index.js:2:21)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: TypeError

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

- id: java-15
  note: unprivileged write
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.nio.file.AccessDeniedException: out
    	at java.base/sun.nio.fs.UnixException.translateToIOException(UnixException.java:90)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:106)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:111)
    	at java.base/sun.nio.fs.UnixFileSystemProvider.createDirectory(UnixFileSystemProvider.java:397)
    	at java.base/java.nio.file.Files.createDirectory(Files.java:700)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDeniedException

- id: dotnet-1
  note: unhandled exception aborts
  source: produced
  exitCode: 134
  text: |
    Unhandled exception. System.NullReferenceException: Object reference not set to an instance of an object.
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: NullReferenceException

- id: pytest-4
  note: exit 5
  source: produced
  exitCode: 5
  text: |
    ============================= test session starts ==============================
    platform linux -- Python 3.11.2, pytest-7.2.1, pluggy-1.0.0+repack
    rootdir: /app
    plugins: anyio-3.6.2
    collected 0 items

    ============================ no tests ran in 0.00s =============================
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: no tests ran

- id: py-2
  note: lazy import after ordinary logging
  source: produced
  exitCode: 1
  text: |
    2026-12-25 16:28:09,538 INFO read 4000 rows, 0 errors
    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        save()
      File "/app/job.py", line 4, in save
        import pyarrow.parquet
    ModuleNotFoundError: No module named 'pyarrow'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'pyarrow'

- id: r-10
  note: 'trap: try() prints a missing package, then output'
  source: produced
  exitCode: 1
  text: |
    Error in library(ragg) : there is no package called ‘ragg’
    drew 4 plots, 1 empty
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''
  misses:
    why: 'one line of output after an error is allowed for'
    line: 'Error in library(ragg) : there is no package called ‘ragg’'

- id: ruby-1
  note: LoadError
  source: produced
  exitCode: 1
  text: |
    <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- nokogiri (LoadError)
    	from <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: cannot load such file -- nokogiri

- id: ruby-8
  note: Net::HTTP
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/socket.rb:1214:in `__connect_nonblock': Failed to open TCP connection to 127.0.0.1:9200 (Connection refused - connect(2) for 127.0.0.1:9200) (Errno::ECONNREFUSED)
    	from /usr/lib/ruby/3.1.0/socket.rb:1214:in `connect_nonblock'
    	from /usr/lib/ruby/3.1.0/socket.rb:56:in `connect_internal'
    	from /usr/lib/ruby/3.1.0/socket.rb:137:in `connect'
    	from /usr/lib/ruby/3.1.0/socket.rb:642:in `block in tcp'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `each'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `foreach'
    	from /usr/lib/ruby/3.1.0/socket.rb:632:in `tcp'
    	from /usr/lib/ruby/3.1.0/net/http.rb:998:in `connect'
    	from /usr/lib/ruby/3.1.0/net/http.rb:976:in `do_start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:965:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:627:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:503:in `get_response'
    	from /usr/lib/ruby/3.1.0/net/http.rb:474:in `get'
    	from job.rb:1:in `<main>'
    /usr/lib/ruby/3.1.0/socket.rb:1214:in `__connect_nonblock': Connection refused - connect(2) for 127.0.0.1:9200 (Errno::ECONNREFUSED)
    	from /usr/lib/ruby/3.1.0/socket.rb:1214:in `connect_nonblock'
    	from /usr/lib/ruby/3.1.0/socket.rb:56:in `connect_internal'
    	from /usr/lib/ruby/3.1.0/socket.rb:137:in `connect'
    	from /usr/lib/ruby/3.1.0/socket.rb:642:in `block in tcp'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `each'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `foreach'
    	from /usr/lib/ruby/3.1.0/socket.rb:632:in `tcp'
    	from /usr/lib/ruby/3.1.0/net/http.rb:998:in `connect'
    	from /usr/lib/ruby/3.1.0/net/http.rb:976:in `do_start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:965:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:627:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:503:in `get_response'
    	from /usr/lib/ruby/3.1.0/net/http.rb:474:in `get'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: gpu-r1
  note: a progress bar and torchrun follow [unconfirmed, completed]
  source: https://github.com/FlagOpen/FlagEmbedding/issues/709
  exitCode: 1
  text: "[rank0]: Traceback (most recent call last):\n[rank0]:   File \"/app/main.py\", line 84, in <module>\n[rank0]:     main()\n[rank0]:   File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n[rank0]:     return forward_call(*args, **kwargs)\n[rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 224.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 110.94 MiB is free. If reserved but unallocated memory is large try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation.\n\r  0%|          | 0/25 [00:00<?, ?it/s]\nE0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 71) of binary: /usr/local/bin/python3\nTraceback (most recent call last):\n  File \"/usr/local/bin/torchrun\", line 8, in <module>\n    sys.exit(main())\n  File \"/usr/local/lib/python3.11/site-packages/torch/distributed/launcher/api.py\", line 269, in launch_agent\n    raise ChildFailedError(\ntorch.distributed.elastic.multiprocessing.errors.ChildFailedError: \n============================================================\nmain.py FAILED\n------------------------------------------------------------\nFailures:\n  <NO_OTHER_FAILURES>\n------------------------------------------------------------\nRoot Cause (first observed failure):\n[0]:\n  time      : 2026-03-11_09:14:02\n  host      : trainer-0\n  rank      : 0 (local_rank: 0)\n  exitcode  : 1 (pid: 71)\n  error_file: <N/A>\n  traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html\n============================================================\n"
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUDA out of memory

- id: py-25
  note: sqlite on a full volume
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        sqlite3.connect(os.environ['V']+'/a.db').execute('create table t(a)')
    sqlite3.OperationalError: database or disk is full
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: database or disk is full

- id: ruby-6
  note: NoMemoryError
  source: produced
  exitCode: 1
  text: "job.rb: failed to allocate memory (NoMemoryError)\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: failed to allocate memory

- id: py-60
  note: 'trap: exec of a template''s output'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        exec('total = \n')
      File "<string>", line 1
        total = 
                ^
    SyntaxError: invalid syntax
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: maven-2
  note: 'Maven: unauthorised, in colour'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[\u001b[1;34mINFO\u001b[m] Scanning for projects...\n[\u001b[1;34mINFO\u001b[m] \n[\u001b[1;34mINFO\u001b[m] \u001b[1m--------------------------< \u001b[0;36mcom.example:job\u001b[0;1m >---------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1mBuilding job 1.0\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1m--------------------------------[ jar ]---------------------------------\u001b[m\nDownloading from nexus: http://127.0.0.1:8080/auth/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1;31mBUILD FAILURE\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] Total time:  0.393 s\n[\u001b[1;34mINFO\u001b[m] Finished at: 2026-12-25T16:28:22Z\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;31mERROR\u001b[m] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Failed to read artifact descriptor for org.apache.maven.plugins:maven-resources-plugin:jar:2.6: Could not transfer artifact org.apache.maven.plugins:maven-resources-plugin:pom:2.6 from/to nexus (http://127.0.0.1:8080/auth): authentication failed for http://127.0.0.1:8080/auth/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom, status: 401 Unauthorized -> \u001b[1m[Help 1]\u001b[m\n[\u001b[1;31mERROR\u001b[m] \n[\u001b[1;31mERROR\u001b[m] To see the full stack trace of the errors, re-run Maven with the \u001b[1m-e\u001b[m switch.\n[\u001b[1;31mERROR\u001b[m] Re-run Maven using the \u001b[1m-X\u001b[m switch to enable full debug logging.\n[\u001b[1;31mERROR\u001b[m] \n[\u001b[1;31mERROR\u001b[m] For more information about the errors and possible solutions, please read the following articles:\n[\u001b[1;31mERROR\u001b[m] \u001b[1m[Help 1]\u001b[m http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '401'

- id: sh-1
  note: missing fi
  source: produced
  exitCode: 2
  text: |
    start
    run.sh: line 3: syntax error: unexpected end of file
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: unexpected end of file

- id: r-4
  note: big matrix
  source: produced
  exitCode: 1
  text: |
    Error: cannot allocate vector of size 745.1 Gb
    Execution halted
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: cannot allocate vector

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

- id: go-9
  note: slog logfmt
  source: produced
  exitCode: 1
  text: "time=2026-12-25T16:28:26.153Z level=ERROR msg=\"snapshot failed\" err=\"write /dev/full: no space left on device\"\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: no space left on device

- id: pytest-3
  note: 'pytest: unknown flag, exit 4'
  source: produced
  exitCode: 4
  text: "ERROR: usage: __main__.py [options] [file_or_dir] [file_or_dir] [...]\n__main__.py: error: unrecognized arguments: --cov=app\n  inifile: None\n  rootdir: /app\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unrecognized arguments: --cov'

- id: nccl-r27
  note: later watchdog lines follow [unconfirmed, completed]
  source: https://github.com/hiyouga/LlamaFactory/issues/6269
  exitCode: 134
  text: |
    [rank2]:[E311 09:14:01.715298746 ProcessGroupNCCL.cpp:607] [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [PG 1 Rank 2] Exception (either an error or timeout) detected by watchdog at work: 412, last enqueued NCCL work: 414, last completed NCCL work: 411.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [Rank 2] Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [Rank 2] To avoid data inconsistency, we are taking the entire process down.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective
  misses:
    why: 'a later line of the same time-out is quoted'
    line: '[Rank 2] Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.'

- id: gpu-r19
  note: 'trap: the image''s banner, then an unrelated error [unconfirmed, completed]'
  source: https://github.com/NVIDIA-NeMo/Speech/issues/9268
  exitCode: 1
  text: |
    ERROR: The NVIDIA Driver is present, but CUDA failed to initialize.  GPU functionality will not be available.
       [[ Forward compatibility was attempted on non supported HW (error 804) ]]

    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/speech/config.py", line 412, in load
        return cfg[key]
    KeyError: 'manifest'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: KeyError

- id: cloud-r36
  note: logfmt [unconfirmed, completed]
  source: https://github.com/knative/infra/issues/222
  exitCode: 1
  text: "time=\"2026-03-11T09:41:34Z\" level=error msg=\"listing pods: pods is forbidden: User \\\"system:serviceaccount:ci:nightly\\\" cannot list resource \\\"pods\\\" in API group \\\"\\\" at the cluster scope\" cmp=lister\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: is forbidden

- id: py-11
  note: 'trap: eval of a rule read from data'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        for rule in ['1 > 0','amount >> > 3']: eval(rule)
                                               ^^^^^^^^^^
      File "<string>", line 1
        amount >> > 3
                  ^
    SyntaxError: invalid syntax
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: py-10
  note: tabs and spaces; timestamps on every line
  source: produced
  exitCode: 1
  text: |
    2026-12-25T16:28:09.603609397Z   File "/app/job.py", line 3
    2026-12-25T16:28:09.605804416Z     b=2
    2026-12-25T16:28:09.607578502Z TabError: inconsistent use of tabs and spaces in indentation
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: TabError

- id: go-15
  note: logrus JSON, then a closing info record
  source: produced
  exitCode: 1
  text: |
    {"error":"open /data/in.csv: no such file or directory","level":"error","msg":"load failed","time":"2026-12-25T16:28:27Z"}
    {"level":"info","msg":"shutting down","time":"2026-12-25T16:28:27Z"}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: no such file or directory

- id: gpu-r21
  note: 'Ray prefix [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: "\u001b[36m(Worker pid=311)\u001b[0m Traceback (most recent call last):\n\u001b[36m(Worker pid=311)\u001b[0m   File \"/app/main.py\", line 84, in <module>\n\u001b[36m(Worker pid=311)\u001b[0m     main()\n\u001b[36m(Worker pid=311)\u001b[0m   File \"/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py\", line 412, in _lazy_init\n\u001b[36m(Worker pid=311)\u001b[0m     torch._C._cuda_init()\n\u001b[36m(Worker pid=311)\u001b[0m RuntimeError: No CUDA GPUs are available\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: No CUDA GPUs are available

- id: go-3
  note: runtime refuses; long dump follows
  source: produced
  exitCode: 2
  text: |
    runtime: out of memory: cannot allocate 8589934592-byte block (3932160 in use)
    fatal error: out of memory

    goroutine 1 gp=0x2534426701e0 m=0 mp=0x585180 [running]:
    runtime.throw({0x4c5c35?, 0x4b0560?})
    	/usr/local/go/src/runtime/panic.go:1229 +0x48 fp=0x2534426d4de8 sp=0x2534426d4db8 pc=0x479508
    runtime.(*mcache).allocLarge(0x2534426a0670?, 0x200000000, 0x1)
    	/usr/local/go/src/runtime/mcache.go:259 +0x18d fp=0x2534426d4e38 sp=0x2534426d4de8 pc=0x42008d
    runtime.mallocgcLarge(0x7f8fbdc34560?, 0x4a9640, 0x1)
    	/usr/local/go/src/runtime/malloc.go:1703 +0x79 fp=0x2534426d4e90 sp=0x2534426d4e38 pc=0x41d259
    runtime.mallocgc(0x200000000, 0x4a9640, 0x1)
    	/usr/local/go/src/runtime/malloc.go:1156 +0xd3 fp=0x2534426d4ec0 sp=0x2534426d4e90 pc=0x478093
    runtime.makeslice(0x0?, 0x414752?, 0x0?)
    	/usr/local/go/src/runtime/slice.go:117 +0x49 fp=0x2534426d4ee8 sp=0x2534426d4ec0 pc=0x47ab89
    main.main()
    	/app/main.go:4 +0x2b fp=0x2534426d4f48 sp=0x2534426d4ee8 pc=0x49e16b
    runtime.main()
    	/usr/local/go/src/runtime/proc.go:290 +0x2d5 fp=0x2534426d4fe0 sp=0x2534426d4f48 pc=0x449275
    runtime.goexit({})
    	/usr/local/go/src/runtime/asm_amd64.s:1771 +0x1 fp=0x2534426d4fe8 sp=0x2534426d4fe0 pc=0x47f1e1

    goroutine 2 gp=0x253442670780 m=nil [force gc (idle)]:
    runtime.gopark(0x0?, 0x0?, 0x0?, 0x0?, 0x0?)
    	/usr/local/go/src/runtime/proc.go:462 +0xce fp=0x2534426a0fa8 sp=0x2534426a0f88 pc=0x4795ee
    runtime.goparkunlock(...)
    	/usr/local/go/src/runtime/proc.go:468
    runtime.forcegchelper()
    	/usr/local/go/src/runtime/proc.go:375 +0xb3 fp=0x2534426a0fe0 sp=0x2534426a0fa8 pc=0x449593
    runtime.goexit({})
    	/usr/local/go/src/runtime/asm_amd64.s:1771 +0x1 fp=0x2534426a0fe8 sp=0x2534426a0fe0 pc=0x47f1e1
    created by runtime.init.7 in goroutine 1
    	/usr/local/go/src/runtime/proc.go:363 +0x1a

    goroutine 3 gp=0x253442670d20 m=nil [GC sweep wait]:
    runtime.gopark(0x0?, 0x0?, 0x0?, 0x0?, 0x0?)
    	/usr/local/go/src/runtime/proc.go:462 +0xce fp=0x2534426a1788 sp=0x2534426a1768 pc=0x4795ee
    runtime.goparkunlock(...)
    	/usr/local/go/src/runtime/proc.go:468
    runtime.bgsweep(0x25344268a080)
    	/usr/local/go/src/runtime/mgcsweep.go:279 +0x94 fp=0x2534426a17c8 sp=0x2534426a1788 pc=0x434634
    runtime.gcenable.gowrap1()
    	/usr/local/go/src/runtime/mgc.go:214 +0x17 fp=0x2534426a17e0 sp=0x2534426a17c8 pc=0x425c57
    runtime.goexit({})
    	/usr/local/go/src/runtime/asm_amd64.s:1771 +0x1 fp=0x2534426a17e8 sp=0x2534426a17e0 pc=0x47f1e1
    created by runtime.gcenable in goroutine 1
    	/usr/local/go/src/runtime/mgc.go:214 +0x66

    goroutine 4 gp=0x253442670f00 m=nil [GC scavenge wait]:
    runtime.gopark(0x25344268a080?, 0x4cec70?, 0x1?, 0x0?, 0x253442670f00?)
    	/usr/local/go/src/runtime/proc.go:462 +0xce fp=0x2534426a1f78 sp=0x2534426a1f58 pc=0x4795ee
    runtime.goparkunlock(...)
    	/usr/local/go/src/runtime/proc.go:468
    runtime.(*scavengerState).park(0x584180)
    	/usr/local/go/src/runtime/mgcscavenge.go:425 +0x49 fp=0x2534426a1fa8 sp=0x2534426a1f78 pc=0x432169
    runtime.bgscavenge(0x25344268a080)
    	/usr/local/go/src/runtime/mgcscavenge.go:653 +0x3c fp=0x2534426a1fc8 sp=0x2534426a1fa8 pc=0x4326dc
    runtime.gcenable.gowrap2()
    	/usr/local/go/src/runtime/mgc.go:215 +0x17 fp=0x2534426a1fe0 sp=0x2534426a1fc8 pc=0x425c17
    runtime.goexit({})
    	/usr/local/go/src/runtime/asm_amd64.s:1771 +0x1 fp=0x2534426a1fe8 sp=0x2534426a1fe0 pc=0x47f1e1
    created by runtime.gcenable in goroutine 1
    	/usr/local/go/src/runtime/mgc.go:215 +0xa5

    goroutine 5 gp=0x2534426714a0 m=nil [finalizer wait]:
    runtime.gopark(0x4589d5?, 0x5a4bc0?, 0x13?, 0x0?, 0x2534426a0670?)
    	/usr/local/go/src/runtime/proc.go:462 +0xce fp=0x2534426a0620 sp=0x2534426a0600 pc=0x4795ee
    runtime.runFinalizers()
    	/usr/local/go/src/runtime/mfinal.go:210 +0x107 fp=0x2534426a07e0 sp=0x2534426a0620 pc=0x424c67
    runtime.goexit({})
    	/usr/local/go/src/runtime/asm_amd64.s:1771 +0x1 fp=0x2534426a07e8 sp=0x2534426a07e0 pc=0x47f1e1
    created by runtime.createfing in goroutine 1
    	/usr/local/go/src/runtime/mfinal.go:172 +0x3d
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: out of memory

- id: dns-r44
  note: Go, before the sidecar is up [unconfirmed, completed]
  source: https://github.com/treeverse/charts/issues/74
  exitCode: 1
  text: |
    time="2026-03-11T06:38:54Z" level=info msg="loaded configuration" phase=startup
    Failed to setup DB: dial tcp: lookup db.example.com on 10.96.0.10:53: dial tcp 10.96.0.10:53: connect: connection refused
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'dial tcp: lookup'

- id: sh-2
  note: dash
  source: produced
  exitCode: 2
  text: "run.sh: 2: Syntax error: Unterminated quoted string\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: Unterminated quoted string

- id: py-12
  note: 'trap: an HTML page parsed as JSON'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        json.loads(requests.get('http://127.0.0.1:8080/portal').text)
      File "/usr/local/lib/python3.11/json/__init__.py", line 346, in loads
        return _default_decoder.decode(s)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/json/decoder.py", line 337, in decode
        obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/json/decoder.py", line 355, in raw_decode
        raise JSONDecodeError("Expecting value", s, err.value) from None
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: JSONDecodeError

- id: sh-12
  note: tar and gzip
  source: produced
  exitCode: 2
  text: "\ngzip: stdout: No space left on device\ntar: /data/a.tgz: Wrote only 8192 of 10240 bytes\ntar: Child returned status 1\ntar: Error is not recoverable: exiting now\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: node-27
  note: ES syntax in CommonJS
  source: produced
  exitCode: 1
  text: |
    (node:10237) Warning: To load an ES module, set "type": "module" in the package.json or use the .mjs extension.
    (Use `node --trace-warnings ...` to show where the warning was created)
    /app/a.cjs:1
    import fs from 'fs'
    ^^^^^^

    SyntaxError: Cannot use import statement outside a module
        at wrapSafe (node:internal/modules/cjs/loader:1464:18)
        at Module._compile (node:internal/modules/cjs/loader:1495:20)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: Cannot use import statement

- id: ruby-4
  note: optparse
  source: produced
  exitCode: 1
  text: "job.rb:1:in `<main>': invalid option: --all (OptionParser::InvalidOption)\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'invalid option: --all'

- id: dns-r45
  note: Python [unconfirmed, completed]
  source: https://github.com/FoundationDB/fdb-kubernetes-operator/pull/780
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/agent/net.py", line 412, in resolve
        return socket.getaddrinfo(host, port)
    socket.gaierror: [Errno -3] Temporary failure in name resolution
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Temporary failure in name resolution

- id: node-16
  note: unprivileged write
  source: produced
  exitCode: 1
  text: |
    node:fs:1386
      const result = binding.mkdir(
                             ^

    Error: EACCES: permission denied, mkdir 'cache'
        at Object.mkdirSync (node:fs:1386:26)
        at Object.<anonymous> (/app/index.js:1:15)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49 {
      errno: -13,
      code: 'EACCES',
      syscall: 'mkdir',
      path: 'cache'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: EACCES

- id: sh-3
  note: 'trap: an HTML page piped to bash'
  source: produced
  exitCode: 2
  text: |
    bash: line 1: syntax error near unexpected token `newline'
    bash: line 1: `<!DOCTYPE html>'
  expect: {outcome: Failed, recoverable: true}
  line: syntax error

- id: sh-13
  note: curl with its meter, retries spent
  source: produced
  exitCode: 22
  text: "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n                                 Dload  Upload   Total   Spent    Left  Speed\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    82    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\nWarning: Problem : HTTP error. Will retry in 1 seconds. 1 retries left.\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    82    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: gpu-r12
  note: a preflight script prints the kernel lines [unconfirmed, completed]
  source: https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1151
  exitCode: 1
  text: |
    + dmesg
    + grep Xid
    [ 1843.308145] NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.
    + exit 1
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: fallen off the bus

- id: node-1
  note: CommonJS
  source: produced
  exitCode: 1
  text: |
    node:internal/modules/cjs/loader:1210
      throw err;
      ^

    Error: Cannot find module 'express'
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
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Cannot find module 'express'

- id: py-50
  note: 'trap: __del__ meets a full disk after the real error'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        w=W();assert 0.61>0.8,'accuracy 0.61 below 0.8'
                     ^^^^^^^^
    AssertionError: accuracy 0.61 below 0.8
    Exception ignored in: <function W.__del__ at 0x7f2d7d5407c0>
    Traceback (most recent call last):
      File "/app/job.py", line 2, in __del__
    OSError: [Errno 28] No space left on device
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: AssertionError

- id: go-8
  note: logrus fatal
  source: produced
  exitCode: 1
  text: "time=\"2026-12-25T16:28:27Z\" level=fatal msg=\"cannot list objects\" error=\"Get \\\"http://127.0.0.1:8080/stall\\\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)\"\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Client.Timeout exceeded

- id: go-18
  note: JSON record with a status
  source: produced
  exitCode: 1
  text: "{\"time\":\"2026-12-25T16:31:33.954829848Z\",\"level\":\"ERROR\",\"msg\":\"export failed\",\"error\":\"unexpected status 429 Too Many Requests\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Too Many Requests

- id: ruby-10
  note: 'trap: a rescued LoadError first'
  source: produced
  exitCode: 1
  text: |
    <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- oj (LoadError)
    	from <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require'
    	from job.rb:1:in `<main>'
    job.rb:2:in `<main>': undefined method `upcase' for nil:NilClass (NoMethodError)

    nil.upcase
       ^^^^^^^
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: undefined method

- id: py-8
  note: bad indentation in an imported module
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        import helpers
      File "/app/helpers.py", line 2
        return 1
        ^
    IndentationError: expected an indented block after function definition on line 1
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: IndentationError

- id: py-59
  note: syntax error in a lazily imported module
  source: produced
  exitCode: 1
  text: |
    stage 1 done
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        print('stage 1 done',flush=True);importlib.import_module('stage2')
                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/importlib/__init__.py", line 126, in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
      File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
      File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
      File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
      File "<frozen importlib._bootstrap_external>", line 936, in exec_module
      File "<frozen importlib._bootstrap_external>", line 1074, in get_code
      File "<frozen importlib._bootstrap_external>", line 1004, in source_to_code
      File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
      File "/app/stage2.py", line 1
        x = "abc
            ^
    SyntaxError: unterminated string literal (detected at line 1)
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: unterminated string literal

- id: node-20
  note: 'trap: node --test quotes ENOSPC'
  source: produced
  exitCode: 1
  text: |
    TAP version 13
    # Subtest: saves
    not ok 1 - saves
      ---
      duration_ms: 1.382612
      location: '/app/index.js:1:21'
      failureType: 'testCodeFailure'
      error: 'ENOSPC: no space left on device, write'
      code: 'ENOSPC'
      stack: |-
        Object.writeFileSync (node:fs:2380:20)
        TestContext.<anonymous> (/app/index.js:1:48)
        Test.runInAsyncScope (node:async_hooks:206:9)
        Test.run (node:internal/test_runner/test:796:25)
        Test.processPendingSubtests (node:internal/test_runner/test:526:18)
        node:internal/test_runner/harness:255:12
        node:internal/process/task_queues:140:7
        AsyncResource.runInAsyncScope (node:async_hooks:206:9)
        AsyncResource.runMicrotask (node:internal/process/task_queues:137:8)
      ...
    1..1
    # tests 1
    # suites 0
    # pass 0
    # fail 1
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 64.371169
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: fail 1

- id: nccl-r25
  note: the watchdog aborts [unconfirmed, completed]
  source: https://github.com/NVIDIA/Megatron-LM/issues/935
  exitCode: 134
  text: "terminate called after throwing an instance of 'c10::DistBackendError'\n  what():  [PG 1 Rank 2] Process group watchdog thread terminated with exception: [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.\nException raised from checkTimeout at ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:525 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f0000198969 in /usr/local/lib/python3.11/site-packages/torch/lib/libc10.so)\nframe #1: c10d::ProcessGroupNCCL::ncclCommWatchdog() + 0x10f (0x7f00002a9a0f in /usr/local/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so)\nframe #2: clone + 0x44 (0x7f000036aa04 in /usr/lib/x86_64-linux-gnu/libc.so.6)\n\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective

- id: go-12
  note: go build
  source: produced
  exitCode: 1
  text: |
    # example.com/job
    ./main.go:4:13: undefined: total
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'undefined: total'

- id: rust-9
  note: rustc meets a full disk
  source: produced
  exitCode: 101
  text: "rustc-LLVM ERROR: IO failure on output stream: No space left on device\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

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

- id: java-12
  note: wrapped IOException
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.io.UncheckedIOException: spill failed
    	at Job.main(Job.java:4)
    Caused by: java.io.IOException: No space left on device
    	at java.base/java.io.FileOutputStream.write(Native Method)
    	at java.base/java.io.FileOutputStream.write(FileOutputStream.java:313)
    	... 1 more
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: git-2
  note: 'git: no credentials'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: could not read Username for 'http://127.0.0.1:8080': terminal prompts disabled
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: could not read Username

- id: c-4
  note: perror after malloc
  source: produced
  exitCode: 1
  text: "job: malloc: Cannot allocate memory\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Cannot allocate memory

- id: make-2
  note: nested make, exit 2
  source: produced
  exitCode: 2
  text: |
    make -C docs
    make[1]: Entering directory '/app/docs'
    python3 -m sphinx9 . out
    /usr/bin/python3: No module named sphinx9
    make[1]: *** [Makefile:2: all] Error 1
    make[1]: Leaving directory '/app/docs'
    make: *** [Makefile:2: all] Error 2
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named sphinx9

- id: pip-5
  note: 'pip: a wheel is forbidden'
  source: produced
  exitCode: 1
  text: |
    Collecting acme==1.0
      ERROR: HTTP error 403 while getting http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl
    ERROR: Could not install requirement acme==1.0 from http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl because of HTTP error 403 Client Error: Forbidden for url: http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl for URL http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: gpu-r4
  note: CuPy [unconfirmed, completed]
  source: https://github.com/cupy/cupy/issues/1912
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/cupy/creation/basic.py", line 412, in empty
        return cupy.ndarray(shape, dtype)
    cupy.cuda.memory.OutOfMemoryError: out of memory to allocate 536870912 bytes (total 11373894656 bytes)
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory to allocate

- id: java-9
  note: direct buffers
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.OutOfMemoryError: Cannot reserve 67108864 bytes of direct buffer memory (allocated: 0, limit: 1048576)
    	at java.base/java.nio.Bits.reserveMemory(Bits.java:178)
    	at java.base/java.nio.DirectByteBuffer.<init>(DirectByteBuffer.java:121)
    	at java.base/java.nio.ByteBuffer.allocateDirect(ByteBuffer.java:332)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: direct buffer memory

- id: java-3
  note: native library
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.UnsatisfiedLinkError: no rocksdbjni in java.library.path: /usr/java/packages/lib:/usr/lib/x86_64-linux-gnu/jni:/lib/x86_64-linux-gnu:/usr/lib/x86_64-linux-gnu:/usr/lib/jni:/lib:/usr/lib
    	at java.base/java.lang.ClassLoader.loadLibrary(ClassLoader.java:2434)
    	at java.base/java.lang.Runtime.loadLibrary0(Runtime.java:818)
    	at java.base/java.lang.System.loadLibrary(System.java:2006)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: no rocksdbjni in java.library.path

- id: sh-4
  note: 'trap: a downloaded HTML page run as a script'
  source: produced
  exitCode: 2
  text: |
    install.sh: line 1: syntax error near unexpected token `newline'
    install.sh: line 1: `<!DOCTYPE html>'
  expect: {outcome: Failed, recoverable: true}
  line: syntax error

- id: py-49
  note: JSON logger with the traceback in a field
  source: produced
  exitCode: 1
  text: "{\"levelname\": \"ERROR\", \"message\": \"publish failed\", \"exc_info\": \"Traceback (most recent call last):\\n  File \\\"/app/job.py\\\", line 5, in <module>\\n    try: socket.create_connection(('127.0.0.1',9092))\\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"/usr/local/lib/python3.11/socket.py\\\", line 851, in create_connection\\n    raise exceptions[0]\\n  File \\\"/usr/local/lib/python3.11/socket.py\\\", line 836, in create_connection\\n    sock.connect(sa)\\nConnectionRefusedError: [Errno 111] Connection refused\\n\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: php-7
  note: 'trap: a warning about a denial first'
  source: produced
  exitCode: 255
  text: |
    PHP Warning:  file_put_contents(debug.log): Failed to open stream: Permission denied in /app/job.php on line 2
    PHP Fatal error:  Uncaught DivisionByZeroError: Division by zero in /app/job.php:2
    Stack trace:
    #0 /app/job.php(2): intdiv()
    #1 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Division by zero

- id: py-48
  note: sys.exit with a message, after a warning
  source: produced
  exitCode: 1
  text: |
    /app/job.py:3: UserWarning: CUDA initialization: Found no NVIDIA driver on your system
      warnings.warn('CUDA initialization: Found no NVIDIA driver on your system');sys.exit('row count 0 is below the minimum of 100')
    row count 0 is below the minimum of 100
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: row count 0 is below
  misses:
    why: 'the line has neither the form nor the words of an error'
    line: ''

- id: py-28
  note: 'requests: throttled; signed query string (dummy)'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        requests.get('http://127.0.0.1:8080/slow/a.bin?X-Amz-Signature=EXAMPLE0123456789').raise_for_status()
      File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 1021, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: http://127.0.0.1:8080/slow/a.bin?X-Amz-Signature=EXAMPLE0123456789
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Client Error

- id: node-5
  note: TypeScript run as JavaScript
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    function f(a: number) {}
                ^

    SyntaxError: Unexpected token ':'
        at wrapSafe (node:internal/modules/cjs/loader:1464:18)
        at Module._compile (node:internal/modules/cjs/loader:1495:20)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: SyntaxError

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

- id: java-10
  note: ExitOnOutOfMemoryError, exit 3
  source: produced
  exitCode: 3
  text: |
    Picked up JAVA_TOOL_OPTIONS: -Xmx16m -XX:+ExitOnOutOfMemoryError
    Terminating due to java.lang.OutOfMemoryError: Java heap space
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Java heap space

- id: py-64
  note: 'trap: a multi-line message quotes a syntax error'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        raise TypeError('cell 4 gave no table; its output was:\n  File "/nb/cell.py", line 1\nSyntaxError: invalid syntax')
    TypeError: cell 4 gave no table; its output was:
      File "/nb/cell.py", line 1
    SyntaxError: invalid syntax
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: TypeError

- id: py-66
  note: not a disk
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        a=[open('job.py') for _ in range(99)]
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/app/job.py", line 1, in <listcomp>
        a=[open('job.py') for _ in range(99)]
           ^^^^^^^^^^^^^^
    OSError: [Errno 24] Too many open files: 'job.py'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Too many open files

- id: rust-2
  note: expect on a closed port
  source: produced
  exitCode: 101
  text: "\nthread 'main' (9071) panicked at main.rs:1:58:\ncache: Os { code: 111, kind: ConnectionRefused, message: \"Connection refused\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-22
  note: 'trap: parser.error used for a run-time condition'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h]
    job.py: error: no input files under /data/2026-12-24
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: no input files

- id: ruby-3
  note: 'trap: eval'
  source: produced
  exitCode: 1
  text: |
    job.rb:1:in `eval': (eval):1: syntax error, unexpected * (SyntaxError)
    1 +* )
       ^
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: git-4
  note: 'git: long usage follows'
  source: produced
  exitCode: 129
  text: "error: unknown option `shallow-depth'\nusage: git clone [<options>] [--] <repo> [<dir>]\n\n    -v, --verbose         be more verbose\n    -q, --quiet           be more quiet\n    --progress            force progress reporting\n    --reject-shallow      don't clone shallow repository\n    -n, --no-checkout     don't create a checkout\n    --bare                create a bare repository\n    --mirror              create a mirror repository (implies bare)\n    -l, --local           to clone from a local repository\n    --no-hardlinks        don't use local hardlinks, always copy\n    -s, --shared          setup as shared repository\n    --recurse-submodules[=<pathspec>]\n                          initialize submodules in the clone\n    --recursive[=<pathspec>]\n                          alias of --recurse-submodules\n    -j, --jobs <n>        number of submodules cloned in parallel\n    --template <template-directory>\n                          directory from which templates will be used\n    --reference <repo>    reference repository\n    --reference-if-able <repo>\n                          reference repository\n    --dissociate          use --reference only while cloning\n    -o, --origin <name>   use <name> instead of 'origin' to track upstream\n    -b, --branch <branch>\n                          checkout <branch> instead of the remote's HEAD\n    -u, --upload-pack <path>\n                          path to git-upload-pack on the remote\n    --depth <depth>       create a shallow clone of that depth\n    --shallow-since <time>\n                          create a shallow clone since a specific time\n    --shallow-exclude <revision>\n                          deepen history of shallow clone, excluding rev\n    --single-branch       clone only one branch, HEAD or --branch\n    --no-tags             don't clone any tags, and make later fetches not to follow them\n    --shallow-submodules  any cloned submodules will be shallow\n    --separate-git-dir <gitdir>\n                          separate git dir from working tree\n    -c, --config <key=value>\n                          set config inside the new repository\n    --server-option <server-specific>\n                          option to transmit\n    -4, --ipv4            use IPv4 addresses only\n    -6, --ipv6            use IPv6 addresses only\n    --filter <args>       object filtering\n    --also-filter-submodules\n                          apply partial clone filters to submodules\n    --remote-submodules   any cloned submodules will use their remote-tracking branch\n    --sparse              initialize sparse-checkout file to include only files at root\n    --bundle-uri <uri>    a URI for downloading bundles before fetching from origin remote\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: unknown option

- id: py-17
  note: 'trap: argparse complains of a value'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] [--shard SHARD]
    job.py: error: argument --shard: invalid int value: ''
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid int value

- id: php-4
  note: memory_limit
  source: produced
  exitCode: 255
  text: "PHP Fatal error:  Allowed memory size of 16777216 bytes exhausted (tried to allocate 268439552 bytes) in /app/job.php on line 2\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Allowed memory size

- id: pip-3
  note: 'pip: unknown flag'
  source: produced
  exitCode: 2
  text: "\nUsage:   \n  /usr/bin/python3 -m pip install [options] <requirement specifier> [package-index-options] ...\n  /usr/bin/python3 -m pip install [options] -r <requirements file> [package-index-options] ...\n  /usr/bin/python3 -m pip install [options] [-e] <vcs project url> ...\n  /usr/bin/python3 -m pip install [options] [-e] <local project path> ...\n  /usr/bin/python3 -m pip install [options] <archive url/path> ...\n\nno such option: --use-wheel\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: no such option

- id: perl-3
  note: die with errno
  source: produced
  exitCode: 28
  text: "close report: No space left on device at job.pl line 1.\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: sh-9
  note: 'trap: a value'
  source: produced
  exitCode: 1
  text: "date: invalid date ‘{{ ds }}’\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid date

- id: cloud-r37
  note: Go SDK, over three lines [unconfirmed, completed]
  source: https://github.com/aws/aws-node-termination-handler/issues/373
  exitCode: 1
  text: |
    2026/03/11 09:21:12 cannot read queue: WebIdentityErr: failed to retrieve credentials
    caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    	status code: 403, request id: 00000000-0000-0000-0000-000000000000
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: failed to retrieve credentials
  misses:
    why: 'its cause is quoted'
    line: 'caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'

- id: go-5
  note: cobra
  source: produced
  exitCode: 1
  text: "Error: unknown flag: --since\nUsage:\n  sync [flags]\n\nFlags:\n  -h, --help          help for sync\n      --retries int   retries on timeout (default 1)\n\n"
  expect: {outcome: Failed, cause: BadUsage, origin: User, recoverable: false}
  line: 'unknown flag: --since'
