package combat

import (
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Check finds the first thing in a kit that cannot be, and names the key of a sheet that is at fault.
func (f *Fighter) Check(listed harn.Masteries) (key string, err error) {
	_, shoots := listed[f.Uses[Shooting]]
	_, rides := listed[f.Uses[Riding]]
	switch {
	case f.Body != arms.Human && f.Suit != nil && !f.Suit.IsHide():
		return "armour", fault.BadGear.New("%s has the body of a %s, which no suit fits", f.Name, f.Body).
			Fix("give its hide").Like("{blunt: 3, edge: 2, point: 1}")
	case f.Body != arms.Human && f.Wears != nil:
		return "wears", fault.BadGear.New("%s has the body of a %s, which no article fits", f.Name, f.Body).
			Fix("give its hide as \"armour: {blunt: 3, edge: 2, point: 1}\"")
	case f.Weapon.Natural && f.Defence == Block:
		return "defence", fault.BadGear.New("%s's weapon is natural, and cannot block", f.Name).
			Fix("use best, dodge or counterstrike")
	case f.Missile == nil && f.Ammunition != nil:
		return "ammunition", fault.BadGear.New("%s has no missile", f.Name).Fix("add one, or remove this")
	case f.Arrows != 0 && (f.Missile == nil || !f.Missile.TakesArrows()):
		return "arrows", fault.BadGear.New("%s has no bow or crossbow", f.Name).
			Fix("add one as the missile, or remove this")
	case f.Mount != nil && !rides:
		return "mount", fault.BadGear.New("%s has a %s, and no Riding", f.Name, f.Mount.Name).
			Fix("add that to their skills, or remove the mount")
	case f.Mount != nil && f.Body != arms.Human:
		return "mount", fault.BadGear.New("%s has the body of a %s, and cannot ride", f.Name, f.Body).
			Fix("remove the mount")
	case f.Missile == nil:
	case !shoots:
		return "missile", fault.BadGear.New("%s has a %s, and no %s", f.Name, f.Missile.Family(), f.Missile.Skill()).
			Fix("add that to their skills, or remove the missile")
	case f.Missile.Draw > f.Draw():
		return "missile", fault.BadGear.New("%s cannot draw a %s, as their Archery and Strength add up to %d",
			f.Name, f.Missile, f.Draw()).
			Fix("name a lighter bow, or leave out the draw to take the heaviest that they can")
	}
	return "", nil
}
