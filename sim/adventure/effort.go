package adventure

import "github.com/fateroll/fateroll/sim/harn"

// What a trial's parts cost, in the time of one plain test on a vector kernel.
// These are rough, and serve only to choose and to limit the number of trials.
const (
	burdenedTestEffort = 6
	fighterEffort      = 700
	woundEffort        = 150
)

// Effort estimates what one trial costs, from the adventure alone.
func (a *Adventure) Effort() int {
	perTest := 1
	if a.Wounds() || a.Has(harn.KindFatigue) {
		perTest = burdenedTestEffort
	}
	var of func(steps []*Step) int
	of = func(steps []*Step) (effort int) {
		for _, s := range steps {
			own := 1 + perTest*len(s.Seats)*(1+s.Retries)
			switch fighters := len(s.Seats) + len(s.Setting.Foes); s.Kind {
			case harn.KindFight:
				own = fighterEffort * fighters
			case harn.KindHurt:
				own = woundEffort * len(a.Party)
			}
			effort += max(s.Times*(own+of(s.Body)+max(of(s.OnWin), of(s.OnFail))), of(s.Else))
		}
		return effort
	}
	return a.Sessions * (of(a.Steps) + perTest*len(a.Party))
}
