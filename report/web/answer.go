package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
)

// A Request is a form, as the command that it stands for.
type Request struct {
	Command string
	Fields  []Field
	// Scenario is the text of a scenario, and ScenarioName what to call it.
	Scenario     []byte
	ScenarioName string
}

// A Field is a flag and its value.
type Field struct{ Name, Value string }

// An Answer works a request out. Its errors are the user's to mend.
type Answer func(context.Context, Request) (*report.Document, error)

// The bounds on a request. Percent-encoding can triple a scenario's size.
const (
	mostBody   = 3*scenarios.MostBytes + 64<<10
	mostField  = 1 << 10
	mostTime   = 30 * time.Second
	mostWait   = 3 * time.Second
	mostAtOnce = 2
)

type answerer struct {
	answer Answer
	// working holds a token for each request being worked on.
	working chan struct{}
}

func newAnswerer(answer Answer) answerer { return answerer{answer, make(chan struct{}, mostAtOnce)} }

var mediaTypes = []string{report.Text: "text/plain", report.JSON: "application/json", report.CSV: "text/csv", report.Markdown: "text/markdown", report.HTML: "text/html"}

func (a answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A request takes its turn only once it is read, so that a stalled upload blocks nobody.
	r.Body = http.MaxBytesReader(w, r.Body, mostBody)
	request, err := readRequest(r)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, errors.New("the scenario is past the limit of 1 MiB; shorten it"))
		return
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}

	select {
	case a.working <- struct{}{}:
		defer func() { <-a.working }()
	case <-time.After(mostWait):
		refuse(w, http.StatusServiceUnavailable, errors.New("the explorer is busy with other questions; try again in a moment"))
		return
	case <-r.Context().Done():
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), mostTime)
	defer cancel()
	download := slices.Index(report.FormatNames, r.PostForm.Get("download"))
	var body []byte
	d, err := a.answer(ctx, request)
	if err == nil && download < 0 {
		body, err = d.Fragment(ctx)
	} else if err == nil {
		var out cappedBuffer
		err = d.Write(ctx, &out, report.Format(download))
		body = out.bytes
	}
	switch {
	case ctx.Err() != nil:
		refuse(w, http.StatusServiceUnavailable, errors.New("this takes too long for the explorer; ask for less, or use the command line"))
	case err != nil:
		refuse(w, http.StatusUnprocessableEntity, err)
	case download < 0:
		send(w, http.StatusOK, "text/html", body)
	default:
		w.Header().Set("Content-Disposition", `attachment; filename="fateroll`+report.Extensions[download]+`"`)
		send(w, http.StatusOK, mediaTypes[download], body)
	}
}

// A cappedBuffer refuses an answer too large to hold.
type cappedBuffer struct{ bytes []byte }

func (b *cappedBuffer) Write(more []byte) (int, error) {
	const most = 32 << 20
	if len(b.bytes)+len(more) > most {
		return 0, errors.New("the file would be past the explorer's limit of 32 MiB; ask for less")
	}
	b.bytes = append(b.bytes, more...)
	return len(more), nil
}

// ownFields are the form's fields that are not flags.
var ownFields = []string{"command", "scenario", "source", "download"}

func readRequest(r *http.Request) (Request, error) {
	if err := r.ParseForm(); err != nil {
		return Request{}, err
	}
	form := r.PostForm
	request := Request{Command: form.Get("command"), Scenario: []byte(form.Get("scenario")), ScenarioName: cmp.Or(form.Get("source"), "scenario")}
	for _, name := range slices.Sorted(maps.Keys(form)) {
		value := strings.TrimSpace(form.Get(name))
		switch {
		case name != "scenario" && len(value) > mostField:
			return Request{}, fmt.Errorf("--%s: the value is past the limit of %d characters; shorten it", name, mostField)
		case name == "workers":
			return Request{}, errors.New("the explorer chooses its own number of workers")
		case value != "" && !slices.Contains(ownFields, name):
			request.Fields = append(request.Fields, Field{name, value})
		}
	}
	return request, nil
}

// refuse lists what is wrong, by line where a scenario is at fault.
func refuse(w http.ResponseWriter, status int, err error) {
	faults, inScenario := errors.AsType[scenarios.Faults](err)
	if !inScenario {
		for line := range strings.Lines(err.Error()) {
			faults = append(faults, scenarios.Fault{Problem: strings.TrimSpace(line)})
		}
	}
	sendTemplate(w, status, "faults", faults)
}
