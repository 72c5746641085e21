# Tails whose cause is DependencyUnavailable. Model-labelled.

- id: npm-2
  note: 'npm: 503'
  source: produced
  exitCode: 1
  text: |
    npm error code E503
    npm error 503 Service Unavailable - GET http://127.0.0.1:8080/busy/acme
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_14_658Z-debug-0.log
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: py-46
  note: asyncio exception group
  source: produced
  exitCode: 1
  text: "  + Exception Group Traceback (most recent call last):\n  |   File \"/app/job.py\", line 4, in <module>\n  |     asyncio.run(main())\n  |   File \"/usr/local/lib/python3.11/asyncio/runners.py\", line 190, in run\n  |     return runner.run(main)\n  |            ^^^^^^^^^^^^^^^^\n  |   File \"/usr/local/lib/python3.11/asyncio/runners.py\", line 118, in run\n  |     return self._loop.run_until_complete(task)\n  |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 653, in run_until_complete\n  |     return future.result()\n  |            ^^^^^^^^^^^^^^^\n  |   File \"/app/job.py\", line 3, in main\n  |     async with asyncio.TaskGroup() as g: g.create_task(asyncio.open_connection('127.0.0.1',5672))\n  |   File \"/usr/local/lib/python3.11/asyncio/taskgroups.py\", line 133, in __aexit__\n  |     raise me from None\n  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)\n  +-+---------------- 1 ----------------\n    | Traceback (most recent call last):\n    |   File \"/usr/local/lib/python3.11/asyncio/streams.py\", line 48, in open_connection\n    |     transport, _ = await loop.create_connection(\n    |                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 1085, in create_connection\n    |     raise exceptions[0]\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 1069, in create_connection\n    |     sock = await self._connect_sock(\n    |            ^^^^^^^^^^^^^^^^^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/base_events.py\", line 973, in _connect_sock\n    |     await self.sock_connect(sock, address)\n    |   File \"/usr/local/lib/python3.11/asyncio/selector_events.py\", line 634, in sock_connect\n    |     return await fut\n    |            ^^^^^^^^^\n    |   File \"/usr/local/lib/python3.11/asyncio/selector_events.py\", line 674, in _sock_connect_cb\n    |     raise OSError(err, f'Connect call failed {address}')\n    | ConnectionRefusedError: [Errno 111] Connect call failed ('127.0.0.1', 5672)\n    +------------------------------------\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connect call failed

- id: cloud-r39
  note: buildkit under make [unconfirmed, completed]
  source: https://github.com/vitessio/vitess/pull/16759
  exitCode: 2
  text: |
    ------
    ERROR: failed to solve: debian:12: failed to resolve source metadata: unexpected status code https://registry.example.com/v2/library/debian/manifests/12: 429 Too Many Requests
    make: *** [Makefile:18: image] Error 1
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Too Many Requests

- id: sh-17
  note: wget
  source: produced
  exitCode: 4
  text: |
    --2026-12-25 16:28:30--  http://127.0.0.1:9000/a
    Connecting to 127.0.0.1:9000... failed: Connection refused.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: r-8
  note: 'trap: the install failed before library()'
  source: produced
  exitCode: 1
  text: |
    Warning: unable to access index for repository http://127.0.0.1:8080/busy/src/contrib:
      cannot open URL 'http://127.0.0.1:8080/busy/src/contrib/PACKAGES'
    Warning message:
    package ‘acme’ is not available for this version of R

    A version of this package for your version of R might be available elsewhere,
    see the ideas at
    https://mirror.example.com/doc/manuals/r-patched/R-admin.html#Installing-packages 
    Error in library(acme) : there is no package called ‘acme’
    Execution halted
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: cannot open URL
  misses:
    why: 'the line above it is quoted'
    line: 'Warning: unable to access index for repository http://127.0.0.1:8080/busy/src/contrib:'

- id: ruby-8
  note: Net::HTTP
  source: produced
  exitCode: 1
  text: |
    /usr/lib/ruby/3.1.0/socket.rb:1214:in `__connect_nonblock': Failed to open TCP connection to 127.0.0.1:9200 (Connection refused - connect(2) for 127.0.0.1:9200) (Errno::ECONNREFUSED)
    	from /usr/lib/ruby/3.1.0/socket.rb:1214:in `connect_nonblock'
    	from /usr/lib/ruby/3.1.0/socket.rb:56:in `connect_internal'
    	from /usr/lib/ruby/3.1.0/socket.rb:137:in `connect'
    	from /usr/lib/ruby/3.1.0/socket.rb:642:in `block in tcp'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `each'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `foreach'
    	from /usr/lib/ruby/3.1.0/socket.rb:632:in `tcp'
    	from /usr/lib/ruby/3.1.0/net/http.rb:998:in `connect'
    	from /usr/lib/ruby/3.1.0/net/http.rb:976:in `do_start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:965:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:627:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:503:in `get_response'
    	from /usr/lib/ruby/3.1.0/net/http.rb:474:in `get'
    	from job.rb:1:in `<main>'
    /usr/lib/ruby/3.1.0/socket.rb:1214:in `__connect_nonblock': Connection refused - connect(2) for 127.0.0.1:9200 (Errno::ECONNREFUSED)
    	from /usr/lib/ruby/3.1.0/socket.rb:1214:in `connect_nonblock'
    	from /usr/lib/ruby/3.1.0/socket.rb:56:in `connect_internal'
    	from /usr/lib/ruby/3.1.0/socket.rb:137:in `connect'
    	from /usr/lib/ruby/3.1.0/socket.rb:642:in `block in tcp'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `each'
    	from /usr/lib/ruby/3.1.0/socket.rb:227:in `foreach'
    	from /usr/lib/ruby/3.1.0/socket.rb:632:in `tcp'
    	from /usr/lib/ruby/3.1.0/net/http.rb:998:in `connect'
    	from /usr/lib/ruby/3.1.0/net/http.rb:976:in `do_start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:965:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:627:in `start'
    	from /usr/lib/ruby/3.1.0/net/http.rb:503:in `get_response'
    	from /usr/lib/ruby/3.1.0/net/http.rb:474:in `get'
    	from job.rb:1:in `<main>'
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: dns-r44
  note: Go, before the sidecar is up [unconfirmed, completed]
  source: https://github.com/treeverse/charts/issues/74
  exitCode: 1
  text: |
    time="2026-03-11T06:38:54Z" level=info msg="loaded configuration" phase=startup
    Failed to setup DB: dial tcp: lookup db.example.com on 10.96.0.10:53: dial tcp 10.96.0.10:53: connect: connection refused
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'dial tcp: lookup'

- id: dns-r45
  note: Python [unconfirmed, completed]
  source: https://github.com/FoundationDB/fdb-kubernetes-operator/pull/780
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/agent/net.py", line 412, in resolve
        return socket.getaddrinfo(host, port)
    socket.gaierror: [Errno -3] Temporary failure in name resolution
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Temporary failure in name resolution

- id: sh-13
  note: curl with its meter, retries spent
  source: produced
  exitCode: 22
  text: "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n                                 Dload  Upload   Total   Spent    Left  Speed\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    82    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\nWarning: Problem : HTTP error. Will retry in 1 seconds. 1 retries left.\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0    82    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (22) The requested URL returned error: 503\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: go-8
  note: logrus fatal
  source: produced
  exitCode: 1
  text: "time=\"2026-12-25T16:28:27Z\" level=fatal msg=\"cannot list objects\" error=\"Get \\\"http://127.0.0.1:8080/stall\\\": context deadline exceeded (Client.Timeout exceeded while awaiting headers)\"\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Client.Timeout exceeded

- id: go-18
  note: JSON record with a status
  source: produced
  exitCode: 1
  text: "{\"time\":\"2026-12-25T16:31:33.954829848Z\",\"level\":\"ERROR\",\"msg\":\"export failed\",\"error\":\"unexpected status 429 Too Many Requests\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Too Many Requests

- id: py-49
  note: JSON logger with the traceback in a field
  source: produced
  exitCode: 1
  text: "{\"levelname\": \"ERROR\", \"message\": \"publish failed\", \"exc_info\": \"Traceback (most recent call last):\\n  File \\\"/app/job.py\\\", line 5, in <module>\\n    try: socket.create_connection(('127.0.0.1',9092))\\n         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"/usr/local/lib/python3.11/socket.py\\\", line 851, in create_connection\\n    raise exceptions[0]\\n  File \\\"/usr/local/lib/python3.11/socket.py\\\", line 836, in create_connection\\n    sock.connect(sa)\\nConnectionRefusedError: [Errno 111] Connection refused\\n\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-28
  note: 'requests: throttled; signed query string (dummy)'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        requests.get('http://127.0.0.1:8080/slow/a.bin?X-Amz-Signature=EXAMPLE0123456789').raise_for_status()
      File "/usr/local/lib/python3.11/site-packages/requests/models.py", line 1021, in raise_for_status
        raise HTTPError(http_error_msg, response=self)
    requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: http://127.0.0.1:8080/slow/a.bin?X-Amz-Signature=EXAMPLE0123456789
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 429 Client Error

- id: rust-2
  note: expect on a closed port
  source: produced
  exitCode: 101
  text: "\nthread 'main' (9071) panicked at main.rs:1:58:\ncache: Os { code: 111, kind: ConnectionRefused, message: \"Connection refused\" }\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: db-1
  note: psql
  source: produced
  exitCode: 2
  text: |
    psql: error: connection to server at "127.0.0.1", port 6432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: node-19
  note: pino-like record with a nested err
  source: produced
  exitCode: 1
  text: "{\"level\":60,\"time\":1798216094491,\"err\":{\"type\":\"Error\",\"message\":\"connect ECONNREFUSED 127.0.0.1:27017\",\"stack\":\"Error: connect ECONNREFUSED 127.0.0.1:27017\\n    at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1611:16)\"},\"msg\":\"startup failed\"}\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: ECONNREFUSED

- id: maven-1
  note: 'Maven: closed mirror'
  source: produced
  exitCode: 1
  text: "\u001b[0m\u001b[0m[INFO] Scanning for projects...\n[INFO] \n[INFO] --------------------------< com.example:job >---------------------------\n[INFO] Building job 1.0\n[INFO] --------------------------------[ jar ]---------------------------------\n[INFO] Downloading from nexus: http://127.0.0.1:8081/repo/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom\n[INFO] ------------------------------------------------------------------------\n[INFO] BUILD FAILURE\n[INFO] ------------------------------------------------------------------------\n[INFO] Total time:  0.557 s\n[INFO] Finished at: 2026-12-25T16:28:22Z\n[INFO] ------------------------------------------------------------------------\n[ERROR] Plugin org.apache.maven.plugins:maven-resources-plugin:2.6 or one of its dependencies could not be resolved: Failed to read artifact descriptor for org.apache.maven.plugins:maven-resources-plugin:jar:2.6: Could not transfer artifact org.apache.maven.plugins:maven-resources-plugin:pom:2.6 from/to nexus (http://127.0.0.1:8081/repo): transfer failed for http://127.0.0.1:8081/repo/org/apache/maven/plugins/maven-resources-plugin/2.6/maven-resources-plugin-2.6.pom: Connect to 127.0.0.1:8081 [/127.0.0.1] failed: Connection refused -> [Help 1]\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR] \n[ERROR] For more information about the errors and possible solutions, please read the following articles:\n[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/PluginResolutionException\n\u001b[0m\u001b[0m"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: pip-2
  note: 'pip: look-back to the stalled index'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:8080/stall/simple
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.4)")': /stall/simple/acme-utils/
    ERROR: Could not find a version that satisfies the requirement acme-utils (from versions: none)
    ERROR: No matching distribution found for acme-utils
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: cloud-r40
  note: 'trap: a 403 about a rate [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/main.py", line 84, in <module>
        main()
      File "/usr/local/lib/python3.11/site-packages/fetcher/http.py", line 412, in get
        return urlopen(req)
    urllib.error.HTTPError: HTTP Error 403: rate limit exceeded
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: rate limit exceeded

- id: cloud-r38
  note: kaniko [unconfirmed, completed]
  source: https://github.com/gardener/cc-utils/issues/636
  exitCode: 1
  text: "\u001b[36mINFO\u001b[0m[0000] Retrieving image manifest golang:1.24\nerror building image: GET https://registry.example.com/v2/library/golang/manifests/1.24: TOOMANYREQUESTS: You have reached your pull rate limit.\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: TOOMANYREQUESTS

- id: git-5
  note: 'git: bad gateway'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: unable to access 'http://127.0.0.1:8080/gw/repo.git/': The requested URL returned error: 502
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '502'

- id: py-36
  note: redis-py
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 611, in connect
        sock = self.retry.call_with_retry(
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/retry.py", line 46, in call_with_retry
        return do()
               ^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 612, in <lambda>
        lambda: self._connect(), lambda error: self.disconnect(error)
                ^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 677, in _connect
        raise err
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 665, in _connect
        sock.connect(socket_address)
    ConnectionRefusedError: [Errno 111] Connection refused

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        redis.Redis('127.0.0.1').ping()
      File "/usr/local/lib/python3.11/site-packages/redis/commands/core.py", line 1132, in ping
        return self.execute_command("PING", **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/client.py", line 1235, in execute_command
        conn = self.connection or pool.get_connection(command_name, **options)
                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 1387, in get_connection
        connection.connect()
      File "/usr/local/lib/python3.11/site-packages/redis/connection.py", line 617, in connect
        raise ConnectionError(self._error_message(e))
    redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-34
  note: 'SQLAlchemy: background link last'
  source: produced
  exitCode: 1
  text: "    else engine.raw_connection()\n         ^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3394, in raw_connection\n    return self._wrap_pool_connect(self.pool.connect, _connection)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3364, in _wrap_pool_connect\n    Connection._handle_dbapi_exception_noconnection(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 2198, in _handle_dbapi_exception_noconnection\n    util.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/base.py\", line 3361, in _wrap_pool_connect\n    return fn()\n           ^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 327, in connect\n    return _ConnectionFairy._checkout(self)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 894, in _checkout\n    fairy = _ConnectionRecord.checkout(pool)\n            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 493, in checkout\n    rec = pool._do_get()\n          ^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/impl.py\", line 145, in _do_get\n    with util.safe_reraise():\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/langhelpers.py\", line 70, in __exit__\n    compat.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/impl.py\", line 143, in _do_get\n    return self._create_connection()\n           ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 273, in _create_connection\n    return _ConnectionRecord(self)\n           ^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 388, in __init__\n    self.__connect()\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 690, in __connect\n    with util.safe_reraise():\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/langhelpers.py\", line 70, in __exit__\n    compat.raise_(\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/util/compat.py\", line 211, in raise_\n    raise exception\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/pool/base.py\", line 686, in __connect\n    self.dbapi_connection = connection = pool._invoke_creator(self)\n                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/create.py\", line 578, in connect\n    return dialect.connect(*cargs, **cparams)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/sqlalchemy/engine/default.py\", line 598, in connect\n    return self.dbapi.connect(*cargs, **cparams)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/psycopg2/__init__.py\", line 122, in connect\n    conn = _connect(dsn, connection_factory=connection_factory, **kwasync)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nsqlalchemy.exc.OperationalError: (psycopg2.OperationalError) connection to server at \"127.0.0.1\", port 6432 failed: Connection refused\n\tIs the server running on that host and accepting TCP/IP connections?\n\n(Background on this error at: https://sqlalche.me/e/14/e3q8)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: dns-r48
  note: 'pg_dump [not run: written from the tool''s known format]'
  source: format
  exitCode: 1
  text: "pg_dump: error: could not translate host name \"db\" to address: Name or service not known\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: could not translate host name

- id: py-33
  note: 'boto3: closed port'
  source: produced
  exitCode: 1
  text: "\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    boto3.client('sqs',endpoint_url='http://127.0.0.1:9324').list_queues()\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 530, in _api_call\n    return self._make_api_call(operation_name, kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 943, in _make_api_call\n    http, parsed_response = self._make_request(\n                            ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/client.py\", line 966, in _make_request\n    return self._endpoint.make_request(operation_model, request_dict)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 119, in make_request\n    return self._send_request(request_dict, operation_model)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 202, in _send_request\n    while self._needs_retry(\n          ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 354, in _needs_retry\n    responses = self._event_emitter.emit(\n                ^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 412, in emit\n    return self._emitter.emit(aliased_event_name, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 256, in emit\n    return self._emit(event_name, kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/hooks.py\", line 239, in _emit\n    response = handler(**kwargs)\n               ^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 207, in __call__\n    if self._checker(**checker_kwargs):\n       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 284, in __call__\n    should_retry = self._should_retry(\n                   ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 320, in _should_retry\n    return self._checker(attempt_number, response, caught_exception)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 363, in __call__\n    checker_response = checker(\n                       ^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 247, in __call__\n    return self._check_caught_exception(\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/retryhandler.py\", line 416, in _check_caught_exception\n    raise caught_exception\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 281, in _do_get_response\n    http_response = self._send(request)\n                    ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/endpoint.py\", line 377, in _send\n    return self.http_session.send(request)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/botocore/httpsession.py\", line 484, in send\n    raise EndpointConnectionError(endpoint_url=request.url, error=e)\nbotocore.exceptions.EndpointConnectionError: Could not connect to the endpoint URL: \"http://127.0.0.1:9324/\"\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Could not connect to the endpoint URL

- id: r-5
  note: the reason is in In addition
  source: produced
  exitCode: 1
  text: |
    trying URL 'http://127.0.0.1:8787/a.csv'
    Error in download.file("http://127.0.0.1:8787/a.csv", "a.csv") : 
      cannot open URL 'http://127.0.0.1:8787/a.csv'
    In addition: Warning message:
    In download.file("http://127.0.0.1:8787/a.csv", "a.csv") :
      URL 'http://127.0.0.1:8787/a.csv': status was 'Couldn't connect to server'
    Execution halted
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: connect to server

- id: php-6
  note: uncaught exception
  source: produced
  exitCode: 255
  text: |
    PHP Fatal error:  Uncaught RuntimeException: cache: Connection refused in /app/job.php:2
    Stack trace:
    #0 {main}
      thrown in /app/job.php on line 2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: dns-r46
  note: JDBC [unconfirmed, completed]
  source: https://github.com/highmed/highmed-dsf/issues/283
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.RuntimeException: migration failed
    	at com.example.Migrator.main(Migrator.java:41)
    Caused by: org.postgresql.util.PSQLException: The connection attempt failed.
    	at org.postgresql.Driver.connect(Driver.java:264)
    	... 1 more
    Caused by: java.net.UnknownHostException: db
    	at java.base/java.net.Socket.connect(Socket.java:609)
    	... 4 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: UnknownHostException

- id: py-29
  note: 'trap: a reset by an HTTP peer is not PeerLost'
  source: produced
  exitCode: 1
  text: "           ^^^^^^^^^^^^^^^^^^^^^^^\nConnectionResetError: [Errno 104] Connection reset by peer\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 489, in send\n    resp = conn.urlopen(\n           ^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 789, in urlopen\n    retries = retries.increment(\n              ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/util/retry.py\", line 552, in increment\n    raise six.reraise(type(error), error, _stacktrace)\n          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/six.py\", line 718, in reraise\n    raise value.with_traceback(tb)\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 705, in urlopen\n    httplib_response = self._make_request(\n                       ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 451, in _make_request\n    six.raise_from(e, None)\n  File \"<string>\", line 3, in raise_from\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 446, in _make_request\n    httplib_response = conn.getresponse()\n                       ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 1374, in getresponse\n    response.begin()\n  File \"/usr/local/lib/python3.11/http/client.py\", line 318, in begin\n    version, status, reason = self._read_status()\n                              ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 279, in _read_status\n    line = str(self.fp.readline(_MAXLINE + 1), \"iso-8859-1\")\n               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/socket.py\", line 706, in readinto\n    return self._sock.recv_into(b)\n           ^^^^^^^^^^^^^^^^^^^^^^^\nurllib3.exceptions.ProtocolError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    requests.post('http://127.0.0.1:8080/reset')\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 115, in post\n    return request(\"post\", url, data=data, json=json, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 59, in request\n    return session.request(method=method, url=url, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 587, in request\n    resp = self.send(prep, **send_kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 701, in send\n    r = adapter.send(request, **kwargs)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 547, in send\n    raise ConnectionError(err, request=request)\nrequests.exceptions.ConnectionError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection reset by peer

- id: dns-r43
  note: Node [unconfirmed, completed]
  source: https://github.com/sixeyed/kiamol/issues/12
  exitCode: 1
  text: |
    Error: getaddrinfo EAI_AGAIN api.example.com
        at GetAddrInfoReqWrap.onlookup [as oncomplete] (node:dns:107:26) {
      errno: -3001,
      code: 'EAI_AGAIN',
      syscall: 'getaddrinfo',
      hostname: 'api.example.com'
    }

    Node.js v20.11.0
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: EAI_AGAIN

- id: dns-r47
  note: 'git [not run: written from the tool''s known format]'
  source: format
  exitCode: 128
  text: |
    Cloning into 'src'...
    fatal: unable to access 'https://git.example.com/team/app.git/': Could not resolve host: git.example.com
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Could not resolve host

- id: py-30
  note: 'httpx: a hint follows'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 2, in <module>
        httpx.get('http://127.0.0.1:8080/gw').raise_for_status()
      File "/usr/local/lib/python3.11/site-packages/httpx/_models.py", line 749, in raise_for_status
        raise HTTPStatusError(message, request=request, response=self)
    httpx.HTTPStatusError: Server error '502 Bad Gateway' for url 'http://127.0.0.1:8080/gw'
    For more information check: https://httpstatuses.com/502
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 502 Bad Gateway

- id: sh-14
  note: curl
  source: produced
  exitCode: 28
  text: "curl: (28) Operation timed out after 301 milliseconds with 0 bytes received\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: timed out

- id: java-19
  note: static initialiser meets a closed port
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.lang.ExceptionInInitializerError
    Caused by: java.lang.RuntimeException: java.net.ConnectException: Connection refused
    	at Job.<clinit>(Job.java:1)
    Caused by: java.net.ConnectException: Connection refused
    	at java.base/sun.nio.ch.Net.connect0(Native Method)
    	at java.base/sun.nio.ch.Net.connect(Net.java:579)
    	at java.base/sun.nio.ch.Net.connect(Net.java:568)
    	at java.base/sun.nio.ch.NioSocketImpl.connect(NioSocketImpl.java:593)
    	at java.base/java.net.SocksSocketImpl.connect(SocksSocketImpl.java:327)
    	at java.base/java.net.Socket.connect(Socket.java:633)
    	at java.base/java.net.Socket.connect(Socket.java:583)
    	at java.base/java.net.Socket.<init>(Socket.java:507)
    	at java.base/java.net.Socket.<init>(Socket.java:287)
    	... 1 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: npm-1
  note: 'npm: closed registry'
  source: produced
  exitCode: 1
  text: |
    npm error code ECONNREFUSED
    npm error syscall connect
    npm error errno ECONNREFUSED
    npm error FetchError: request to http://127.0.0.1:4873/acme failed, reason: connect ECONNREFUSED 127.0.0.1:4873
    npm error     at ClientRequest.<anonymous> (/usr/lib/node_modules/npm/node_modules/minipass-fetch/lib/index.js:130:14)
    npm error     at ClientRequest.emit (node:events:524:28)
    npm error     at emitErrorEvent (node:_http_client:101:11)
    npm error     at _destroy (node:_http_client:884:9)
    npm error     at onSocketNT (node:_http_client:904:5)
    npm error     at process.processTicksAndRejections (node:internal/process/task_queues:83:21) {
    npm error   code: 'ECONNREFUSED',
    npm error   errno: 'ECONNREFUSED',
    npm error   syscall: 'connect',
    npm error   address: '127.0.0.1',
    npm error   port: 4873,
    npm error   type: 'system',
    npm error   requiredBy: '.'
    npm error }
    npm error
    npm error If you are behind a proxy, please make sure that the 'proxy' config is set properly.  See: 'npm help config'
    npm error A complete log of this run can be found in: /home/app/.npm/_logs/2026-12-25T16_28_14_641Z-debug-0.log
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: ECONNREFUSED

- id: go-14
  note: module proxy is down
  source: produced
  exitCode: 1
  text: "go: example.com/lib@v1.2.0: reading http://127.0.0.1:8080/busy/example.com/lib/@v/v1.2.0.info: 503 Service Unavailable\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 503 Service Unavailable

- id: db-6
  note: redis-cli
  source: produced
  exitCode: 1
  text: "Could not connect to Redis at 127.0.0.1:6379: Connection refused\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: go-7
  note: 'trap: cobra prints usage after a run-time error'
  source: produced
  exitCode: 1
  text: "Error: dial tcp 127.0.0.1:3306: connect: connection refused\nUsage:\n  migrate [flags]\n\nFlags:\n  -h, --help   help for migrate\n\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: connection refused

- id: node-23
  note: async error with a cause
  source: produced
  exitCode: 1
  text: |
    /app/index.js:1
    fetch('http://127.0.0.1:8080/busy').then(r=>{throw new Error('sync failed',{cause:new Error('HTTP '+r.status+' '+r.statusText)})})
                                                       ^

    Error: sync failed
        at /app/index.js:1:52
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5) {
      [cause]: Error: HTTP 503 Service Unavailable
          at /app/index.js:1:83
          at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: dns-r49
  note: 'klog [not run: written from the tool''s known format]'
  source: format
  exitCode: 255
  text: "F0311 09:14:02.118000       1 main.go:61] cannot sync: Get \"https://api.example.com/v1\": dial tcp: lookup api.example.com on 10.96.0.10:53: no such host\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: no such host

- id: cargo-4
  note: 'cargo: registry is down'
  source: produced
  exitCode: 101
  text: "    Updating `corp` index\nerror: failed to get `acme` as a dependency of package `job v0.1.0 (/app)`\n\nCaused by:\n  download of config.json failed\n\nCaused by:\n  failed to get successful HTTP response from `http://127.0.0.1:8080/busy/config.json` (127.0.0.1), got 503\n  body:\n  <Error><Code>ServiceUnavailable</Code><Message>Please try again.</Message></Error>\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: db-5
  note: mariadb
  source: produced
  exitCode: 1
  text: "ERROR 2002 (HY000): Can't connect to server on '127.0.0.1' (115)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Can't connect to

- id: node-15
  note: server closes without an answer
  source: produced
  exitCode: 1
  text: |
    node:events:502
          throw er; // Unhandled 'error' event
          ^

    Error: socket hang up
        at Socket.socketOnEnd (node:_http_client:528:25)
        at Socket.emit (node:events:536:35)
        at endReadableNT (node:internal/streams/readable:1698:12)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21)
    Emitted 'error' event on ClientRequest instance at:
        at emitErrorEvent (node:_http_client:101:11)
        at Socket.socketOnEnd (node:_http_client:528:5)
        at Socket.emit (node:events:536:35)
        at endReadableNT (node:internal/streams/readable:1698:12)
        at process.processTicksAndRejections (node:internal/process/task_queues:82:21) {
      code: 'ECONNRESET'
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: socket hang up

- id: java-13
  note: stalled server under a future
  source: produced
  exitCode: 1
  text: |
    Exception in thread "main" java.util.concurrent.ExecutionException: java.lang.IllegalStateException: fetch
    	at java.base/java.util.concurrent.CompletableFuture.reportGet(CompletableFuture.java:396)
    	at java.base/java.util.concurrent.CompletableFuture.get(CompletableFuture.java:2073)
    	at Job.main(Job.java:4)
    Caused by: java.lang.IllegalStateException: fetch
    	at Job.lambda$main$0(Job.java:4)
    	at java.base/java.util.concurrent.CompletableFuture$AsyncRun.run(CompletableFuture.java:1804)
    	at java.base/java.lang.Thread.run(Thread.java:840)
    Caused by: java.net.SocketTimeoutException: Read timed out
    	at java.base/sun.nio.ch.NioSocketImpl.timedRead(NioSocketImpl.java:288)
    	at java.base/sun.nio.ch.NioSocketImpl.implRead(NioSocketImpl.java:314)
    	at java.base/sun.nio.ch.NioSocketImpl.read(NioSocketImpl.java:355)
    	at java.base/sun.nio.ch.NioSocketImpl$1.read(NioSocketImpl.java:808)
    	at java.base/java.net.Socket$SocketInputStream.read(Socket.java:966)
    	at java.base/java.io.BufferedInputStream.fill(BufferedInputStream.java:244)
    	at java.base/java.io.BufferedInputStream.read1(BufferedInputStream.java:284)
    	at java.base/java.io.BufferedInputStream.read(BufferedInputStream.java:343)
    	at java.base/sun.net.www.http.HttpClient.parseHTTPHeader(HttpClient.java:826)
    	at java.base/sun.net.www.http.HttpClient.parseHTTP(HttpClient.java:761)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream0(HttpURLConnection.java:1725)
    	at java.base/sun.net.www.protocol.http.HttpURLConnection.getInputStream(HttpURLConnection.java:1626)
    	... 3 more
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: apt-1
  note: 'apt: look-back to the failed fetch'
  source: produced
  exitCode: 100
  text: |
    Err:1 http://127.0.0.1:8080/busy stable InRelease
      503  Service Unavailable [IP: 127.0.0.1 8080]
    Reading package lists...
    W: Failed to fetch http://127.0.0.1:8080/busy/dists/stable/InRelease  503  Service Unavailable [IP: 127.0.0.1 8080]
    W: Some index files failed to download. They have been ignored, or old ones used instead.
    Reading package lists...
    Building dependency tree...
    Reading state information...
    E: Unable to locate package acme-tools
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: '503'

- id: dotnet-10
  note: caught and printed
  source: produced
  exitCode: 1
  text: |
    System.Net.Http.HttpRequestException: Connection refused (127.0.0.1:5000)
     ---> System.Net.Sockets.SocketException (111): Connection refused
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.ThrowException(SocketError error, CancellationToken cancellationToken)
       at System.Net.Sockets.Socket.AwaitableSocketAsyncEventArgs.System.Threading.Tasks.Sources.IValueTaskSource.GetResult(Int16 token)
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       --- End of inner exception stack trace ---
       at System.Net.Http.HttpConnectionPool.ConnectToTcpHostAsync(String host, Int32 port, HttpRequestMessage initialRequest, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.ConnectAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.CreateHttp11ConnectionAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.InjectNewHttp11ConnectionAsync(QueueItem queueItem)
       at System.Threading.Tasks.TaskCompletionSourceWithCancellation`1.WaitWithCancellationAsync(CancellationToken cancellationToken)
       at System.Net.Http.HttpConnectionPool.SendWithVersionDetectionAndRetryAsync(HttpRequestMessage request, Boolean async, Boolean doRequestAuth, CancellationToken cancellationToken)
       at System.Net.Http.RedirectHandler.SendAsync(HttpRequestMessage request, Boolean async, CancellationToken cancellationToken)
       at System.Net.Http.SocketsHttpHandler.<SendAsync>g__CreateHandlerAndSendAsync|115_0(HttpRequestMessage request, CancellationToken cancellationToken)
       at System.Net.Http.HttpClient.GetStringAsyncCore(HttpRequestMessage request, CancellationToken cancellationToken)
       at Program.<Main>$(String[] args) in /app/Program.cs:line 2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: py-27
  note: 'requests: a stalled server'
  source: produced
  exitCode: 1
  text: "  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 446, in _make_request\n    httplib_response = conn.getresponse()\n                       ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 1374, in getresponse\n    response.begin()\n  File \"/usr/local/lib/python3.11/http/client.py\", line 318, in begin\n    version, status, reason = self._read_status()\n                              ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/http/client.py\", line 279, in _read_status\n    line = str(self.fp.readline(_MAXLINE + 1), \"iso-8859-1\")\n               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/socket.py\", line 706, in readinto\n    return self._sock.recv_into(b)\n           ^^^^^^^^^^^^^^^^^^^^^^^\nTimeoutError: timed out\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 489, in send\n    resp = conn.urlopen(\n           ^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 789, in urlopen\n    retries = retries.increment(\n              ^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/util/retry.py\", line 552, in increment\n    raise six.reraise(type(error), error, _stacktrace)\n          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/six.py\", line 719, in reraise\n    raise value\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 705, in urlopen\n    httplib_response = self._make_request(\n                       ^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 453, in _make_request\n    self._raise_timeout(err=e, url=url, timeout_value=read_timeout)\n  File \"/usr/local/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 342, in _raise_timeout\n    raise ReadTimeoutError(\nurllib3.exceptions.ReadTimeoutError: HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.3)\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    requests.get('http://127.0.0.1:8080/stall',timeout=.3)\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 73, in get\n    return request(\"get\", url, params=params, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/api.py\", line 59, in request\n    return session.request(method=method, url=url, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 587, in request\n    resp = self.send(prep, **send_kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/sessions.py\", line 701, in send\n    r = adapter.send(request, **kwargs)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/usr/local/lib/python3.11/site-packages/requests/adapters.py\", line 578, in send\n    raise ReadTimeout(e, request=request)\nrequests.exceptions.ReadTimeout: HTTPConnectionPool(host='127.0.0.1', port=8080): Read timed out. (read timeout=0.3)\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Read timed out

- id: log-0012
  note: 'requests: three chained tracebacks, head cut off by the tail'
  source: produced
  exitCode: 1
  text: "    self.sock = self._new_conn()\n                ^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/urllib3/connection.py\", line 219, in _new_conn\n    raise NewConnectionError(\nurllib3.exceptions.NewConnectionError: HTTPConnection(host='127.0.0.1', port=44099): Failed to establish a new connection: [Errno 111] Connection refused\n\nThe above exception was the direct cause of the following exception:\n\nTraceback (most recent call last):\n  File \"/app/.venv/lib/python3.11/site-packages/requests/adapters.py\", line 696, in send\n    resp = conn.urlopen(\n           ^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/urllib3/connectionpool.py\", line 842, in urlopen\n    retries = retries.increment(\n              ^^^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/urllib3/util/retry.py\", line 543, in increment\n    raise MaxRetryError(_pool, url, reason) from reason  # type: ignore[arg-type]\n    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\nurllib3.exceptions.MaxRetryError: HTTPConnectionPool(host='127.0.0.1', port=44099): Max retries exceeded with url: /v1/items (Caused by NewConnectionError(\"HTTPConnection(host='127.0.0.1', port=44099): Failed to establish a new connection: [Errno 111] Connection refused\"))\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File \"/app/job.py\", line 2, in <module>\n    requests.get('http://127.0.0.1:44099/v1/items')\n  File \"/app/.venv/lib/python3.11/site-packages/requests/api.py\", line 87, in get\n    return request(\"get\", url, params=params, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/requests/api.py\", line 71, in request\n    return session.request(method=method, url=url, **kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/requests/sessions.py\", line 651, in request\n    resp = self.send(prep, **send_kwargs)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/requests/sessions.py\", line 784, in send\n    r = adapter.send(request, **kwargs)\n        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/app/.venv/lib/python3.11/site-packages/requests/adapters.py\", line 729, in send\n    raise ConnectionError(e, request=request)\nrequests.exceptions.ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=44099): Max retries exceeded with url: /v1/items (Caused by NewConnectionError(\"HTTPConnection(host='127.0.0.1', port=44099): Failed to establish a new connection: [Errno 111] Connection refused\"))\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: log-0016
  note: 'boto3 against a mock: throttled after retries'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        s3.put_object(Bucket='hot-bucket',Key='a',Body=b'')
      File "/app/.venv/lib/python3.11/site-packages/botocore/client.py", line 606, in _api_call
        return self._make_api_call(operation_name, kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/app/.venv/lib/python3.11/site-packages/botocore/context.py", line 123, in wrapper
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "/app/.venv/lib/python3.11/site-packages/botocore/client.py", line 1094, in _make_api_call
        raise error_class(parsed_response, operation_name)
    botocore.exceptions.ClientError: An error occurred (SlowDown) when calling the PutObject operation (reached max retries: 1): Please reduce your request rate.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: (SlowDown)

- id: log-0025
  note: 'explicit chain: generic wrapper, informative cause'
  source: produced
  exitCode: 1
  text: |
    Traceback (most recent call last):
      File "/app/job.py", line 3, in <module>
        socket.create_connection(('127.0.0.1',44099))
      File "/app/.venv/lib/python3.11/socket.py", line 851, in create_connection
        raise exceptions[0]
      File "/app/.venv/lib/python3.11/socket.py", line 836, in create_connection
        sock.connect(sa)
    ConnectionRefusedError: [Errno 111] Connection refused

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/app/job.py", line 5, in <module>
        raise RuntimeError('could not load features') from e
    RuntimeError: could not load features
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: log-0047
  note: 'trap: pip ends with "No matching distribution" though the index was unreachable'
  source: produced
  exitCode: 1
  text: |
    Looking in indexes: http://127.0.0.1:44099/simple
    WARNING: Retrying (Retry(total=1, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPConnection object at 0x7f2594d72410>: Failed to establish a new connection: [Errno 111] Connection refused')': /simple/pandas/
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('<pip._vendor.urllib3.connection.HTTPConnection object at 0x7f2594980b90>: Failed to establish a new connection: [Errno 111] Connection refused')': /simple/pandas/
    ERROR: Could not find a version that satisfies the requirement pandas (from versions: none)
    ERROR: No matching distribution found for pandas
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection refused

- id: log-0067
  note: 'Node: "TypeError: fetch failed" with the reason in a nested cause'
  source: produced
  exitCode: 1
  text: |
    node:internal/deps/undici/undici:14976
          Error.captureStackTrace(err);
                ^

    TypeError: fetch failed
        at node:internal/deps/undici/undici:14976:13
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5) {
      [cause]: Error: connect ECONNREFUSED 127.0.0.1:44099
          at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1611:16) {
        errno: -111,
        code: 'ECONNREFUSED',
        syscall: 'connect',
        address: '127.0.0.1',
        port: 44099
      }
    }

    Node.js v20.20.2
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: ECONNREFUSED

- id: log-0073
  note: 'trap: slog JSON, error in a field'
  source: produced
  exitCode: 1
  text: |
    {"time":"2026-12-25T10:45:19.543344458Z","level":"INFO","msg":"starting"}
    {"time":"2026-12-25T10:45:19.543914298Z","level":"ERROR","msg":"cannot reach queue","err":"dial tcp 127.0.0.1:44099: connect: connection refused"}
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: connection refused

- id: log-0093
  note: 'git clone: closed port'
  source: produced
  exitCode: 128
  text: |
    Cloning into 'repo'...
    fatal: unable to access 'http://127.0.0.1:44099/team/repo.git/': Failed to connect to 127.0.0.1 port 44099 after 0 ms: Couldn't connect to server
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Failed to connect

- id: log-0151
  note: 'trap: cobra prints Usage after any error; this one was a network policy [confirmed, excerpt]'
  source: https://github.com/bitnami/charts/issues/22760
  exitCode: 1
  text: |
    W0126 17:29:22.358112       1 client_config.go:618] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
    Error: error building admission chain: Get "https://10.96.0.1:443/api": dial tcp 10.96.0.1:443: i/o timeout
    Usage:
      webhook [flags]

    Flags:
          --add_dir_header                               If true, adds the file directory to the header of the log messages
          --alsologtostderr                              log to standard error as well as files (no effect when -logtostderr=true)
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: i/o timeout

- id: log-0186
  note: urllib against S3 [unconfirmed, excerpt]
  source: https://github.com/cockpit-project/bots/issues/3991
  exitCode: 1
  text: "  File \"/usr/lib64/python3.10/urllib/request.py\", line 563, in error\n  File \"/usr/lib64/python3.10/urllib/request.py\", line 643, in http_error_default\nurllib.error.HTTPError: HTTP Error 503: Slow Down\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: 'HTTP Error 503: Slow Down'

- id: log-0189
  note: 'trap: a throttled download whose last line suggests a wrong path [unconfirmed, completed]'
  source: https://github.com/huggingface/transformers/issues/26011
  exitCode: 1
  text: |
    requests.exceptions.HTTPError: 429 Client Error: Too Many Requests for url: https://hub.example.com/org/model/resolve/main/config.json

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/train.py", line 20, in <module>
        tok = load()
    OSError: We couldn't connect to 'https://hub.example.com/' to load this model and it looks like org/model is not the path to a directory conaining a config.json file.
    Checkout your internet connection or see how to run the library in offline mode at 'https://hub.example.com/docs/transformers/installation#offline-mode'.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: couldn't connect to

- id: log-0191
  note: 'trap: apt: DNS failed, and the last line blames the package [unconfirmed, excerpt]'
  source: https://github.com/alexbers/mtprotoproxy/issues/212
  exitCode: 100
  text: |
    Err:1 http://mirror.example.com/debian buster InRelease
      Temporary failure resolving 'mirror.example.com'
    Reading package lists...
    W: Failed to fetch http://mirror.example.com/debian/dists/buster/InRelease  Temporary failure resolving 'mirror.example.com'
    W: Some index files failed to download. They have been ignored, or old ones used instead.
    Reading package lists...
    Building dependency tree...
    Reading state information...
    E: Unable to locate package libcap2-bin
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Temporary failure resolving

- id: log-0194
  note: 'trap: Maven "Could not resolve dependencies" that was a flaky connection [confirmed, excerpt]'
  source: https://github.com/INRIA/spoon/issues/3745
  exitCode: 1
  text: |
    [ERROR] Failed to execute goal on project core: Could not resolve dependencies for project com.example:core:jar:8.4.0-SNAPSHOT: Could not transfer artifact com.martiansoftware:jsap:jar:2.1 from/to central (https://repo.example.com/maven2): Transfer failed for https://repo.example.com/maven2/com/martiansoftware/jsap/2.1/jsap-2.1.jar: Connection reset -> [Help 1]
    [ERROR] 
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
    [ERROR] Re-run Maven using the -X switch to enable full debug logging.
    [ERROR] 
    [ERROR] For more information about the errors and possible solutions, please read the following articles:
    [ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/DependencyResolutionException
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Connection reset

- id: log-0196
  note: passed the next day; make's line follows [confirmed, excerpt]
  source: https://github.com/kubernetes-sigs/kube-scheduler-simulator/issues/136
  exitCode: 2
  text: |
    go: github.com/golang/mock@v1.4.4: Get "https://proxy.example.com/github.com/golang/mock/@v/v1.4.4.mod": dial tcp: i/o timeout
    make: *** [Makefile:44: build] Error 1
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: i/o timeout

- id: log-0200
  note: FATAL, yet a retry cured it [confirmed, excerpt]
  source: https://github.com/conbench/conbench/issues/1501
  exitCode: 1
  text: "psycopg2.OperationalError: connection to server at \"db\" (10.0.0.3), port 5432 failed: FATAL:  the database system is starting up\n"
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: the database system is starting up

- id: log-0202
  note: a migration that sometimes starts before its database [unconfirmed, completed]
  source: https://github.com/prisma/orm/issues/14290
  exitCode: 1
  text: |
    Prisma schema loaded from prisma/schema.prisma
    Datasource "db": MySQL database "app" at "db:3306"

    Error: P1001: Can't reach database server at `db`:`3306`

    Please make sure your database server is running at `db`:`3306`.
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Can't reach database server

- id: log-0223
  note: R gives the reason in a warning after the error [confirmed, excerpt]
  source: https://github.com/x13org/x13binary/issues/65
  exitCode: 1
  text: |
    ** using staged installation
    Error in download.file("https://files.example.com/tool",  : 
      cannot open URL ‘https://files.example.com/tool’
    In addition: Warning message:
    In download.file("https://files.example.com/tool",  :
      URL ‘https://files.example.com/tool’: Timeout of 10 seconds was reached
    Execution halted
    ERROR: configuration failed for package ‘tool’
    * removing ‘/app/library/tool’
  expect: {outcome: Failed, cause: DependencyUnavailable, recoverable: true}
  line: Timeout of 10 seconds was reached
