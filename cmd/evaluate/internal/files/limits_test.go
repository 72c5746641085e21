package files

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

// copies joins numbered copies of a format with commas.
func copies(n int, format string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = strings.ReplaceAll(format, "#", strconv.Itoa(i))
	}
	return strings.Join(parts, ",")
}

func expectLimit(t *testing.T, err error, want string) {
	t.Helper()
	if _, isLimit := errors.AsType[*decode.LimitError](err); !isLimit || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a limit with %q", err, want)
	}
}

func TestLimitsPassTheLastAndRefuseTheNext(t *testing.T) {
	for _, test := range []struct {
		around, item string
		most         int
		want         string
	}{
		{`{"events":[%s]}`, `{}`, 50_000, "events has more than the limit of 50,000 items"},
		{"\ufeff" + `{"\u0065vents":[%s]}`, `null`, 50_000, "events has"},
		{`{"items":[%s]}`, `{}`, 50_000, "items has"},
		{`{"members":[%s]}`, `{}`, 10_000, "members has more than the limit of 10,000 items"},
		{`{"spec":{"containers":[%s]}}`, `{}`, 1000, "spec.containers has more than the limit of 1,000 items"},
		{`{"members":[{},{"logs":[%s]}]}`, `{}`, 1000, "members.1.logs has"},
		{`{"errorFiles":[%s]}`, `{}`, 20_000, "errorFiles has more than the limit of 20,000 items"},
		{`{"owners":[{"":[[%s]]}]}`, `0`, 20_000, "owners.0..0 has"},
		{`{"metadata":{"labels":{%s}}}`, `"#":""`, 20_000, "metadata.labels has more than the limit of 20,000 keys"},
		{`{"a":[%s]}`, `[` + copies(99, "0") + `]`, 2999, "the request has more than the limit of 300,000 objects"},
		{`{"a":[%s]}`, `{` + copies(999, `"#":0`) + `}`, 999, "the request has more than the limit of 1,000,000 values"},
		{`{"message":" [%s]"}`, `\u007b}`, 299_998, "300,000 objects"},
		{`{"message":"%s."}`, `x`, 1 << 20, "message has more than the limit of 2,097,152 bytes"},
	} {
		if err := decode.CheckLimits(fmt.Appendf(nil, test.around, copies(test.most, test.item))); err != nil {
			t.Errorf("%s with %d: %v", test.around, test.most, err)
		}
		expectLimit(t, decode.CheckLimits(fmt.Appendf(nil, test.around, copies(test.most+1, test.item))), test.want)
	}
}

func TestLimitsCountWhatIsReadOfErrorFiles(t *testing.T) {
	file := func(objects int) []byte {
		return fmt.Appendf(nil, `{"errorFiles":[{"content":%q}]}`, base64.StdEncoding.EncodeToString([]byte("["+copies(objects, "{}")+"]")))
	}
	expectLimit(t, decode.CheckLimits(file(300_000)), "300,000 objects")
	if err := decode.CheckLimits(file(800_000)); err != nil {
		t.Errorf("of a file that is too large to read: %v", err)
	}
}

func TestLimitsPassLargeRealInput(t *testing.T) {
	const event = `{"metadata":{"name":"e#","namespace":"ml"},"involvedObject":{"kind":"Pod","name":"p"},"reason":"Pulled","source":{"component":"kubelet"}}`
	const node = `"n#":{"id":"n#","phase":"Succeeded","children":["a","b"],"inputs":{"parameters":[{"name":"a","value":"[1,2]"}]},"outputs":{"exitCode":"0"}}`
	request := fmt.Sprintf(`{"pod":{},"events":[%s],"errorFiles":[%s],"logs":[{"text":%q}],"owners":[{"kind":"Workflow","status":{"nodes":{%s}}}]}`,
		copies(10_000, event), copies(4096, `{"name":"e#","content":"CgMKAVg="}`), strings.Repeat("{", 3<<20), copies(10_000, node))
	if _, err := decode.Request([]byte(request)); err != nil {
		t.Error(err)
	}
}

func TestLimitsLeaveBadSyntaxToTheDecoder(t *testing.T) {
	for _, rest := range []string{``, `,`, `}`, `,{"a"`, `,"a`, `,]}`} {
		if err := decode.CheckLimits([]byte(`{"events":[` + copies(2000, "{}") + rest)); err != nil {
			t.Errorf("%q: %v", rest, err)
		}
	}
}

func TestACaseInAFileHasAnyNumberOfItems(t *testing.T) {
	if _, err := decode.Item([]byte(`{"id":"a","items":[`+copies(60_000, "{}")+`]}`), 1, decode.KindRequest, 0); err != nil {
		t.Error(err)
	}
}

func TestAListLimitsWhatItsPodsShare(t *testing.T) {
	const pod = `{"kind":"Pod","metadata":{"name":"p","ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"j","controller":true}]}}`
	list := func(pods, jobEvents int) []byte {
		return fmt.Appendf(nil, `{"items":[%s,%s,{"kind":"Event","involvedObject":{"kind":"Pod","name":"p"},"series":{}}]}`,
			copies(pods, pod), copies(jobEvents, `{"kind":"Event","involvedObject":{"kind":"Job","name":"j"}}`))
	}
	group, err := Group(list(100, 100))
	if err != nil || len(group.Members) != 100 || len(group.Members[99].Events) != 101 {
		t.Fatalf("got %d members and %v", len(group.Members), err)
	}
	if group.Members[0].Events[0].Series != group.Members[99].Events[0].Series {
		t.Error("an Event was decoded twice")
	}
	_, err = Group(list(500, 500))
	expectLimit(t, err, "once for every pod")

	_, err = Group(fmt.Appendf(nil, `{"items":[{"pod":{},"owners":[%s]},{"kind":"Event","involvedObject":{"kind":"A","name":"a"}}]}`,
		copies(3, `{"kind":"A","metadata":{"name":"a","uid":"#"}}`)))
	expectLimit(t, err, "owners of one kind and name")
}

func TestQuantitiesAreOfAUsableSize(t *testing.T) {
	for quantity, usable := range map[string]bool{
		`"1Ei"`: true, `1e3`: true, `"1e-999"`: true, `null`: true, `"1e-1000"`: false, `1E99999`: false, strings.Repeat("1", 101): false,
	} {
		if _, err := decode.Request([]byte(`{"kind":"Pod","spec":{"overhead":{"memory":` + quantity + `}}}`)); (err == nil) != usable {
			t.Errorf("%s: %v", quantity, err)
		}
	}
}
