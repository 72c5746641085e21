# Messages of a runtime that cannot create or start a container.
OOMKilled:
  - 'runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?)'
  - 'error setting cgroup config for procHooks process: unable to set memory limit to 4096'
  - 'set memory limit 4096 too low; should be at least 12582912'
  - 'Error response from daemon: Minimum memory limit allowed is 6MB'
  - 'container create failed: OOM: the memory limit could be too low'
RuntimeFault:
  - 'error mounting "/var/lib/kubelet/pods/1f/etc-hosts" to rootfs at "/etc/hosts": not a directory'
  - 'mounting "/var/lib/kubelet/pods/1f/etc-hosts" to rootfs at "/etc/hosts" caused: not a directory'
  - 'error mounting "/var/lib/lxcfs/proc/diskstats" to rootfs at "/proc/diskstats": not a directory'
  - 'cannot load seccomp profile "/var/lib/kubelet/seccomp/operator/ml/p.json": no such file or directory'
  - 'exec: "nvidia-container-runtime": executable file not found in $PATH'
  - >-
    runc create failed: unable to start container process: error running hook #0: fork/exec /hook: no such file or
    directory
  - 'runc create failed: unable to start container process: error running prestart hook #0: exit status 1'
  - 'error executing hook `/usr/bin/hook` (exit code: 1)'
  - 'CDI device injection failed: unresolvable CDI devices nvidia.com/gpu=all'
  - 'failed to create containerd task: failed to start shim: exit status 1'
  - 'unable to retrieve OCI runtime error (open /run/log.json: no such file or directory)'
  - 'OCI runtime create failed: exec: "runc": executable file not found in $PATH'
  - 'OCI runtime create failed: exec: "crun": executable file not found in $PATH'
  - 'runc create failed: unable to start container process: fork/exec /proc/self/exe: no such file or directory'
  - 'runc create failed: unable to start container process: open /sys/fs/cgroup/cgroup.controllers: no such file'
  - 'runc create failed: unable to start container process: unable to apply cgroup configuration'
  - 'failed to create shim task: ttrpc: closed'
  - 'failed to create containerd task: context deadline exceeded'
  - 'failed to create containerd container: mkdir /var/lib/containerd/ab: no space left on device'
  - 'runc create failed: unable to start container process: exec: "/app": stat /app: input/output error'
  - 'failed to generate spec: failed to stat "/mnt/v": transport endpoint is not connected'
  - 'failed to generate spec: failed to stat "/mnt/v": stale file handle'
  - 'failed to create shim task: fork/exec /usr/bin/runc: resource temporarily unavailable'
  - 'failed to create shim task: pipe2: too many open files'
  - 'runc create failed: unable to start container process: exec /app: text file busy'
  - 'fork/exec /usr/libexec/crio/conmon: exec format error'
  - 'container create failed: open executable: I/O error'
  - 'container create failed: exec container process `/app`: Cannot allocate memory'
  - 'get exec user: unable to find user root: no matching entries in passwd file'
  - 'failed to create containerd container: exec: "fuse-overlayfs": executable file not found in $PATH'
  - >-
    failed to mount image volume: ImageVolumeMountFailed: failed to activate mounts "/run/v": exec: "mkfs.ext4":
    executable file not found in $PATH
  - >-
    error mounting "/var/lib/containerd/io.containerd.grpc.v1.cri/sandboxes/ab/resolv.conf" to rootfs at
    "/etc/resolv.conf": not a directory
  - 'error mounting "/var/lib/kubelet/pods/1f/containers/app/ab" to rootfs at "/dev/termination-log": not a directory'
  - >-
    container create failed: mount `/run/containers/storage/overlay-containers/ab/userdata/hostname` to
    `etc/hostname`: Not a directory
  - 'container create failed: mount `/var/lib/lxcfs/proc/meminfo` to `proc/meminfo`: Not a directory'
  - 'unable to load local profile "/var/lib/kubelet/seccomp/operator/ml/p.json": no such file or directory'
BadCommand:
  - 'runc create failed: unable to start container process: exec: "pyhton": executable file not found in $PATH'
  - 'executable file `pyhton` not found in $PATH: No such file or directory'
  - 'runc create failed: unable to start container process: exec /app: exec format error'
  - 'failed to generate spec: no command specified'
  - 'container create failed: open executable: Permission denied'
  - 'standard_init_linux.go:228: exec user process caused: no such file or directory'
  - 'exec container process (missing dynamic library?) `/app`: No such file or directory'
  - 'runc create failed: unable to start container process: exec: "/app": stat /app: no such file or directory'
  - 'starting container process caused "exec: \"/app\": permission denied"'
  - 'failed to get application name from commandline: app.exe'
  - 'hcs::System::CreateProcess app: The system cannot find the file specified.'
  - 'container create failed: the path `/app` exists but it is not executable: Operation not permitted'
  - 'container create failed: the path `/etc` is not a regular file: Operation not permitted'
  - >-
    container create failed: level=error msg="runc create failed: exec: \"./app\": stat ./app: no such file or
    directory"
ImageUnavailable:
  - 'hcs::CreateComputeSystem app: The container operating system does not match the host operating system.'
BadConfig:
  - 'unable to find user bob: no matching entries in passwd file'
  - 'unable to find group ml: no matching entries in group file'
  - 'failed to create containerd container: mount callback failed: no users found'
  - 'chdir to cwd ("/work") set in config.json failed: permission denied'
  - 'unknown: Are you trying to mount a directory onto a file (or vice-versa)?'
  - 'error mounting "/var/lib/kubelet/pods/1f/v" to rootfs at "/etc/app.yaml": not a directory'
  - 'cannot load seccomp profile "/var/lib/kubelet/seccomp/p.json": no such file or directory'
  - 'failed to generate apparmor spec opts: apparmor profile not found strict'
  - 'runc create failed: unable to start container process: setenv: invalid argument'
  - 'environment variable value can''t contain null(\x00): "TOKEN=a\x00"'
  - 'invalid environment variable "TOKEN": contains nul byte'
  - 'failed to create containerd container: mount callback failed: no groups found'
  - 'failed to create containerd container: invalid USER value "4294967296": uid out of range'
  - 'unable to setup user: cannot setuid to unmapped uid 100000 in user namespace'
  - 'container create failed: chdir to `/work`: Permission denied'
  - >-
    container create failed: mount `/var/lib/kubelet/pods/1f/volume-subpaths/v/app/0` to `etc/app.yaml`: Not a
    directory
  - >-
    error mounting "/data" to rootfs at "/proc/data": "/run/ab/rootfs/proc/data" cannot be mounted because it is
    inside /proc
  - 'unable to load local profile "/var/lib/kubelet/seccomp/p.json": no such file or directory'
  - 'ImageVolumeMountFailed: sub path "data" does not exist in image volume "r.io/a:9"'
  - >-
    failed to mount image volume: ImageVolumeMountFailed: failed to ensure image subpath "data" in "/run/v": openat
    data: no such file or directory
  - >-
    failed to mount image volume: ImageVolumeMountFailed: failed to ensure image subpath "a.txt" in "/run/v": only
    directory subpath is supported, subpath: "a.txt"
none:
  - 'error mounting "/var/lib/kubelet/pods/1f/v" to rootfs at "/data": no such file or directory'
  - 'failed to reserve container name "app_a_ml_1f_0": name is reserved for "ab"'
  - 'chdir to cwd ("/work") set in config.json failed: host is down'
  - 'container create failed: chdir to newroot: Permission denied'
  - 'container create failed: open executable: Structure needs cleaning'
  - 'unable to find user bob: read /etc/passwd: bad message'
  - 'cannot load seccomp profile "/var/lib/kubelet/seccomp/p.json": interrupted system call'
  - 'failed to mount image volume: ImageVolumeMountFailed: failed to resolve image "r.io/a:9": not found'
  - >-
    failed to mount image volume: ImageVolumeMountFailed: failed to mount image volume component "/run/v": no such
    file or directory
  - 'runtime handler does not support recursive read-only mounts (hostPath="/data")'
  - 'not implemented in this containerd release: SupplementalGroupsPolicy=2'
  - 'container create failed: [conmon:e]: Failed to open log file No such file or directory'
