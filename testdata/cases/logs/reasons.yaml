# Tails in which the reason is not the last error, and more that no retry can change. Model-labelled.

- id: reason-first-of-burst
  note: 'the first of a compiler''s errors, and not make''s'
  source: format
  exitCode: 2
  text: |
    cc -c -o store.o store.c
    store.c:14:9: error: unknown type name 'rowid'
       14 |         rowid id;
          |         ^~~~~
    store.c:31:2: error: 'id' undeclared (first use in this function)
       31 |  id = 0;
          |  ^~
    make: *** [Makefile:8: store.o] Error 1
  expect: {outcome: Failed, cause: InvalidCode, recoverable: false}
  line: 'unknown type name'
  excerpt: ['undeclared']

- id: reason-not-aborting
  note: 'the error, and not its consequence'
  source: format
  exitCode: 1
  text: |
    2026-03-02 10:04:58 INFO loading ledger
    2026-03-02 10:04:59 ERROR ledger 2026-02 has no closing balance
    2026-03-02 10:04:59 ERROR could not build the report
    2026-03-02 10:04:59 ERROR Aborting
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'has no closing balance'
  excerpt: ['could not build']

- id: reason-above-clean-up
  note: 'clean-up follows the error'
  source: format
  exitCode: 1
  text: |
    2026-03-02 10:04:58 INFO copying shard 4
    2026-03-02 10:04:59 FATAL shard 4 has 12 columns, and the table has 13
    2026-03-02 10:04:59 INFO rolling back shard 4
    2026-03-02 10:05:00 INFO lock given back
    2026-03-02 10:05:00 INFO report sent
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'has 12 columns'

- id: reason-above-routine
  note: 'a few routine lines follow the report; they rule out a cause'
  source: format
  exitCode: 1
  text: |
    {"level":"error","msg":"migration failed","error":"dial tcp 10.0.0.4:5432: connection refused"}
    {"level":"info","msg":"sending notification"}
    {"level":"info","msg":"notification sent"}
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'migration failed'

- id: reason-status-is-no-count
  note: 'near miss: a status reads like a count of failed tests'
  source: format
  exitCode: 1
  text: |
    2026-03-02 10:04:59 ERROR upload failed: 503 Service Unavailable
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'upload failed'

- id: reason-failing-test
  note: 'the test and its assertion, and not the count'
  source: format
  exitCode: 2
  text: |2
      basket
        ✓ adds an item
        ✓ reports an error for a bad code

      2 passing (31ms)
      2 failing

      1) basket rounds the total:
         AssertionError: expected 10.01 to equal 10
          at Context.<anonymous> (test/basket.js:31:22)

      2) basket empties:
         AssertionError: expected 1 to equal 0
          at Context.<anonymous> (test/basket.js:40:22)

    npm error Lifecycle script `test` failed with error:
    npm error code 2
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: '1) basket rounds the total: … AssertionError: expected 10.01 to equal 10'
  excerpt: ['2) basket empties']

- id: reason-linter
  note: 'a linter''s line, and not npm''s'
  source: format
  exitCode: 1
  text: |
    > shop@1.0.0 lint
    src/cart.js:18:7: 'total' is assigned and never read
    npm ERR! code ELIFECYCLE
    npm ERR! errno 1
    npm ERR! shop@1.0.0 lint: `lint src`
    npm ERR! Exit status 1
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'is assigned and never read'

- id: reason-same-script
  note: 'the first of a script''s complaints'
  source: format
  exitCode: 1
  text: |
    + git rev-parse HEAD
    /scripts/clone: line 12: results.sha.path: not found
    /scripts/clone: line 12: can't create : nonexistent directory
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'results.sha.path: not found'
  excerpt: ['can''t create']

- id: reason-root-cause
  note: 'the JVM''s root cause is the last'
  source: format
  exitCode: 1
  text: |
    2026-03-02 10:04:59.120 ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed

    org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'orders'
    	at org.example.Boot.start(Boot.java:31)
    Caused by: org.example.PoolException: Communications link failure
    	at org.example.Pool.open(Pool.java:88)
    	... 12 common frames omitted
    Caused by: java.net.UnknownHostException: orders-db
    	at java.base/java.net.InetAddress.getAllByName(InetAddress.java:1301)
    	... 20 common frames omitted
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'UnknownHostException: orders-db'
  excerpt: ['BeanCreationException']

- id: reason-below-heading
  note: 'a banner says only that it failed'
  source: format
  exitCode: 1
  text: |
    ***************************
    APPLICATION FAILED TO START
    ***************************

    Description:

    The listener could not bind, since port 8443 is taken.

    Action:

    Choose another port.
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'port 8443 is taken'

- id: reason-after-meter
  note: 'the error shares a line with a progress meter'
  source: format
  exitCode: 6
  text: |2
      % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current
                                     Dload  Upload   Total   Spent    Left  Speed
      0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0curl: (6) Could not resolve host: rates.example
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'curl: (6) Could not resolve host'

- id: reason-only-passing
  note: 'near miss: the words of an error in passing lines and frames'
  source: format
  exitCode: 1
  text: |
    ✓ reports an error for a bad code
    ok 2 - fails on a missing file
        at reportError (lib/error.js:3:9)
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: ''

- id: loader-glibc
  note: 'one line for each version'
  source: format
  exitCode: 1
  text: |
    /app/run: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.32' not found (required by /app/run)
    /app/run: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /app/run)
  expect: {outcome: Failed, cause: MissingDependency, recoverable: false}
  line: 'GLIBC_2.32'
  excerpt: ['GLIBC_2.34']

- id: loader-symbol-in-addon
  note: 'a native module of Node'
  source: format
  exitCode: 1
  text: |
    Error: /app/node_modules/zip/build/zip.node: undefined symbol: _ZN2v86Object3NewEv
        at Module._extensions..node (node:internal/modules/cjs/loader:1460:18)
        at Module.load (node:internal/modules/cjs/loader:1203:32)
  expect: {outcome: Failed, cause: MissingDependency, recoverable: false}
  line: 'undefined symbol'

- id: loader-relocation
  note: 'an older loader''s words'
  source: format
  exitCode: 127
  text: |
    /app/run: relocation error: /app/libdb.so: symbol getrandom version GLIBC_2.25 not defined in file libc.so.6 with link time reference
  expect: {outcome: Failed, cause: MissingDependency, recoverable: false}
  line: 'relocation error'

- id: loader-after-failed-fetch
  note: 'near miss: the library was to be fetched'
  source: format
  exitCode: 127
  text: |
    curl: (22) The requested URL returned error: 503
    /app/run: symbol lookup error: /app/run: undefined symbol: db_open
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'undefined symbol'

- id: init-tini
  note: 'the entry point hands over to tini'
  source: format
  exitCode: 127
  text: |
    + exec /usr/bin/tini -s -- serve-v1 --port 80
    [FATAL tini (14)] exec serve-v1 failed: No such file or directory
  expect: {outcome: Failed, cause: BadCommand, recoverable: false}
  line: 'exec serve-v1 failed'

- id: init-dumb-init
  note: 'dumb-init'
  source: format
  exitCode: 2
  text: |
    [dumb-init] /app/serve: No such file or directory
  expect: {outcome: Failed, cause: BadCommand, recoverable: false}
  line: '/app/serve'

- id: init-shell-exec
  note: 'the last line of an entry point'
  source: format
  exitCode: 127
  text: |
    /entrypoint.sh: line 9: exec: gunicorn: not found
  expect: {outcome: Failed, cause: BadCommand, recoverable: false}
  line: 'gunicorn: not found'

- id: init-after-failed-install
  note: 'near miss: the program was to be installed'
  source: format
  exitCode: 127
  text: |
    ERROR: No matching distribution found for gunicorn
    /entrypoint.sh: line 9: exec: gunicorn: not found
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true}
  line: 'gunicorn: not found'

- id: missing-after-killed
  note: 'trap: a module is missing because its install was killed'
  source: made up
  exitCode: 1
  text: |
    /run.sh: line 2:     7 Killed                  pip install lib
    Traceback (most recent call last):
      File "/app/main.py", line 2, in <module>
        import lib
    ModuleNotFoundError: No module named 'lib'
  expect: {outcome: Failed, recoverable: true}
  line: No module named

- id: missing-after-unmounted
  note: 'trap: a module is missing because its code was not mounted'
  source: made up
  exitCode: 1
  text: |
    ls: cannot access '/mnt/code': Transport endpoint is not connected
    Traceback (most recent call last):
      File "/app/main.py", line 2, in <module>
        import lib
    ModuleNotFoundError: No module named 'lib'
  expect: {outcome: Failed, recoverable: true}
  line: No module named

- id: missing-after-locked
  note: 'trap: a module is missing because its checkout failed'
  source: made up
  exitCode: 1
  text: |
    fatal: Unable to create '/shared/repo/.git/index.lock': File exists.
    Traceback (most recent call last):
      File "/app/main.py", line 2, in <module>
        import lib
    ModuleNotFoundError: No module named 'lib'
  expect: {outcome: Failed, recoverable: true}
  line: No module named

- id: count-after-the-reason
  source: made up
  exitCode: 1
  text: |
    2026/01/01 10:00:30 list buckets: dial tcp 10.0.0.4:443: i/o timeout
    2026/01/01 10:00:30 synced 0 objects, 1 errors
  expect: {outcome: Failed, recoverable: true}
  line: i/o timeout

- id: swallowed-by-a-pipe
  source: made up
  exitCode: 0
  text: |
    pg_dump: error: connection to server at "db" failed: FATAL:  password authentication failed for user "a"
  expect: {outcome: Succeeded, inconclusive: true}
  line: pg_dump
