package service

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/podfate/podfate/internal/token"
)

// rereadAfter is how soon a rotated token takes effect.
const rereadAfter = time.Second

// A Token is the one in a file, as that stands. While the file cannot be read, nobody is let in.
type Token struct {
	file string

	mu     sync.Mutex
	digest [sha256.Size]byte // which hides its length too
	err    error
	read   time.Time
}

// NewToken reads the file for the first time.
func NewToken(file string) (*Token, error) {
	t := &Token{file: file}
	_, err := t.current()
	return t, err
}

func (t *Token) current() ([sha256.Size]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.err != nil || time.Since(t.read) >= rereadAfter {
		text, err := token.Read(t.file)
		t.digest, t.err, t.read = sha256.Sum256([]byte(text)), err, time.Now()
	}
	return t.digest, t.err
}

// admits lets everyone in if the token is nil.
func (t *Token) admits(r *http.Request) bool {
	if t == nil {
		return true
	}
	scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got := sha256.Sum256([]byte(given))
	want, err := t.current()
	return err == nil && strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}
