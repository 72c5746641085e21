# Messages of failed pulls.
RuntimeFault:
  - 'failed to pull and unpack image "r.io/a:9": open /var/lib/containerd/ingest/ab/ref: permission denied'
  - 'failed to pull and unpack image "r.io/a:9": lease "17-ab": not found'
  - 'failed to pull and unpack image "r.io/a:9": blob not found: not found'
  - 'failed to pull and unpack image "r.io/a:9": missing parent "k8s.io/7/sha256:ab" bucket: not found'
  - 'failed to pull and unpack image "r.io/a:9": write /var/lib/containerd/ingest/ab/data: no space left on device'
  - >-
    failed to pull and unpack image "r.io/a:9": failed to copy: write /var/lib/containerd/ingest/ab/data:
    input/output error
  - 'mkdir /var/lib/containers/storage/overlay/ab: read-only file system'
  - 'committing the finished image: layer not known'
  - 'failed to pull and unpack image "r.io/a:9": failed to prepare extraction snapshot "extract-1": not found'
  - 'failed to pull and unpack image "r.io/a:9": lease does not exist: not found'
  - 'failed to pull and unpack image "r.io/a:9": parent snapshot sha256:ab does not exist: not found'
  - 'rpc error: code = NotFound desc = failed to pull and unpack image "r.io/a:9": content digest sha256:ab: not found'
  - 'failed to pull and unpack image "r.io/a:9": failed to extract layer sha256:ab: no such file or directory'
  - 'failed to register layer: error creating overlay mount: invalid argument'
  - 'failed to pull and unpack image "r.io/a:9": failed commit on ref "layer-sha256:ab": failed precondition'
  - 'failed to get image "r.io/a:9" from containerd image store: image "r.io/a:9": not found'
  - 'failed to update image store "r.io/a:9": get image info from containerd: not found'
  - 'failed to create image reference "r.io/a:9": image "r.io/a:9": not found'
  - 'locating image with ID "ab": image not known'
  - 'Failed to record image pull intent for container image "r.io/a:9": file exists'
  - 'failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": no resolve hosts: not found'
  - >-
    failed to pull and unpack image "r.io/a:9": blocking pull of r.io/a:9 with digest sha256:ab: image verifier bindir
    returned error: exit status 2
  - 'failed to pull and unpack image "r.io/a:9": mkdir /mnt/containerd/ingest/ab: permission denied: unknown'
RegistryUnavailable:
  - 'pull QPS exceeded'
  - >-
    failed to pull and unpack image "r.io/a:9": failed to copy: could not fetch content descriptor sha256:ab from
    remote: not found
  - 'failed to pull and unpack image "r.io/a:9": unexpected media type text/html for sha256:ab: not found'
  - 'toomanyrequests: Rate exceeded'
  - 'toomanyrequests: Data limit exceeded'
  - 'toomanyrequests: retry-after: 1.1ms, allowed: 44000/minute'
  - 'failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": 429 Too Many Requests'
  - 'pull access denied for a, repository does not exist: denied: request exceeded pull rate limit'
  - 'Quota exceeded for quota metric ''Requests per project per region'''
  - 'reading manifest 9 in r.io/a: Egress is over the account limit.'
  - 'reading manifest 9 in r.io/a: received unexpected HTTP status: 500 Internal Server Error'
  - 'failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": 502 Bad Gateway'
  - 'failed to authorize: failed to fetch anonymous token: unexpected status: 503 Service Unavailable'
  - 'failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": 504 Gateway Time-out'
  - 'image pull failed for r.io/a:9 because the registry is unavailable'
  - 'denied: Your authorization token has expired. Reauthenticate and try again.'
  - 'httpReadSeeker: failed open: unexpected status code https://cdn.r.io/v2/a/blobs/sha256:ab: 403 Forbidden'
  - 'error pulling image configuration: download failed after attempts=1: unauthorized: unauthenticated'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": dial tcp 10.0.0.9:443: i/o timeout'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": net/http: TLS handshake timeout'
  - 'failed to pull and unpack image "r.io/a:9": failed to copy: read: connection timed out'
  - 'Error response from daemon: Get "https://r.io/v2/": net/http: request canceled (Client.Timeout exceeded)'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": net/http: timeout awaiting response headers'
  - 'failed to pull and unpack image "r.io/a:9": context deadline exceeded'
  - 'rpc error: code = Canceled desc = context canceled'
  - 'Error response from daemon: Get "https://r.io/v2/": dial tcp 10.0.0.9:443: connect: connection refused'
  - 'failed to pull and unpack image "r.io/a:9": failed to copy: read: connection reset by peer'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": write: broken pipe'
  - 'Error response from daemon: Get "https://r.io/v2/": dial tcp 10.0.0.9:443: connect: no route to host'
  - 'Error response from daemon: Get "https://r.io/v2/": dial tcp 10.0.0.9:443: connect: network is unreachable'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": dial tcp: lookup r.io: no such host'
  - 'Error response from daemon: Get "https://r.io/v2/": dial tcp: lookup r.io: server misbehaving'
  - 'Error response from daemon: Get "https://r.io/v2/": lookup r.io: Temporary failure in name resolution'
  - 'failed to pull and unpack image "r.io/a:9": failed to extract layer sha256:ab: unexpected EOF'
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": EOF'
  - 'failed to pull and unpack image "r.io/a:9": failed to copy: stream error: stream ID 5; INTERNAL_ERROR'
  - 'failed commit on ref "layer-sha256:ab": unexpected commit digest sha256:cd, expected sha256:ab'
  - >-
    Error response from daemon: Get "https://r.io/v2/": tls: failed to verify certificate: x509: certificate has
    expired
  - 'failed to do request: Head "https://r.io/v2/a/manifests/9": http: server gave HTTP response to HTTPS client'
  - '(Mirrors also failed: [m.io/a:9: manifest unknown]): r.io/a:9: pinging container registry r.io: i/o timeout'
  - >-
    failed to pull and unpack image "r.io/a:9": failed to copy: httpReadSeeker: failed open: failed to authorize: 401
    Unauthorized
  - 'copying system image from manifest list: reading blob sha256:ab: fetching blob: denied: denied'
  - 'parsing image configuration: fetching blob: unauthorized: authentication required'
  - '(Mirrors also failed: [m.io/a:9: StatusCode: 520, ""]): r.io/a:9: reading manifest 9 in r.io/a: manifest unknown'
  - '(Mirrors also failed: [m.io/a:9: parsing HTTP 408 response body: ""]): r.io/a:9: unauthorized: no access'
  - '(Mirrors also failed: [m.io/a:9: i/o timeout]): r.io/a:9: unknown: Tag 9 was deleted or has expired'
ImageUnavailable:
  - 'received unexpected HTTP status: 500: Tag 9 was deleted or has expired. To pull, revive via time machine'
  - 'reading manifest 9 in r.io/a: manifest unknown'
  - 'name unknown: The repository with name ''a'' does not exist in the registry with id ''123'''
  - 'Error response from daemon: pull access denied for a, repository does not exist or may require ''docker login'''
  - 'manifest unknown: Requested image not found'
  - 'Project ''project:p'' not found or deleted.'
  - >-
    failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": unexpected status: 404 Not
    Found
  - 'failed to pull and unpack image "r.io/a:9": failed to resolve reference "r.io/a:9": r.io/a:9: not found'
  - 'failed to pull and unpack image "r.io/a:9": r.io/a:9: not found'
  - 'Error response from daemon: Get "https://r.io/v2/": HTTP Basic: Access denied'
  - 'Error response from daemon: manifest for r.io/a:9 not found'
  - 'unknown: artifact p/a:9 not found'
  - 'unknown: repository p/a not found'
  - 'Error: image library/a:9 not found'
  - 'failed to resolve reference "r.io/toomanyrequests/timeout:503": r.io/toomanyrequests/timeout:503: not found'
  - 'failed to pull and unpack image "r.io/a:9": no match for platform in manifest'
  - 'no matching manifest for linux/arm64/v8 in the manifest list entries'
  - 'choosing image instance: no image found in manifest list for architecture arm64'
  - 'choosing image instance: no image found in image index for architecture arm64'
  - 'image operating system "windows" cannot be used on this platform'
  - 'a Windows version 10.0.20348-based image is incompatible with a 10.0.17763 host'
  - >-
    media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd
    v2.1
  - 'Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0'
  - 'couldn''t parse image name "ml/Train": invalid reference format'
  - 'short name mode is enforcing, but image name a:9 returns ambiguous list'
  - 'short-name "a:9" did not resolve to an alias and no unqualified-search registries are defined'
  - 'registry r.io is blocked in /etc/containers/registries.conf'
  - 'Source image rejected: Running image docker://r.io/a:9 is rejected by policy.'
  - 'reading manifest 9 in r.io/a: denied: requested access to the resource is denied'
  - 'unauthorized: authentication required'
  - 'failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized'
  - 'failed to authorize: failed to fetch anonymous token: unexpected status: 403 Forbidden'
  - 'Error response from daemon: Get "https://r.io/v2/": no basic auth credentials'
  - 'unable to retrieve auth token: invalid username/password'
  - 'denied: User: arn:aws:sts::123:assumed-role/node is not authorized to perform: ecr:BatchGetImage'
  - 'failed to pull image "r.io/a:9": not found'
  - >-
    unable to pull image or OCI artifact: pull image err: reading manifest 9 in r.io/a: manifest unknown; artifact
    err: get manifest: manifest unknown
  - 'failed to pull and unpack image "r.io/a:9": schema 1 image manifests are no longer supported: invalid argument'
  - 'Source image rejected: A signature was required, but no signature exists'
  - 'Source image rejected: None of the signatures were accepted, reasons: a; b'
  - 'Source image rejected: cryptographic signature verification failed'
  - 'Source image rejected: invalid signature when validating ASN.1 encoded signature'
  - 'Source image rejected: Signature for identity "r.io/b:9" is not accepted'
Unknown:
  - >-
    failed to resolve reference "1.dkr.ecr.eu-west-1.amazonaws.com/a:9": pull access denied, repository does not exist
    or may require authorization: authorization failed: no basic auth credentials
none:
  - 'Back-off pulling image "r.io/a:9"'
  - 'Back-off pulling image "r.io/not-found/rate-limit:404"'
  - 'failed to pull and unpack image "r.io/a:9": image "r.io/a:9": not found'
  - >-
    unable to pull image or OCI artifact: pull image err: copying system image from manifest list: key not found;
    artifact err: not an artifact
  - 'Source image rejected: open /etc/pki/cosign.pub: no such file or directory'
  - 'illegal base64 data at input byte 4'
  - 'unable to parse auth field, must be formatted as base64(username:password)'
