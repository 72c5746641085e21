# Tails whose cause is OutOfMemory. Model-labelled.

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

- id: ruby-6
  note: NoMemoryError
  source: produced
  exitCode: 1
  text: "job.rb: failed to allocate memory (NoMemoryError)\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: failed to allocate memory

- id: r-4
  note: big matrix
  source: produced
  exitCode: 1
  text: |
    Error: cannot allocate vector of size 745.1 Gb
    Execution halted
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: cannot allocate vector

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

- id: c-4
  note: perror after malloc
  source: produced
  exitCode: 1
  text: "job: malloc: Cannot allocate memory\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Cannot allocate memory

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

- id: java-10
  note: ExitOnOutOfMemoryError, exit 3
  source: produced
  exitCode: 3
  text: |
    Picked up JAVA_TOOL_OPTIONS: -Xmx16m -XX:+ExitOnOutOfMemoryError
    Terminating due to java.lang.OutOfMemoryError: Java heap space
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Java heap space

- id: php-4
  note: memory_limit
  source: produced
  exitCode: 255
  text: "PHP Fatal error:  Allowed memory size of 16777216 bytes exhausted (tried to allocate 268439552 bytes) in /app/job.php on line 2\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Allowed memory size

- id: torch-3
  note: 'trap: the CPU allocator, not a GPU'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/train.py", line 2, in <module>
        torch.ones(1<<40)
    RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 4398046511104 bytes. Error code 12 (Cannot allocate memory)
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: allocate memory

- id: cpp-2
  note: abort under a shell
  source: produced
  exitCode: 134
  text: |
    building index
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
    run.sh: line 3:  9257 Aborted                 ./job
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: std::bad_alloc

- id: java-11
  note: the JVM cannot start
  source: produced
  exitCode: 1
  text: |
    Error occurred during initialization of VM
    Could not reserve enough space for 8388608KB object heap
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Could not reserve enough space

- id: node-13
  note: buffers under ulimit -v
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    const a=[];for(;;)a.push(new ArrayBuffer(2e9))
                             ^

    RangeError: Array buffer allocation failed
        at new ArrayBuffer (<anonymous>)
        at Object.<anonymous> (/app/index.js:1:26)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49

    Node.js v20.20.2
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Array buffer allocation failed

- id: node-12
  note: V8 heap under a shell
  source: produced
  exitCode: 134
  text: "\n<--- Last few GCs --->\n\n[7742:0x2427a110]       67 ms: Mark-Compact 17.0 (49.7) -> 16.6 (49.5) MB, 6.20 / 0.00 ms  (+ 0.0 ms in 1 steps since start of marking, biggest step 0.0 ms, walltime since start of marking 26 ms) (average mu = 1.000, current mu = 1.000) finalize increment[7742:0x2427a110]      101 ms: Mark-Compact 32.3 (49.5) -> 31.8 (65.2) MB, 25.28 / 0.00 ms  (average mu = 0.260, current mu = 0.260) allocation failure; scavenge might not succeed\n\n\n<--- JS stacktrace --->\n\nFATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory\n----- Native stack trace -----\n\n 1: 0xb78db3 node::OOMErrorHandler(char const*, v8::OOMDetails const&) [node]\n 2: 0xee8300 v8::Utils::ReportOOMFailure(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 3: 0xee85e7 v8::internal::V8::FatalProcessOutOfMemory(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 4: 0x10fb205  [node]\n 5: 0x1113088 v8::internal::Heap::CollectGarbage(v8::internal::AllocationSpace, v8::internal::GarbageCollectionReason, v8::GCCallbackFlags) [node]\n 6: 0x10e91f1 v8::internal::HeapAllocator::AllocateRawWithLightRetrySlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 7: 0x10ea385 v8::internal::HeapAllocator::AllocateRawWithRetryOrFailSlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 8: 0x10c78d6 v8::internal::Factory::NewFillerObject(int, v8::internal::AllocationAlignment, v8::internal::AllocationType, v8::internal::AllocationOrigin) [node]\n 9: 0x15247d6 v8::internal::Runtime_AllocateInYoungGeneration(int, unsigned long*, v8::internal::Isolate*) [node]\n10: 0x195e476  [node]\nrun.sh: line 1:  7742 Aborted                 node --max-old-space-size=20 index.js\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: JavaScript heap out of memory

- id: sh-21
  note: coreutils under ulimit -v
  source: produced
  exitCode: 1
  text: "dd: memory exhausted by input buffer of size 1073741824 bytes (1.0 GiB)\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: memory exhausted

- id: dotnet-3
  note: heap hard limit
  source: produced
  exitCode: 134
  text: "Out of memory.\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: ut of memory

- id: py-23
  note: numpy refuses an array
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        numpy.ones((400000,400000))
      File "/usr/local/lib/python3.11/site-packages/numpy/core/numeric.py", line 205, in ones
        a = empty(shape, dtype, order)
            ^^^^^^^^^^^^^^^^^^^^^^^^^^
    numpy.core._exceptions._ArrayMemoryError: Unable to allocate 1.16 TiB for an array with shape (400000, 400000) and data type float64
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Unable to allocate

- id: rust-3
  note: allocator aborts
  source: produced
  exitCode: 134
  text: |
    memory allocation of 8589934592 bytes failed
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: memory allocation of

- id: log-0010
  note: 'Python: allocation refused under ulimit -v; bare exception name'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        rows.append(bytearray(50_000_000))
                    ^^^^^^^^^^^^^^^^^^^^^
    MemoryError
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: MemoryError

- id: log-0054
  note: JVM heap under -Xmx16m
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
    	at Job.main(Job.java:5)
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Java heap space

- id: log-0066
  note: V8 heap; exit 134 would otherwise be Crashed
  source: produced
  exitCode: 134
  text: "\n<--- Last few GCs --->\n\n[5828:0x11dd5110]      136 ms: Mark-Compact 23.9 (40.8) -> 23.9 (56.8) MB, 30.34 / 0.00 ms  (average mu = 0.280, current mu = 0.071) allocation failure; scavenge might not succeed\n\n\n<--- JS stacktrace --->\n\nFATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory\n----- Native stack trace -----\n\n 1: 0xb78db3 node::OOMErrorHandler(char const*, v8::OOMDetails const&) [node]\n 2: 0xee8300 v8::Utils::ReportOOMFailure(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 3: 0xee85e7 v8::internal::V8::FatalProcessOutOfMemory(v8::internal::Isolate*, char const*, v8::OOMDetails const&) [node]\n 4: 0x10fb205  [node]\n 5: 0x1113088 v8::internal::Heap::CollectGarbage(v8::internal::AllocationSpace, v8::internal::GarbageCollectionReason, v8::GCCallbackFlags) [node]\n 6: 0x10e91f1 v8::internal::HeapAllocator::AllocateRawWithLightRetrySlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 7: 0x10ea385 v8::internal::HeapAllocator::AllocateRawWithRetryOrFailSlowPath(int, v8::internal::AllocationType, v8::internal::AllocationOrigin, v8::internal::AllocationAlignment) [node]\n 8: 0x10c69a6 v8::internal::Factory::AllocateRaw(int, v8::internal::AllocationType, v8::internal::AllocationAlignment) [node]\n 9: 0x10b7e4a v8::internal::FactoryBase<v8::internal::Factory>::AllocateRawArray(int, v8::internal::AllocationType, v8::internal::AllocationAlignment) [node]\n10: 0x10b7fb4 v8::internal::FactoryBase<v8::internal::Factory>::NewFixedArrayWithFiller(v8::internal::Handle<v8::internal::Map>, int, v8::internal::Handle<v8::internal::Oddball>, v8::internal::AllocationType) [node]\n11: 0x1297c5f  [node]\n12: 0x12a52a3  [node]\n13: 0x12c0c2b  [node]\n14: 0x12cbb55 v8::internal::ArrayConstructInitializeElements(v8::internal::Handle<v8::internal::JSArray>, v8::internal::Arguments<(v8::internal::ArgumentsType)1>*) [node]\n15: 0x1512628 v8::internal::Runtime_NewArray(int, unsigned long*, v8::internal::Isolate*) [node]\n16: 0x195e476  [node]\n"
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: JavaScript heap out of memory

- id: log-0085
  note: 'C++: uncaught bad_alloc, exit 134'
  source: produced
  exitCode: 134
  text: |
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: std::bad_alloc

- id: log-0163
  note: 'trap: an ImportError that is want of memory [unconfirmed, excerpt]'
  source: https://github.com/single-cell-genetics/vireo/issues/22
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/plot.py", line 45, in plot
        import matplotlib.pyplot
      File "/app/.venv/lib/python3/site-packages/matplotlib/__init__.py", line 174, in <module>
      File "/app/.venv/lib/python3/site-packages/matplotlib/__init__.py", line 159, in _check_versions
    ImportError: /app/.venv/lib/python3/site-packages/matplotlib/ft2font.cpython-37m-x86_64-linux-gnu.so: failed to map segment from shared object: Cannot allocate memory
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: Cannot allocate memory

- id: log-0172
  note: 'trap: npm''s epilogue follows the real error [confirmed, excerpt]'
  source: https://github.com/drawdb-io/drawdb/issues/360
  exitCode: 1
  text: |
    <--- Last few GCs --->

    [17:0x7f0000ef66a0]    77411 ms: Mark-Compact (reduce) 1998.1 (2091.1) -> 1998.1 (2091.1) MB, 2526.20 / 0.00 ms  (average mu = 0.513, current mu = 0.007) allocation failure; scavenge might not succeed


    <--- JS stacktrace --->

    FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory
    ----- Native stack trace -----

    npm error path /app
    npm error command failed
    npm error signal SIGABRT
    npm error command sh -c vite build
    npm error A complete log of this run can be found in: /app/.npm/_logs/2025-03-14T07_19_29_903Z-debug-0.log
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: JavaScript heap out of memory

- id: log-0174
  note: 'R: the matrix exceeds the memory [confirmed, completed]'
  source: https://github.com/RausellLab/CelliD/issues/7
  exitCode: 1
  text: |
    Error: cannot allocate vector of size 4.5 Gb
    Execution halted
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true}
  line: cannot allocate vector of size
