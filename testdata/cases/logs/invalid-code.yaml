# Tails whose cause is InvalidCode. Model-labelled.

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

- id: sh-1
  note: missing fi
  source: produced
  exitCode: 2
  text: |
    start
    run.sh: line 3: syntax error: unexpected end of file
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: unexpected end of file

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

- id: sh-2
  note: dash
  source: produced
  exitCode: 2
  text: "run.sh: 2: Syntax error: Unterminated quoted string\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: Unterminated quoted string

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

- id: go-12
  note: go build
  source: produced
  exitCode: 1
  text: |
    # example.com/job
    ./main.go:4:13: undefined: total
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'undefined: total'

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

- id: ruby-2
  note: missing end
  source: produced
  exitCode: 1
  text: "job.rb:3: syntax error, unexpected end-of-input, expecting `end'\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: syntax error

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

- id: dotnet-5
  note: compiler
  source: produced
  exitCode: 1
  text: "Program.cs(2,8): error CS1002: ; expected\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: error CS1002

- id: log-0004
  note: 'Python: syntax error in the entry script; no Traceback header'
  source: produced
  exitCode: 1
  text: "  File \"/app/job.py\", line 1\n    def main()\n              ^\nSyntaxError: expected ':'\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'SyntaxError: expected '':'''

- id: log-0063
  note: 'Node: syntax error in source'
  source: produced
  exitCode: 1
  text: |
    /app/job.js:1
    console.log('a';
                ^^^

    SyntaxError: missing ) after argument list
        at wrapSafe (node:internal/modules/cjs/loader:1464:18)
        at Module._compile (node:internal/modules/cjs/loader:1495:20)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'SyntaxError: missing )'

- id: log-0081
  note: 'trap: cargo build with ANSI colours'
  source: produced
  exitCode: 101
  text: "\u001b[1m\u001b[92m   Compiling\u001b[0m job v0.1.0 (/app)\n\u001b[1m\u001b[91merror[E0308]\u001b[0m\u001b[1m: mismatched types\u001b[0m\n \u001b[1m\u001b[94m--> \u001b[0msrc/main.rs:2:19\n  \u001b[1m\u001b[94m|\u001b[0m\n\u001b[1m\u001b[94m2\u001b[0m \u001b[1m\u001b[94m|\u001b[0m     let _n: u32 = \"7\";\n  \u001b[1m\u001b[94m|\u001b[0m             \u001b[1m\u001b[94m---\u001b[0m   \u001b[1m\u001b[91m^^^\u001b[0m \u001b[1m\u001b[91mexpected `u32`, found `&str`\u001b[0m\n  \u001b[1m\u001b[94m|\u001b[0m             \u001b[1m\u001b[94m|\u001b[0m\n  \u001b[1m\u001b[94m|\u001b[0m             \u001b[1m\u001b[94mexpected due to this\u001b[0m\n\n\u001b[1mFor more information about this error, try `rustc --explain E0308`.\u001b[0m\n\u001b[1m\u001b[91merror\u001b[0m: could not compile `job` (bin \"job\") due to 1 previous error\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: mismatched types

- id: log-0106
  note: 'R: parse error'
  source: produced
  exitCode: 1
  text: |
    Error: unexpected ')' in "x <- c(1, 2))"
    Execution halted
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: unexpected

- id: log-0165
  note: 'trap: a Node too old for the source; platform prefixes [confirmed, completed]'
  source: https://github.com/adiwajshing/Baileys/issues/25
  exitCode: 1
  text: |
    2020-05-28T00:15:51.751600+00:00 app[web.1]: /app/node_modules/client/index.js:116
    2020-05-28T00:15:51.751642+00:00 app[web.1]:     const kind = kinds[i] ?? "unknown"
    2020-05-28T00:15:51.751643+00:00 app[web.1]:                            ^
    2020-05-28T00:15:51.751644+00:00 app[web.1]: 
    2020-05-28T00:15:51.751645+00:00 app[web.1]: SyntaxError: Unexpected token '?'
    2020-05-28T00:15:51.751646+00:00 app[web.1]:     at wrapSafe (internal/modules/cjs/loader.js:1047:16)
    2020-05-28T00:15:51.751647+00:00 app[web.1]:     at Module._compile (internal/modules/cjs/loader.js:1097:27)
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'SyntaxError: Unexpected token ''?'''

- id: log-0213
  note: a match statement on Python 3.9 [confirmed, excerpt]
  source: https://github.com/AbanteAI/archive-old-cli-mentat/issues/10
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/.venv/bin/tool", line 5, in <module>
        from tool.app import main
      File "/app/tool/app.py", line 117
        match kind:
              ^
    SyntaxError: invalid syntax
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'SyntaxError: invalid syntax'

- id: log-0215
  note: a bash script run by dash [confirmed, excerpt]
  source: https://github.com/docker-library/wordpress/issues/173
  exitCode: 2
  text: "/entrypoint.sh: 97: /entrypoint.sh: Syntax error: \"(\" unexpected (expecting \"fi\" )\n"
  expect: {outcome: Failed, cause: InvalidCode, origin: User, recoverable: false}
  line: 'Syntax error: "(" unexpected'
