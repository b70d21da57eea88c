package run

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/guess"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

// guessWords has, for each kind, what is in doubt and what to write to settle it. FOES stands for who they are.
var guessWords = map[guess.Kind]struct{ doubt, cure string }{
	guess.Nerve:         {"how soon FOES break", "their nerve, from -20 to 20"},
	guess.GangingUp:     {"whether either side gangs up", "gang_up: foes, party or none"},
	guess.StockFoes:     {"how good FOES are", "their skills, under foes"},
	guess.PartyDefaults: {"the party's unlisted skills", "those skills"},
	guess.FoeDefaults:   {"the foes' unlisted skills", "those skills, under foes"},
	guess.FateSpending:  {"whether Fate goes on attacks", "each character's fate_on"},
	guess.Retreat:       {"whether the party would run", "retreat: a number, or never"},
	guess.Pursuit:       {"whether FOES give chase", "pursue: true or false"},
	guess.Room:          {"whether there is room to swing", "in_close: true or false"},
	guess.Distance:      {"how far apart they start", "distance: the feet"},
	guess.Holding:       {"who holds their ground", "hold: party, foes or none"},
	guess.Care:          {"the care they get afterwards", "physician: an ML, or 0"},
}

// GuessHeading heads the table of guesses.
const GuessHeading = "The tool had to guess"

// A Doubt is the guesses of one kind, and how far they move the main figure.
type Doubt struct {
	Words, Cure string
	Guesses     []*guess.Guess
	Span        guess.Span
}

// Range is the span in words.
func (d Doubt) Range() string { return spanText(d.Span) }

// Doubts lists those of a result that matter, the largest first, and the figure that they move.
func Doubts(r run.Result) (metric.Metric, []Doubt) {
	if r.Tried == nil {
		return metric.AnyoneDied, nil
	}
	v := adventureView{Outcome: r.Outcome, guesses: r.Guesses}
	return v.mainMetric(), v.mainDoubts(v.mainMetric())
}

func (v adventureView) span(m metric.Metric, guesses []*guess.Guess) guess.Span {
	return guess.SpanOf(m, v.Figure(m, 0).Estimate, guesses)
}

func width(s guess.Span) float64 { return s.High - s.Low }

// spanText is in whole points, unless those would not tell its ends apart.
func spanText(s guess.Span) string {
	low := report.Whole(s.Low)
	high := report.Whole(s.High)
	if low == high {
		low = prose.Percent(s.Low)
		high = prose.Percent(s.High)
	}
	return prose.Either(low == high, low, low+" to "+high)
}

// matters is the least move of a chance that is worth a word.
const matters, onePoint = 0.003, 0.01

// mainMetric is a death, unless the guesses hardly move that and do move the goal.
func (v adventureView) mainMetric() metric.Metric {
	deaths := width(v.span(metric.AnyoneDied, v.guesses))
	goal := width(v.span(metric.Goal, v.guesses))
	if deaths < 3*matters && goal > 3*deaths && !v.Scenario.GoalUnclear {
		return metric.Goal
	}
	return metric.AnyoneDied
}

// foesWords names the enemy: "the bandits" where they are all of one kind.
func foesWords(s *model.Scenario) string {
	enemies := slices.DeleteFunc(slices.Clone(s.Foes), func(f model.Foe) bool { return f.Role != combat.Foe })
	if len(enemies) == 1 && enemies[0].Origin != model.OwnFoe {
		return "the " + strings.ToLower(names.Plural(enemies[0].Name, 2))
	}
	return "the foes"
}

func (v adventureView) doubts(m metric.Metric) (all []Doubt) {
	var byKind prose.Grouping[*guess.Guess]
	for _, g := range v.guesses {
		byKind.Add(string(g.Kind), g)
	}
	for _, kind := range byKind.Keys {
		words := guessWords[guess.Kind(kind)]
		guesses := byKind.Values[kind]
		all = append(all, Doubt{
			strings.Replace(words.doubt, "FOES", foesWords(v.Scenario), 1), words.cure, guesses, v.span(m, guesses),
		})
	}
	slices.SortStableFunc(all, func(a, b Doubt) int { return cmp.Compare(width(b.Span), width(a.Span)) })
	return all
}

func (v adventureView) mainDoubts(m metric.Metric) []Doubt {
	const most = 3
	all := slices.DeleteFunc(v.doubts(m), func(d Doubt) bool { return width(d.Span) < matters })
	return all[:min(len(all), most)]
}

// rangeWords follows the sentence that gives a chance.
func (v adventureView) rangeWords(m metric.Metric) string {
	doubts := v.mainDoubts(m)
	if len(doubts) == 0 {
		return prose.Either(v.guesses != nil && m == metric.AnyoneDied,
			" No guess of the tool's moves that by a point.", "")
	}
	span := v.span(m, v.guesses)
	figure := report.ChanceWords(v.Figure(m, 0))
	if report.Whole(span.Low) == report.Whole(span.High) || m != v.mainMetric() && width(span) < onePoint {
		return ""
	}
	words := fmt.Sprintf(" %s could be %s", prose.Either(figure[0] <= '9', "The "+figure, "With Fate it"),
		report.Spoken(spanText(span)))
	if m != v.mainMetric() {
		return words + "."
	}
	const mostNamed = 2
	named := prose.Collect(doubts[:min(len(doubts), mostNamed)], func(d Doubt) string { return d.Words })
	return words + ", most of all by " + strings.Join(named, ", and ") + "."
}

func (v adventureView) guessSection() render.Section {
	m := v.mainMetric()
	s := render.Section{
		Table: render.Table{
			Header: []string{
				GuessHeading, "To settle it, write", prose.Either(m == metric.Goal, "The goal", "A death"),
			}, Words: 2,
		},
	}
	for _, d := range v.mainDoubts(m) {
		s.Table.Add(prose.Capital(d.Words), d.Cure, spanText(d.Span))
	}
	bars := chart.Ranges{Line: chart.Level{Name: "As written", Value: 100 * v.Figure(m, 0).Estimate}}
	for _, d := range v.doubts(m) {
		bars.Labels = append(bars.Labels, render.Printable(prose.Capital(d.Words)))
		bars.Low = append(bars.Low, 100*d.Span.Low)
		bars.High = append(bars.High, 100*d.Span.High)
	}
	if bars.Labels != nil {
		s.Charts = []chart.Chart{
			{
				Name: "guesses", Title: "How far each guess moves it, with Fate", Subtitle: v.subtitle,
				X: m.Title() + " (%)", Body: bars,
			},
		}
	}
	return s
}

func (v adventureView) everyGuess() render.Section {
	if len(v.guesses) == 0 {
		return render.Section{}
	}
	t := render.Table{Header: []string{"If", "A death", "The goal"}, Words: 1}
	points := report.Measured{Metric: metric.Goal}
	for _, g := range v.guesses {
		t.Add(g.Name, points.Difference(g.Difference.AnyoneDied), points.Difference(g.Difference.Goal))
	}
	return render.Section{Heading: "What each guess would change (" + report.PercentagePoints + ")", Table: t}
}
