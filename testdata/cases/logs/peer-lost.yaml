# Tails whose cause is PeerLost. Model-labelled.

- id: nccl-r27
  note: later watchdog lines follow [unconfirmed, completed]
  source: https://github.com/hiyouga/LlamaFactory/issues/6269
  exitCode: 134
  text: |
    [rank2]:[E311 09:14:01.715298746 ProcessGroupNCCL.cpp:607] [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [PG 1 Rank 2] Exception (either an error or timeout) detected by watchdog at work: 412, last enqueued NCCL work: 414, last completed NCCL work: 411.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [Rank 2] Some NCCL operations have failed or timed out. Due to the asynchronous nature of CUDA kernels, subsequent GPU operations might run on corrupted/incomplete data.
    [rank2]:[E311 09:14:01.815588844 ProcessGroupNCCL.cpp:1664] [Rank 2] To avoid data inconsistency, we are taking the entire process down.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective

- id: nccl-r25
  note: the watchdog aborts [unconfirmed, completed]
  source: https://github.com/NVIDIA/Megatron-LM/issues/935
  exitCode: 134
  text: "terminate called after throwing an instance of 'c10::DistBackendError'\n  what():  [PG 1 Rank 2] Process group watchdog thread terminated with exception: [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.\nException raised from checkTimeout at ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:525 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f0000198969 in /usr/local/lib/python3.11/site-packages/torch/lib/libc10.so)\nframe #1: c10d::ProcessGroupNCCL::ncclCommWatchdog() + 0x10f (0x7f00002a9a0f in /usr/local/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so)\nframe #2: clone + 0x44 (0x7f000036aa04 in /usr/lib/x86_64-linux-gnu/libc.so.6)\n\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective

- id: nccl-r30
  note: 'bare exception name [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/dynamic_rendezvous.py", line 412, in run
        raise RendezvousTimeoutError
    torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: RendezvousTimeoutError

- id: nccl-r28
  note: rendezvous chain [unconfirmed, completed]
  source: https://github.com/pytorch/pytorch/issues/69197
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
        return getattr(self._store, store_op)(*args, **kwargs)
    RuntimeError: connect() timed out. Original timeout was 60000 ms.

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
        raise RendezvousConnectionError(
    torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: connection to the C10d store has failed

- id: torch-4
  note: 'gloo: a rank stalls'
  source: produced
  exitCode: 1
  text: |
    [W1225 16:28:44.535298507 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/train.py", line 7, in <module>
    [rank0]:     time.sleep(5) if r else d.all_reduce(torch.ones(1),group=g)
    [rank0]:                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py", line 83, in wrapper
    [rank0]:     return func(*args, **kwargs)
    [rank0]:            ^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 3252, in all_reduce
    [rank0]:     work.wait()
    [rank0]: RuntimeError: [/home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/third_party/gloo/gloo/transport/tcp/unbound_buffer.cc:78] Timed out waiting 2000ms for recv operation to complete
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Timed out waiting

- id: nccl-r29
  note: Ray prefix on a lost store [unconfirmed, completed]
  source: https://github.com/meta-pytorch/torchx/issues/540
  exitCode: 1
  text: |
    (CommandActor pid=552, ip=10.0.0.8) Traceback (most recent call last):
    (CommandActor pid=552, ip=10.0.0.8)   File "/app/main.py", line 84, in <module>
    (CommandActor pid=552, ip=10.0.0.8)     main()
    (CommandActor pid=552, ip=10.0.0.8)   File "/usr/local/lib/python3.11/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 412, in _call_store
    (CommandActor pid=552, ip=10.0.0.8)     raise RendezvousConnectionError(
    (CommandActor pid=552, ip=10.0.0.8) torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: connection to the C10d store has failed

- id: nccl-r26
  note: abort, then torchrun [unconfirmed, completed]
  source: https://github.com/arrival-ltd/catalyst-rl-tutorial/issues/15
  exitCode: 1
  text: |
    terminate called after throwing an instance of 'c10::DistBackendError'
      what():  [PG 1 Rank 2] Process group watchdog thread terminated with exception: [Rank 2] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=412, OpType=BROADCAST, NumelIn=4096, NumelOut=4096, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
    Exception raised from checkTimeout at ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:525 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f0000198969 in /usr/local/lib/python3.11/site-packages/torch/lib/libc10.so)
    frame #1: c10d::ProcessGroupNCCL::ncclCommWatchdog() + 0x10f (0x7f00002a9a0f in /usr/local/lib/python3.11/site-packages/torch/lib/libtorch_cuda.so)
    frame #2: clone + 0x44 (0x7f000036aa04 in /usr/lib/x86_64-linux-gnu/libc.so.6)

    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: -6) local_rank: 2 (pid: 71) of binary: /usr/local/bin/python3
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
      rank      : 2 (local_rank: 2)
      exitcode  : -6 (pid: 71)
      error_file: <N/A>
      traceback : Signal 6 (SIGABRT) received by PID 71
    ============================================================
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective

- id: torch-5
  note: the rendezvous never appears
  source: produced
  exitCode: 1
  text: "\n[E1225 16:28:47.179940529 socket.cpp:1028] [c10d] The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\n[E1225 16:28:47.180110903 TCPStore.cpp:328] [c10d] TCP client failed to connect/validate to host 127.0.0.1:29512 - timed out (try=1, timeout=2000ms): The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\nException raised from throwTimeoutError at /home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/torch/csrc/distributed/c10d/socket.cpp:1030 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0xac (0x7f94d9781f7c in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #1: c10::DistError::DistError(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0x81 (0x7f94d9783171 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #2: c10::DistNetworkError::DistNetworkError(c10::SourceLocation, std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >) + 0x81 (0x7f94d97836f1 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libc10.so)\nframe #3: <unknown function> + 0x1679195 (0x7f94cb479195 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #4: <unknown function> + 0x739597b (0x7f94d119597b in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #5: <unknown function> + 0x7395c09 (0x7f94d1195c09 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #6: <unknown function> + 0x7396139 (0x7f94d1196139 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #7: <unknown function> + 0x72f99a2 (0x7f94d10f99a2 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #8: c10d::TCPStore::TCPStore(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >, c10d::TCPStoreOptions const&) + 0x453 (0x7f94d1101c53 in /opt/conda/lib/python3.12/site-packages/torch/../../.././libtorch_cpu.so)\nframe #9: <unknown function> + 0xfe9e92 (0x7f94da7e9e92 in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #10: <unknown function> + 0x471bba (0x7f94d9c71bba in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #11: <unknown function> + 0x2199bb (0x5572899599bb in /opt/conda/bin/python)\nframe #12: <unknown function> + 0x24fd74 (0x55728998fd74 in /opt/conda/bin/python)\nframe #13: <unknown function> + 0x24f83e (0x55728998f83e in /opt/conda/bin/python)\nframe #14: _PyObject_Call + 0x11c (0x5572899777dc in /opt/conda/bin/python)\nframe #15: <unknown function> + 0x234a0b (0x557289974a0b in /opt/conda/bin/python)\nframe #16: <unknown function> + 0x1fa6df (0x55728993a6df in /opt/conda/bin/python)\nframe #17: <unknown function> + 0x470de9 (0x7f94d9c70de9 in /opt/conda/lib/python3.12/site-packages/torch/../../../libtorch_python.so)\nframe #18: _PyObject_MakeTpCall + 0x2ab (0x55728993a38b in /opt/conda/bin/python)\nframe #19: _PyEval_EvalFrameDefault + 0x9f1 (0x557289944941 in /opt/conda/bin/python)\nframe #20: <unknown function> + 0x27126e (0x5572899b126e in /opt/conda/bin/python)\nframe #21: <unknown function> + 0x22510b (0x55728996510b in /opt/conda/bin/python)\nframe #22: PyObject_Vectorcall + 0x2e (0x55728995989e in /opt/conda/bin/python)\nframe #23: _PyEval_EvalFrameDefault + 0x9f1 (0x557289944941 in /opt/conda/bin/python)\nframe #24: PyEval_EvalCode + 0x99 (0x5572899ff649 in /opt/conda/bin/python)\nframe #25: <unknown function> + 0x2fd1f9 (0x557289a3d1f9 in /opt/conda/bin/python)\nframe #26: <unknown function> + 0x2f79c7 (0x557289a379c7 in /opt/conda/bin/python)\nframe #27: <unknown function> + 0x2f4680 (0x557289a34680 in /opt/conda/bin/python)\nframe #28: _PyRun_SimpleFileObject + 0x1c7 (0x557289a343c7 in /opt/conda/bin/python)\nframe #29: _PyRun_AnyFileObject + 0x44 (0x557289a341a4 in /opt/conda/bin/python)\nframe #30: Py_RunMain + 0x3a4 (0x557289a30b24 in /opt/conda/bin/python)\nframe #31: Py_BytesMain + 0x35 (0x5572899e7335 in /opt/conda/bin/python)\nframe #32: <unknown function> + 0x2724a (0x7f94e2d8a24a in /lib/x86_64-linux-gnu/libc.so.6)\nframe #33: __libc_start_main + 0x85 (0x7f94e2d8a305 in /lib/x86_64-linux-gnu/libc.so.6)\nframe #34: <unknown function> + 0x2a71a4 (0x5572899e71a4 in /opt/conda/bin/python)\n\nTraceback (most recent call last):\n  File \"/app/train.py\", line 3, in <module>\n    torch.distributed.init_process_group('gloo',init_method='tcp://127.0.0.1:29512',rank=1,world_size=2,timeout=datetime.timedelta(seconds=2))\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py\", line 83, in wrapper\n    return func(*args, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py\", line 97, in wrapper\n    func_return = func(*args, **kwargs)\n                  ^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py\", line 1892, in init_process_group\n    store, rank, world_size = next(rendezvous_iterator)\n                              ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/rendezvous.py\", line 232, in _tcp_rendezvous_handler\n    store = _create_c10d_store(\n            ^^^^^^^^^^^^^^^^^^^\n  File \"/opt/conda/lib/python3.12/site-packages/torch/distributed/rendezvous.py\", line 199, in _create_c10d_store\n    return TCPStore(\n           ^^^^^^^^^\ntorch.distributed.DistNetworkError: The client socket has timed out after 2000ms while trying to connect to (127.0.0.1, 29512).\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: timed out

- id: torch-7
  note: 'gloo: a rank exits before a barrier'
  source: produced
  exitCode: 1
  text: |
    [W1225 16:31:37.936295515 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/train.py", line 6, in <module>
    [rank0]:     time.sleep(.5);os._exit(1) if r else d.barrier()
    [rank0]:                                          ^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/c10d_logger.py", line 83, in wrapper
    [rank0]:     return func(*args, **kwargs)
    [rank0]:            ^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/opt/conda/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 5356, in barrier
    [rank0]:     work.wait()
    [rank0]: RuntimeError: [/home/conda/feedstock_root/build_artifacts/libtorch_1786372131199/work/third_party/gloo/gloo/transport/tcp/pair.cc:537] Read error [127.0.0.1]:17330: Connection reset by peer. This is typically caused by a remote worker hanging or bugs in the application. Check the logs of the remote worker before reporting an error. GLHF! 🏖️
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: by peer

- id: log-0052
  note: 'gloo: rank 0''s log after rank 1 died in another process'
  source: produced
  exitCode: 1
  text: |
    [W1225 10:44:00.839792161 socket.cpp:207] [c10d] The hostname of the client socket cannot be retrieved. err=-3
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/job.py", line 5, in <module>
    [rank0]:     d.all_reduce(torch.ones(4))
    [rank0]:   File "/app/.venv/lib/python3.12/site-packages/torch/distributed/c10d_logger.py", line 83, in wrapper
    [rank0]:     return func(*args, **kwargs)
    [rank0]:            ^^^^^^^^^^^^^^^^^^^^^
    [rank0]:   File "/app/.venv/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 3252, in all_reduce
    [rank0]:     work.wait()
    [rank0]: RuntimeError: [/app/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:537] Read error [127.0.0.1]:36014: Connection reset by peer. This is typically caused by a remote worker hanging or bugs in the application. Check the logs of the remote worker before reporting an error. GLHF! 🏖️
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: by peer

- id: log-0132
  note: the cause was InfiniBand on other nodes, which this log cannot show [confirmed, excerpt]
  source: https://github.com/NVIDIA/nccl/issues/2076
  exitCode: 1
  text: |
    torch.distributed.DistBackendError: NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.hpp:268, remote process exited or there was a network error, NCCL version 2.21.5
    ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.
    Last error:
    socketProgressOpt: Call to recv from 10.0.0.21<33759> failed : Connection reset by peer
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: remote process exited or there was a network error

- id: log-0134
  note: 'trap: the error is glued to the end of a progress bar [unconfirmed, excerpt]'
  source: https://github.com/pytorch/pytorch/issues/118369
  exitCode: 134
  text: "\rEpoch 0:   6%|██        | 32040/500150 [6:28:43<94:39:17,  1.37it/s, loss=2.6][E ProcessGroupNCCL.cpp:458] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=96120, OpType=ALLREDUCE, Timeout(ms)=1800000) ran for 25624887 milliseconds before timing out.\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Watchdog caught collective operation timeout

- id: log-0136
  note: 'same wording, but in the report the sender exits without waiting: seemingly a bug of the user [unconfirmed, excerpt]'
  source: https://github.com/pytorch/pytorch/issues/75512
  exitCode: 1
  text: "  File \"/app/.venv/lib/python3/site-packages/torch/distributed/distributed_c10d.py\", line 1002, in recv\nRuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.0.30]:28048\n"
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: Connection closed by peer

- id: log-0138
  note: an MPI launcher after a worker crashed [confirmed, excerpt]
  source: https://github.com/kubeflow/mpi-operator/issues/152
  exitCode: 1
  text: |
    ORTE has lost communication with a remote daemon.

      HNP daemon   : [[43015,0],0] on node train-launcher
      Remote daemon: [[43015,0],20] on node train-worker-19

    This is usually due to either a failure of the TCP network
    connection to the node, or possibly an internal failure of
    the daemon itself. We cannot recover from this failure, and
    therefore will terminate the job.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: ORTE has lost communication

- id: log-0140
  note: a peer never joined [confirmed, excerpt]
  source: https://github.com/pytorch/pytorch/pull/111805
  exitCode: 1
  text: |
    creating store
    torch.distributed.DistStoreError: Timed out after 6 seconds waiting for workers. 1/2 workers joined.
  expect: {outcome: Failed, cause: PeerLost, origin: Unknown, recoverable: true}
  line: waiting for workers
