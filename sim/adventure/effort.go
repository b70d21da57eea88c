package adventure

import "github.com/fateroll/fateroll/sim/harn"

// What a trial's parts cost, in about the time of one test of a linear scenario on a vector kernel.
// These are rough, and serve only to choose and to limit the number of trials.
const (
	testEffort         = 2
	burdenedTestEffort = 4
	// entryEffort is one fighter's in beginning and ending a fight, and turnEffort theirs in a round.
	entryEffort = 150
	turnEffort  = 90
	// careEffort is one character's in being hurt, or in some days of healing.
	careEffort = 600
)

// Effort estimates what one trial costs, but for its fights, which only a trial of them can tell.
func (a *Adventure) Effort() int {
	perTest, care := testEffort, 0
	if a.Wounds() {
		perTest = burdenedTestEffort
		care = careEffort * len(a.Party)
	}
	var of func(steps []*Step) int
	of = func(steps []*Step) (effort int) {
		for _, s := range steps {
			own := 1 + perTest*len(s.Seats)*(1+s.Retries)
			if s.Kind == harn.KindHurt || s.Kind == harn.KindRest {
				own += care
			}
			effort += max(s.Times*(own+of(s.Body)+max(of(s.OnWin), of(s.OnFail))), of(s.Else))
		}
		return effort
	}
	return a.Sessions * (of(a.Steps) + perTest*len(a.Party) + care)
}

// FightEffort estimates what so many plays of a fight cost, if they last so many rounds in all.
func (s *Step) FightEffort(plays, rounds int64) int64 {
	return int64(len(s.Seats)+s.Encounter.Size()) * (plays*entryEffort + rounds*turnEffort)
}
