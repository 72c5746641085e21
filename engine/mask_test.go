package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/declare"
)

const (
	password = "Zq81xLw0Pv7R"
	withURL  = "cannot reach postgresql://app:" + password + "@db/app"

	quotingRule = `package custom.quoting

findings contains {"cause": "Quoted", "origin": "User", "recoverable": true, "message": said, "advice": said} if {
	said := sprintf("%s, with %s", [input.pod.spec.containers[0].args[0], input.pod.spec.containers[0].env[0].value])
}
`
)

// leaking returns a request for each way in which a text reaches a verdict.
func leaking(t *testing.T) map[string]engine.Request {
	t.Helper()
	const (
		failed  = `pod: {spec: {containers: [{name: main, terminationMessagePolicy: FallbackToLogsOnError, %s}]}, status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: %d, message: %q}}}]}}`
		waiting = `pod: {status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: %s, message: %q}}}]}}`
		secret  = "env: [{name: DB_PASSWORD, value: " + password + "}]"
	)
	requests := map[string]engine.Request{}
	for name, text := range map[string]string{
		"a termination message":  fmt.Sprintf(failed, "", 137, withURL),
		"one that is cut in it":  fmt.Sprintf(failed, "", 1, "Error: "+strings.Repeat("x ", 129)+withURL),
		"a declared failure":     fmt.Sprintf(failed, "", 1, `{"error":{"kind":"NON_RECOVERABLE","message":"bad password=\"`+password+`\""}}`),
		"a variable's value":     fmt.Sprintf(failed, secret, 1, "Error: refused "+password),
		"a custom rule":          fmt.Sprintf(failed, secret+", args: ['--token="+password+"']", 1, ""),
		"one with no variable":   fmt.Sprintf(failed, "env: [{name: MODE, value: fast}], args: ['--token="+password+"']", 1, ""),
		"a log":                  fmt.Sprintf(failed, "", 1, "") + fmt.Sprintf("\nlogs: [{text: %q}]", "Error: token: \x1b[1m"+password),
		"a pull error":           fmt.Sprintf(waiting, "ErrImagePull", `Get "https://b.example/k?X-Amz-Security-Token=`+password+`": i/o timeout`),
		"an Event":               fmt.Sprintf(waiting, "ContainerCreating", "") + "\nevents: [{reason: FailedMount, message: 'mount -o user=a,password=" + password + "'}]",
		"an owner's message":     "pod: {metadata: {labels: {ray.io/node-type: head}}, status: {phase: Succeeded}}\nowners: [{kind: RayJob, status: {jobStatus: FAILED, message: '" + withURL + "'}}]",
		"an error file":          "{}",
		"one that is a document": "{}",
	} {
		req := engine.Request{Now: caseTime}
		check(t, yaml.Unmarshal([]byte(text), &req))
		if strings.Contains(name, "document") {
			content, err := declare.Failure{Code: "NoDatabase", Message: withURL}.ErrorFile()
			check(t, err)
			req.ErrorFiles = []engine.ErrorFile{{Name: "error.pb", Content: content}}
		} else if req.Pod == nil {
			req.ErrorFiles = []engine.ErrorFile{{Name: "_ERROR", Content: []byte(withURL)}}
		}
		requests[name] = req
	}
	return requests
}

func TestNoCredentialComesThroughAndASavedRequestIsJudgedAlike(t *testing.T) {
	e := newEngine(t, engine.WithPolicyFS("rules", fstest.MapFS{"quoting.rego": {Data: []byte(quotingRule)}}))
	for name, req := range leaking(t) {
		given := string(toJSON(t, req))
		v, explanation, err := e.Explain(t.Context(), req)
		check(t, err)
		saved, err := req.MaskedJSON()
		check(t, err)
		var replayed engine.Request
		check(t, json.Unmarshal(saved, &replayed))
		shown := fmt.Sprintf("%s %s %s", toJSON(t, v), toJSON(t, explanation), saved)
		for _, file := range replayed.ErrorFiles {
			shown += string(file.Content)
		}
		if req.Pod != nil {
			group, err := e.EvaluateGroup(t.Context(), engine.Group{Members: []engine.Request{req}})
			check(t, err)
			j, err := e.Judge(t.Context(), req, engine.Extras{Member: true})
			check(t, err)
			alone, err := e.EvaluateMember(t.Context(), req)
			check(t, err)
			shown += string(toJSON(t, group))
			for _, member := range []engine.Member{*j.Member, alone} {
				kept, err := member.MarshalBinary()
				check(t, err)
				shown += string(kept)
			}
		}
		if strings.Contains(shown, password[:4]) || v.Cause == "" || !strings.Contains(v.Message, "***") {
			t.Errorf("%s: %s", name, shown)
		}
		if again := toJSON(t, evaluate(t, e, replayed)); string(again) != string(toJSON(t, v)) {
			t.Errorf("%s: saved, it is\n%s\nand not\n%s", name, again, toJSON(t, v))
		}
		if string(toJSON(t, req)) != given {
			t.Errorf("%s: the request was changed", name)
		}
	}
}

func TestEveryCaseIsJudgedAlikeOnceSaved(t *testing.T) {
	for _, c := range loadCases(t) {
		saved, err := c.MaskedJSON()
		check(t, err)
		var replayed engine.Request
		check(t, json.Unmarshal(saved, &replayed))
		if got, want := toJSON(t, evaluate(t, builtin(t), replayed)), toJSON(t, evaluate(t, builtin(t), c.Request)); string(got) != string(want) {
			t.Errorf("%s: saved, it is\n%s\nand not\n%s", c.ID, got, want)
		}
	}
}

func TestALongMessageLosesItsMiddle(t *testing.T) {
	content := "first " + strings.Repeat("é", 150_000) + " last"
	v := evaluate(t, builtin(t), engine.Request{ErrorFiles: []engine.ErrorFile{{Name: "_ERROR", Content: []byte(content)}}})
	if len(v.Message) > 16<<10 || !strings.Contains(v.Message, "first é") || !strings.HasSuffix(v.Message, "é last") || !utf8.ValidString(v.Message) {
		t.Errorf("the message has %d bytes: %.40q", len(v.Message), v.Message)
	}
}
