# Tails whose cause is MissingDependency. Model-labelled.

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

- id: node-2
  note: ES module under npm start
  source: produced
  exitCode: 1
  text: "\n> job@1.0.0 start\n> node a.mjs\n\nnode:internal/modules/esm/resolve:873\n  throw new ERR_MODULE_NOT_FOUND(packageName, fileURLToPath(base), null);\n        ^\n\nError [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod' imported from /app/a.mjs\n    at packageResolve (node:internal/modules/esm/resolve:873:9)\n    at moduleResolve (node:internal/modules/esm/resolve:946:18)\n    at defaultResolve (node:internal/modules/esm/resolve:1188:11)\n    at ModuleLoader.defaultResolve (node:internal/modules/esm/loader:708:12)\n    at #cachedDefaultResolve (node:internal/modules/esm/loader:657:25)\n    at ModuleLoader.resolve (node:internal/modules/esm/loader:640:38)\n    at ModuleLoader.getModuleJobForImport (node:internal/modules/esm/loader:264:38)\n    at ModuleJob._link (node:internal/modules/esm/module_job:168:49) {\n  code: 'ERR_MODULE_NOT_FOUND'\n}\n\nNode.js v20.20.2\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Cannot find package 'zod'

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

- id: c-2
  note: the library is older than the program
  source: produced
  exitCode: 127
  text: |
    starting
    ./job: symbol lookup error: ./job: undefined symbol: codec_v2
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'undefined symbol: codec_v2'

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

- id: java-24
  note: a library of another version
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.NoSuchMethodError: 'void Lib.run()'
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: NoSuchMethodError

- id: java-1
  note: launcher
  source: produced
  exitCode: 1
  text: |
    Error: Could not find or load main class com.example.Main
    Caused by: java.lang.ClassNotFoundException: com.example.Main
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Could not find or load main class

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

- id: perl-1
  note: absent module
  source: produced
  exitCode: 2
  text: |
    Can't locate Acme/Report.pm in @INC (you may need to install the Acme::Report module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at job.pl line 1.
    BEGIN failed--compilation aborted at job.pl line 1.
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Can't locate Acme/Report.pm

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

- id: py-7
  note: python -m of a submodule of an absent package
  source: produced
  exitCode: 1
  text: "/usr/bin/python3: Error while finding module specification for 'pipelines.daily' (ModuleNotFoundError: No module named 'pipelines')\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'pipelines'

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

- id: log-0001
  note: 'Python: top-level import of a package not in the image'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        import pandas as pd
    ModuleNotFoundError: No module named 'pandas'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'pandas'

- id: log-0003
  note: python -m of an absent module; no traceback
  source: produced
  exitCode: 1
  text: "/app/.venv/bin/python3: No module named trainer\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named trainer

- id: log-0042
  note: 'trap: rich traceback: boxes and ANSI colours'
  source: produced
  exitCode: 1
  text: "\u001b[31m╭─\u001b[0m\u001b[31m───────────────\u001b[0m\u001b[31m \u001b[0m\u001b[1;31mTraceback \u001b[0m\u001b[1;2;31m(most recent call last)\u001b[0m\u001b[31m \u001b[0m\u001b[31m────────────────\u001b[0m\u001b[31m─╮\u001b[0m\n\u001b[31m│\u001b[0m \u001b[2m/app/\u001b[0m\u001b[1mjob.py\u001b[0m:3 in <module>                       \u001b[31m│\u001b[0m\n\u001b[31m│\u001b[0m                                                                    \u001b[31m│\u001b[0m\n\u001b[31m│\u001b[0m   \u001b[2m1 \u001b[0m\u001b[94mfrom\u001b[0m\u001b[90m \u001b[0m\u001b[4;96mrich\u001b[0m\u001b[4;96m.\u001b[0m\u001b[4;96mtraceback\u001b[0m\u001b[90m \u001b[0m\u001b[94mimport\u001b[0m install                             \u001b[31m│\u001b[0m\n\u001b[31m│\u001b[0m   \u001b[2m2 \u001b[0minstall(width=\u001b[94m70\u001b[0m)                                              \u001b[31m│\u001b[0m\n\u001b[31m│\u001b[0m \u001b[31m❱ \u001b[0m3 \u001b[1;4;94mimport\u001b[0m\u001b[1;4;90m \u001b[0m\u001b[1;4;96msklearn\u001b[0m                                                 \u001b[31m│\u001b[0m\n\u001b[31m│\u001b[0m   \u001b[2m4 \u001b[0m                                                               \u001b[31m│\u001b[0m\n\u001b[31m╰────────────────────────────────────────────────────────────────────╯\u001b[0m\n\u001b[1;91mModuleNotFoundError: \u001b[0mNo module named \u001b[32m'sklearn'\u001b[0m\n"
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named

- id: log-0056
  note: 'JVM: class absent from the class path'
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.NoClassDefFoundError: Helper
    	at Job.main(Job.java:4)
    Caused by: java.lang.ClassNotFoundException: Helper
    	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
    	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
    	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
    	... 1 more
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'NoClassDefFoundError: Helper'

- id: log-0100
  note: 'trap: RFC 3339 prefix on every line, as kubectl logs --timestamps gives'
  source: produced
  exitCode: 1
  text: |
    2026-12-25T10:45:52.882145529Z Traceback (most recent call last):
    2026-12-25T10:45:52.890914678Z   File "/app/job.py", line 1, in <module>
    2026-12-25T10:45:52.896954656Z     import psycopg2
    2026-12-25T10:45:52.911279031Z ModuleNotFoundError: No module named 'psycopg2'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: No module named 'psycopg2'

- id: log-0153
  note: a system library is absent from the image [confirmed, excerpt]
  source: https://github.com/kjanko/python-fingerprint-recognition/issues/23
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/app.py", line 1, in <module>
        import cv2
      File "/app/.venv/lib/python3/site-packages/cv2/__init__.py", line 5, in <module>
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: 'libGL.so.1: cannot open'

- id: log-0155
  note: built against a newer libc than the image has [confirmed, excerpt]
  source: https://github.com/docker-library/golang/issues/466
  exitCode: 1
  text: |
    /app/server: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by /app/server)
    /app/server: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /app/server)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: GLIBC_2.3

- id: log-0157
  note: 'trap: the JVM''s options line mentions OutOfMemoryError [unconfirmed, excerpt]'
  source: https://github.com/hyness/spring-cloud-config-server/issues/94
  exitCode: 1
  text: |
    Picked up JAVA_TOOL_OPTIONS: -XX:+ExitOnOutOfMemoryError -XX:ActiveProcessorCount=8 -XX:MaxDirectMemorySize=10M -Xmx18355449K -XX:MaxMetaspaceSize=160518K -Xss1M
    Exception in thread "main" java.lang.UnsupportedClassVersionError: com/example/ApplicationKt has been compiled by a more recent version of the Java Runtime (class file version 55.0), this version of the Java Runtime only recognizes class file versions up to 52.0
            at java.lang.ClassLoader.defineClass1(Native Method)
            at java.lang.ClassLoader.defineClass(ClassLoader.java:756)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: UnsupportedClassVersionError

- id: log-0159
  note: 'R: a package is absent from the image [unconfirmed, excerpt]'
  source: https://github.com/TwoRavens/TwoRavens/issues/310
  exitCode: 1
  text: |
    Attaching package: ‘jsonlite’

    The following objects are masked from ‘package:rjson’:

        fromJSON, toJSON

    Error in library(DescTools) : there is no package called ‘DescTools’
    Calls: source -> withVisible -> eval -> eval -> library
    Execution halted
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: there is no package called ‘DescTools’

- id: log-0219
  note: ES module listed only as a dev dependency [confirmed, excerpt]
  source: https://github.com/lowlighter/metrics/issues/71
  exitCode: 1
  text: |
    Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'faker' imported from /app/source/mocks.mjs
        at new NodeError (node:internal/errors:329:5)
        at packageResolve (node:internal/modules/esm/resolve:697:9)
        at moduleResolve (node:internal/modules/esm/resolve:738:18)
        at link (node:internal/modules/esm/module_job:56:36) {
      code: 'ERR_MODULE_NOT_FOUND'
    }
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: Cannot find package 'faker'

- id: log-0221
  note: two Scala versions on the class path [confirmed, excerpt]
  source: https://github.com/polynote/polynote/issues/607
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.NoSuchMethodError: scala.Predef$.refArrayOps([Ljava/lang/Object;)[Ljava/lang/Object;
    	at example.Main$.main(Main.scala:12)
    	at example.Main.main(Main.scala)
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false}
  line: NoSuchMethodError

- id: perl-after-a-failed-install
  note: The mirror did not answer, so the module may be there next time.
  source: made up
  exitCode: 2
  text: |
    ! Finding Text::CSV () on mirror http://cpan.example.com failed.
    ! Couldn't find module or a distribution Text::CSV
    Can't locate Text/CSV.pm in @INC (you may need to install the Text::CSV module) (@INC contains: /usr/share/perl5) at load.pl line 4.
    BEGIN failed--compilation aborted at load.pl line 4.
  expect: {outcome: Failed, recoverable: true}
  line: Can't locate Text/CSV.pm
