package web

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/fault"
)

// A Request is a form, as the command that it stands for.
type Request struct {
	Command string
	Fields  []ask.Entry
	// Scenario is the text of a scenario, and ScenarioName what to call it.
	Scenario     []byte
	ScenarioName string
}

// An Answer works a request out. Its errors are the user's to mend.
type Answer func(context.Context, Request) (*render.Document, error)

// The bounds on a request. Percent-encoding can triple a scenario's size.
const (
	maxBody   = 3*scenarios.MaxBytes + 64<<10
	maxField  = 1 << 10
	maxTime   = 30 * time.Second
	maxWait   = 3 * time.Second
	maxAtOnce = 2
)

type answerer struct {
	answer Answer
	// working holds a token for each request being worked on.
	working chan struct{}
}

func newAnswerer(answer Answer) answerer { return answerer{answer, make(chan struct{}, maxAtOnce)} }

var mediaTypes = []string{render.Text: "text/plain", render.JSON: "application/json", render.CSV: "text/csv", render.Markdown: "text/markdown", render.HTML: "text/html"}

func (a answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A request takes its turn only once it is read, so that a stalled upload blocks nobody.
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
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
	case <-time.After(maxWait):
		refuse(w, http.StatusServiceUnavailable, errors.New("the explorer is busy with other questions; try again in a moment"))
		return
	case <-r.Context().Done():
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), maxTime)
	defer cancel()
	download := slices.Index(render.FormatNames, r.PostForm.Get("download"))
	var body []byte
	d, err := a.answer(ctx, request)
	if err == nil && download < 0 {
		body, err = d.Fragment(ctx)
	} else if err == nil {
		var out cappedBuffer
		err = d.Write(ctx, &out, render.Format(download))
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
		w.Header().Set("Content-Disposition", `attachment; filename="fateroll`+render.Extensions[download]+`"`)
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
		case name != "scenario" && len(value) > maxField:
			return Request{}, fault.New(fault.Field(name), "the value is past the limit of %d characters; shorten it", maxField)
		case name == "workers":
			return Request{}, errors.New("the explorer chooses its own number of workers")
		case value != "" && !slices.Contains(ownFields, name):
			request.Fields = append(request.Fields, ask.Entry{Name: name, Value: value})
		}
	}
	return request, nil
}

// refuse lists what is wrong, by line where a scenario is at fault.
func refuse(w http.ResponseWriter, status int, err error) {
	faults := fault.All(err)
	for i, f := range faults {
		if faults[i] = f.Naming(labelOf); f.Field != "" {
			faults[i].Key = labelOf(f.Field)
		}
	}
	sendTemplate(w, status, "faults", faults)
}

func labelOf(field fault.Field) string {
	for _, p := range pages {
		for _, c := range slices.Concat(p.Main, p.Others) {
			if c.Name == string(field) {
				return strings.TrimPrefix(c.Label, "or ")
			}
		}
	}
	return string(field)
}

// explorerLimits keep one request to a few seconds.
var explorerLimits = analysis.Limits{Cells: 3000, Tests: 2e9, CharacterWork: 2e6, RunWork: 2e7, Lines: 5000}

// Ask puts a request to its question. It has no way to open a file.
func Ask(ctx context.Context, r Request) (*render.Document, error) {
	q, err := ask.Find(r.Command)
	if err != nil {
		return nil, err
	}
	if q.Arguments != "" {
		r.Fields = append(r.Fields, ask.Entry{Name: "scenario", Value: r.ScenarioName})
	}
	opener := &scenarios.Opener{Sealed: true, Files: []scenarios.File{{Name: r.ScenarioName, Text: r.Scenario}}}
	return q.Ask(ctx, ask.Env{Opener: opener, Limits: explorerLimits}, r.Fields)
}
