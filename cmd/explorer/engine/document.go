package engine

import (
	"context"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	runreport "github.com/fateroll/fateroll/report/run"
)

// put puts a request to its question.
func put(ctx context.Context, env ask.Env, r Request) (*render.Document, error) {
	q, err := ask.Find(r.Command)
	if err != nil {
		return nil, err
	}
	takes := func(name string) bool {
		return slices.ContainsFunc(q.New().Fields(), func(f ask.Field) bool { return f.Name == name })
	}
	s, scenarioErr := r.scenario(env)
	isExact := scenarioErr != nil || s.Solvable()
	if isExact && (r.Depth == "" || r.Depth == Rough) && takes("trials") && r.field("trials") == "" {
		r = r.with("trials", "0")
	}
	if r.Depth == Rough && takes("no-guesses") && r.field("no-guesses") == "" {
		r = r.with("no-guesses", "true")
	}
	d, err := q.Ask(ctx, env, r.Fields)
	if err == nil && scenarioErr == nil {
		d.Setting = report.Cast(s, r.Command != "run" || r.field("set") == "") + " " + d.Setting
	}
	return d, err
}

// with is the request with one more field.
func (r Request) with(name, value string) Request {
	r.Fields = append(slices.Clip(r.Fields), ask.Entry{Name: name, Value: value})
	return r
}

// narrowChart is about a phone's width, so that lettering keeps its size there.
const narrowChart = 3.9 * vg.Inch

func document(ctx context.Context, env ask.Env, r Request) (reply Reply, err error) {
	d, err := put(ctx, env, r)
	if err != nil || env.Team.Member > 0 {
		return reply, err
	}
	return r.replyWith(ctx, d)
}

func (r Request) replyWith(ctx context.Context, d *render.Document) (reply Reply, err error) {
	d.Fold = "The details"
	if format := render.Format(slices.Index(render.FormatNames[:render.JUnit], r.Format)); format >= 0 {
		var out cappedBuffer
		if format == render.CSV {
			out = append(out, render.ByteOrderMark...)
		}
		err = d.Write(ctx, &out, format)
		return Reply{Text: string(out)}, err
	}
	if result, is := d.Result.(experiment.Answer); is && result.Sampled().Reduced {
		reply.Reduced = result.Sampled().Trials
	}
	switch result := d.Result.(type) {
	case advise.TacticsResult:
		reply.Plan = result.Edits
	case run.Result:
		reply.Gist = runreport.Gist(result)
		reply.Doubts = doubtsOf(result)
		// The page has controls in place of that table.
		for i, section := range d.Sections {
			if slices.Contains(section.Table.Header, runreport.GuessHeading) {
				d.Sections[i].Table = render.Table{}
			}
		}
	case improve.Result:
		reply.Offers = offersOf(result)
	case fairness.Result:
		reply.Rules = result.RulesFile
	}
	if r.Depth == Checked && d.Records != nil {
		d.Sections = slices.Insert(d.Sections, 0, report.Estimates(d))
	}
	d.Command = ""
	d.Inputs = nil
	if r.Narrow {
		d.Style.Width = narrowChart
	}
	fragment, err := d.Fragment(ctx)
	reply.Text = string(fragment)
	reply.Reading = d.Reading
	return reply, err
}

// A cappedBuffer refuses a file too large to hold.
type cappedBuffer []byte

func (b *cappedBuffer) Write(more []byte) (int, error) {
	if len(*b)+len(more) > maxReply {
		return 0, fault.PastLimit.New("the file would be past the explorer's limit of 32 MiB").
			Fix("ask for less")
	}
	*b = append(*b, more...)
	return len(more), nil
}
