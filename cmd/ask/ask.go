// Package ask holds every question that fateroll answers, as a typed request
// that returns a document. It knows no terminal or HTTP, and builds for js/wasm.
package ask

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/source"
)

// A Request is one asking of a question.
type Request interface {
	// Fields lists its parts, each of which can be set from text.
	Fields() []Field
	// Answer works it out. Bad input is returned as faults of package fault.
	Answer(ctx context.Context, env Env) (*render.Document, error)
}

// Env is what a request may draw on besides its fields.
type Env struct {
	Opener *scenarios.Opener
	// Limits, Progress and Team are as in [experiment.Settings].
	Limits   experiment.Limits
	Progress func(done, total int64)
	Team     experiment.Team
	// KeepGoing asks check to judge the sound files, and to put the others' faults in its document.
	KeepGoing bool
}

// A Field is a part of a request, as a front end fills it in.
type Field struct {
	// Kind is a word for the sort of value, such as N or LIST.
	Name, Kind, Usage string
	Choices           []string
	Set               func(text string) error
	// Repeats says that a second value adds to the first.
	Repeats bool

	given *string
}

// The kinds of field that front ends treat apart.
const (
	// Toggle needs no value.
	Toggle = "bool"
	// Argument is the subject of the question, which the terminal gives without a name.
	Argument = "argument"
)

// field makes a Field whose usage begins with its kind and a colon.
func field(name, usage string, set func(string) error, choices ...string) Field {
	kind, usage, _ := strings.Cut(usage, ": ")
	return Field{Name: name, Kind: kind, Usage: usage, Choices: choices, Set: set}
}

// listField makes one that may be given several times.
func listField(name, usage string, add func(string) error, choices ...string) Field {
	f := field(name, usage, add, choices...)
	f.Repeats = true
	return f
}

// Fill sets a field from text.
func (f *Field) Fill(text string) error {
	if names.Fold(text) == "" {
		return fault.Empty.New("the value is empty").Fix("give one, or leave it out").In(fault.Field(f.Name))
	}
	if f.given != nil && *f.given != text && !f.Repeats {
		return fault.Duplicate.New("this is given twice, as %s and as %s", names.Quote(*f.given), names.Quote(text)).
			Fix("keep one").In(fault.Field(f.Name))
	}
	f.given = &text
	return fault.In(fault.Field(f.Name), f.Set(text))
}

// A Question is a kind of request, with its help.
type Question struct {
	Name, Short, Long, Example string
	// Arguments shows them, as in "SCENARIO..." or "[NAME]".
	Arguments string
	// Charts and JUnit say what it can write, and HasDetail that its document has more than the answer.
	Charts, JUnit, HasDetail bool
	New                      func() Request
}

// A Topic is some questions that belong together.
type Topic struct {
	Title     string
	Questions []Question
}

// Topics lists every question.
func Topics() []Topic {
	return []Topic{
		{"What Fate is worth", []Question{compareQuestion, oddsQuestion, rollQuestion}},
		{
			"A party and its scenario", []Question{
				runQuestion, adviseQuestion, improveQuestion, budgetQuestion, checkQuestion, replayQuestion,
				fairnessQuestion, importQuestion,
			},
		},
		{"More", d10Questions()},
		{"What is built in", listingQuestions},
	}
}

// Find returns the question of that name.
func Find(name string) (Question, error) {
	for _, topic := range Topics() {
		if i := slices.IndexFunc(topic.Questions, func(q Question) bool { return q.Name == name }); i >= 0 {
			return topic.Questions[i], nil
		}
	}
	return Question{}, fault.UnknownName.New("there is no question %s", names.Quote(name))
}

// An Entry is a field's name, and a value as it was typed.
type Entry struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Fill sets fields from their entries, and returns every fault.
func Fill(fields []Field, entries []Entry) (faults error) {
	for _, e := range entries {
		if i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == e.Name }); i >= 0 {
			faults = errors.Join(faults, fields[i].Fill(e.Value))
		} else {
			faults = errors.Join(faults, fault.UnknownName.New("the question has no field %s", names.Quote(e.Name)))
		}
	}
	return faults
}

// Ask fills a request in from text, and answers it.
func (q Question) Ask(ctx context.Context, env Env, entries []Entry) (*render.Document, error) {
	request := q.New()
	fields := request.Fields()
	if err := Fill(fields, entries); err != nil {
		return nil, err
	}
	d, err := request.Answer(ctx, env)
	if err != nil {
		return nil, err
	}
	for _, file := range env.Opener.Files {
		if text, err := source.DecodeText(file.Name, file.Used()); err == nil {
			d.Inputs = append(d.Inputs, render.Input{Name: file.Name, Text: text})
		}
	}
	d.Command = q.commandLine(fields, entries)
	if result, is := d.Result.(experiment.Answer); is && d.Reading != nil {
		d.Seed = new(result.Sampled().Seed)
	}
	return d, nil
}

// commandLine writes the request as a command, without the fields that cannot change its answer.
func (q Question) commandLine(fields []Field, entries []Entry) string {
	words := []string{"fateroll", q.Name}
	for _, f := range fields {
		for _, e := range entries {
			switch {
			case e.Name != f.Name || f.Name == "workers" || f.Name == "kernel":
			case f.Kind == Argument:
				words = append(words, shellWord(e.Value))
			case f.Kind == Toggle:
				words = append(words, "--"+f.Name+"="+shellWord(e.Value))
			default:
				words = append(words, "--"+f.Name, shellWord(e.Value))
			}
		}
	}
	return strings.Join(words, " ")
}

var shellSafe = regexp.MustCompile(`^[\pL\pN_.,:/+%=-]+$`)

func shellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func required(given bool, name fault.Field, example string) error {
	if given {
		return nil
	}
	return fault.Lacking.New("%s is missing", name).Fix("give it a value, such as %s", example).In(name)
}

func exclusive(both bool, a, b fault.Field) error {
	if both {
		return fault.Conflict.New("this and %s set the same thing", a).Fix("give only one").In(b)
	}
	return nil
}

// toDocument turns a result into its document, unless there was an error.
func toDocument[R experiment.Answer](tell func(R) *render.Document) func(R, error) (*render.Document, error) {
	return func(result R, err error) (*render.Document, error) {
		if err != nil {
			return nil, err
		}
		return tell(result), nil
	}
}
