package analysis

import (
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// Fortunes are how a party fares in an adventure. No figure has an exact value.
type Fortunes struct {
	// Goal and Endings are shares of game sessions. The other figures are over the campaign.
	Goal         estimate.Figure                 `json:"goal"`
	Endings      estimate.Named[estimate.Figure] `json:"endings"`
	AnyoneDied   estimate.Figure                 `json:"anyone_died"`
	AnyoneRanDry estimate.Figure                 `json:"anyone_ran_dry"`
	// Deaths is the mean number, by cause.
	Deaths     estimate.Named[estimate.Figure] `json:"deaths,omitempty"`
	Characters []CharacterFortunes             `json:"characters"`
	// Steps has the tests and fights, and Others the rest of the Outline.
	Steps   []*StepFortunes `json:"steps"`
	Others  []*StepFortunes `json:"other_steps"`
	Outline []*StepFortunes `json:"-"`

	everyone []CharacterFortunes
}

// CharacterFortunes are one character's.
type CharacterFortunes struct {
	Name        string          `json:"name"`
	Died        estimate.Figure `json:"died"`
	Down        estimate.Figure `json:"down"`
	Injured     estimate.Figure `json:"injured"`
	RanDry      estimate.Figure `json:"ran_dry"`
	Wins        estimate.Figure `json:"wins"`
	PointsSpent estimate.Figure `json:"points_spent"`
	PointsLeft  estimate.Figure `json:"points_left"`
	// Worst has the chance of each state being the worst that they come to, and DiedOf that of each cause.
	Worst   estimate.Named[estimate.Figure] `json:"worst,omitempty"`
	DiedOf  estimate.Named[estimate.Figure] `json:"died_of,omitempty"`
	SpentOn estimate.Named[estimate.Figure] `json:"spent_on,omitempty"`
}

// CharacterMetrics lists those of a character in an adventure.
var CharacterMetrics = metric.Having(metric.Adventure, metric.Party)

// Of returns one of the CharacterMetrics.
func (c *CharacterFortunes) Of(which metric.Metric) *estimate.Figure {
	return [metric.Count]*estimate.Figure{
		metric.Died: &c.Died, metric.Down: &c.Down, metric.Injured: &c.Injured, metric.RanDry: &c.RanDry,
		metric.Wins: &c.Wins, metric.PointsSpent: &c.PointsSpent, metric.PointsLeft: &c.PointsLeft,
	}[which]
}

// Of returns a metric of the party, or of the character in a seat.
func (f *Fortunes) Of(which metric.Metric, seat int) estimate.Figure {
	if which.Is(metric.Party) {
		return map[metric.Metric]estimate.Figure{metric.Goal: f.Goal, metric.AnyoneDied: f.AnyoneDied, metric.AnyoneRanDry: f.AnyoneRanDry}[which]
	}
	return *f.everyone[seat].Of(which)
}

// StepFortunes are a step's, per game session. Nil figures do not apply to it.
type StepFortunes struct {
	Label  string           `json:"label"`
	Line   int              `json:"line"`
	Played estimate.Figure  `json:"played"`
	Won    *estimate.Figure `json:"won,omitempty"`
	Rounds *estimate.Figure `json:"rounds,omitempty"`
	// Reached is the share that get as far as a step of the top level, and Ended the share that end at this one.
	Reached *estimate.Figure `json:"reached,omitempty"`
	Ended   *estimate.Figure `json:"ended,omitempty"`
	// WinRate, Length and HowItEnded are per play, and nil if it was never played.
	WinRate    *estimate.Figure                `json:"win_rate,omitempty"`
	Length     *estimate.Figure                `json:"length,omitempty"`
	HowItEnded estimate.Named[estimate.Figure] `json:"how_it_ended,omitempty"`

	Step    *adventure.Step `json:"-"`
	Lengths sim.Histogram   `json:"-"`
}

// WorstNames names the states of CharacterFortunes.Worst, the mildest first.
var WorstNames = []string{"unhurt", "injured", "down", "dead"}

// A tallyReader makes figures of an adventure's counters.
type tallyReader struct {
	*play.AdventureTally
	trials   float64
	sessions int
}

func (t tallyReader) figure(c play.Counter) estimate.Figure {
	sum, squares, most := t.Sums(c)
	if most == 1 {
		return estimate.Inexact(estimate.Wilson(sum, t.trials))
	}
	return estimate.Inexact(estimate.Mean(sum, squares, t.trials, estimate.Span{Highest: float64(most), Step: 1}))
}

func (t tallyReader) figures(names []string, counters []play.Counter, of func(play.Counter) estimate.Figure) (list estimate.Named[estimate.Figure]) {
	for i, c := range counters {
		list = append(list, estimate.Entry[estimate.Figure]{Name: names[i], Value: of(c)})
	}
	return list
}

func (t tallyReader) perSession(c play.Counter) estimate.Figure {
	return estimate.Inexact(t.figure(c).Per(t.sessions))
}

func (t tallyReader) optional(c play.Counter) *estimate.Figure {
	if c == 0 {
		return nil
	}
	return new(t.perSession(c))
}

func fortunesOf(s *scenarios.Scenario, a *adventure.Adventure, tally *play.AdventureTally, trials int64) *Fortunes {
	t := tallyReader{tally, float64(trials), a.Sessions}
	f := &Fortunes{
		Goal: t.perSession(t.Party[metric.Goal]), Endings: t.figures(a.Endings, t.Endings, t.perSession),
		AnyoneDied: t.figure(t.Party[metric.AnyoneDied]), AnyoneRanDry: t.figure(t.Party[metric.AnyoneRanDry]),
		Steps: []*StepFortunes{}, Others: []*StepFortunes{},
	}
	wounds := a.Wounds()
	if wounds {
		f.Deaths = t.figures(melee.CauseNames, t.Deaths[:], t.figure)
	}
	for seat, counters := range t.Characters {
		c := CharacterFortunes{Name: a.Party[seat].Name}
		for _, which := range CharacterMetrics {
			*c.Of(which) = t.figure(counters.Of[which])
		}
		if wounds {
			c.Worst = t.figures(WorstNames, []play.Counter{counters.Unhurt, counters.OnlyInjured, counters.OnlyDown, counters.Of[metric.Died]}, t.figure)
			c.DiedOf = t.figures(melee.CauseNames, counters.Deaths[:], t.figure)
			c.SpentOn = t.figures(append([]string{"tests"}, melee.UseNames...), append([]play.Counter{counters.SpentOnTests}, counters.SpentOn[:]...), t.figure)
		}
		if f.everyone = append(f.everyone, c); s.Shown.Includes(s.Characters[seat]) {
			f.Characters = append(f.Characters, c)
		}
	}
	for _, step := range a.All {
		own := t.step(step)
		if f.Outline = append(f.Outline, own); own.Won != nil {
			f.Steps = append(f.Steps, own)
		} else {
			f.Others = append(f.Others, own)
		}
	}
	return f
}

func (t tallyReader) step(step *adventure.Step) *StepFortunes {
	c := t.Steps[step.ID]
	f := &StepFortunes{
		Label: step.Label, Line: step.Line, Step: step, Lengths: t.Lengths[step.ID],
		Played: t.perSession(c.Played), Won: t.optional(c.Won), Rounds: t.optional(c.Rounds), Reached: t.optional(c.Reached), Ended: t.optional(c.Ended),
	}
	plays, _, _ := t.Sums(c.Played)
	perPlay := func(c play.Counter) estimate.Figure {
		sum, _, _ := t.Sums(c)
		return estimate.Inexact(estimate.Wilson(sum, plays))
	}
	if plays > 0 && f.Won != nil {
		f.WinRate = new(perPlay(c.Won))
	}
	if plays > 0 && f.Rounds != nil {
		f.Length, f.HowItEnded = new(estimate.Inexact(estimate.HistogramMean(f.Lengths))), t.figures(melee.EndingNames, c.Endings[:], perPlay)
	}
	return f
}
