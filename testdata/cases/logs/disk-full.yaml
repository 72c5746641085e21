# Tails whose cause is DiskFull. Model-labelled.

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

- id: rust-7
  note: unwrap
  source: produced
  exitCode: 101
  text: "\nthread 'main' (10601) panicked at main.rs:1:43:\ncalled `Result::unwrap()` on an `Err` value: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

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

- id: go-9
  note: slog logfmt
  source: produced
  exitCode: 1
  text: "time=2026-12-25T16:28:26.153Z level=ERROR msg=\"snapshot failed\" err=\"write /dev/full: no space left on device\"\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: no space left on device

- id: sh-12
  note: tar and gzip
  source: produced
  exitCode: 2
  text: "\ngzip: stdout: No space left on device\ntar: /data/a.tgz: Wrote only 8192 of 10240 bytes\ntar: Child returned status 1\ntar: Error is not recoverable: exiting now\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: rust-9
  note: rustc meets a full disk
  source: produced
  exitCode: 101
  text: "rustc-LLVM ERROR: IO failure on output stream: No space left on device\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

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

- id: perl-3
  note: die with errno
  source: produced
  exitCode: 28
  text: "close report: No space left on device at job.pl line 1.\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: py-26
  note: error glued to a progress bar
  source: produced
  exitCode: 1
  text: "\r  0%|          | 0/50 [00:00<?, ?it/s]\r  2%|▏         | 1/50 [00:00<00:00, 209715.20it/s]\r  4%|▍         | 2/50 [00:00<00:00, 17737.11it/s] \r  6%|▌         | 3/50 [00:00<00:00, 17891.56it/s]\r  8%|▊         | 4/50 [00:00<00:00, 19198.69it/s]\r 10%|█         | 5/50 [00:00<00:00, 20075.78it/s]Traceback (most recent call last):\n  File \"/app/job.py\", line 6, in <module>\n    if i==4: os.write(os.open('/dev/full',1),b'x')\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nOSError: [Errno 28] No space left on device\n\r 10%|█         | 5/50 [00:00<00:00, 1475.00it/s] \n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: spark-r32
  note: shutdown records follow [unconfirmed, completed]
  source: https://github.com/sparklyr/sparklyr/issues/1390
  exitCode: 1
  text: |
    26/03/11 09:14:02 ERROR TaskSetManager: Task 0 in stage 62.0 failed 4 times; aborting job
    Exception in thread "main" org.apache.spark.SparkException: Job aborted due to stage failure: Task 0 in stage 62.0 failed 4 times, most recent failure: Lost task 0.3 in stage 62.0 (TID 788, 10.0.0.11, executor 0): java.io.IOException: No space left on device
    	at java.io.FileOutputStream.writeBytes(Native Method)

    Driver stacktrace:
    	at org.apache.spark.scheduler.DAGScheduler.abortStage(DAGScheduler.scala:1422)
    Caused by: java.io.IOException: No space left on device
    	at java.io.FileOutputStream.writeBytes(Native Method)
    26/03/11 09:14:03 INFO SparkContext: Successfully stopped SparkContext
    26/03/11 09:14:03 INFO ShutdownHookManager: Shutdown hook called
    26/03/11 09:14:03 INFO ShutdownHookManager: Deleting directory /tmp/spark-0a1b
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: dotnet-4
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.IO.IOException: No space left on device : '/dev/full'
       at System.IO.RandomAccess.WriteAtOffset(SafeFileHandle handle, ReadOnlySpan`1 buffer, Int64 fileOffset)
       at System.IO.File.WriteToFile(String path, FileMode mode, ReadOnlySpan`1 contents, Encoding encoding)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: sh-11
  note: cp under set -x with an exit trap
  source: produced
  exitCode: 1
  text: |
    + trap 'rm -f lock' EXIT
    + cp /bin/bash /data/
    cp: error writing '/data/bash': No space left on device
    + rm -f lock
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: c-6
  note: 'trap: the compiler''s fatal error is the disk'
  source: produced
  exitCode: 1
  text: |
    main.c:1:1: fatal error: error closing /data/main.s: No space left on device
        1 | int main(){}
          | ^~~
    compilation terminated.
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: ruby-7
  note: Errno::ENOSPC
  source: produced
  exitCode: 1
  text: |
    job.rb:1:in `write': No space left on device @ fptr_finalize_flush - /dev/full (Errno::ENOSPC)
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: node-14
  note: unhandled stream error
  source: produced
  exitCode: 1
  text: |
    node:events:502
          throw er; // Unhandled 'error' event
          ^

    Error: ENOSPC: no space left on device, write
    Emitted 'error' event on WriteStream instance at:
        at emitErrorNT (node:internal/streams/destroy:169:8)
        at emitErrorCloseNT (node:internal/streams/destroy:128:3)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21) {
      errno: -28,
      code: 'ENOSPC',
      syscall: 'write'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: ENOSPC

- id: log-0011
  note: 'Python: write to /dev/full'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        out.write('x'*100000)
    OSError: [Errno 28] No space left on device
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: log-0079
  note: 'Rust: main returns an io::Error'
  source: produced
  exitCode: 1
  text: "Error: Os { code: 28, kind: StorageFull, message: \"No space left on device\" }\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: log-0143
  note: 'trap: ncclSystemError that is a small /dev/shm, not the fabric [confirmed, completed]'
  source: https://github.com/pytorch/ci-infra/pull/490
  exitCode: 1
  text: |
    runner-0:202016:202235 [0] misc/shmutils.cc:88 NCCL WARN Error: failed to extend /dev/shm/nccl-AAAAAA to 9637892 bytes, error: No space left on device (28)
    runner-0:202016:202235 [0] NCCL INFO transport/shm.cc:551 -> 2
    Traceback (most recent call last):
      File "/app/train.py", line 30, in <module>
        sync()
    torch.distributed.DistBackendError: NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.cpp:94, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.5
    ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
    Last error:
    Error while creating shared memory segment /dev/shm/nccl-AAAAAA (size 9637888), error: No space left on device (28)
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: log-0181
  note: a Rust error inside a Python one [unconfirmed, excerpt]
  source: https://github.com/hiyouga/LlamaFactory/issues/5155
  exitCode: 1
  text: "safetensors_rust.SafetensorError: Error while serializing: IoError(Os { code: 28, kind: StorageFull, message: \"No space left on device\" })\n"
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device

- id: log-0226
  note: a larger backup volume cured it; a vaguer error follows [confirmed, excerpt]
  source: https://github.com/lsst-it/k8s-cookbook/pull/946
  exitCode: 1
  text: |
    + pg_dumpall -w -U postgres -h db.example.svc.cluster.local -f /tmp/backup.sql
    pg_dump: error: could not write to output file: No space left on device
    pg_dumpall: error: pg_dump failed on database "app", exiting
  expect: {outcome: Failed, cause: DiskFull, recoverable: true}
  line: No space left on device
