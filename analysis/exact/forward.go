package exact

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// Floor is where a shrinking chance is held: it stays possible, and
// never becomes a subnormal number, which CPUs handle slowly.
const Floor = 1e-250

// An Outlook is the exact result of one character's campaign.
type Outlook struct {
	metrics [metric.Count]float64
	// gross is the size of the terms in the metrics that can cancel.
	gross [metric.Count]float64
	// FinalPoints runs to the space's most points, whether or not they can occur.
	FinalPoints []float64
	Steps       []StepOdds
	// Wins is the chance of winning each test, in order of play; 1 only if it cannot be lost.
	Wins     []float64
	Timeline []Moment
}

// Of gives one of the character's metrics.
func (o Outlook) Of(which metric.Metric) estimate.Figure {
	return estimate.Figure{Exact: o.metrics[which], Gross: o.gross[which]}
}

// StepOdds are a character's exact odds at a test step, averaged over its occurrences.
type StepOdds struct {
	Step  int    `json:"step"`
	Label string `json:"label"`
	// ML is the character's for the test, and EML what the die is read against.
	ML  int `json:"ml"`
	EML int `json:"eml"`
	// Barred says that Fate cannot help whatever the dice. Why gives the
	// reason, and also that for a long shot, where it depends on the dice.
	Barred          bool    `json:"barred"`
	Why             string  `json:"why,omitempty"`
	WinWithoutFate  float64 `json:"win_without_fate"`
	Win             float64 `json:"win"`
	CriticalFailure float64 `json:"critical_failure"`
	PointsOnArrival float64 `json:"points_on_arrival"`

	losable bool
}

// A Moment is the personal points held after so many steps of the campaign,
// counting the ends of game sessions: their mean, and their 10th and 90th percentiles.
type Moment struct {
	Moves     int
	Mean      float64
	Low, High int
}

// A chart can show maxMoments. Past fewSessions it shows only their ends,
// since recovery would make the line a saw.
const (
	maxMoments  = 400
	fewSessions = 8
)

// A walk carries the chance of every state through a campaign.
type walk struct {
	*Model
	Outlook
	// mass is over all trials, and neverDry over those that have not run dry.
	mass, neverDry, spare, spareNeverDry []float64
	// idle is the points of a character who never calls on Fate.
	idle []float64
}

// Play plays the campaign exactly, by a strategy or else by its fixed plans.
func (m *Model) Play(ctx context.Context, strategy harn.Strategy) Outlook {
	n := m.space.Size()
	w := walk{
		Model: m, mass: make([]float64, n), neverDry: make([]float64, n), spare: make([]float64, n),
		idle: make([]float64, m.space.MaxPoints+1), spareNeverDry: make([]float64, n),
	}
	start := m.space.Index(m.Start)
	w.mass[start] = 1
	w.neverDry[start] = 1
	w.idle[m.Start.Points] = 1
	w.settle()
	w.note(0)

	rows := map[int]int{}
	for _, step := range m.Steps {
		if t := step.Action.Test; step.Action.Kind == harn.KindTest {
			rows[step.Number] = len(w.Steps)
			w.Steps = append(w.Steps, StepOdds{
				Step: step.Number, EML: t.EML, Barred: t.Bar != harn.NotBarred, Why: t.BarIn(harn.Situation{}).String(),
			})
		}
	}
	length := m.Length()
	every := (length + maxMoments - 1) / maxMoments
	if m.Sessions > fewSessions {
		every = length / m.Sessions * ((m.Sessions + maxMoments - 1) / maxMoments)
	}
	for move := range m.Moves() {
		switch {
		case ctx.Err() != nil:
			return Outlook{}
		case move.Action.Kind != harn.KindTest:
			w.shift(m.shiftFor(move.Action))
		case strategy == nil:
			w.test(move, &harn.Tactic{Plans: []harn.Plan{move.Action.Plan}}, &w.Steps[rows[move.Number]])
		default:
			w.test(move, strategy[move.Index], &w.Steps[rows[move.Number]])
		}
		w.settle()
		if done := move.Index + 1; done%every == 0 || done == length {
			w.note(done)
		}
	}
	w.finish()
	return w.Outlook
}

func (w *walk) test(move harn.Move, tactic *harn.Tactic, row *StepOdds) {
	tm := w.testFor(move.Action)
	var total results
	var arriving, spent float64
	last, lastKey := &tm.unaided, planned{bonus: -1}
	clear(w.spare)
	clear(w.spareNeverDry)
	for state, mass := range w.mass {
		if mass == 0 {
			continue
		}
		p := &tm.unaided
		if own := tm.passed[state]; own.canCall {
			key := planned{tactic.Plans[0], int(own.bonus)}
			if tactic.ByState != nil {
				key.plan = tactic.Plans[tactic.ByState[state]]
			}
			if key != lastKey {
				last = tm.prospect(key)
				lastKey = key
			}
			p = last
		}
		total.add(&p.results, mass)
		arriving += float64(mass * float64(w.holdings[state].Points))
		cost := 0.0
		for i, payments := range tm.payments {
			pay, chance := payments[state], p.charges[i]
			cost += float64(chance * float64(pay.spent))
			w.spare[pay.to] += float64(mass * chance)
			if stillNever := float64(w.neverDry[state] * chance); pay.dipped {
				w.metrics[metric.RanDry] += stillNever
			} else {
				w.spareNeverDry[pay.to] += stillNever
			}
		}
		spent += float64(mass * cost)
	}
	w.mass, w.spare, w.neverDry, w.spareNeverDry = w.spare, w.mass, w.spareNeverDry, w.neverDry
	w.idleTest(tm)

	w.metrics[metric.ScoreWithoutFate] += tm.baseScore
	w.metrics[metric.Gain] += total.gain
	w.metrics[metric.Wins] += total.win
	w.metrics[metric.Defeats] += total.defeat
	w.metrics[metric.CriticalFailures] += total.criticalFailure
	w.metrics[metric.PointsSpent] += spent
	w.metrics[metric.Denied] += total.denied
	w.gross[metric.ScoreWithoutFate] += tm.baseGross
	w.gross[metric.Gain] += total.gross
	win := 1.0
	if total.loss > 0 {
		win = min(total.win, estimate.NearlyCertain)
		row.losable = true
	}
	w.Wins = append(w.Wins, win)

	share := 1 / float64(move.Times*w.Sessions)
	row.WinWithoutFate = tm.unaided.win
	row.Win += float64(share * total.win)
	row.CriticalFailure += float64(share * total.criticalFailure)
	row.PointsOnArrival += float64(share * arriving)
}

// idleTest takes one who never calls on Fate through a test. The first states are by points alone.
func (w *walk) idleTest(tm *testModel) {
	if !slices.ContainsFunc(tm.unusual, func(i int) bool { return !tm.charges[i].Rolled }) {
		return
	}
	moved := w.spare[:len(w.idle)]
	clear(moved)
	for i, charge := range tm.charges {
		for points := 0; charge != (harn.Charge{}) && !charge.Rolled && points < len(w.idle); points++ {
			mass := float64(w.idle[points] * tm.unaided.charges[i])
			moved[points] -= mass
			moved[tm.payments[i][points].to] += mass
		}
	}
	floats.Add(w.idle, moved)
}

func (w *walk) shift(s shift) {
	for _, v := range []*[]float64{&w.mass, &w.neverDry} {
		clear(w.spare)
		s.each(w.space, func(from, to int, chance float64) { w.spare[to] += float64((*v)[from] * chance) })
		*v, w.spare = w.spare, *v
	}
	idle := w.spare[:len(w.idle)]
	clear(idle)
	for points, branches := range s[:len(idle)] {
		for _, b := range branches {
			idle[w.holdings[b.to].Points] += float64(w.idle[points] * b.chance)
		}
	}
	copy(w.idle, idle)
}

// settle counts those who have just run dry. It also rescales the chances to a
// total of 1, since rounding would otherwise build up over a long campaign.
func (w *walk) settle() {
	total := 0.0
	for _, chance := range w.mass {
		total += chance
	}
	scale := 1 / total
	for state, chance := range w.mass {
		if chance > 0 {
			w.mass[state] = max(chance*scale, Floor)
		}
		neverDry := float64(w.neverDry[state] * scale)
		if w.holdings[state].Dry() {
			w.metrics[metric.RanDry] += neverDry
			neverDry = 0
		}
		if neverDry > 0 {
			neverDry = max(neverDry, Floor)
		}
		w.neverDry[state] = neverDry
	}
}

func (w *walk) points() []float64 {
	chances := make([]float64, w.space.MaxPoints+1)
	for state, chance := range w.mass {
		chances[w.holdings[state].Points] += chance
	}
	return chances
}

// MeanOf is the mean of a number from 0 that has these chances.
func MeanOf(chances []float64) float64 {
	mean := 0.0
	for value, chance := range chances {
		mean += float64(float64(value) * chance)
	}
	return mean
}

func (w *walk) note(moves int) {
	chances := w.points()
	moment := Moment{Moves: moves, Mean: MeanOf(chances)}
	below := 0.0
	for points, chance := range chances {
		if below < 0.1 {
			moment.Low = points
		}
		if below < 0.9 {
			moment.High = points
		}
		below += chance
	}
	w.Timeline = append(w.Timeline, moment)
}

func (w *walk) finish() {
	w.FinalPoints = w.points()
	left := MeanOf(w.FinalPoints)
	idle := MeanOf(w.idle)
	w.metrics[metric.PointsLeft] = left
	w.metrics[metric.ScoreWithoutFate] += float64(w.Scoring.LeftoverPoint * idle)
	w.metrics[metric.Gain] += float64(w.Scoring.LeftoverPoint * estimate.Difference(left, idle))
	w.metrics[metric.Score] = w.metrics[metric.ScoreWithoutFate] + w.metrics[metric.Gain]
	leftover := math.Abs(w.Scoring.LeftoverPoint)
	w.gross[metric.ScoreWithoutFate] += float64(leftover * idle)
	w.gross[metric.Gain] += float64(leftover * math.Abs(estimate.Difference(left, idle)))
	w.gross[metric.Score] = w.gross[metric.ScoreWithoutFate] + w.gross[metric.Gain]
	dry := w.metrics[metric.RanDry]
	for which, value := range w.metrics {
		w.metrics[which] = estimate.Amount(estimate.Net(value, w.gross[which]))
	}
	w.metrics[metric.RanDry] = estimate.Chance(dry, slices.Max(w.neverDry) > 0)
	for i := range w.Steps {
		s := &w.Steps[i]
		s.WinWithoutFate = estimate.Chance(s.WinWithoutFate, true)
		s.Win = estimate.Chance(s.Win, s.losable)
		s.CriticalFailure = estimate.Chance(s.CriticalFailure, true)
		s.PointsOnArrival = estimate.Amount(s.PointsOnArrival)
	}
}
