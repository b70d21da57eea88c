package harn

import (
	"cmp"
	"slices"
)

// A step that is not a test goes in three parts, whatever its kind. Its omen
// dice settle a Boon; its point dice are held against the points held; and the
// holding then [Holding.Receive]s both.

// A Boon is what a step gives.
type Boon struct {
	// Add is so many points, but none past UpTo.
	Add, UpTo int
	// Dice is how many of the point dice count, for one who holds fewer than Below.
	Dice, Below int
	// Bonus waits for the next Fate Roll, unless a larger one does. Lapse ends any.
	Bonus int
	Lapse bool
}

// Receive is the change that a boon makes, when so many of its dice have restored a point.
func (h Holding) Receive(b Boon, restored int) Change {
	wasDry := h.Dry()
	if h.Points < b.Below {
		h.Points = min(h.Points+restored, MaxPoints)
	}
	h.Points = max(h.Points, min(h.Points+b.Add, b.UpTo))
	h.Bonus = max(h.Bonus, b.Bonus)
	if b.Lapse {
		h.Bonus = 0
	}
	return Change{Holding: h, Dipped: wasDry && !h.Dry()}
}

// Restores reports whether a point die earns a point for someone who holds so many.
func Restores(face, points int) bool { return face > points }

// Omens are what each omen die showed: a level, or 1 for a test that is passed.
type Omens [4]int8

// The omens of a reading.
const (
	omenReading = iota
	omenCalculates
	omenSteady
	omenAttentive
)

var astromancyDice = []int{omenReading: D100, omenCalculates: D10, omenSteady: D100, omenAttentive: D100}

// OmenDice lists the sides of the step's omen dice.
func (a *Action) OmenDice() []int {
	switch a.Kind {
	case KindRunecasting:
		return astromancyDice[:omenReading+1]
	case KindAstromancy:
		return astromancyDice
	}
	return nil
}

// Omen reads the nth omen die.
func (a *Action) Omen(nth, face int) int8 {
	switch r := a.Reader; nth {
	case omenReading:
		return int8(Grade(face, r.EML()))
	case omenCalculates:
		return int8(OneIf(face <= Index(r.Mathematics)))
	case omenSteady:
		return int8(OneIf(Grade(face, EML(r.Will)).Succeeds()))
	default:
		return int8(OneIf(Grade(face, EML(r.Empathy)).Succeeds()))
	}
}

// PointDice gives the point dice that the step rolls, whether or not its boon
// counts them. A game session always ends with one, so that rule sets meet the same dice.
func (a *Action) PointDice() (count, sides int) {
	switch a.Kind {
	case KindAstromancy:
		return MaxStarDice, D10
	case KindSessionEnd:
		return 1, cmp.Or(a.Recovery.Die, D10)
	}
	return 0, D10
}

// Boon is what the step gives on those omens.
func (a *Action) Boon(o Omens) Boon {
	switch r := a.Recovery; a.Kind {
	case KindGrant:
		return Boon{Add: a.Points, UpTo: MaxPoints}
	case KindRunecasting:
		return Boon{Bonus: RuneBonuses[max(0, Level(o[omenReading])-F)]}
	case KindAstromancy:
		return Boon{Dice: a.Reader.StarDice(o), Below: MaxPoints}
	default:
		if r.Refill {
			r.Add, r.UpTo = MaxPoints, a.Points
		}
		return Boon{Add: r.Add, UpTo: r.UpTo, Dice: OneIf(r.Die > 0), Below: r.Below, Lapse: true}
	}
}

// A LikelyBoon is a boon and its chance.
type LikelyBoon struct {
	Boon
	Chance float64
}

// Boons lists all that the step can give.
func (a *Action) Boons() (boons []LikelyBoon) {
	type likelyOmens struct {
		Omens
		chance float64
	}
	all := []likelyOmens{{chance: 1}}
	for nth, sides := range a.OmenDice() {
		var shown []int8
		var faces [RolledLevels]int
		for face := 1; face <= sides; face++ {
			omen := a.Omen(nth, face)
			faces[omen]++
			if faces[omen] == 1 {
				shown = append(shown, omen)
			}
		}
		var longer []likelyOmens
		for _, o := range all {
			for _, o.Omens[nth] = range shown {
				longer = append(longer, likelyOmens{
					o.Omens, o.chance * (float64(faces[o.Omens[nth]]) / float64(sides)),
				})
			}
		}
		all = longer
	}
	for _, o := range all {
		boon := a.Boon(o.Omens)
		if i := slices.IndexFunc(boons, func(b LikelyBoon) bool { return b.Boon == boon }); i >= 0 {
			boons[i].Chance += o.chance
		} else {
			boons = append(boons, LikelyBoon{boon, o.chance})
		}
	}
	return boons
}
