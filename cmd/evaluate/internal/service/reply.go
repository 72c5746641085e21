package service

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
)

func refuseBody(w http.ResponseWriter, r *http.Request, err error) {
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		refuseUnread(w, r, http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than the limit of %d MiB", maxBody>>20))
	case errors.Is(err, errOverloaded):
		refuseUnread(w, r, http.StatusTooManyRequests, err.Error())
	case errors.Is(err, os.ErrDeadlineExceeded):
		refuseUnread(w, r, http.StatusRequestTimeout, "the body took too long to arrive")
	default:
		refuseUnread(w, r, http.StatusBadRequest, "reading the body: "+err.Error())
	}
}

// refuseUnread refuses a request whose body may still be arriving, and throws that away until it
// ends or readTimeout passes. Closing on unread bytes would reset the connection, and a client that
// sends all before it reads would never see the answer.
func refuseUnread(w http.ResponseWriter, r *http.Request, status int, message string) {
	if r.ContentLength == 0 {
		refuse(w, status, message)
		return
	}
	// If any of these fails, the client has gone.
	connection := http.NewResponseController(w)
	_ = connection.EnableFullDuplex()
	w.Header().Set("Connection", "close")
	refuse(w, status, message)
	_ = connection.Flush()
	_, _ = io.Copy(io.Discard, r.Body)
}

func refuse(w http.ResponseWriter, status int, message string) {
	reply(w, status, refusal(message))
}

func refusal(message string) json.RawMessage {
	text, _ := json.Marshal(map[string]string{"error": message}) // any string has its JSON
	return text
}

// reply states the length, so that the answer is whole as soon as it is flushed.
func reply(w http.ResponseWriter, status int, body json.RawMessage) {
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)+1))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone cannot be told
	_, _ = io.WriteString(w, "\n")
}
