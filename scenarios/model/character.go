package model

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Character is the sheet of one of the party, or of a foe or an ally.
type Character struct {
	Name string
	Role combat.Role
	// Given lists the keys that the file gives them.
	Given []string
	// Seat is the character's place in the file, from 0.
	Seat       int
	Aura       int
	Sunsign    harn.Sunsign
	Points     int
	Policy     harn.Policy
	OnCritical harn.OnCritical
	// Attunement, if set, replaces that of the skills.
	Attunement *int
	Skills     harn.Masteries
	// Bonuses are by group; that of NoGroup applies to every Fate Roll.
	Bonuses [harn.Attribute + 1]int
	Pools   []Pool
	// Training is added to the ML of every skill.
	Training int
	// Age and Folk may bear on Points, unless those are given.
	Age, Folk Word

	combat.Kit
	Wounds   []combat.Injury
	FateOn   combat.Uses
	KeepBack int
	// NoFate keeps them from every Fate Roll, whatever a step says.
	NoFate bool
}

// A Word is a free word in a file, and its place there.
type Word struct {
	Text, File string
	Line       int
}

// A Pool is the Fate Points in a rune-engraved object.
type Pool struct {
	Points int
	Skills []harn.Skill
	Groups []harn.Group
}

// Applies reports whether the pool can pay for a Fate Roll on a skill.
func (p Pool) Applies(skill harn.Skill, group harn.Group) bool {
	return p.Skills == nil && p.Groups == nil || slices.Contains(p.Groups, group) ||
		slices.ContainsFunc(p.Skills, func(listed harn.Skill) bool { return listed.Covers(skill) })
}

// A Foe is anyone in a fight who is not a character.
type Foe struct {
	Character
	Origin Origin
}

// An Origin is where a foe's figures come from.
type Origin string

// The origins.
const (
	OwnFoe   Origin = "foe"
	StockFoe Origin = "stock foe"
	Beast    Origin = "beast"
)

// Gives reports whether the file gives them a key.
func (c *Character) Gives(key string) bool { return slices.Contains(c.Given, key) }

// Give notes that a key has been set.
func (c *Character) Give(key string) { c.Given = append(slices.Clip(c.Given), key) }

// Fighter gives their figures in a fight. By default an unarmed character stays back, and only foes pursue.
func (c *Character) Fighter() *combat.Fighter {
	kit := c.Kit
	if !c.Gives("orders") && c.Role == combat.Character && !c.IsArmed() {
		kit.Orders = combat.StayBack
	}
	if !c.Gives("pursue") {
		kit.Pursue = c.Role == combat.Foe
	}
	return combat.NewFighter(c.Name, kit, c.Skills).Train(c.Training)
}

// TakeStartingPoints gives them those of some rules, unless they have their own.
func (c *Character) TakeStartingPoints(rules harn.Rules) {
	if !c.Gives("fate_points") {
		c.Points, _ = rules.Starting.For(c.Aura, c.Age.Text, c.Folk.Text) // Check refuses an unknown word.
	}
}

// SetPoints gives them starting points of their own.
func (c *Character) SetPoints(points int) {
	c.Points = points
	c.Give("fate_points")
}

// Serving lists the skills that an edit of one changes, where there is a fight:
// the speciality that the fight uses for it, and the skill itself if that is listed too.
func (c *Character) Serving(skill harn.Skill) []harn.Skill {
	for _, used := range c.Fighter().Uses {
		if used == skill || used.General() != skill {
			continue
		}
		if _, listed := c.Skills[skill]; listed {
			return []harn.Skill{used, skill}
		}
		return []harn.Skill{used}
	}
	return []harn.Skill{skill}
}

// IsArmed reports whether the file gives them anything to fight with.
func (c *Character) IsArmed() bool { return c.Weapon != nil || c.Missiles != nil }

// ML is the one that a character rolls a test at, before its modifier: the listed one, else the step's.
func (c *Character) ML(step *Step) (ml int, has bool) {
	ml, has = c.Skills.ML(step.Skill)
	if !has && step.ML != nil {
		ml = *step.ML
		has = true
	}
	return ml + c.Training, has
}

// Group is the one that a character's test is in.
func (c *Character) Group(step *Step) harn.Group {
	return cmp.Or(step.Group, c.Skills[step.Skill].Group, c.Skills[step.Skill.General()].Group, step.UsualGroup)
}

// Start is what the character begins with.
func (c *Character) Start() harn.Holding {
	h := harn.Holding{Points: c.Points}
	for i, pool := range c.Pools {
		h.Pools[i] = uint8(pool.Points)
	}
	return h
}

// MostUsable is a number of points that a character can never hold more than, the party's included, or else the most
// that can be kept back.
func (s *Scenario) MostUsable(c Character) int {
	if s.Has(harn.KindGrant, harn.KindAstromancy) || s.Rules.Earn.UpTo > 0 ||
		s.Sessions > 1 && s.Rules.Recovery != (harn.Recovery{}) {
		return harn.MaxPoints
	}
	return min(s.UsableAtFirst(c), harn.MaxPoints)
}

// UsableAtFirst is all the points that a character could draw on at the start.
func (s *Scenario) UsableAtFirst(c Character) int {
	return c.Start().Usable(harn.PoolSet{true, true, true}) + s.Pool()
}

// KeptBack is the points that a character keeps back at a step.
func (c *Character) KeptBack(step *Step) int {
	var given *int
	if keep, has := step.KeepBack[c.Seat]; has {
		given = &keep
	}
	return adventure.KeptBack(step.Kind, given, c.KeepBack)
}

// IsDressed reports whether the file says what they wear.
func (c *Character) IsDressed() bool {
	return c.Suit != nil || c.Wears != nil || c.OwnEncumbrance != nil
}
