# Error files and declared failures.
package error_files_test

import data.fixtures as f

test_error_document_decides if {
	f.gives(f.files(f.failed(f.oom("app", 137)), [f.document("_ERROR", {"kind": 1, "origin": 2})]), {
		"outcome": "Failed", "cause": "Declared", "origin": "System", "recoverable": true,
		"code": "BadInput", "message": "row 7 is empty", "rule": "error_document",
	})
}

test_error_document_fails_a_pod_that_exited_zero if {
	request := f.files(f.pod("Succeeded", [f.ok("app")]), [f.document("error.pb", {"origin": 1})])
	f.gives(request, {"outcome": "Failed", "origin": "User"})
}

test_omitted_or_unknown_enums_are_permanent_and_unknown[number] if {
	want := {"outcome": "Failed", "recoverable": false, "origin": "Unknown", "pod": null, "orchestrator": null}
	some number in [0, 7]
	request := f.files_alone([f.document("_ERROR", {"kind": number, "origin": number})])
	f.gives(request, want)
}

test_empty_error_is_a_document_when_stored if {
	verdict := f.verdict(f.files_alone([f.document("error.pb", {"code": "", "message": ""})]))
	f.agrees(verdict, {"cause": "Declared", "code": null})
	verdict.message != ""
}

test_own_file_needs_a_code_or_a_message[name] if {
	some name, [fields, cause] in {
		"code": [{"message": ""}, "Declared"],
		"message": [{"code": ""}, "Declared"],
		"neither": [{"code": "", "message": ""}, "ErrorText"],
	}
	f.gives(f.files_alone([f.document("_ERROR", fields)]), {"cause": cause})
}

test_earliest_document_wins[name] if {
	first := f.document("error-a.pb", {"code": "A", "timestamp": {"seconds": 10, "nanos": 5}})
	some name, [fields, code] in {
		"by seconds": [{"timestamp": {"seconds": 9, "nanos": 9}}, "B"],
		"by nanos": [{"timestamp": {"seconds": 10, "nanos": 4}}, "B"],
		"no time is 1970": [{}, "B"],
		"a tie goes by name": [{"timestamp": {"seconds": 10, "nanos": 5}}, "A"],
	}
	second := f.document("error-b.pb", object.union(fields, {"code": "B"}))
	f.gives(f.files_alone([second, first]), {"code": code})
}

test_error_text[name] if {
	some name, [file, message] in {
		"text": [f.text_file("_ERROR", "disk full\n"), "User Error: disk full\n"],
		"empty": [f.text_file("_ERROR", ""), "User Error: "],
		"another name": [f.text_file("my-error.pb", "oops"), "User Error: oops"],
		"directory": [{"name": "_ERROR", "size": 0, "directory": true}, "error file is a directory"],
		"left out": [{"name": "_ERROR", "size": 5000000}, "error file too large 5000000"],
		"large document": [object.union(f.document("_ERROR", {}), {"size": 1048577}), "error file too large 1048577"],
	}
	f.gives(f.files_alone([file]), {
		"cause": "ErrorText", "origin": "Unknown", "recoverable": true,
		"code": "OutputUploadFailed", "message": message, "rule": "error_text",
	})
}

test_document_at_the_size_limit_is_read if {
	f.gives(f.files_alone([object.union(f.document("_ERROR", {}), {"size": 1048576})]), {"cause": "Declared"})
}

test_bad_error_file[name] if {
	some name in ["error.pb", "error-worker-3.pb"]
	f.gives(f.files_alone([f.text_file(name, "oops")]), {
		"cause": "BadErrorFile", "origin": "System", "recoverable": true,
		"code": "ErrorFileBadFormat", "rule": "bad_error_file",
	})
}

test_no_error_files_is_no_failure if f.gives(f.files(f.pod("Succeeded", [f.ok("app")]), []), f.succeeded)

test_termination_document[name] if {
	some name, [error, want] in {
		"by name": [
			{"kind": "RECOVERABLE", "origin": "SYSTEM", "code": "Busy", "message": "try later"},
			{"recoverable": true, "origin": "System", "code": "Busy", "message": "try later"},
		],
		"by number": [{"kind": 0, "origin": 1, "code": "Bad"}, {"recoverable": false, "origin": "User"}],
		"a number for a code": [{"kind": "NON_RECOVERABLE", "code": 422}, {"recoverable": false, "code": "422"}],
		"null origin": [{"kind": "NON_RECOVERABLE", "origin": null, "code": "Bad"}, {"origin": "Unknown"}],
	}
	verdict := f.verdict(f.failed(f.said("app", 1, json.marshal({"error": error}))))
	f.agrees(verdict, object.union(want, {"cause": "Declared", "rule": "termination_document", "container": "app"}))
}

test_other_termination_messages_declare_nothing[name] if {
	some name, message in {
		"an API's error": `{"error": {"code": "NotFound", "message": "no such model"}}`,
		"an API's numbers": `{"error": {"kind": 0, "code": 404, "message": "no such model"}}`,
		"another kind": `{"error": {"kind": "Status", "message": "no such model"}}`,
		"cut off": `{"error": {"kind": "NON_RECOVERABLE", "message": "no su`,
	}
	f.gives(f.failed(f.said("app", 1, message)), {"cause": "NonZeroExit", "recoverable": true})
}

test_bystander_cannot_declare if {
	proxy := f.said("istio-proxy", 1, `{"error": {"kind": "NON_RECOVERABLE", "code": "Bad"}}`)
	f.gives(f.pod("Failed", [f.ok("app"), proxy]), f.succeeded)
}
