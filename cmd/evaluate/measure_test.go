//go:build linux

package main_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// memoryOf returns a figure of a running process in MB: VmRSS for now, or VmHWM for its peak.
func memoryOf(pid int, figure string) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // it may have ended
	_, rest, _ := strings.Cut(string(status), figure+":")
	_, _ = fmt.Sscan(rest, &megabytes)
	return megabytes * 1024 / 1e6
}

// measure runs a command, and returns its CPU time and its peak memory. The kernel's own figure
// for the peak would include this process's.
func measure(b *testing.B, stdin io.Reader, name string, args ...string) (cpu time.Duration, megabytes float64) {
	b.Helper()
	return measureExit(b, stdin, 0, name, args...)
}

func measureExit(b *testing.B, stdin io.Reader, status int, name string, args ...string) (cpu time.Duration, megabytes float64) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), name, args...)
	cmd.Stdin, cmd.Stderr = stdin, os.Stderr
	cmd.Env = append(os.Environ(), "GOGC=") // one that is set for the compiler would raise the peak
	check(b, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			if cmd.ProcessState.ExitCode() != status {
				b.Fatalf("%s: %v, want exit status %d", name, err, status)
			}
			return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), megabytes
		case <-time.After(20 * time.Millisecond):
			megabytes = max(megabytes, memoryOf(cmd.Process.Pid, "VmHWM"))
		}
	}
}

// atMost reports a figure, and fails the benchmark if that is past its bound.
func atMost(b *testing.B, figure float64, unit string, bound float64) {
	b.Helper()
	if b.ReportMetric(figure, unit); figure > bound {
		b.Errorf("%.2f %s is past the bound of %v", figure, unit, bound)
	}
}

func ownCPU(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
