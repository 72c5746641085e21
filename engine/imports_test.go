package engine_test

import (
	"os/exec"
	"strings"
	"testing"
)

// The linter sees only what we import ourselves, and a client could come in through any library.
func TestTheEngineLinksNoClient(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".", "./authoring", "./declare").Output()
	check(t, err)
	if !strings.Contains(string(out), "k8s.io/api/core/v1\n") {
		t.Fatalf("these are not the engine's packages:\n%s", out)
	}
	for linked := range strings.Lines(string(out)) {
		for _, client := range []string{
			"k8s.io/client-go", "sigs.k8s.io/controller-runtime", "github.com/minio", "oras.land", "github.com/spf13", "google.golang.org/grpc",
		} {
			if strings.HasPrefix(linked, client) {
				t.Errorf("the engine links %s", strings.TrimSpace(linked))
			}
		}
	}
}
