package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/fateroll/fateroll/cmd/explorer/engine"
	"github.com/fateroll/fateroll/internal/fault"
)

// An Answer works a request out, as [engine.Answer] does.
type Answer func(context.Context, engine.Request, engine.Progress) engine.Reply

// The bounds on a request. Its files come as base64.
const (
	maxBody   = engine.MaxFileBytes * 3 / 2
	maxTime   = 5 * time.Minute
	maxWait   = 3 * time.Second
	maxAtOnce = 4
)

// An answerer replies with lines of JSON: [engine.Message]s.
type answerer struct {
	answer Answer
	// working holds a token for each request being worked on.
	working chan struct{}
}

func newAnswerer(answer Answer) answerer { return answerer{answer, make(chan struct{}, maxAtOnce)} }

func (a answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	send := func(m engine.Message) {
		// These fail only when the client has left.
		_ = json.NewEncoder(w).Encode(m)
		_ = http.NewResponseController(w).Flush()
	}
	refuse := func(status int, problem error) {
		w.WriteHeader(status)
		send(engine.Message{Reply: new(engine.Refusal(problem))})
	}

	// A request takes its turn only once it is read, so that a stalled upload blocks nobody.
	var request engine.Request
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(http.StatusRequestEntityTooLarge, engine.ErrTooLarge)
		return
	}
	if err != nil || json.Unmarshal(body, &request) != nil {
		refuse(http.StatusBadRequest, fault.Syntax.New("the request is not the explorer's").Fix("reload the page"))
		return
	}
	select {
	case a.working <- struct{}{}:
		defer func() { <-a.working }()
	case <-time.After(maxWait):
		refuse(http.StatusServiceUnavailable,
			fault.PastLimit.New("the explorer is busy with other questions").Fix("try again in a moment"))
		return
	case <-r.Context().Done():
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxTime)
	defer cancel()
	reply := a.answer(ctx, request, engine.Paced(send))
	if ctx.Err() != nil {
		reply = engine.Refusal(fault.NotAllowed.New("this takes too long for the explorer").Fix("ask for less"))
	}
	send(engine.Message{Reply: &reply})
}
