# Tails whose cause is NonZeroExit. Model-labelled.

- id: cargo-1
  note: 'trap: cargo test quotes a full disk'
  source: produced
  exitCode: 101
  text: "   Compiling job v0.1.0 (/app)\n    Finished `test` profile [unoptimized + debuginfo] target(s) in 0.34s\n     Running unittests src/main.rs (target/debug/deps/job-0136b115f7315cc0)\n\nrunning 1 test\ntest saves ... FAILED\n\nfailures:\n\n---- saves stdout ----\n\nthread 'saves' (9224) panicked at src/main.rs:1:64:\ncalled `Result::unwrap()` on an `Err` value: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n\n\nfailures:\n    saves\n\ntest result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s\n\nerror: test failed, to rerun pass `--bin job`\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'test saves ... FAILED'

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

- id: py-14
  note: 'trap: psycopg2''s SyntaxError is SQL'
  source: produced
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    psycopg2.connect('').cursor().execute('select * from where id=1')\npsycopg2.errors.SyntaxError: syntax error at or near \"where\"\nLINE 1: select * from where id=1\n                      ^\n\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error at or near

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

- id: go-15
  note: logrus JSON, then a closing info record
  source: produced
  exitCode: 1
  text: |
    {"error":"open /data/in.csv: no such file or directory","level":"error","msg":"load failed","time":"2026-12-25T16:28:27Z"}
    {"level":"info","msg":"shutting down","time":"2026-12-25T16:28:27Z"}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: no such file or directory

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
  line: 'not ok 1 - saves'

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

- id: py-17
  note: 'trap: argparse complains of a value'
  source: produced
  exitCode: 2
  text: |
    usage: job.py [-h] [--shard SHARD]
    job.py: error: argument --shard: invalid int value: ''
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid int value

- id: sh-9
  note: 'trap: a value'
  source: produced
  exitCode: 1
  text: "date: invalid date ‘{{ ds }}’\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid date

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

- id: pytest-1
  note: 'trap: a test quotes a refused connection'
  source: produced
  exitCode: 1
  text: "\u001b[1m============================= test session starts ==============================\u001b[0m\nplatform linux -- Python 3.11.2, pytest-7.2.1, pluggy-1.0.0+repack\nrootdir: /app\nplugins: anyio-3.6.2\ncollected 2 items\n\ntest_a.py \u001b[32m.\u001b[0m\u001b[31mF\u001b[0m\u001b[31m                                                             [100%]\u001b[0m\n\n=================================== FAILURES ===================================\n\u001b[31m\u001b[1m___________________________________ test_db ____________________________________\u001b[0m\n\u001b[1m\u001b[31mtest_a.py\u001b[0m:3: in test_db\n    \u001b[94mdef\u001b[39;49;00m \u001b[92mtest_db\u001b[39;49;00m(): socket.create_connection((\u001b[33m\"\u001b[39;49;00m\u001b[33m127.0.0.1\u001b[39;49;00m\u001b[33m\"\u001b[39;49;00m,\u001b[94m1\u001b[39;49;00m))\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31m/usr/local/lib/python3.11/socket.py\u001b[0m:851: in create_connection\n    \u001b[94mraise\u001b[39;49;00m exceptions[\u001b[94m0\u001b[39;49;00m]\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31m/usr/local/lib/python3.11/socket.py\u001b[0m:836: in create_connection\n    sock.connect(sa)\u001b[90m\u001b[39;49;00m\n\u001b[1m\u001b[31mE   ConnectionRefusedError: [Errno 111] Connection refused\u001b[0m\n\u001b[36m\u001b[1m=========================== short test summary info ============================\u001b[0m\n\u001b[31mFAILED\u001b[0m test_a.py::\u001b[1mtest_db\u001b[0m - ConnectionRefusedError: [Errno 111] Connection refused\n\u001b[31m========================= \u001b[31m\u001b[1m1 failed\u001b[0m, \u001b[32m1 passed\u001b[0m\u001b[31m in 0.05s\u001b[0m\u001b[31m ==========================\u001b[0m\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'FAILED test_a.py::test_db'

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
  line: 'Errno::ENOSPC'

- id: make-1
  note: absent target
  source: produced
  exitCode: 2
  text: "make: *** No rule to make target 'deploy'.  Stop.\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: No rule to make target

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

- id: ruby-5
  note: 'trap: optparse complains of a value'
  source: produced
  exitCode: 1
  text: "job.rb:1:in `<main>': invalid argument: --n many (OptionParser::InvalidArgument)\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: invalid argument

- id: sh-22
  note: coloured error from a script
  source: produced
  exitCode: 1
  text: "\u001b[33mWARN\u001b[0m disk quota exceeded on /cache, not caching\n\u001b[31mERROR\u001b[0m version mismatch: tag 1.4, package 1.3\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: version mismatch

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

- id: rust-6
  note: main returns a parse error
  source: produced
  exitCode: 1
  text: "Error: ParseIntError { kind: InvalidDigit }\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ParseIntError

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

- id: sh-25
  note: 'trap: only a usage banner'
  source: produced
  exitCode: 2
  text: "Usage: run.sh SOURCE DEST\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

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

- id: pip-4
  note: 'pip: absent file'
  source: produced
  exitCode: 1
  text: "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Could not open requirements file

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
  line: 'No module named ''responses9'''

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

- id: go-19
  note: 'trap: numbers in other fields look like statuses'
  source: produced
  exitCode: 1
  text: "{\"time\":\"2026-12-25T16:31:34.341171281Z\",\"level\":\"ERROR\",\"msg\":\"validation failed\",\"rows\":503,\"bad\":403,\"timeout\":\"30s\"}\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: validation failed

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
  line: 'ERROR: test_a'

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

- id: log-0015
  note: 'trap: an HTTP error that is neither an outage nor a denial; 503 and 429 appear in the path'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        requests.get('http://127.0.0.1:44080/gone/503/429').raise_for_status()
      File "/app/.venv/lib/python3.11/site-packages/requests/models.py", line 1167, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:44080/gone/503/429
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 404 Client Error

- id: log-0019
  note: 'Python: ordinary exception'
  source: produced
  exitCode: 1
  text: |
    loaded 1 row
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        print(row['customer_id'])
              ~~~^^^^^^^^^^^^^^^
    KeyError: 'customer_id'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'KeyError: ''customer_id'''

- id: log-0022
  note: 'trap: 503s retried with success, then an unrelated error'
  source: produced
  exitCode: 1
  text: |
    2026-12-25 10:43:21,155 WARNING attempt 1: 503 Server Error: Service Unavailable for url: http://127.0.0.1:44080/flaky/a; retrying
    2026-12-25 10:43:21,170 WARNING attempt 2: 503 Server Error: Service Unavailable for url: http://127.0.0.1:44080/flaky/a; retrying
    2026-12-25 10:43:21,182 INFO fetched
    Traceback (most recent call last):
      File "/app/job.py", line 9, in <module>
        first=r.json()['rows'][0]
              ~~~~~~~~~~~~~~~~^^^
    IndexError: list index out of range
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: IndexError

- id: log-0026
  note: 'trap: handled import traceback is the last error-like text; the exit 1 is silent and unrelated'
  source: produced
  exitCode: 1
  text: |
    2026-12-25 10:43:22,218 WARNING plots disabled
    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        import matplotlib
    ModuleNotFoundError: No module named 'matplotlib'
    2026-12-25 10:43:22,224 INFO checked 120 rows, 3 differ
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: ''

- id: log-0028
  note: 'trap: SyntaxError from parsing data, not source'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        ast.literal_eval("{'id': 1, 'tags': [")
      File "/app/.venv/lib/python3.11/ast.py", line 64, in literal_eval
        node_or_string = parse(node_or_string.lstrip(" \t"), mode='eval')
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/app/.venv/lib/python3.11/ast.py", line 50, in parse
        return compile(source, filename, mode, flags,
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "<unknown>", line 1
        {'id': 1, 'tags': [
                          ^
    SyntaxError: '[' was never closed
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: SyntaxError

- id: log-0031
  note: 'trap: an ignored atexit import error is printed after the real one'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        raise ValueError('negative total in batch 7')
    ValueError: negative total in batch 7
    Exception ignored in atexit callback: <function flush at 0x7fcdbd129bc0>
    Traceback (most recent call last):
      File "/app/job.py", line 3, in flush
        import statsd
    ModuleNotFoundError: No module named 'statsd'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'ValueError: negative total'

- id: log-0034
  note: 'trap: a driver quotes remote workers'' errors in its own message'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 1, in <module>
        raise RuntimeError("1 of 20 shards failed; last worker said: ModuleNotFoundError: No module named 'numpy'")
    RuntimeError: 1 of 20 shards failed; last worker said: ModuleNotFoundError: No module named 'numpy'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'RuntimeError: 1 of 20 shards failed'

- id: log-0044
  note: 'trap: the scary words are in a quoted source line of the traceback'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        log('CUDA out of memory or No space left on device: giving up')
    TypeError: 'NoneType' object is not callable
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: TypeError

- id: log-0046
  note: 'trap: unittest: a mocked ENOSPC escapes a test'
  source: produced
  exitCode: 1
  text: |
    E
    ======================================================================
    ERROR: test_full_disk (test_job.T.test_full_disk)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "/app/test_job.py", line 4, in test_full_disk
        raise OSError(28,'No space left on device')
    OSError: [Errno 28] No space left on device

    ----------------------------------------------------------------------
    Ran 1 test in 0.010s

    FAILED (errors=1)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: 'ERROR: test_full_disk'

- id: log-0060
  note: 'trap: handled ClassNotFoundException printed, then an unrelated one'
  source: produced
  exitCode: 1
  text: |
    WARN native codec missing, using the built-in one
    java.lang.ClassNotFoundException: org.example.NativeCodec
    	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
    	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
    	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
    	at java.base/java.lang.Class.forName0(Native Method)
    	at java.base/java.lang.Class.forName(Class.java:375)
    	at Job.main(Job.java:4)
    Exception in thread "main" java.lang.NullPointerException: Cannot invoke "String.length()" because "<local1>" is null
    	at Job.main(Job.java:6)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: NullPointerException

- id: log-0068
  note: 'trap: pino-style numeric levels: a warning (40) about ECONNREFUSED, then a fatal (60)'
  source: produced
  exitCode: 1
  text: |
    {"level":40,"time":1798195474088,"err":{"message":"connect ECONNREFUSED 127.0.0.1:44099","code":"ECONNREFUSED"},"msg":"cache off"}
    {"level":60,"time":1798195474092,"msg":"schema mismatch: expected v4, got v3"}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: schema mismatch

- id: log-0074
  note: 'trap: logfmt: ERROR-level dial failures that were overcome, then another error'
  source: produced
  exitCode: 1
  text: |
    time=2026-12-25T10:45:20.381Z level=ERROR msg="dial failed" err="dial tcp 127.0.0.1:44099: connect: connection refused"
    time=2026-12-25T10:45:20.383Z level=INFO msg=connected addr=127.0.0.1:44080
    time=2026-12-25T10:45:20.383Z level=ERROR msg="import failed" err="checksum mismatch in part 4"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: checksum mismatch

- id: log-0077
  note: 'trap: go test quoting "connection refused"'
  source: produced
  exitCode: 1
  text: |
    --- FAIL: TestRetry (0.00s)
        a_test.go:4: got error <nil>, want "dial tcp: connection refused"
    FAIL
    FAIL	example.com/job	0.021s
    FAIL
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: '--- FAIL: TestRetry'

- id: log-0087
  note: 'trap: bash "syntax error" caused by an empty value at run time'
  source: produced
  exitCode: 2
  text: "expr: syntax error: missing argument after ‘+’\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: syntax error

- id: log-0092
  note: 'trap: curl retried 503s with success (progress meter, carriage returns); tar then failed'
  source: produced
  exitCode: 2
  text: "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n                                 Dload  Upload   Total   Spent    Left  Speed\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    12    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\nWarning: Problem : HTTP error. Will retry in 1 seconds. 3 retries left.\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    12    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\nWarning: Problem : HTTP error. Will retry in 1 seconds. 2 retries left.\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r100    12  100    12    0     0   7168      0 --:--:-- --:--:-- --:--:-- 12000\n\ngzip: stdin: not in gzip format\ntar: Child returned status 1\ntar: Error is not recoverable: exiting now\n"
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: not in gzip format

- id: log-0099
  note: 'trap: a wait loop logs refusals, connects, and then a constraint fails'
  source: produced
  exitCode: 3
  text: |
    psql: error: connection to server at "127.0.0.1", port 44099 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
    psql: error: connection to server at "127.0.0.1", port 44099 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
    database is up
    CREATE TABLE
    psql:q.sql:2: ERROR:  duplicate key value violates unique constraint "t_pkey"
    DETAIL:  Key (id)=(1) already exists.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: duplicate key

- id: log-0104
  note: 'trap: R: require() only warns about a package; another error ends the run'
  source: produced
  exitCode: 1
  text: |
    Loading required package: data.table
    using base R
    Warning message:
    In library(package, lib.loc = lib.loc, character.only = TRUE, logical.return = TRUE,  :
      there is no package called ‘data.table’
    Error in x[[3]] : subscript out of bounds
    Execution halted
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: subscript out of bounds

- id: log-0114
  note: 'trap: a CUDA error that is the user''s labels, not the GPU [confirmed, excerpt]'
  source: https://github.com/milesial/Pytorch-UNet/issues/258
  exitCode: 1
  text: |
    RuntimeError: CUDA error: device-side assert triggered
    /pytorch/aten/src/THCUNN/SpatialClassNLLCriterion.cu:106: cunn_SpatialClassNLLCriterion_updateOutput_kernel: block: [0,0,0], thread: [725,0,0] Assertion `t >= 0 && t < n_classes` failed
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: device-side assert triggered

- id: log-0117
  note: 'trap: illegal access after a change of layer size: not evidence of hardware [unconfirmed, completed]'
  source: https://github.com/NVIDIA/DeepLearningExamples/issues/830
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 361, in train
        step(batch)
      File "/app/.venv/lib/python3/site-packages/torch/tensor.py", line 184, in backward
      File "/app/.venv/lib/python3/site-packages/torch/autograd/__init__.py", line 123, in backward
    RuntimeError: CUDA error: an illegal memory access was encountered
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: illegal memory access

- id: log-0142
  note: 'trap: an NCCL error that is neither a peer nor hardware [unconfirmed, excerpt]'
  source: https://github.com/verl-project/verl/issues/161
  exitCode: 1
  text: |
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, invalid usage (run with NCCL_DEBUG=WARN for details), NCCL version 2.20.5
    ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
    Last error:
    Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 10
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Duplicate GPU detected

- id: log-0168
  note: 'trap: a SyntaxError while the service was down; a restart of it cured it [confirmed, excerpt]'
  source: https://github.com/i-www/baidupankey/issues/8
  exitCode: 1
  text: |
    undefined:1
    <!DOCTYPE html>
    ^

    SyntaxError: Unexpected token < in JSON at position 0
        at JSON.parse (<anonymous>)
        at IncomingMessage.<anonymous> (/app/lib/client.js:27:34)
        at IncomingMessage.emit (events.js:203:15)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Unexpected token < in JSON

- id: log-0178
  note: 'Spark: a missing table may yet be created; the failure is logged at INFO [unconfirmed, excerpt]'
  source: https://github.com/apache/dolphinscheduler/issues/14760
  exitCode: 15
  text: |
    2023-08-17 10:07:52 INFO  ApplicationMaster:54 - Final app status: FAILED, exitCode: 15, (reason: User class threw exception: org.apache.spark.sql.AnalysisException: Table or view not found: orders; line 1 pos 21
    	at org.apache.spark.sql.catalyst.analysis.package$AnalysisErrorAt.failAnalysis(package.scala:47)
    	at org.apache.spark.sql.catalyst.analysis.Analyzer$ResolveRelations$.resolveRelation(Analyzer.scala:685)
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: Table or view not found

- id: log-0233
  note: two replicas migrated at once [confirmed, excerpt]
  source: https://github.com/langfuse/langfuse-k8s/issues/239
  exitCode: 1
  text: |
    Applying migration `20250519073249_add_index`
    Error: P3018

    A migration failed to apply. New migrations cannot be applied before the error is recovered from. Read more about how to resolve migration issues in a production database: https://pris.ly/d/migrate-resolve

    Migration name: 20250519073249_add_index

    Database error code: 40P01

    Database error:
    ERROR: deadlock detected
    DETAIL: Process 784 waits for ShareLock on virtual transaction 57/7; blocked by process 799.
    Process 799 waits for ExclusiveLock on advisory lock [16455,0,72707369,1]; blocked by process 784.
    HINT: See server log for query details.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}
  line: deadlock detected
