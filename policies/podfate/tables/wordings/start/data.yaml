# Why the runtime cannot create or start a container. The format is in tables/forms.
#
# The infrastructure comes before the user, because a broken hook, shim or cgroup also says "no such
# file or directory". A message that fits no row is a RuntimeFault too.
- from: runc, crun and CRI-O, on a memory limit too low to start in
  cause: OOMKilled
  says:
    - was oom-killed
    - memory limit too low
    - memory limit could be too low
    - unable to set memory limit to
    - [set memory limit, too low]
    - minimum memory limit allowed
- from: the NVIDIA hook, other hooks, and device injection
  cause: RuntimeFault
  says:
    - nvidia-container-
    - " hook #"
    - prestart hook
    - error executing hook
    - cdi device
- from: the runtime, its shim, cgroups and the node
  cause: RuntimeFault
  says:
    - failed to start shim
    - unable to retrieve oci runtime error
    - /proc/self/exe
    - fork/exec /
    - /sys/fs/cgroup
    - cgroup config
    - "ttrpc: "
    - deadline exceeded
    - no space left on device
    - input/output error
    - i/o error
    - cannot allocate memory
    - transport endpoint is not connected
    - stale file handle
    - resource temporarily unavailable
    - too many open files
    - text file busy
    - 'unable to find user root: '
    - [failed to create containerd container, 'exec: "']
  matches:
    - 'exec: \\*"(\S*/)?(runc|crun|runsc|conmon|apparmor_parser|docker-init|(mount|mkfs)\.\w+)\\*"'
- from: runc and crun, on the files that the kubelet and the runtime mount into every container
  cause: RuntimeFault
  matches:
    - 'mount(ing)? \S*(/etc-hosts|/sandboxes/|/overlay-containers/|/pods/[^/]+/containers/)'
- from: the runtime, on files that lxcfs or the Security Profiles Operator has yet to put on the node
  cause: RuntimeFault
  says:
    - [/lxcfs, mount]
    - [/seccomp/operator/, no such file]
- from: runc, crun, containerd and Docker, on the command
  cause: BadCommand
  says:
    - executable file not found
    - ["executable file `", not found]
    - exec format error
    - no command specified
    - exists but it is not executable
    - ["the path `", is not a regular file]
  matches:
    - 'exec: \\*"[^"]*": .*(no such file or directory|permission denied|is a directory|not a directory)'
    - '(open executable|exec user process caused|exec container process).*(no such file|permission denied|not permitted|a directory)'
- from: Windows, on the command
  cause: BadCommand
  says:
    - failed to get application name from commandline
    - [createprocess, the system cannot find the]
- from: Windows, on an image for another version of it
  cause: ImageUnavailable
  says:
    - does not match the host operating system
- from: the runtime, on a user, directory, mount, profile or variable in the spec
  cause: BadConfig
  says:
    - no matching entries in passwd file
    - no matching entries in group file
    - no users found
    - no groups found
    - [invalid user value, id out of range]
    - [cannot set, id to unmapped, in user namespace]
    - mount a directory onto a file
    - [error mounting, not a directory]
    - ["mount `", not a directory]
    - cannot be mounted because it is inside /proc
    - [cannot load seccomp profile, no such file]
    - [unable to load local profile, no such file]
    - apparmor profile not found
    - "setenv: invalid argument"
    - can't contain null(
    - contains nul byte
  matches:
    - 'chdir to cwd .*(no such file|permission denied|not a directory)'
    - 'chdir to `[^`]*`: permission denied'
- from: CRI-O and containerd, on a subPath that an image volume lacks
  cause: BadConfig
  says:
    - does not exist in image volume
    - [failed to ensure image subpath, no such file]
    - only directory subpath is supported
