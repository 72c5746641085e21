# How lines are laid out. Each list is joined into one regular expression, which is matched from the start of a line.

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

# A level, after a header of times, names and brackets. The first group is the level.
level:
  - '(?:(?:\[[^\]]*\]|\{[^}]*\}|\S*[\d.:/|-]\S*|[A-Z][a-z]{2}|UTC|GMT|\w+ -)\s+){0,8}?[\[<|]?(TRACE|DEBUG|LOG|HINT|DETAIL|INFO|Note|NOTICE|Warning|WARN(?:ING)?|ERROR|ERR|SEVERE|CRITICAL|FATAL|PANIC)\b'
  - '(?:\S*\d\S*\s+){0,3}\[(debug|info|notice|warn(?:ing)?|error|crit(?:ical)?|emerg|fatal) *\]'
  - '(?:\S*\d\S*\s+){1,3}(debug|info|warn|error|fatal|panic)[:\t]'
  - '(dbug|info|fail|crit): ' # .NET
  - '(DEBU|INFO|WARN|ERRO|FATA|PANI)\[' # logrus
  - '(?:[\d :.-]+: )?\[?([IWEF])(?:\d{3,4} \d\d:| [\w/]+\.c(?:c|pp):\d)' # glog and klog
  - '([DIWEF]), \[' # Ruby
  - '\S+:\d+:\d+ \[\d+\] (?:\S+ )?NCCL (INFO|WARN)'
  - 'npm (error|ERR)\b'

# The kubelet sends its own complaint in the place of a log, with status 200.
lost:
  - '(?:unable to retrieve container logs for |failed to (?:try resolving symlinks in path|get container logs|get parse function))'
  - 'failed to (?:open|read|seek -?\d+ in|tail -?\d+ lines of) log file "(?:\w:)?[/\\]+var[/\\]'

# What in the body of an error may say what it means, besides its causes.
detail:
  - '\s+(?:code: .[A-Z]|status = |details = )'
cause:
  - '(?:> \S|\[ERROR\] (?:/|  )|\s+\w*Error: )'
# The line below one of these is a cause.
lead:
  - '(?:Last error|Caused by|Database error|In addition: Warning messages?|(?:\d+: )?In .* ):\s*$'

# A headline that is not whole without the line below it.
unfinished:
  - '.*:\s*$'
  - '(?:terminate called after|(?:fail|crit): \S+\[\d+\]$|Error: \w+$)'

# A headline that says less than its cause.
wrapper:
  - '(?:Exception in thread "[^"]*" |Unhandled exception\. )?(?:[\w$]+\.)*(?:Runtime|Execution|Completion|InvocationTarget|UndeclaredThrowable|ExceptionInInitializer|UncheckedIO|Aggregate|TypeInitialization|TargetInvocation|BeanCreation|UnsatisfiedDependency|Spark|Py4JJava|DistBackend|Retry|)(?:Exception|Error)\b'
  - '.*(?:NCCL error|root error\(s\) found|fetch failed)'
