package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A site is a place on one fighter's body, with all that a blow there needs to know.
type site struct {
	place   arms.Place
	mishap  arms.Mishap
	shock   uint8
	against [arms.Aspects]cover
}

// A cover is how a site takes the blows of one aspect.
type cover struct {
	stops                    int16
	bleedsFrom, glancesBelow uint8
}

func (f *Fighter) siteOf(p arms.Place) site {
	part := p.Part()
	s := site{place: p, mishap: part.Mishap, shock: uint8(part.Shock)}
	for aspect := range arms.Aspects {
		c := &s.against[aspect]
		c.stops, c.bleedsFrom = int16(min(f.Armour.Stops[aspect][p.Location()], math.MaxInt16)), bleedsFrom[part.Bleeds][aspect]
		if f.Armour.Rigid[p.Location()] && aspect != arms.Blunt {
			c.glancesBelow = 5
		}
	}
	return s
}

// A d10 and a coin are thrown as one die.
const d20 = harn.D10 * harn.Coin

func (f *Fighter) allSites() []site {
	chart := f.Body.Chart()
	all := make([]site, len(chart)*d20)
	for i := range all {
		all[i] = f.siteOf(chart[i/d20][i%d20/harn.Coin].On(i%harn.Coin == 1))
	}
	return all
}

// siteAt is nil for a zone number past the body's last.
func (u *Unit) siteAt(number, die int) *site {
	if i := uint((number-1)*d20 + die - 1); i < uint(len(u.sites)) {
		return &u.sites[i]
	}
	return nil
}

// locate rolls the place within a zone number.
func (t *Trial) locate(on *Unit, number int) *site { return on.siteAt(number, t.Dice.Roll(d20)) }
