# Tails whose cause is AccessDenied. Model-labelled.

- id: rust-4
  note: main returns an error
  source: produced
  exitCode: 1
  text: "Error: Os { code: 13, kind: PermissionDenied, message: \"Permission denied\" }\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: java-15
  note: unprivileged write
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.nio.file.AccessDeniedException: out
    	at java.base/sun.nio.fs.UnixException.translateToIOException(UnixException.java:90)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:106)
    	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:111)
    	at java.base/sun.nio.fs.UnixFileSystemProvider.createDirectory(UnixFileSystemProvider.java:397)
    	at java.base/java.nio.file.Files.createDirectory(Files.java:700)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDeniedException

- id: maven-2
  note: 'Maven: unauthorised, in colour'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[\u001b[1;34mINFO\u001b[m] Scanning for projects...\n[\u001b[1;34mINFO\u001b[m] \n[\u001b[1;34mINFO\u001b[m] \u001b[1m--------------------------< \u001b[0;36mcom.example:job\u001b[0;1m >---------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1mBuilding job 1.0\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1m--------------------------------[ jar ]---------------------------------\u001b[m\nDownloading from nexus: http://127.0.0.1:8080/auth/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1;31mBUILD FAILURE\u001b[m\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;34mINFO\u001b[m] Total time:  0.393 s\n[\u001b[1;34mINFO\u001b[m] Finished at: 2026-12-25T16:28:22Z\n[\u001b[1;34mINFO\u001b[m] \u001b[1m------------------------------------------------------------------------\u001b[m\n[\u001b[1;31mERROR\u001b[m] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Failed to read artifact descriptor for org.apache.maven.plugins:maven-resources-plugin:jar:2.6: Could not transfer artifact org.apache.maven.plugins:maven-resources-plugin:pom:2.6 from/to nexus (http://127.0.0.1:8080/auth): authentication failed for http://127.0.0.1:8080/auth/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom, status: 401 Unauthorized -> \u001b[1m[Help 1]\u001b[m\n[\u001b[1;31mERROR\u001b[m] \n[\u001b[1;31mERROR\u001b[m] To see the full stack trace of the errors, re-run Maven with the \u001b[1m-e\u001b[m switch.\n[\u001b[1;31mERROR\u001b[m] Re-run Maven using the \u001b[1m-X\u001b[m switch to enable full debug logging.\n[\u001b[1;31mERROR\u001b[m] \n[\u001b[1;31mERROR\u001b[m] For more information about the errors and possible solutions, please read the following articles:\n[\u001b[1;31mERROR\u001b[m] \u001b[1m[Help 1]\u001b[m http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '401'

- id: cloud-r36
  note: logfmt [unconfirmed, completed]
  source: https://github.com/knative/infra/issues/222
  exitCode: 1
  text: "time=\"2026-03-11T09:41:34Z\" level=error msg=\"listing pods: pods is forbidden: User \\\"system:serviceaccount:ci:nightly\\\" cannot list resource \\\"pods\\\" in API group \\\"\\\" at the cluster scope\" cmp=lister\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: is forbidden

- id: node-16
  note: unprivileged write
  source: produced
  exitCode: 1
  text: |
    node:fs:1386
      const result = binding.mkdir(
                             ^

    Error: EACCES: permission denied, mkdir 'cache'
        at Object.mkdirSync (node:fs:1386:26)
        at Object.<anonymous> (/app/index.js:1:15)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)
        at node:internal/main/run_main_module:28:49 {
      errno: -13,
      code: 'EACCES',
      syscall: 'mkdir',
      path: 'cache'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: EACCES

- id: git-2
  note: 'git: no credentials'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: could not read Username for 'http://127.0.0.1:8080': terminal prompts disabled
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: could not read Username

- id: pip-5
  note: 'pip: a wheel is forbidden'
  source: produced
  exitCode: 1
  text: |
    Collecting acme==1.0
      ERROR: HTTP error 403 while getting http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl
    ERROR: Could not install requirement acme==1.0 from http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl because of HTTP error 403 Client Error: Forbidden for url: http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl for URL http://127.0.0.1:8080/private/acme-1.0-py3-none-any.whl
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: cloud-r37
  note: Go SDK, over three lines [unconfirmed, completed]
  source: https://github.com/aws/aws-node-termination-handler/issues/373
  exitCode: 1
  text: |
    2026/03/11 09:21:12 cannot read queue: WebIdentityErr: failed to retrieve credentials
    caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity
    	status code: 403, request id: 00000000-0000-0000-0000-000000000000
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: failed to retrieve credentials
  misses:
    why: 'its cause is quoted'
    line: 'caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'

- id: py-63
  note: password in a URL (dummy), logged by logging.exception
  source: produced
  exitCode: 1
  text: |
    [2026-12-25 16:31:29,847] {job.py:6} ERROR - Task failed
    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        try: requests.get('http://svc:EXAMPLE@127.0.0.1:8080/auth').raise_for_status()
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 1021, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: http://svc:EXAMPLE@127.0.0.1:8080/auth
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 401 Client Error

- id: ruby-9
  note: open-uri
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/open-uri.rb:364:in `open_http': 403 Forbidden (OpenURI::HTTPError)
    	from /usr/lib/ruby/3.1.0/open-uri.rb:741:in `buffer_open'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:212:in `block in open_loop'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:210:in `catch'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:210:in `open_loop'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:151:in `open_uri'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:721:in `open'
    	from /usr/lib/ruby/3.1.0/open-uri.rb:29:in `open'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 403 Forbidden

- id: dotnet-7
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.Net.Http.HttpRequestException: Response status code does not indicate success: 401 (Unauthorized).
       at System.Net.Http.HttpResponseMessage.EnsureSuccessStatusCode()
       at System.Net.Http.HttpClient.GetStringAsyncCore(HttpRequestMessage request, CancellationToken cancellationToken)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '401'

- id: r-6
  note: the reason is in In addition
  source: produced
  exitCode: 1
  text: |
    Error in file(file, ifelse(append, "a", "w")) : 
      cannot open the connection
    Calls: write.csv -> eval.parent -> eval -> eval -> <Anonymous> -> file
    In addition: Warning message:
    In file(file, ifelse(append, "a", "w")) :
      cannot open file 'out.csv': Permission denied
    Execution halted
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: db-4
  note: psql
  source: produced
  exitCode: 1
  text: |
    CREATE ROLE
    CREATE TABLE
    SET
    ERROR:  permission denied for table t
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: permission denied for table

- id: npm-4
  note: 'npm: forbidden'
  source: produced
  exitCode: 1
  text: |
    npm error code E403
    npm error 403 403 Forbidden - GET http://127.0.0.1:8080/private/acme
    npm error 403 In most cases, you or one of your dependencies are requesting a package version that is forbidden by your security policy, or on a server you do not have access to.
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_15_134Z-debug-0.log
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: git-1
  note: 'git: forbidden'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: unable to access 'http://127.0.0.1:8080/private/repo.git/': The requested URL returned error: 403
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: cloud-r35
  note: kubectl [unconfirmed, completed]
  source: https://github.com/groundnuty/k8s-wait-for/issues/39
  exitCode: 1
  text: "Error from server (Forbidden): jobs.batch is forbidden: User \"system:serviceaccount:demo:default\" cannot list resource \"jobs\" in API group \"batch\" in the namespace \"demo\"\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: is forbidden

- id: cloud-r41
  note: 'Google SDK [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/google/auth/_default.py", line 412, in default
        raise exceptions.DefaultCredentialsError(_CLOUD_SDK_MISSING_CREDENTIALS)
    google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found. To set up Application Default Credentials, see https://cloud.google.com/docs/authentication/external/set-up-adc for more information.
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: default credentials were not found

- id: py-35
  note: 'psycopg2: wrong password'
  source: produced
  exitCode: 1
  text: "Traceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    psycopg2.connect(password='wrong',sslmode='disable')\n  File \"/usr/local/lib/python3.11/site-packages/psycopg2/__init__.py\", line 122, in connect\n    conn = _connect(dsn, connection_factory=connection_factory, **kwasync)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\npsycopg2.OperationalError: connection to server at \"127.0.0.1\", port 5432 failed: FATAL:  password authentication failed for user \"app\"\n\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: password authentication failed

- id: cloud-r34
  note: aws cli [unconfirmed, completed]
  source: https://github.com/aws-samples/aws-cdk-for-emr-on-eks/issues/2
  exitCode: 254
  text: "\nAn error occurred (AccessDenied) when calling the AssumeRoleWithWebIdentity operation: Not authorized to perform sts:AssumeRoleWithWebIdentity\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDenied

- id: sh-23
  note: redirect as an unprivileged user
  source: produced
  exitCode: 1
  text: |
    writing report
    run.sh: line 1: report.txt: Permission denied
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied

- id: py-31
  note: 'boto3: denied'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        boto3.client('s3',endpoint_url='http://127.0.0.1:8080').put_object(Bucket='private',Key='a',Body=b'')
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 530, in _api_call
        return self._make_api_call(operation_name, kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/botocore/client.py", line 960, in _make_api_call
        raise error_class(parsed_response, operation_name)
    botocore.exceptions.ClientError: An error occurred (AccessDenied) when calling the PutObject operation: Access Denied
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: AccessDenied

- id: go-10
  note: panic with an error
  source: produced
  exitCode: 2
  text: |
    panic: open state.db: permission denied

    goroutine 1 [running]:
    main.main()
    	/app/main.go:4 +0x3a
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: permission denied

- id: cloud-r42
  note: 'Azure SDK [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/azure/storage/blob/_shared/response_handlers.py", line 412, in process_storage_error
        raise error from None
    azure.core.exceptions.HttpResponseError: This request is not authorized to perform this operation using this permission.
    RequestId:00000000-0000
    Time:2026-03-11T09:14:02.1Z
    ErrorCode:AuthorizationPermissionMismatch
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: not authorized

- id: java-14
  note: HTTP 401
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.io.IOException: Server returned HTTP response code: 401 for URL: http://127.0.0.1:8080/auth
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream0(HttpURLConnection.java:2037)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream(HttpURLConnection.java:1626)
    	at java.base/java.net.URL.openStream(URL.java:1161)
    	at Job.main(Job.java:4)
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 'response code: 401'

- id: sh-16
  note: wget
  source: produced
  exitCode: 8
  text: "--2026-12-25 16:28:30--  http://127.0.0.1:8080/private/model.bin\nConnecting to 127.0.0.1:8080... connected.\nHTTP request sent, awaiting response... 403 Forbidden\n2026-12-25 16:28:30 ERROR 403: Forbidden.\n\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: '403'

- id: log-0014
  note: 'requests: forbidden'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        requests.get('http://127.0.0.1:44080/private').raise_for_status()
      File "/app/.venv/lib/python3.11/site-packages/requests/models.py", line 1167, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: http://127.0.0.1:44080/private
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: 403 Client Error

- id: log-0021
  note: 'Python as nobody: unwritable directory'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        os.makedirs(os.getcwd()+'/out')
      File "<frozen os>", line 225, in makedirs
    PermissionError: [Errno 13] Permission denied: '/app/out'
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: PermissionError

- id: log-0097
  note: 'psql: wrong password on an own server'
  source: produced
  exitCode: 2
  text: "psql: error: connection to server at \"127.0.0.1\", port 44432 failed: FATAL:  password authentication failed for user \"etl\"\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: password authentication failed

- id: log-0152
  note: 'trap: Usage follows an error that is not about usage [confirmed, excerpt]'
  source: https://github.com/operator-framework/operator-lifecycle-manager/issues/2203
  exitCode: 1
  text: |
    Error: open db-592845606: permission denied
    Usage:
      opm registry serve [flags]
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: permission denied

- id: log-0205
  note: 'trap: no credentials at first start, fine after a restart: never permanent [confirmed, excerpt]'
  source: https://github.com/jtblin/kube2iam/issues/122
  exitCode: 1
  text: "botocore.exceptions.NoCredentialsError: Unable to locate credentials\n"
  expect: {outcome: Failed, cause: AccessDenied, recoverable: true}
  line: Unable to locate credentials

- id: log-0207
  note: the role lacked the permission [confirmed, excerpt]
  source: https://github.com/googleapis/google-cloud-python/issues/3433
  exitCode: 1
  text: "  File \"/app/.venv/lib/python3/site-packages/google/cloud/storage/client.py\", line 173, in get_bucket\ngoogle.cloud.exceptions.Forbidden: 403 Caller does not have storage.buckets.get access to bucket example-data.\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: does not have storage.buckets.get access

- id: log-0209
  note: 'MySQL: wrong password [unconfirmed, excerpt]'
  source: https://github.com/helm/charts/issues/15751
  exitCode: 1
  text: "ERROR 1045 (28000): Access denied for user 'root'@'localhost' (using password: YES)\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Access denied for user

- id: log-0211
  note: a non-root container and a volume that it cannot write [unconfirmed, excerpt]
  source: https://github.com/bitnami/charts/issues/8565
  exitCode: 1
  text: "mkdir: cannot create directory '/bitnami/mariadb': Permission denied\n"
  expect: {outcome: Failed, cause: AccessDenied, origin: User, recoverable: true}
  line: Permission denied
