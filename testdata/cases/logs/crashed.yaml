# Tails whose cause is Crashed. Model-labelled.

- id: c-3
  note: assert aborts
  source: produced
  exitCode: 134
  text: "job: main.c:2: main: Assertion `!no_space_left' failed.\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: Assertion

- id: dotnet-1
  note: unhandled exception aborts
  source: produced
  exitCode: 134
  text: |
    Unhandled exception. System.NullReferenceException: Object reference not set to an instance of an object.
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: NullReferenceException

- id: cpp-1
  note: uncaught exception
  source: produced
  exitCode: 134
  text: |
    terminate called after throwing an instance of 'std::out_of_range'
      what():  vector::_M_range_check: __n (which is 4) >= this->size() (which is 0)
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: out_of_range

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

- id: c-8
  note: 'trap: segfault after a handled allocation failure'
  source: produced
  exitCode: 139
  text: "warning: hugepages: Cannot allocate memory, using small pages\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: ''

- id: rust-8
  note: abort that is not memory
  source: produced
  exitCode: 134
  text: "\nthread 'main' (10606) has overflowed its stack\nfatal runtime error: stack overflow, aborting\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: stack overflow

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

- id: c-5
  note: 'trap: a heap abort is not want of memory'
  source: produced
  exitCode: 134
  text: "free(): double free detected in tcache 2\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: double free

- id: log-0083
  note: 'trap: segfault after a handled dlopen warning'
  source: produced
  exitCode: 139
  text: "warning: libfast.so: cannot open shared object file: No such file or directory; using the slow path\n"
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: ''

- id: log-0212
  note: 'trap: a database failure is printed, and then the JVM itself crashes [unconfirmed, completed]'
  source: https://github.com/open-metadata/OpenMetadata/issues/191
  exitCode: 134
  text: |
    Unable to obtain connection from database (jdbc:mysql://localhost/app_db?useSSL=false) for user 'app': Communications link failure
    SQL State  : 08S01
    Error Code : 0
    Message    : Communications link failure

    #
    # A fatal error has been detected by the Java Runtime Environment:
    #
    #  SIGSEGV (0xb) at pc=0x0000004014ec3200, pid=36, tid=69
    #
    # JRE version: OpenJDK Runtime Environment 18.9 (11.0.12+7) (build 11.0.12+7)
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true}
  line: SIGSEGV
