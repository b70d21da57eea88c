package branching

import (
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Counter names something that is counted in each trial of an adventure. The zero Counter stays at 0.
type Counter int

// Counters are all that an adventure counts.
type Counters struct {
	// Party has the party's metrics.
	Party   [metric.Count]Counter
	Endings []Counter
	// Deaths is by cause, from the first. DiedOnlyLater is 1 if someone died, and nobody on the day of their wound.
	Deaths        [combat.Causes]Counter
	DiedOnlyLater Counter
	Characters    []CharacterCounters
	Steps         []StepCounters
	// Foes is by kind, and then by what fights leave them as.
	Foes [][combat.Standing]Counter
}

// Of gives the counter of a metric of the party, or of the character in a seat.
func (c *Counters) Of(which metric.Metric, seat int) Counter {
	if which.Is(metric.Party) {
		return c.Party[which]
	}
	return c.Characters[seat].Of[which]
}

// CharacterCounters are one character's.
type CharacterCounters struct {
	Of [metric.Count]Counter
	// The worst that befell them, short of death, is just one of these.
	Unhurt, OnlyInjured, OnlyDown Counter
	Deaths                        [combat.Causes]Counter
	// SpentOn is by use, and then on cheating death.
	SpentOn      [combat.UseCount + 1]Counter
	SpentOnTests Counter
}

// StepCounters are one step's. Only a step at the top level counts the game sessions that Reached it.
type StepCounters struct {
	Reached, Played, Won, Ended, Rounds Counter
	Endings                             [combat.Endings]Counter
}

type counterSpec struct {
	register lanes.Register
	most     int
	// per, if set, is the counter that this one is reported as a share of.
	per Counter
}

// unbounded is the most of a counter that has no tight bound.
const unbounded = 1 << 30

func (s *adventureScript) newCounter(most int) Counter { return s.newShare(most, 0) }

func (s *adventureScript) newShare(most int, per Counter) Counter {
	s.specs = append(s.specs, counterSpec{s.program.NewRegister(), most, per})
	return Counter(len(s.specs) - 1)
}

// newClosed adds a counter that is set when a trial ends.
func (s *adventureScript) newClosed(most int) Counter {
	s.closed = append(s.closed, s.newCounter(most))
	return s.closed[len(s.closed)-1]
}

func (s *adventureScript) register(c Counter) lanes.Register { return s.specs[c].register }

func (s *adventureScript) addCounters() {
	s.newCounter(0)
	c := &s.counters
	c.Party[metric.Goal] = s.newCounter(s.Sessions)
	c.Party[metric.AnyoneRanDry] = s.newClosed(1)
	c.Party[metric.GoalAlive] = c.Party[metric.Goal]
	if s.Wounds() {
		c.Party[metric.GoalAlive] = s.newCounter(s.Sessions)
		c.Party[metric.AnyoneDied] = s.newClosed(1)
		c.DiedOnlyLater = s.newClosed(1)
		for i := range c.Deaths {
			c.Deaths[i] = s.newClosed(len(s.Party))
		}
	}
	for range s.Endings {
		c.Endings = append(c.Endings, s.newCounter(s.Sessions))
	}
	for _, foe := range s.Foes {
		most := unbounded
		if foe.Unique {
			most = s.Sessions
		}
		c.Foes = append(c.Foes, [...]Counter{
			combat.Fled: s.newCounter(unbounded), combat.Dead: s.newCounter(most), combat.Taken: s.newCounter(most),
		})
	}
	tests := 0
	for _, step := range s.All {
		c.Steps = append(c.Steps, s.stepCounters(step))
		if step.Kind == harn.KindTest {
			tests += step.MostPlays() * s.Sessions
		}
	}
	for range s.Party {
		c.Characters = append(c.Characters, s.characterCounters(tests))
	}
}

func (s *adventureScript) stepCounters(step *adventure.Step) (c StepCounters) {
	plays := step.MostPlays() * s.Sessions
	c.Played = s.newCounter(plays)
	if step.Parent == nil {
		c.Reached = s.newCounter(s.Sessions)
	}
	switch step.Kind {
	case harn.KindTest:
		c.Won = s.newShare(plays, c.Played)
	case harn.KindFight:
		c.Won = s.newShare(plays, c.Played)
		c.Rounds = s.newShare(unbounded, c.Played)
		c.Ended = s.newCounter(s.Sessions)
		for i := range c.Endings {
			c.Endings[i] = s.newShare(plays, c.Played)
		}
	case harn.KindHurt, harn.KindEnd, harn.KindRest:
		c.Ended = s.newCounter(s.Sessions)
	}
	return c
}

func (s *adventureScript) characterCounters(tests int) (c CharacterCounters) {
	c.Of[metric.Wins] = s.newCounter(tests)
	c.Of[metric.PointsSpent] = s.newCounter(unbounded)
	c.Of[metric.PointsLeft] = s.newClosed(harn.MaxPoints)
	c.Of[metric.RanDry] = s.newClosed(1)
	c.SpentOnTests = c.Of[metric.PointsSpent]
	if !s.Wounds() {
		return c
	}
	for _, flag := range []*Counter{
		&c.Of[metric.Died], &c.Of[metric.Down], &c.Of[metric.Injured], &c.Unhurt, &c.OnlyInjured, &c.OnlyDown,
	} {
		*flag = s.newClosed(1)
	}
	for i := range c.Deaths {
		c.Deaths[i] = s.newClosed(1)
	}
	for use := range c.SpentOn {
		c.SpentOn[use] = s.newCounter(unbounded)
	}
	c.SpentOnTests = s.newCounter(unbounded)
	if !s.Care.Instant {
		c.Of[metric.DaysHurt] = s.newCounter(unbounded)
	}
	return c
}
