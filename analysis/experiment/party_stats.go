package experiment

import (
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/metric"
)

// PartyStats are how a party fares in an adventure. No figure has an exact value.
type PartyStats struct {
	// Goal and Endings are shares of game sessions. The other figures are over the campaign.
	Goal       estimate.Figure                 `json:"goal"`
	GoalAlive  estimate.Figure                 `json:"goal_alive"`
	Endings    estimate.Named[estimate.Figure] `json:"endings"`
	AnyoneDied estimate.Figure                 `json:"anyone_died"`
	// DiedOnlyLater is the chance that someone dies, and nobody on the day of their wound.
	DiedOnlyLater *estimate.Figure `json:"died_only_later,omitempty"`
	AnyoneRanDry  estimate.Figure  `json:"anyone_ran_dry"`
	// Deaths is the mean number, by cause.
	Deaths     estimate.Named[estimate.Figure] `json:"deaths"`
	Characters []CharacterStats                `json:"characters"`
	// Steps has the tests and fights, and Others the rest of the Outline.
	Steps   []*StepStats `json:"steps"`
	Others  []*StepStats `json:"other_steps"`
	Outline []*StepStats `json:"-"`
	// BySession is nil if there is only one.
	BySession []SessionStats `json:"by_session,omitempty"`

	// Foes has each kind that is fought.
	Foes estimate.Named[FoeStats] `json:"foes"`

	scenario *model.Scenario
	everyone []CharacterStats
}

// FoeStats are the mean numbers of a kind that fights leave in each way, per game session.
type FoeStats struct {
	Unique bool            `json:"-"`
	Dead   estimate.Figure `json:"dead"`
	Taken  estimate.Figure `json:"taken"`
	Fled   estimate.Figure `json:"fled"`
}

// CharacterStats are one character's.
type CharacterStats struct {
	Name        string          `json:"name"`
	Died        estimate.Figure `json:"died"`
	Down        estimate.Figure `json:"down"`
	Injured     estimate.Figure `json:"injured"`
	DaysHurt    estimate.Figure `json:"days_hurt"`
	RanDry      estimate.Figure `json:"ran_dry"`
	Wins        estimate.Figure `json:"wins"`
	PointsSpent estimate.Figure `json:"points_spent"`
	PointsLeft  estimate.Figure `json:"points_left"`
	// Worst has the chance of each state being the worst that they come to, and DiedOf that of each cause.
	Worst   estimate.Named[estimate.Figure] `json:"worst,omitempty"`
	DiedOf  estimate.Named[estimate.Figure] `json:"died_of,omitempty"`
	SpentOn estimate.Named[estimate.Figure] `json:"spent_on,omitempty"`
}

// SessionStats are one game session's.
type SessionStats struct {
	Goal estimate.Figure `json:"goal"`
	// AnyoneDied is so far, by the end of its downtime.
	AnyoneDied estimate.Figure `json:"anyone_died"`
	// StartsHurt is, for each character, the chance of beginning it alive with a serious or grievous injury.
	StartsHurt estimate.Named[estimate.Figure] `json:"starts_hurt,omitempty"`
}

// CharacterMetrics lists those of a character in an adventure.
var CharacterMetrics = metric.Having(metric.Adventure, metric.Party)

// Of returns one of the CharacterMetrics.
func (c *CharacterStats) Of(which metric.Metric) *estimate.Figure {
	return [metric.Count]*estimate.Figure{
		metric.Died: &c.Died, metric.Down: &c.Down, metric.Injured: &c.Injured, metric.DaysHurt: &c.DaysHurt,
		metric.RanDry: &c.RanDry,
		metric.Wins:   &c.Wins, metric.PointsSpent: &c.PointsSpent, metric.PointsLeft: &c.PointsLeft,
	}[which]
}

// Of returns a metric of the party, or of the character in a seat.
func (f *PartyStats) Of(which metric.Metric, seat int) estimate.Figure {
	if which.Is(metric.Party) {
		return map[metric.Metric]estimate.Figure{
			metric.Goal: f.Goal, metric.GoalAlive: f.GoalAlive, metric.AnyoneDied: f.AnyoneDied,
			metric.AnyoneRanDry: f.AnyoneRanDry,
		}[which]
	}
	return *f.everyone[seat].Of(which)
}

// StepStats are a step's, per game session. Nil figures do not apply to it.
type StepStats struct {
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

// WorstNames names the states of CharacterStats.Worst, the mildest first.
var WorstNames = []string{"unhurt", "injured", "down", "dead"}
