//go:build linux

package main_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func copies(n int, format string) string {
	return repeatJSON(format, func(items, _ int) bool { return items == n })
}

// costlyRequests are just within the limits, or else sized so that many run at once.
func costlyRequests() map[string]string {
	const (
		failed = `"status":{"phase":"Failed","containerStatuses":[{"name":"app","state":{"terminated":{"exitCode":1}}}]}`
		ofJob  = `{"kind":"Pod","metadata":{"name":"p#","ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"j","controller":true}]},` + failed + `}`
	)
	nested := func(objects int) string {
		return copies(objects/50, strings.Repeat(`{"":`, 50)+"0"+strings.Repeat("}", 50))
	}
	exits := func(n int, message string) string {
		return fmt.Sprintf(`{"spec":{"containers":[%s]},"status":{"phase":"Failed","containerStatuses":[%s]}}`, copies(n, `{"name":"c#"}`),
			copies(n, fmt.Sprintf(`{"name":"c#","state":{"terminated":{"exitCode":1,"message":%q}}}`, message)))
	}
	document := `{"error":{"code":"X","details":[` + nested(290_000) + `]}}`
	return map[string]string{
		"verdict/events":  `{"pod":{` + failed + `},"events":[` + copies(50_000, "{}") + `]}`,
		"verdict/medium":  `{"pod":{` + failed + `},"errorFiles":[` + copies(4000, "{}") + `]}`,
		"verdict/escapes": exits(4, strings.Repeat("<", 2_000_000)),
		"verdict/message": exits(1, document),
		"verdict/file":    `{"errorFiles":[{"name":"e","content":"` + base64.StdEncoding.EncodeToString([]byte(document)) + `"}]}`,
		"verdict/maps":    `{"spec":{"containers":[` + copies(42, `{"resources":{"limits":{`+copies(20_000, `"#":1`)+`}}}`) + `]}}`,
		"verdict/everything": fmt.Sprintf(`{"pod":%s,"events":[%s],"errorFiles":[%s],"logs":[%s],"owners":[{"kind":"Workflow","status":{"nodes":[%s]}}]}`,
			exits(1000, strings.Repeat("<", 3000)), copies(50_000, `{"reason":"FailedMount","message":"#"}`),
			copies(20_000, `{"name":"e#","content":"CgMKAVg="}`), copies(1000, `{"text":"`+strings.Repeat(`a\n`, 200)+`"}`), nested(215_000)),
		"group-verdict/members": `{"members":[` + copies(10_000, `{"pod":`+ofJob+`,"events":[`+copies(17, "{}")+`]}`) + `]}`,
		"group-verdict/events":  `{"members":[` + copies(6, `{"pod":{},"events":[`+copies(49_000, "{}")+`]}`) + `]}`,
		"group-verdict/joined":  `{"items":[` + copies(10_000, ofJob) + "," + copies(30, `{"kind":"Event","involvedObject":{"kind":"Job","name":"j"}}`) + `]}`,
	}
}

// BenchmarkServiceMemory sends each costly request alone, and then from 64 clients beside ordinary pods.
func BenchmarkServiceMemory(b *testing.B) {
	const bound = 900 // MB, where the chart allows 1,074
	for name, body := range costlyRequests() {
		b.Run(name, func(b *testing.B) {
			route, _, _ := strings.Cut(name, "/")
			route = "POST /v1/" + route + "?explain=true"
			for b.Loop() {
				s := serve(b, []string{"GOMAXPROCS=64", "GOGC="}, "--timeout", "20s", "--decision-log", os.DevNull)
				s.expect(b, route, []byte(body), http.StatusOK, "outcome")
				b.ReportMetric(memoryOf(s.Process.Pid, "VmHWM"), "MB-alone")
				b.ReportMetric(float64(s.overload(b, route, []byte(body))), "verdicts")
				peak := memoryOf(s.Process.Pid, "VmHWM")
				if b.ReportMetric(peak, "MB-loaded"); peak > bound {
					b.Errorf("the peak is %.0f MB, and the bound %d", peak, bound)
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// overload lasts long enough for several requests to follow each other, and counts those that got a verdict.
func (s *server) overload(b *testing.B, route string, body []byte) int64 {
	var clients sync.WaitGroup
	var verdicts atomic.Int64
	end := time.Now().Add(10 * time.Second)
	for i := range 64 + 4 {
		clients.Go(func() {
			for ; time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
				if i >= 64 {
					s.do(b, postVerdict, podExiting(""))
				} else if status, text := s.do(b, route, body); status == http.StatusOK {
					verdicts.Add(1)
				} else if !slices.Contains([]int{http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusServiceUnavailable}, status) {
					b.Errorf("got %d %.200s", status, text)
				}
			}
		})
	}
	clients.Wait()
	return verdicts.Load()
}
