# Tails whose cause is GpuFault. Model-labelled.

- id: gpu-r8
  note: NVLink, under torchrun [unconfirmed, completed]
  source: https://github.com/MIC-DKFZ/nnUNet/issues/1519
  exitCode: 1
  text: |
    [rank3]: Traceback (most recent call last):
    [rank3]:   File "/app/main.py", line 84, in <module>
    [rank3]:     main()
    [rank3]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    [rank3]:     return forward_call(*args, **kwargs)
    [rank3]: RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution
    [rank3]: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    [rank3]: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    [rank3]: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
    [rank3]: 
    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 3 (pid: 71) of binary: /usr/local/bin/python3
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
      rank      : 3 (local_rank: 3)
      exitcode  : 1 (pid: 71)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable NVLink error

- id: gpu-r12
  note: a preflight script prints the kernel lines [unconfirmed, completed]
  source: https://github.com/NVIDIA/open-gpu-kernel-modules/issues/1151
  exitCode: 1
  text: |
    + dmesg
    + grep Xid
    [ 1843.308145] NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.
    + exit 1
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: fallen off the bus

- id: gpu-r9
  note: glog check [unconfirmed, completed]
  source: https://github.com/PaddlePaddle/Paddle/issues/10239
  exitCode: 134
  text: |
    F0311 09:12:54.043815    31 hl_cuda_device.cc:565] Check failed: cudaSuccess == cudaStat (0 vs. 39) Cuda Error: uncorrectable ECC error encountered
    *** Check failure stack trace: ***
        @     0x7f000077f66d  google::LogMessage::Fail()
        @     0x7f000078462e  google::LogMessageFatal::~LogMessageFatal()
        @     0x55000057fde4  (unknown)
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: gpu-r11
  note: Julia [unconfirmed, completed]
  source: https://github.com/JuliaGPU/CUDAdrv.jl/issues/106
  exitCode: 1
  text: |
    ERROR: LoadError: CUDA error: uncorrectable ECC error encountered (code #214, ERROR_ECC_UNCORRECTABLE)
    Stacktrace:
     [1] macro expansion at /app/src/base.jl:148 [inlined]
     [2] _start() at ./client.jl:371
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: gpu-r10
  note: after loading [unconfirmed, completed]
  source: https://github.com/zai-org/ChatGLM3/issues/681
  exitCode: 1
  text: "\rLoading checkpoint shards: 100%|██████████| 4/4 [00:05<00:00,  1.27s/it]\nTraceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: uncorrectable ECC error encountered\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: gpu-r13
  note: NVML in a JSON record [unconfirmed, completed]
  source: https://github.com/leptonai/gpud/issues/604
  exitCode: 1
  text: "{\"level\":\"fatal\",\"ts\":1773220442.1,\"msg\":\"preflight failed\",\"error\":\"failed to get device remapped rows: ERROR_GPU_IS_LOST\"}\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: GPU_IS_LOST

- id: log-0107
  note: ECC fault; the same job ran on other hardware [confirmed, completed]
  source: https://github.com/vllm-project/vllm/issues/5222
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/serve.py", line 12, in <module>
        main()
      File "/app/.venv/lib/python3/site-packages/vllm/worker/worker.py", line 106, in init_device
    RuntimeError: CUDA error: uncorrectable ECC error encountered
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    For debugging consider passing CUDA_LAUNCH_BLOCKING=1.
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: log-0109
  note: TensorFlow aborts on an ECC fault; another machine cured it [confirmed, excerpt]
  source: https://github.com/nagadit/DeepFaceLab_Linux/issues/89
  exitCode: 134
  text: "F tensorflow/stream_executor/lib/statusor.cc:34] Attempting to fetch value instead of handling error Internal: failed initializing StreamExecutor for CUDA device ordinal 0: Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_ECC_UNCORRECTABLE: uncorrectable ECC error encountered\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: CUDA_ERROR_ECC_UNCORRECTABLE

- id: log-0111
  note: 'trap: the NCCL watchdog reports it, but the fault is this pod''s own GPU [unconfirmed, excerpt]'
  source: https://github.com/kohya-ss/sd-scripts/issues/1434
  exitCode: 134
  text: "  File \"/app/model.py\", line 257, in embed\n    x = x / scale\nRuntimeError: CUDA error: uncorrectable ECC error encountered\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1.\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n[E ProcessGroupNCCL.cpp:916] [Rank 1] NCCL watchdog thread terminated with exception: CUDA error: uncorrectable ECC error encountered\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1.\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\nException raised from c10_cuda_check_implementation at ../c10/cuda/CUDAException.cpp:44 (most recent call first):\nframe #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x57 (0x7f0000084617 in /app/.venv/lib/python3/site-packages/torch/lib/libc10.so)\nframe #1: c10::detail::torchCheckFail(char const*, char const*, unsigned int, std::string const&) + 0x64 (0x7f000003f98d in /app/.venv/lib/python3/site-packages/torch/lib/libc10.so)\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: uncorrectable ECC error

- id: log-0230
  note: nvidia-smi on a GPU that dropped out [confirmed, excerpt]
  source: https://github.com/JosephKJ/OWOD/issues/81
  exitCode: 15
  text: "Unable to determine the device handle for GPU 0000:02:00.0: GPU is lost. Reboot the system to recover this GPU\n"
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}
  line: GPU is lost
