# Why an image cannot be pulled. The format is in tables/forms.
#
# Passing faults come first, because they often carry a permanent wording with them: a rate limit
# inside "pull access denied", a "not found" from the node's own store. No fragment fits inside an
# image name.
- from: the node's disk, image and content stores, snapshotter, registry hosts and verifiers
  cause: RuntimeFault
  says:
    - no space left on device
    - input/output error
    - read-only file system
    - layer not known
    - image not known
    - containerd image store
    - update image store
    - failed to create image reference
    - failed to record image pull intent
    - "no resolve hosts: "
    - "blocking pull of "
    - failed to prepare extraction snapshot
    - lease does not exist
    - ["snapshot ", "does not exist: "]
    - "bucket: not found"
    - "blob not found: "
    - ['lease "', not found]
    - [/var/lib/, permission denied]
    - ["content digest sha256:", not found]
  matches:
    - ' /\S+: (connect: )?permission denied'
- from: rate limits of the kubelet, Docker Hub, GHCR, ECR, Artifact Registry and ACR
  cause: RegistryUnavailable
  says:
    - pull qps exceeded
    - "toomanyrequests:"
    - too many requests
    - rate limit
    - rate exceeded
    - data limit exceeded
    - quota exceeded
    - "retry-after: "
    - is over the account limit
- from: the network, DNS and TLS
  cause: RegistryUnavailable
  says:
    - i/o timeout
    - handshake timeout
    - timed out
    - timeout exceeded
    - timeout awaiting
    - deadline exceeded
    - context canceled
    - request canceled
    - connection refused
    - connection reset
    - broken pipe
    - no route to host
    - network is unreachable
    - no such host
    - server misbehaving
    - failure in name resolution
    - "dial tcp"
    - unexpected eof
    - ": eof"
    - "stream error:"
    - unexpected commit digest
    - "x509: "
    - "tls: "
    - server gave http response to https client
- from: Quay, which may send this with a status of 500
  cause: ImageUnavailable
  says:
    - was deleted or has expired
- from: a registry, or a proxy before it, that answers 5xx or loses a layer
  cause: RegistryUnavailable
  says:
    - internal server error
    - bad gateway
    - service unavailable
    - gateway time
    - registry is unavailable
    - authorization token has expired
    - "httpreadseeker: "
    - "reading blob sha256:"
    - "fetching blob: "
    - [error pulling image configuration, "unauthorized: "]
    - could not fetch content descriptor
    - unexpected media type text/html
  matches:
    - '(status|statuscode|response code|parsing http)\b.* (5\d\d|408|429)([ ,:]|$)'
- from: unpacking on the node
  cause: RuntimeFault
  says:
    - failed to extract layer
    - failed to register layer
    - failed commit on ref
- from: ECR, to a pull without credentials, which is how the kubelet pulls when its provider fails
  cause: Unknown
  says:
    - [.dkr.ecr., no basic auth credentials]
- from: no such image or tag, from containerd, CRI-O, Docker, ECR, GCR, ACR and Harbor
  cause: ImageUnavailable
  says:
    - manifest unknown
    - name unknown
    - repository does not exist
    - does not exist in the registry
    - requested image not found
    - not found or deleted
    - 404 not found
    - [failed to resolve, ": not found"]
  matches:
    - '(manifest|manifest for|artifact|repository|error: image|pull image) (\S+ )?not found'
    - 'failed to pull and unpack image \S+ \S+: not found$'
- from: another platform, or a format that the runtime has dropped
  cause: ImageUnavailable
  says:
    - no match for platform
    - no matching manifest for
    - no image found in manifest list
    - no image found in image index
    - cannot be used on this platform
    - based image is incompatible with
    - is no longer supported since containerd
    - schema 1 image
- from: a name or an image that the node's policy refuses
  cause: ImageUnavailable
  says:
    - invalid reference format
    - short name mode is enforcing
    - did not resolve to an alias
    - is blocked in /etc/containers
    - is rejected by policy
    - a signature was required, but no signature exists
    - none of the signatures were accepted
    - [source image rejected, signature verification failed]
    - [source image rejected, invalid signature]
    - [signature for identity, is not accepted]
- from: access denied
  cause: ImageUnavailable
  says:
    - access denied
    - access to the resource is denied
    - "denied: "
    - "unauthorized: "
    - 401 unauthorized
    - 403 forbidden
    - authentication required
    - no basic auth credentials
    - invalid username/password
    - is not authorized to perform
