package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// A chance that has shrunk to the floor is held there: it stays possible, and
// never becomes a subnormal number, which CPUs handle slowly. Results report
// no possible chance as less than negligible.
const (
	floor      = 1e-250
	negligible = 1e-200
)

// An outlook is the exact result of one character's campaign.
type outlook struct {
	metrics [scenarios.CharacterMetrics]float64
	// gross is the size of the terms in the metrics that can cancel.
	gross [scenarios.CharacterMetrics]float64
	// finalPoints runs to the space's most points, whether or not they can occur.
	finalPoints []float64
	steps       []StepOdds
	// wins is the chance of winning each test, in order of play; 1 only if it cannot be lost.
	wins     []float64
	timeline []Moment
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

// A chart can show mostMoments. Past fewSessions it shows only their ends,
// since recovery would make the line a saw.
const (
	mostMoments = 400
	fewSessions = 8
)

// A walk carries the chance of every state through a campaign.
type walk struct {
	*model
	outlook
	// mass is over all trials, and wet over those that have not run dry.
	mass, wet, spare []float64
	// idle is the points of a character who never calls on Fate.
	idle []float64
	// followed is the prospect in each state at the current test.
	followed []*prospect
}

// forward plays the campaign exactly, by a strategy or else by its fixed plans.
func (m *model) forward(ctx context.Context, strategy harn.Strategy) outlook {
	n := m.space.Size()
	w := walk{
		model: m, mass: make([]float64, n), wet: make([]float64, n), spare: make([]float64, n),
		idle: make([]float64, m.space.MostPoints+1), followed: make([]*prospect, n),
	}
	start := m.space.Index(m.Start)
	w.mass[start], w.wet[start], w.idle[m.Start.Points] = 1, 1, 1
	w.settle()
	w.note(0)

	rows := map[int]int{}
	for _, step := range m.Steps {
		if t := step.Action.Test; step.Action.Kind == harn.KindTest {
			rows[step.Number] = len(w.steps)
			w.steps = append(w.steps, StepOdds{Step: step.Number, EML: t.EML, Barred: t.Bar != harn.NotBarred, Why: t.BarIn(harn.Situation{}).String()})
		}
	}
	length := m.Length()
	every := (length + mostMoments - 1) / mostMoments
	if m.Sessions > fewSessions {
		every = length / m.Sessions * ((m.Sessions + mostMoments - 1) / mostMoments)
	}
	for move := range m.Moves() {
		switch {
		case ctx.Err() != nil:
			return outlook{}
		case move.Action.Kind != harn.KindTest:
			w.shift(m.shiftFor(move.Action))
		case strategy == nil:
			w.test(move, &harn.Tactic{Plans: []harn.Plan{move.Action.Plan}}, &w.steps[rows[move.Number]])
		default:
			w.test(move, strategy[move.Index], &w.steps[rows[move.Number]])
		}
		w.settle()
		if done := move.Index + 1; done%every == 0 || done == length {
			w.note(done)
		}
	}
	w.finish()
	return w.outlook
}

func (w *walk) test(move harn.Move, tactic *harn.Tactic, row *StepOdds) {
	tm := w.testFor(move.Action)
	var total prospect
	var arriving float64
	last, lastKey := &tm.unaided, planned{bonus: -1}
	for state, pay := range tm.payments {
		if w.mass[state] == 0 {
			continue
		}
		w.followed[state] = &tm.unaided
		if pay.usable {
			key := planned{tactic.Plans[0], pay.bonus}
			if tactic.ByState != nil {
				key.plan = tactic.Plans[tactic.ByState[state]]
			}
			if key != lastKey {
				last, lastKey = tm.prospect(key), key
			}
			w.followed[state] = last
		}
		total.add(w.followed[state], w.mass[state])
		arriving += float64(w.mass[state] * float64(w.holdings[state].Points))
	}
	for _, v := range []*[]float64{&w.mass, &w.wet} {
		clear(w.spare)
		for state, chance := range *v {
			if chance > 0 {
				p, pay := w.followed[state], tm.payments[state]
				w.spare[state] += float64(chance * p.passed)
				w.spare[pay.kept] += float64(chance * p.kept)
				w.spare[pay.paid] += float64(chance * p.lost)
			}
		}
		*v, w.spare = w.spare, *v
	}

	w.metrics[scenarios.ScoreWithoutFate] += tm.baseScore
	w.metrics[scenarios.Gain] += total.gain
	w.metrics[scenarios.Wins] += total.win
	w.metrics[scenarios.Defeats] += total.defeat
	w.metrics[scenarios.CriticalFailures] += total.criticalFailure
	w.metrics[scenarios.PointsSpent] += total.lost
	w.metrics[scenarios.Denied] += total.denied
	w.gross[scenarios.ScoreWithoutFate] += tm.baseGross
	w.gross[scenarios.Gain] += total.gross
	win := 1.0
	if total.loss > 0 {
		win, row.losable = min(total.win, nearlyCertain), true
	}
	w.wins = append(w.wins, win)

	share := 1 / float64(move.Times*w.Sessions)
	row.WinWithoutFate = tm.unaided.win
	row.Win += float64(share * total.win)
	row.CriticalFailure += float64(share * total.criticalFailure)
	row.PointsOnArrival += float64(share * arriving)
}

func (w *walk) shift(s *shift) {
	for _, v := range []*[]float64{&w.mass, &w.wet} {
		clear(w.spare)
		s.each(w.space, func(from, to int, chance float64) { w.spare[to] += float64((*v)[from] * chance) })
		*v, w.spare = w.spare, *v
	}
	idle := w.spare[:len(w.idle)]
	clear(idle)
	for points, branches := range s.points {
		for _, b := range branches {
			idle[b.to] += float64(w.idle[points] * b.chance)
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
			w.mass[state] = max(chance*scale, floor)
		}
		wet := float64(w.wet[state] * scale)
		if w.holdings[state].Points == 0 {
			w.metrics[scenarios.RanDry] += wet
			wet = 0
		}
		if wet > 0 {
			wet = max(wet, floor)
		}
		w.wet[state] = wet
	}
}

func (w *walk) points() []float64 {
	chances := make([]float64, w.space.MostPoints+1)
	for state, chance := range w.mass {
		chances[w.holdings[state].Points] += chance
	}
	return chances
}

func meanOf(chances []float64) float64 {
	mean := 0.0
	for value, chance := range chances {
		mean += float64(float64(value) * chance)
	}
	return mean
}

func (w *walk) note(moves int) {
	chances := w.points()
	moment, below := Moment{Moves: moves, Mean: meanOf(chances)}, 0.0
	for points, chance := range chances {
		if below < 0.1 {
			moment.Low = points
		}
		if below < 0.9 {
			moment.High = points
		}
		below += chance
	}
	w.timeline = append(w.timeline, moment)
}

func (w *walk) finish() {
	w.finalPoints = w.points()
	left, idle := meanOf(w.finalPoints), meanOf(w.idle)
	w.metrics[scenarios.PointsLeft] = left
	w.metrics[scenarios.ScoreWithoutFate] += float64(w.Scoring.LeftoverPoint * idle)
	w.metrics[scenarios.Gain] += float64(w.Scoring.LeftoverPoint * difference(left, idle))
	w.metrics[scenarios.Score] = w.metrics[scenarios.ScoreWithoutFate] + w.metrics[scenarios.Gain]
	leftover := math.Abs(w.Scoring.LeftoverPoint)
	w.gross[scenarios.ScoreWithoutFate] += float64(leftover * idle)
	w.gross[scenarios.Gain] += float64(leftover * math.Abs(difference(left, idle)))
	w.gross[scenarios.Score] = w.gross[scenarios.ScoreWithoutFate] + w.gross[scenarios.Gain]
	dry := w.metrics[scenarios.RanDry]
	for metric, value := range w.metrics {
		w.metrics[metric] = amount(net(value, w.gross[metric]))
	}
	w.metrics[scenarios.RanDry] = chance(dry, slices.Max(w.wet) > 0)
	for i := range w.steps {
		s := &w.steps[i]
		s.WinWithoutFate, s.Win, s.CriticalFailure = chance(s.WinWithoutFate, true), chance(s.Win, s.losable), chance(s.CriticalFailure, true)
		s.PointsOnArrival = amount(s.PointsOnArrival)
	}
}

// amount tidies an exact mean.
func amount(x float64) float64 {
	if -negligible < x && x < negligible {
		return 0
	}
	return tidy(x)
}
