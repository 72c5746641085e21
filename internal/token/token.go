// Package token reads bearer tokens from files.
package token

import (
	"fmt"
	"os"
	"strings"
)

// Read returns the token in a file, without the space around it. An empty one is an error, since it would turn a check off.
func Read(file string) (string, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return "", fmt.Errorf("reading the token: %w", err)
	}
	if token := strings.TrimSpace(string(content)); token != "" {
		return token, nil
	}
	return "", fmt.Errorf("%s: the token is empty", file)
}
