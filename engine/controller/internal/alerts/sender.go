package alerts

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"
)

const (
	// Alertmanager forgets an alert that is not sent again, which is how one ends when no controller is left to end it.
	resendEvery = time.Minute
	lasts       = 5 * resendEvery
	// pause gathers a burst, and retryAfter is for an Alertmanager that is down.
	pause      = time.Second
	retryAfter = 10 * time.Second
	timeout    = 10 * time.Second
	perRequest = 200
)

// A Sender keeps the replicas of an Alertmanager up to date with a board. Nothing waits for it.
type Sender struct {
	Board  *Board
	URLs   []*url.URL
	Failed func(error)
}

// Start sends until ctx ends.
func (s Sender) Start(ctx context.Context) error {
	for next := time.After(pause); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-s.Board.changed:
			time.Sleep(pause)
		case <-next:
		}
		if next = time.After(resendEvery); !s.send(ctx) {
			next = time.After(retryAfter)
		}
	}
}

// send reports whether any replica has it all. Replicas tell each other nothing of alerts, so each is sent them.
func (s Sender) send(ctx context.Context) (delivered bool) {
	all, resolved := s.Board.current(time.Now().Add(lasts))
	for _, address := range s.URLs {
		var err error
		for batch := range slices.Chunk(all, perRequest) {
			if err = post(ctx, address.JoinPath("api/v2/alerts"), batch); err != nil {
				s.Failed(err)
				break
			}
		}
		delivered = delivered || err == nil
	}
	if delivered {
		s.Board.told(resolved)
	}
	return delivered
}

func post(ctx context.Context, address *url.URL, batch []alert) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	body, unwritten := json.Marshal(batch)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), bytes.NewReader(body))
	if err = errors.Join(err, unwritten); err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	// With 400 it has taken all that is valid, and would refuse the rest again.
	if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusBadRequest {
		return fmt.Errorf("%s answers %s", address.Redacted(), response.Status)
	}
	return nil
}
