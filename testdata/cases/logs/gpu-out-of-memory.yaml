# Tails whose cause is GpuOutOfMemory. Model-labelled.

- id: gpu-r1
  note: a progress bar and torchrun follow [unconfirmed, completed]
  source: https://github.com/FlagOpen/FlagEmbedding/issues/709
  exitCode: 1
  text: "[rank0]: Traceback (most recent call last):\n[rank0]:   File \"/app/main.py\", line 84, in <module>\n[rank0]:     main()\n[rank0]:   File \"/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py\", line 412, in _call_impl\n[rank0]:     return forward_call(*args, **kwargs)\n[rank0]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 224.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 110.94 MiB is free. If reserved but unallocated memory is large try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation.\n\r  0%|          | 0/25 [00:00<?, ?it/s]\nE0311 09:14:02.118000 1 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 71) of binary: /usr/local/bin/python3\nTraceback (most recent call last):\n  File \"/usr/local/bin/torchrun\", line 8, in <module>\n    sys.exit(main())\n  File \"/usr/local/lib/python3.11/site-packages/torch/distributed/launcher/api.py\", line 269, in launch_agent\n    raise ChildFailedError(\ntorch.distributed.elastic.multiprocessing.errors.ChildFailedError: \n============================================================\nmain.py FAILED\n------------------------------------------------------------\nFailures:\n  <NO_OTHER_FAILURES>\n------------------------------------------------------------\nRoot Cause (first observed failure):\n[0]:\n  time      : 2026-03-11_09:14:02\n  host      : trainer-0\n  rank      : 0 (local_rank: 0)\n  exitcode  : 1 (pid: 71)\n  error_file: <N/A>\n  traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html\n============================================================\n"
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUDA out of memory

- id: gpu-r4
  note: CuPy [unconfirmed, completed]
  source: https://github.com/cupy/cupy/issues/1912
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/cupy/creation/basic.py", line 412, in empty
        return cupy.ndarray(shape, dtype)
    cupy.cuda.memory.OutOfMemoryError: out of memory to allocate 536870912 bytes (total 11373894656 bytes)
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory to allocate

- id: gpu-r2
  note: process prefix [unconfirmed, completed]
  source: https://github.com/maybleMyers/H1111/issues/23
  exitCode: 1
  text: |
    SUBPROCESS: Traceback (most recent call last):
    SUBPROCESS:   File "/app/main.py", line 84, in <module>
    SUBPROCESS:     main()
    SUBPROCESS:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    SUBPROCESS:     return forward_call(*args, **kwargs)
    SUBPROCESS: RuntimeError: CUDA error: out of memory
    SUBPROCESS: CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    SUBPROCESS: For debugging consider passing CUDA_LAUNCH_BLOCKING=1
    SUBPROCESS: Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.
    SUBPROCESS: 
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: 'CUDA error: out of memory'

- id: gpu-r6
  note: cuBLAS cannot allocate [unconfirmed, completed]
  source: https://github.com/JDAI-CV/fast-reid/issues/624
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUBLAS_STATUS_ALLOC_FAILED

- id: gpu-r3
  note: JAX; statistics follow [unconfirmed, completed]
  source: https://github.com/patrickbryant1/AFProfile/issues/8
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/jax/_src/api.py", line 412, in cache_miss
        out = execute(*args)
    jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 3770354232 bytes.
    BufferAssignment OOM Debugging.
    BufferAssignment stats:
                 parameter allocation:  272.76MiB
                     total allocation:   13.44GiB
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: RESOURCE_EXHAUSTED

- id: nccl-r31
  note: 'NCCL''s Last error is GPU memory [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    [rank0]: Traceback (most recent call last):
    [rank0]:   File "/app/main.py", line 84, in <module>
    [rank0]:     main()
    [rank0]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
    [rank0]:     return forward_call(*args, **kwargs)
    [rank0]: torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5
    [rank0]: ncclUnhandledCudaError: Call to CUDA function failed.
    [rank0]: Last error:
    [rank0]: Cuda failure 2 'out of memory'
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory

- id: gpu-r5
  note: old wording [unconfirmed, completed]
  source: https://github.com/pytorch/pytorch/issues/465
  exitCode: 1
  text: |
    THCudaCheck FAIL file=/src/THC/generic/THCStorage.cu line=66 error=2 : out of memory
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/module.py", line 412, in _call_impl
        return forward_call(*args, **kwargs)
    RuntimeError: cuda runtime error (2) : out of memory at /src/THC/generic/THCStorage.cu:66
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: out of memory

- id: log-0118
  note: 'trap: a progress bar is the last line; a smaller batch cured it [confirmed, excerpt]'
  source: https://github.com/xinge008/Cylinder3D/issues/109
  exitCode: 1
  text: "  File \"/app/.venv/lib/python3/site-packages/torch/autograd/__init__.py\", line 132, in backward\nRuntimeError: CUDA out of memory. Tried to allocate 844.00 MiB (GPU 0; 14.76 GiB total capacity; 9.70 GiB already allocated; 498.75 MiB free; 10.15 GiB reserved in total by PyTorch)\n\r  0%|          | 1/9565 [00:19<50:33:46, 19.03s/it]\n"
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUDA out of memory

- id: log-0120
  note: PyTorch 2 wording [unconfirmed, excerpt]
  source: https://github.com/concept-graphs/concept-graphs/issues/5
  exitCode: 1
  text: "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacty of 5.80 GiB of which 15.44 MiB is free. Including non-PyTorch memory, this process has 5.78 GiB memory in use. Of the allocated memory 5.14 GiB is allocated by PyTorch, and 139.66 MiB is reserved by PyTorch but unallocated. If reserved but unallocated memory is large try setting max_split_size_mb to avoid fragmentation.  See documentation for Memory Management and PYTORCH_CUDA_ALLOC_CONF\n"
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: CUDA out of memory

- id: log-0122
  note: TensorFlow; the reason is on a continuation line [unconfirmed, excerpt]
  source: https://github.com/udacity/aind2-cnn/issues/15
  exitCode: 1
  text: |
    ResourceExhaustedError: 2 root error(s) found.
      (0) Resource exhausted: OOM when allocating tensor with shape[8,64,224,224] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
    	 [[{{node block1_conv1/convolution}}]]
    Hint: If you want to see a list of allocated tensors when OOM happens, add report_tensor_allocations_upon_oom to RunOptions for current allocation info.

    	 [[block5_pool/MaxPool/_159]]
    Hint: If you want to see a list of allocated tensors when OOM happens, add report_tensor_allocations_upon_oom to RunOptions for current allocation info.

    0 successful operations.
    0 derived errors ignored.
  expect: {outcome: Failed, cause: GpuOutOfMemory, origin: User, recoverable: true}
  line: OOM when allocating tensor
