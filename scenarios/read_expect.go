package scenarios

import (
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/metric"
)

func (r *reader) expectation(v source.Node) {
	m := format.Expectation.Open(r.Reader, v)
	bounded := metric.Count
	format.Expectation.Read(m, &bounded)
	if !m.Has("at_least") {
		m.Require("at_most", "25%")
	}
	who, _ := r.who(m, "who")
	if bounded == metric.Count {
		return
	}
	if bounded.Is(metric.Party) && who != nil {
		r.Note(m.Nodes["who"], fault.NotAllowed.New("%s is about the whole party", bounded).
			Fix("remove `who`, or use a metric of one character"))
	}
	if !bounded.Is(metric.OfBirths) {
		r.Note(m.Nodes["metric"], r.Offers(bounded))
	}
	var limits []float64
	for i, key := range []string{"at_least", "at_most"} {
		m.With(key, func(limit source.Node) {
			if x, ok := source.Scalar(r.Reader, limit,
				func(text string) (float64, error) { return metric.ParseLimit(bounded, text) }); ok {
				bound := metric.Bound{
					Metric: bounded, Relation: []metric.Relation{metric.AtLeast, metric.AtMost}[i], Limit: x,
				}
				limits = append(limits, x)
				r.Expect = append(r.Expect, model.Expectation{Bound: bound, Who: who, Line: v.Line})
			}
		})
	}
	if !slices.IsSorted(limits) {
		r.Note(v, fault.Conflict.New("nothing is at least %v and at most %v", limits[0], limits[1]).
			Fix("swap them"))
	}
}
