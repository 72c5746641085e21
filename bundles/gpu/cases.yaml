id: a hardware Xid
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'NVRM: Xid (PCI:0000:3b:00): 48, pid=7'}}}
expect: {cause: GpuFault, origin: System, recoverable: true, container: main}
---
id: a hardware Xid in short
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'worker died after Xid 79'}}}
expect: {cause: GpuFault, origin: System, recoverable: true, container: main}
---
id: a lost GPU
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'GPU has fallen off the bus.'}}}
expect: {cause: GpuFault, origin: System, recoverable: true, container: main}
---
id: an ECC error
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 134, reason: Error, message: 'CUDA error: uncorrectable ECC error encountered'}}}
expect: {cause: GpuFault, origin: System, recoverable: true, container: main}
---
id: what a full /dev/shm gives too
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error'}}}
expect: {cause: NonZeroExit, origin: User}
---
id: a peer's death
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'ncclRemoteError: remote process exited'}}}
expect: {cause: NonZeroExit, origin: User}
---
id: an application's Xid
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'NVRM: Xid (PCI:0000:3b:00): 31, pid=7'}}}
expect: {cause: NonZeroExit, origin: User}
---
id: NCCL used wrongly
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'ncclInvalidUsage: Duplicate GPU detected'}}}
expect: {cause: NonZeroExit, origin: User}
---
id: GPU memory ran out
pod:
  status:
    phase: Failed
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 1, reason: Error, message: 'CUDA out of memory'}}}
expect: {cause: NonZeroExit, origin: User}
---
id: a fault that the work survived
pod:
  status:
    phase: Succeeded
    containerStatuses:
      - {name: main, state: {terminated: {exitCode: 0, reason: Error, message: 'recovered from Xid 79'}}}
expect: {outcome: Succeeded}
