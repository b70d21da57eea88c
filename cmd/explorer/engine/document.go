package engine

import (
	"context"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/report"
	improvereport "github.com/fateroll/fateroll/report/improve"
	"github.com/fateroll/fateroll/report/render"
	runreport "github.com/fateroll/fateroll/report/run"
)

// put puts a request to its question.
func put(ctx context.Context, env ask.Env, r Request) (*render.Document, error) {
	q, err := ask.Find(r.Command)
	if err != nil {
		return nil, err
	}
	hasTrials := slices.ContainsFunc(q.New().Fields(), func(f ask.Field) bool { return f.Name == "trials" })
	if r.Depth == "" && hasTrials && r.field("trials") == "" {
		if s, err := r.scenario(env); err != nil || s.Solvable() {
			r.Fields = append(r.Fields, ask.Entry{Name: "trials", Value: "0"})
		}
	}
	return q.Ask(ctx, env, r.Fields)
}

// narrowChart is about a phone's width, so that lettering keeps its size there.
const narrowChart = 3.9 * vg.Inch

func document(ctx context.Context, env ask.Env, r Request) (reply Reply, err error) {
	d, err := put(ctx, env, r)
	if err != nil {
		return reply, err
	}
	return r.replyWith(ctx, d)
}

func (r Request) replyWith(ctx context.Context, d *render.Document) (reply Reply, err error) {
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
	case improve.Result:
		var shortlisted []*improve.Change
		for _, who := range result.Scenario.Cast() {
			shortlisted = append(shortlisted, improvereport.Shortlist(result, who.Name)...)
		}
		for _, c := range result.Changes {
			if slices.Contains(shortlisted, c) {
				reply.Offers = append(reply.Offers, Offer{improvereport.ChangeWords(result, c), c.Kind == improve.Skill, nil})
			}
		}
	}
	if r.Depth == Checked && d.Records != nil {
		d.Sections = slices.Insert(d.Sections, 0, report.Estimates(d))
	}
	d.Fold = "folded"
	if d.Command, d.Inputs = "", nil; r.Narrow {
		d.Style.Width = narrowChart
	}
	fragment, err := d.Fragment(ctx)
	reply.Text, reply.Reading = string(fragment), d.Reading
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
