// Package metric is the one table of the figures that can be reported and bounded.
package metric

import "cmp"

// A Metric is a figure that an expectation or a target can bound.
type Metric int

// The metrics.
const (
	Score Metric = iota
	ScoreWithoutFate
	Gain
	Wins
	Defeats
	CriticalFailures
	PointsSpent
	Denied
	PointsLeft
	RanDry
	AnyoneRanDry
	Goal
	AnyoneDied
	Died
	Down
	Injured
	DaysHurt
	GoalAlive
	GoalGain
	LivesSaved
	WinsGain
	Evenness
	Strength
	Count
)

// A Trait is something that is true of some metrics.
type Trait uint16

// The traits.
const (
	// Chance is a probability; the others are means.
	Chance Trait = 1 << iota
	// Party is about the party as a whole; the others are about one character.
	Party
	// Scored is in units of score, so it may be negative.
	Scored
	// Summed is added up, test by test, by the simulator.
	Summed
	// Linear and Adventure are the kinds of scenario that have it.
	Linear
	Adventure
	// Unwanted is better when lower.
	Unwanted
	// Paired is a difference between the runs with Fate and without, so it may be negative.
	Paired
	// OfBirths is a ratio over every Aura and birthday, and may be written as a percentage.
	OfBirths
)

var table = [Count]struct {
	name, title string
	traits      Trait
}{
	Score:            {"score", "Score", Linear | Scored | Summed},
	ScoreWithoutFate: {"score_without_fate", "Score without Fate", Linear | Scored | Summed},
	Gain:             {"gain", "Gain from Fate", Linear | Scored | Summed},
	Wins:             {"wins", "Tests won", Linear | Adventure},
	Defeats:          {"defeats", "Defeats", Linear | Summed | Unwanted},
	CriticalFailures: {"critical_failures", "Critical failures", Linear | Summed | Unwanted},
	PointsSpent:      {"points_spent", "Points spent", Linear | Adventure | Summed | Unwanted},
	Denied:           {"denied", "Tests denied a point", Linear | Summed | Unwanted},
	PointsLeft:       {"points_left", "Points left after recovery", Linear | Adventure},
	RanDry:           {"ran_dry", "Chance of running dry", Linear | Adventure | Chance | Unwanted},
	AnyoneRanDry:     {"anyone_ran_dry", "Chance that anyone runs dry", Linear | Adventure | Chance | Party | Unwanted},
	Goal:             {"goal", "Chance of the goal", Adventure | Chance | Party},
	AnyoneDied:       {"anyone_died", "Chance that someone dies", Adventure | Chance | Party | Unwanted},
	Died:             {"died", "Chance of dying", Adventure | Chance | Unwanted},
	Down:             {"down", "Chance of being out of play", Adventure | Chance | Unwanted},
	Injured:          {"injured", "Chance of a serious injury", Adventure | Chance | Unwanted},
	DaysHurt:         {"days_hurt", "Days laid up", Adventure | Unwanted},
	GoalAlive:        {"goal_alive", "Chance of the goal with nobody dead", Adventure | Chance | Party},
	GoalGain:         {"goal_gain", "Chance of the goal gained by Fate", Adventure | Chance | Party | Paired},
	LivesSaved:       {"lives_saved", "Lives saved by Fate", Adventure | Party | Paired},
	WinsGain:         {"wins_gain", "Tests won by Fate", Adventure | Party | Paired},
	Evenness:         {"evenness", "Evenness", OfBirths},
	Strength:         {"strength", "Strength", OfBirths | Party},
}

func (m Metric) String() string { return table[m].name }

// MarshalText gives the metric's name.
func (m Metric) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Title heads the metric's row or column.
func (m Metric) Title() string { return table[m].title }

// Is reports whether the metric has all those traits.
func (m Metric) Is(t Trait) bool { return table[m].traits&t == t }

// Having lists the metrics that have all of some traits, and none of others.
func Having(with, without Trait) (list []Metric) {
	for m := range Count {
		if m.Is(with) && table[m].traits&without == 0 {
			list = append(list, m)
		}
	}
	return list
}

// Personal lists the metrics of one character in a linear scenario, and Sums those that the simulator adds up.
var (
	Personal = Having(Linear, Party)
	Sums     = Having(Summed, 0)
)

// Names names some metrics.
func Names(list []Metric) (names []string) {
	for _, m := range list {
		names = append(names, m.String())
	}
	return names
}

// Order compares two values of the metric so that the better comes first.
func (m Metric) Order(a, b float64) int {
	if m.Is(Unwanted) {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// IsPercent reports whether the metric is written as a percentage.
func (m Metric) IsPercent() bool { return m.Is(Chance) || m.Is(OfBirths) }

// IsWorth reports whether the metric is what Fate adds.
func (m Metric) IsWorth() bool { return m == Gain || m.Is(Paired) }
