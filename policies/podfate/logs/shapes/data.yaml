# How runtimes and tools lay out their last words. Each list is joined into one regular expression,
# which is matched with case from the start of a line. kinds.rego says in which order.

# Put before every line by what carried it.
prefix:
  - '\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)(?: |$)(?:std(?:out|err) [FP](?: |$))?' # kubectl --timestamps, CRI
  - '\[pod/[^\]]+\] ' # kubectl --prefix
  - '[a-z]+\[(?:[a-z]+\.\d+|\d{3,})\]:(?: |$)' # syslog
  - '\[rank\d+\]: ?' # PyTorch
  - '\[default\d+\]:'
  - '\[\d+,\d+\]<std(?:out|err)>:' # mpirun --tag-output
  - '\([^()]*pid=\d+[^()]*\)(?: |$)' # Ray, vLLM
  - '#\d+ \d+\.\d+(?: |$)' # BuildKit

# Indented, and yet no stack frame or hint. The indentation is dropped.
indent:
  - '\s+(\d+ failing|Tests\s+\d+ failed)' # Mocha, Vitest
  - ' +(\d+%\|)' # a progress bar, with whatever was printed after it
  - ' (INFO|WARN)' # a padded level
  - '  ([\w.]+(?:Error|Exception): )' # in the summary of torchrun
  - '\s+\| ([\w.]+(?:Error|Exception)\b)' # in a Python exception group
  - '│ (Error: )' # Terraform

# A test runner's count of failures. Whatever the tests quote, it is the reason.
tests:
  - '=+ (?:\d+ \w+, )*\d+ (?:failed|errors?)\b' # pytest
  - '=+ no tests ran'
  - '\d+ (?:failed|errors?)\b.* in [\d.]+s'
  - 'FAILED \((?:failures|errors)=' # unittest
  - '--- FAIL: ' # Go
  - 'FAIL! -- ' # Ginkgo
  - 'test result: FAILED' # Cargo
  - 'Tests:? +[1-9]\d* failed' # Jest, Vitest
  - '\d+ failing' # Mocha
  - '[#ℹ] fail [1-9]' # Node
  - '\d+ (?:runs|tests), \d+ assertions, (?:[1-9]|0 failures, [1-9])' # Minitest
  - '\d+ examples?, (?:[1-9]|0 failures, [1-9])' # RSpec
  - '(?:\[ERROR\] )?Tests run: \d+, +Failures: (?:[1-9]|0, Errors: [1-9])' # JUnit
  - '\d+ tests? completed, \d+ failed' # Gradle
  - 'Failed! +- Failed:' # .NET
  - 'Tests: \d+, Assertions: \d+, (?:Errors|Failures)' # PHPUnit
  - '\[ FAIL [1-9]' # testthat
  - '\d+% tests passed, [1-9]' # CTest
  - '\[  FAILED  \] \d+ tests?' # GoogleTest

# A wrapper says that what it ran has failed. It is quoted only when nothing above it says more.
summary:
  - '(?:ERROR:|\[?E\d{4} |\[\d{4}-)\S*(?: \S+){0,4}?:? ?failed \(exitcode: ' # torchrun
  - '(?:[\w.]+\.)?(?:ChildFailedError|CalledProcessError)\b'
  - '\S+ FAILED$'
  - '.{0,120}\] .* exits with return code = ' # DeepSpeed
  - '(?:mpirun|mpiexec|prterun) (?:detected|noticed|has exited)'
  - 'g?make(?:\[\d+\])?: (?:\*\*\* \[|Target .* not remade)'
  - 'ninja: build stopped'
  - 'npm (?:error|ERR!) (?:code|errno|syscall|path|signal|command|workspace|location|Lifecycle script|Exit status|\S+@\S+ \S+:) '
  - '(?:error Command| ?ELIFECYCLE +Command) failed'
  - 'error: (?:could not compile|aborting due to|compilation failed|test failed, to rerun|\d+ targets? failed)'
  - '(?:collect2|clang|clang\+\+): error: (?:ld returned|linker command failed)'
  - '\[ERROR\] Failed to execute goal .*(?:There (?:are|was) test failures|There are failures)'
  - '(?:FAILURE: Build|BUILD FAILED|Build FAILED|The build failed)'
  - 'FAIL\s+\S+\s+(?:[\d.]+s|\[)' # go test
  - 'Error: (?:Could not create the Java Virtual Machine|A fatal exception has occurred)'
  - 'Error(?: occurred during initialization of|: (?:A JNI error|LinkageError occurred|Unable to initialize main class))'
  - 'ERROR: (?:configuration|compilation|lazy loading|loading) failed' # R
  - 'E: (?:Unable to fetch some archives|Some index files failed|Sub-process )'
  - 'tar: (?:Child returned|Error is not recoverable|Exiting with failure)'
  - 'pg_dumpall: error: pg_dump failed'
  - 'fatal: (?:Could not read from remote repository|the remote end hung up|early EOF|fetch-pack: invalid|index-pack failed)'
  - '(?:BEGIN failed--compilation aborted|Compilation failed in require|Execution of \S+ aborted)' # Perl
  - '(?:\S+: line \d+: +\d+ )?(?:Aborted|Killed|Terminated|Segmentation fault|Bus error|Illegal instruction)(?: \(core dumped\))?(?:$| {2,})'
  - '.{0,120}\] To avoid data inconsistency, we are taking the entire process down' # NCCL's watchdog
  - 'ERROR conda\.cli\.main_run'

# The same, at the end of any line or log record, without case.
bare_failure:
  - '(?:error: )?(?:exit status|exit code:?|command terminated with exit code) \d+'
  - '(?:the )?(?:job|task|run|command|process|script|build|step|pipeline|application|program|execution|backup|migration)(?: has)? (?:failed|aborted|exited)(?: with[a-z -]* -?\d+)?'
  - '(?:exiting|aborting|giving up|failed|failure)(?: with[a-z -]* \d+)?'

# Follows or surrounds an error, and is none.
epilogue:
  - '[-=_*~#!^]{3,}' # rules and banners
  - '(?:[][{}()"]+,?$|[│╭╰╷╵#](?:$| |─))'
  - '\++ ' # a shell's trace
  - '\d+ +\|' # quoted source
  - '\S+: (?:eval: |-c: )?line \d+: `'
  - '(?:LINE \d+|DETAIL|HINT|CONTEXT|STATEMENT|QUERY): '
  - '(?i:hint|note|help|tip|warn|warning|notice|deprecation|w)(?:\[\w+\])?: '
  - '\S+: (?:In |At top level|note: |[Ww]arning|\w+Warning: |[Tt]ry )'
  - '(?:PHP )?(?:Warning|Notice|Deprecated)\b'
  - '(?:npm (?:warn|WARN|notice)|\[notice\]|In file included from )'
  - '(?:Please|Try|See|Run|Re-run|Did you mean|Make sure|Check(?:out)?|For (?:more|debugging)|To (?:see|learn)|If you|Use "|Use --)\b'
  - '(?:Original )?Traceback\b' # Python
  - '(?:During handling of|The above exception was|Exception ignored|Error in atexit|Exception in thread [^"]|\(Background on this error|\[SQL: |\[parameters: )'
  - '(?:CUDA kernel errors might|Compile with `TORCH|Search for `cuda|Exception raised from |frame #\d|Failures:|Root Cause \(|\[\d+\]:$)'
  - '\S+: \w+: block: \[' # an assert in a CUDA kernel
  - '(?:Primary job +terminated|a non-zero exit code\. Per|the job to be terminated\.|with non-zero status, thus)' # Open MPI
  - '(?:Driver stacktrace:|Picked up \w+_OPTIONS|\d+ (?:errors?|warnings?)(?: generated\.)?$|Dumping heap to|Heap dump file)' # JVM
  - '\[ERROR\](?: *$| (?:To see the full|Re-run Maven|For more information|\[Help|-> \[Help|After correcting|Please refer|  mvn ))'
  - '(?:\* (?:Try|Get more help|Exception is|removing|restoring)|> (?:Run with|Get more help|Task )|\d+ actionable tasks?)' # Gradle
  - '(?:Node\.js v|Require stack:|- /|Emitted .error. event|<--- |\d+: 0x|(?:node:|file://|/)\S+:\d+$|info Visit )' # Node
  - 'npm (?:error|ERR!)(?: *$| A complete log|  )'
  - '(?:goroutine \d|runtime stack:|created by |\[signal |[\w./*()\[\]·%-]+\(.*\)$|\w{2,6} +0x[\da-f]+$|FAIL$|(?:ok|\?) +\t)' # Go
  - '(?i:stack ?(?:back)?trace|backtrace):' # Rust, PHP, Julia
  - '(?:PHP )?(?:#\d+ |Stack trace:| +\d+\. )'
  - '(?:g?make(?:\[\d+\])?: (?:Entering|Leaving) |Calls: |Execution halted|compilation terminated|Found \d+ errors?|PLAY RECAP|\S+ +: ok=\d)'
  - 'unable to retrieve container logs for ' # the kubelet, in the place of a log that it has lost

# What follows belongs to a usage text, unless it is plainly an error.
usage:
  - '(?i:usage)\b'

# A frame below its error. Python's stand above it.
frame:
  - '\s+(?:at \S|from \S+:\d)'

# An uncaught or a printed exception, whose message may run over more lines.
exception:
  - '(?:Uncaught )?(?:[\w$]+(?:\.|::))*[\w$]*(?:Error|Exception)(?: \[\w+\])?(?::|$| in )'
  - '(?:KeyboardInterrupt|Exception in thread "|Unhandled [Ee]xception|Terminating due to |Out of memory\.|Stack overflow\.)'
  - '(?:panic|fatal error|fatal runtime error|FATAL ERROR|Fatal Python error|error(?:\[\w+\])?|ERROR(?: \d+ \(\w+\).*?)?|Error from server.*?): '
  - "(?:thread '.*'.* panicked at |terminate called |libc\\+\\+abi: terminating )"
  - '(?:PHP )?(?:Fatal|Parse) error: '
  - '\S+:\d+:in [`'']' # Ruby
  - '(?:You must install or update \.NET|\* What went wrong:|APPLICATION FAILED TO START|CMake Error|[OP]RTE (?:has|was) )'

# What the JVM says of its own death, in a box of comments.
jvm_crash:
  - '# +(?:SIG[A-Z]+ \(|Internal Error|There is insufficient memory|java\.lang\.OutOfMemoryError)'

# A tool or a logger without levels. It is an error if it has one of the words under `trouble`.
tool:
  - '(?:[\w+-]*[/.][\w./+-]*(?:[:(][\d:,]+\)?)?|[a-z][\w+-]*|E): '
  - '(?i:(?:no such|unknown|unrecognized|missing) (?:option|flag|argument|command))'
dated:
  - '\[?\d{2,4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d\S* +'

# An error's explicit cause, and what else in its body may say what it means.
cause:
  - '(?:Caused by: |: [\w.$]+(?:Exception|Error)|nccl[A-Z]\w+: |Original error was: |> \S|\[ERROR\] (?:/|  ))'
  - '\s+(?:\[cause\]: |---> |\(0\) |\w*Error: )'
detail:
  - '\s+(?:code: .[A-Z]|status = |details = )'
# The line below one of these is a cause.
lead:
  - '(?:Last error|Caused by|Database error|In addition: Warning messages?|(?:\d+: )?In .* ):\s*$'
  - 'npm (?:error|ERR!)'

# A headline that is not whole without the line below it.
unfinished:
  - '.*:\s*$'
  - '(?:terminate called after|(?:fail|crit): \S+\[\d+\]$|Error: \w+$)'

# A headline that says less than its cause.
wrapper:
  - '(?:Exception in thread "[^"]*" |Unhandled exception\. )?(?:[\w$]+\.)*(?:Runtime|Execution|Completion|InvocationTarget|UndeclaredThrowable|ExceptionInInitializer|UncheckedIO|Aggregate|TypeInitialization|TargetInvocation|BeanCreation|UnsatisfiedDependency|Spark|Py4JJava|DistBackend|Retry|)(?:Exception|Error)\b'
  - '.*(?:NCCL error|root error\(s\) found|fetch failed)'

# A level, after a header of times, names and brackets. The first group is the level.
level:
  - '(?:(?:\[[^\]]*\]|\{[^}]*\}|\S*[\d.:/|-]\S*|[A-Z][a-z]{2}|\w+ -)\s+){0,8}?[\[<|]?(TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|ERR|SEVERE|CRITICAL|FATAL|PANIC)\b'
  - '(?:\S*\d\S*\s+){0,3}\[(debug|info|notice|warn(?:ing)?|error|crit(?:ical)?|emerg|fatal) *\]'
  - '(?:\S*\d\S*\s+){1,3}(debug|info|warn|error|fatal|panic)[:\t]'
  - '(dbug|info|fail|crit): ' # .NET
  - '(DEBU|INFO|WARN|ERRO|FATA|PANI)\[' # logrus
  - '(?:[\d :.-]+: )?\[?([IWEF])(?:\d{3,4} \d\d:| [\w/]+\.c(?:c|pp):\d)' # glog and klog
  - '([DIWEF]), \[' # Ruby
  - '\S+:\d+:\d+ \[\d+\] (?:\S+ )?NCCL (INFO|WARN)'
  - 'npm (error|ERR)\b'

# These are matched without case, anywhere in a line.
trouble:
  - 'error(?:[^s=_.]|$)|\bfail(?:ed|ure|s\b)|fatal|exception|panic|abort|crash|corrupt|mismatch|illegal|invalid|malformed'
  - "cannot|can't|can not|could ?n[o']t|unable to|not (?:found|permitted|allowed|supported|set|defined|enough|in |a |an |valid|authori)"
  - 'denied|refused|reset by|unreachable|unavailable|unauthori|forbidden|tim(?:ed|ing) out|timeout(?: |\W*$)|deadline exceeded|is lost|fallen off'
  - "no (?:such|space|module|route|matching|rule|valid)|does ?n[o']t exist|missing|is required|unknown|unrecogni|undefined|unexpected"
  - 'out of (?:memory|range|bounds)|exhausted|exceeded|too (?:many|old|large)|unbound|\bbad |double free|overflow|insufficient|assertion|read-only'
retry:
  - '\b(?:retrying|will (?:retry|try again)|trying again|retry in \d)'
winding_down:
  - 'shut|stop|clos(?:e|ing)|clean|clear|delet|remov|exit|terminat|flush|destroy|releas|sync(?:ing|ed) |\bbye\b'
recovery:
  - '^(?:using|falling back|continuing|skipping|ready|connected|recovered)\b|\b(?:is up|is ready|skipped)\W*$'
