# What makes a line likely to be the reason for a failure. A line's score is the sum of the weights of its features.
# `below` is added to the score of the next line, and `above` to that of the one before. Blank lines do not count.
# A feature with no weight only says what part the line plays, in line.rego.

# Fragments in lower case, anywhere in the line. Only the lines with a `cue`, their neighbours and the last few are weighed.
words:
  error: {weight: 10, below: -5, cue: strong, any: [error, fatal, panic, exception, traceback]}
  failure: {weight: 15, below: 5, cue: strong, any: [fail, abort, crash, 'not ok', ✗, ✘, ✕, ✖, ●]}
  assertion: {weight: 5, above: 10, cue: weak, any: [assert, expected, mismatch, differ, violat, offense, issues, problem]}
  trouble:
    weight: 20
    cue: weak
    any: [
      cannot, "can't", can not, could not, "couldn't", unable to, not found, not permitted, not allowed, not supported, not set,
      not defined, not enough, 'not a ', 'not in ', not valid, not available, not authori, does not, "doesn't", did not, no such, no space,
      no module, no route, no matching, no rule, no valid, missing, is required, unknown, unrecogni, undefined, unbound, unresolved,
      denied, refused, reset by, unreachable, unavailable, unauthori, forbidden, timed out, timeout, exceeded, exhausted, out of, must install,
      too many, too old, too large, too long, insufficient, invalid, illegal, malformed, corrupt, ' bad ', overflow, double free,
      read-only, is lost, fallen off, conflict, already in use, file exists, must be,
    ]
  numbered: {weight: 5, cue: weak, any: ['0: ', '1: ', '2: ', '3: ', '4: ', '5: ', '6: ', '7: ', '8: ', '9: ', ' 1) ', '@@ -']}
  # The words above, where they are part of a name or count nothing.
  incidental: {any: [-werror, /error, _error, -error, /fail, _fail, -fail, ' 0 error', ' 0 fail', no error]}
  warning: {weight: -10, any: [warn, deprecat, ignor, skip]}
  retry: {above: -30, any: [retrying, will retry, will try again, trying again, 'retry in ']}
  winding_down: {any: [shut, stop, close, closing, clean, clear, delet, remov, exit, terminat, flush, destroy, releas, sync, bye, upload, finish, elapsed]}

# Regular expressions, from the start of the line without its indentation.
shapes:
  exception:
    weight: 25
    below: -5
    any:
      - '(?:Uncaught |E +|\| )?(?:[\w$]+(?:\.|::|\\))*[\w$]*(?:Error|Exception)(?: \[\w+\])?(?::|$| in )'
      - '(?:KeyboardInterrupt|Exception in thread "|Unhandled [Ee]xception|Terminating due to |Out of memory\.|Stack overflow\.|\*\* \()'
      - '(?:│ |PHP )?(?:panic|(?i:fatal)(?: \w+)?(?: (?i:error))?|Parse error|error(?:\[\w+\])?|Error|ERROR(?: \d+ \(\w+\).*?)?|Error from server.*?): '
      - "(?:thread '.*'.* panicked at |terminate called |libc\\+\\+abi: terminating |\\S+:\\d+:in [`'][^:]*(?:::[^:]*)*': )"
      - '(?:You must install or update \.NET|\* What went wrong:|CMake Error|[OP]RTE (?:has|was) |MPI_ABORT was|There are not enough slots)'
      - '# +(?:SIG[A-Z]+ \(|Internal Error|There is insufficient memory|java\.lang\.OutOfMemoryError)'
  # A runtime says that the program ends here.
  uncaught: {any: ['Exception in thread "main"|Unhandled [Ee]xception|Terminating due to |panic: |fatal error: |FATAL ERROR: ']}
  # A compiler or a linter names a place, and what is wrong there.
  place:
    weight: 35
    any:
      - '(?:\[\w+\] +|\w+: )?\S*\w\.\w+(?::\d+|\(\d+,\d+\)|:\[\d+,\d+\])[\d:]* +(?:[^i ]|i[^n]|in\S)'
      - '\d+:\d+ +error |.* at \S+ line \d+[,.]|\S+\.\w+:\d+:\d*:\w'
  tool: {weight: 5, any: ['(?:[\w+-]*[/.][\w./+-]*|[a-z][\w+-]*|\[[a-z-]+\]|E):? *(?:line \d+)?: ', 'exec \S+: ']}
  failing_test:
    weight: 35
    below: 5
    any:
      - '(?:\[\w+\] +)?(?:--- FAIL: |FAIL(?:ED|URE)?:? +(?:[^t\s]|t[^o]|to\S).*[a-z]|not ok |[✗✘✕✖●×] +\D|\[ *FAIL(?:ED)? *\] +\D|(?:Failure|Error):$|Failure/Error: )'
      - '(?:\d+\) \S|ERROR:? \S+(?: \(\S+\)$|\.py\b)|\S.*(?:\.\.\. ?|  |> \S+ |\*\*\* )(?:FAIL(?:ED)?|ERROR)\b[ *]*$|.*<<< (?:FAILURE|ERROR))'
  diff: {weight: 25, below: 10, any: ['(?:diff -|@@ |--- [^F]|\+\+\+ [^+ ]+$)']}
  heading: {weight: -10, below: 25, any: ['(?i:[\w ]{0,30}(?:failures?|errors?|issues|problems|description|reason|failed \w+|failing \w+))\W{0,4}$']}
  # Part of the error above it.
  cause:
    any: ['(?:[Cc]aused by:|: [\w.$]+(?:Exception|Error)|nccl[A-Z]\w+: |Last error:|Original error was: |\[cause\]: |---> |\(0\) |In addition: )']
  test_count:
    any:
      - '(?:.{0,60}[=,:|(\]] *|Tests +|.{0,60} with )?[1-9]\d* (?i:(?:(?:tests?|specs?|examples?) )?(?:failed|failing|failures?))(?:$|[,.;)]| in | \(| =| \|)'
      - '(?:.{0,60}[ (])?(?:(?:[Ff]ailures|[Ee]rrors)(?:=|: +)[1-9]\d*(?:$|[,.)])|Failed: +[1-9]\d*,)|(?:[#ℹ] fail|\[ FAIL) [1-9]'
      - '(?:=+ .*)?(?:\d+ errors?|no tests ran).* in [\d.]+s|test result: |\d+ (?:runs|tests|examples?), |FAIL\s+\S+\s+[\d.]+s|.{0,80}\d \w+, [1-9]\d* (?:errors?|failed)\W*$|\d+% tests passed|\[ *FAILED *\] +\d'
  # What follows from a failure: a wrapper passes it on, or the program says that it gives up.
  consequence:
    above: 10
    any:
      - '(?:\S*[\d\]]\S* +|[A-Z]+:? +|[-*]+ |[A-Za-z][a-z_.-]*: |[Tt]he ){0,6}(?i:(?:exit(?:ed with)? (?:status|code):?|(?:command )?terminated with exit code|returned non-zero exit status) -?\d+|exiting|aborting|giving up|(?:job|task|run|commands?|process|script|build|step|pipeline|application|program|execution|backup|migration|installation|compilation|tests?)(?: has)? (?:failed|failure|aborted|exited))(?i: with[a-z -]* -?\d+)?[.!* ]*$'
      - '(?:\S*[\d\]:]\S* |[A-Z]+ ){0,4}(?i:failed|failures?|aborted)[.!]*$|\S+\.py FAILED$|rake aborted|.* exited with (?:code |status )?[1-9]\d*\.?$|.* for command .*\(exited with'
      - '.{0,120}(?:failed \(exitcode: |exits with return code|taking the entire process down|[Ff]ailed\W+[Ss]ee (?:above|log|previous)|[Ss]ee previous errors|(?:finished|completed|ended) with (?:\d+ )?(?:errors?|failures?)\W*$|non-?zero (?:exit|status|code)|returned \d+ exit|[Ee]xit code:? [1-9]\d*\W*$|recipe for target|compilation aborted|test failures)'
      - '(?:[\w.]+\.)?(?:ChildFailedError|CalledProcessError)\b|(?:mpirun|mpiexec|prterun) (?:detected|noticed|has exited)|FAIL\s+\S+\s+\['
      - 'g?make(?:\[\d+\])?: (?:\*\*\* \[|Target )|ninja: build stopped|(?:error Command|ELIFECYCLE +Command) failed|ERROR conda\.'
      - 'npm (?:error|ERR!) (?:code|errno|syscall|path|signal|command|workspace|location|Lifecycle script|Exit status|Failed at|\S+@\S+ \S+:) |.*\) Compilation failed$'
      - '(?i:error: (?:could not (?:compile|create the java)|aborting due|(?:compilation|configuration|lazy loading|loading|test|\d+ targets?) failed|a fatal exception|a jni error|linkageerror occ|unable to initialize main))'
      - '(?:APPLICATION FAILED TO START|FAILURE: Build|BUILD FAILED|Build FAILED|The build failed|Error occurred during initialization|Compilation failed in|Execution of \S+ aborted|\S+ error: \S+ failed on )'
      - '(?:E: (?:Unable to fetch some|Some index files|Sub-process )|tar: (?:Child returned|Error is not|Exiting with)|fatal: (?:Could not read from remote|the remote end|early EOF|fetch-pack|index-pack))'
      - '(?:\S+: line \d+: +\d+ )?(?:Aborted|Killed|Terminated|Segmentation fault|Bus error|Illegal instruction)(?: \(core dumped\))?(?:$| {2,})'
  # Follows or surrounds an error, and is none: hints, counts, usage texts and what introduces a stack.
  aside:
    any:
      - '(?:\[\w+\] |npm (?:error|ERR!) |[*>(] ?)?(?:Please|Try|See|Run|Re-run|Did you mean|Make sure|Check(?:out)?|For (?:more|debugging)|To (?:see|learn)|If you|Use ["-]|Get more|A complete log|This is |After correcting|Total time|Finished (?:at|in)|Done in|To install|(?:-> )?\[Help)\b'
      - '(?:[^A-Z\s]+: )?(?i:hint|note|help|tip|warn|warning|\w+Warning|notice|deprecat\w+|w|try)(?:\[\w+\])?[: ] ?|\S+: (?:In |At top level|(?:eval: |-c: )?line \d+: `)'
      - '(?:LINE \d+|DETAIL|CONTEXT|STATEMENT|QUERY|Calls): |(?:PHP |npm )?(?i:warn|warning|notice|deprecated)\b|In file included from |(?:\++|\$) |\+\w+=|\[(?:SQL|parameters): '
      - '(?:Original )?Traceback\b|During handling of|The above exception was|Exception (?:ignored|raised from|in thread [^"])|Error in atexit|(?i:(?:PHP |\w+ )?stack ?(?:back)?trace|backtrace|runtime stack|require stack):'
      - '(?:\[\w+\] )?(?:Found )?\d+ (?:errors?|warnings?|problems?|actionable)\b|\S*make\S*: (?:Entering|Leaving) |Execution halted|compilation terminated|Node\.js v|FAIL$|\[(?:ERROR|error)\][ ^]*$|npm (?:error|ERR!)(?:\W*$|  )'
      - 'CUDA kernel errors might|Compile with `TORCH|Search for `cuda|\S+: \w+: block: \[|Root Cause \(|Primary job +terminated|the job to be|\(Background on|Picked up |Dumping heap|Heap dump|Emitted .error|\* (?:removing|restoring)|info Visit |PLAY RECAP|\S+ +: ok=\d|Failures:$'
  dated: {any: ['\[?\d{2,4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d']}
  recovery: {any: ['(?i:using|falling back|continuing|skipping|ready|connected|recovered|running on|listening|serving)\b|.* (?:is up|is ready|skipped)\W*$']}
  usage: {any: ['(?:ERROR: )?(?i:usage)\b']}
  # The next three are never quoted.
  frame:
    above: 20
    any:
      - '(?:at \S+(?: ?\(.*|:\d+.*)?$|at .*[:(].*[\d)]$|from \S+:\d|File ".*", line \d|(?:PHP +)?(?:frame )?#\d+[ :]|\d+: 0x|\.\.\. \d+ (?:more|common)|- /)'
      - '(?:# )?(?:node:|file://|\.?/)\S+:\d+(?::in .[^:]*| \+0x\w+)?$|goroutine \d|created by |\[signal |[\w./*()\[\]·%-]+\(.*\)$|\w{2,6} +0x[\da-f]+$'
  passing: {any: ['(?:\[\w+\] +)?(?:[✓✔√]|ok\s|OK\b|\?\s|PASS|--- (?:PASS|SKIP)|SKIP|\[ +OK +\])|.*(?:\.\.\. ?| {2})(?:ok|OK|PASS(?:ED)?)$|\S+ PASSED']}
  decoration: {below: 5, any: ['[^\pL]*$|[-=_*~#!^]{3,}(?: ?[^F ]|$)|\d+ +\||[│╭╰╷╵#](?:$| [^E ]|─)|<--- |\d+%\||% Total |Dload |[.FESsx]{8,}']}

# The level of a log record.
levels:
  fatal_level: {weight: 25, any: [F, C, P]}
  error_level: {weight: 10, any: [E, S]}
  warning_level: {any: [W, H]}
  info_level: {any: [I, D, T, 'N', L]}

# What follows from the lines around it.
places:
  known: {weight: 60} # it fits one of a team's own rows
  meaningful: {weight: 20} # it is the last, and fits a row of the meanings
  raised: {weight: 15} # it is below a Python traceback
  last_error: {weight: 10}
  superseded: {weight: -35} # another error comes later
  resumed: {weight: -90} # the work went on, and nothing later says that it failed
  in_message: {weight: -10} # it goes on from an exception or a usage text
  indented: {weight: -10}
  terse: {weight: -5}
  rambling: {weight: -5} # it is long, and has no error's form
  far: {weight: -10} # the same, far from the end
  distance: {weight: -2} # for each doubling of its distance from the end

# A line that scores less than `least` is no reason. Unless one reaches `sure`, the earlier lines are read too.
scores: {least: 10, sure: 35}
