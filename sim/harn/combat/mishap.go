package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// blunder is the mishap of a unit's roll that ended as a CF: a stumble after a dodge or an odd die, and else a fumble.
func (u *Unit) blunder(dodged bool) arms.Mishap {
	return arms.Fumble + arms.Mishap((int(u.roll.Die)|harn.OneIf(dodged))&1)
}

// risk tests whether one who is still active suffers a mishap. Neither test is fated.
func (t *Trial) risk(u *Unit, m arms.Mishap) {
	if !u.active() || t.decided || u.natural && m == arms.Fumble {
		return
	}
	mishap := &mishaps[m]
	roll := u.readImpaired(t.Dice.Roll(harn.D100), u.poise[m])
	Emit(t, Tested{u, mishap.test, roll})
	fails := !roll.Level.Succeeds()
	u.become(u.state | mishap.leaves.onlyIf(fails))
	t.emitIf(fails, Did{u, mishap.deed})
}

var mishaps = [arms.Mishaps]struct {
	test   Purpose
	leaves state
	deed   Deed
}{arms.Stumble: {ForStumble, prone, Falls}, arms.Fumble: {ForFumble, disarmed, Drops}}
