# Tails whose cause is GpuUnavailable. Model-labelled.

- id: gpu-r21
  note: 'Ray prefix [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: "\u001b[36m(Worker pid=311)\u001b[0m Traceback (most recent call last):\n\u001b[36m(Worker pid=311)\u001b[0m   File \"/app/main.py\", line 84, in <module>\n\u001b[36m(Worker pid=311)\u001b[0m     main()\n\u001b[36m(Worker pid=311)\u001b[0m   File \"/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py\", line 412, in _lazy_init\n\u001b[36m(Worker pid=311)\u001b[0m     torch._C._cuda_init()\n\u001b[36m(Worker pid=311)\u001b[0m RuntimeError: No CUDA GPUs are available\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: No CUDA GPUs are available

- id: gpu-r22
  note: 'nvidia-smi [not run: written from the tool''s known format]'
  source: format
  exitCode: 9
  text: "+ nvidia-smi\nNVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver. Make sure that the latest NVIDIA driver is installed and running.\n\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: couldn't communicate

- id: gpu-r17
  note: a C program [unconfirmed, completed]
  source: https://github.com/CESNET/GPUJPEG/issues/44
  exitCode: 255
  text: "[ENCODER] [Error] /app/src/common.c (line 127): Cannot get number of CUDA devices: CUDA driver version is insufficient for CUDA runtime version.\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: driver version is insufficient

- id: gpu-r18
  note: device busy [unconfirmed, completed]
  source: https://github.com/ZhengZerong/PaMIR/issues/17
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/main.py\", line 84, in <module>\n    main()\n  File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n    return forward_call(*args, **kwargs)\nRuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable\nCUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1\nCompile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.\n\n"
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: busy or unavailable

- id: gpu-r14
  note: no driver [unconfirmed, completed]
  source: https://github.com/facebookresearch/detectron2/issues/3107
  exitCode: 1
  text: |
    Failed to load OpenCL runtime
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py", line 412, in _lazy_init
        torch._C._cuda_init()
    RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver from http://www.nvidia.com/Download/index.aspx
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: Found no NVIDIA driver

- id: gpu-r16
  note: Caffe aborts [unconfirmed, completed]
  source: https://github.com/NVIDIA/nvidia-docker/issues/747
  exitCode: 134
  text: |
    Setting up Caffe in GPU mode with ID: 0
    F0311 09:04:15.975416    45 common.cpp:152] Check failed: error == cudaSuccess (35 vs. 0)  CUDA driver version is insufficient for CUDA runtime version
    *** Check failure stack trace: ***
        @     0x7f000077f66d  google::LogMessage::Fail()
        @     0x7f000078462e  google::LogMessageFatal::~LogMessageFatal()
        @     0x55000057fde4  (unknown)
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: driver version is insufficient

- id: py-6
  note: 'trap: the missing library is the driver''s'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        ctypes.CDLL('libnvidia-ml.so.1')
      File "/usr/local/lib/python3.11/ctypes/__init__.py", line 376, in __init__
        self._handle = _dlopen(self._name, mode)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^
    OSError: libnvidia-ml.so.1: cannot open shared object file: No such file or directory
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: libnvidia-ml.so.1

- id: gpu-r15
  note: old driver, under torchrun [unconfirmed, completed]
  source: https://github.com/Laft02/ComfyUI-notebook-for-SageMaker-Studio-Lab/issues/3
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/cuda/__init__.py", line 412, in _lazy_init
        torch._C._cuda_init()
    RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver by downloading and installing a new version from the URL: http://www.nvidia.com/Download/index.aspx
    E0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 71) of binary: /usr/local/bin/python3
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
      rank      : 0 (local_rank: 0)
      exitcode  : 1 (pid: 71)
      error_file: <N/A>
      traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html
    ============================================================
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: is too old

- id: log-0124
  note: 'trap: an ImportError that is the node''s runtime setting, not the image [confirmed, excerpt]'
  source: https://github.com/NVIDIA/k8s-device-plugin/issues/5
  exitCode: 1
  text: |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
    Failed to load the native TensorFlow runtime.
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: 'libcuda.so.1: cannot open'

- id: log-0127
  note: 'trap: a harmless missing libnccl-net.so (a maintainer says so) before error 802 [unconfirmed, completed]'
  source: https://github.com/NVIDIA/nccl/issues/1231
  exitCode: 1
  text: |
    node-a:162637:162637 [6] NCCL INFO Bootstrap : Using eth0:10.0.0.14<0>
    node-a:162637:162637 [6] NCCL INFO NET/Plugin : dlerror=libnccl-net.so: cannot open shared object file: No such file or directory No plugin found (libnccl-net.so), using internal implementation
    node-a:162635:162635 [4] NCCL INFO cudaDriverVersion 12020
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp:1691, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.19.3
    ncclUnhandledCudaError: Call to CUDA function failed.
    Last error:
    Cuda failure 802 'system not yet initialized'
  expect: {outcome: Failed, cause: GpuUnavailable, recoverable: true}
  line: system not yet initialized
