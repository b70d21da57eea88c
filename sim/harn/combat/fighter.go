package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Defence is a way to meet an attack.
type Defence int

// The defences. Best is whichever of Block and Dodge is the better at the time.
const (
	Best Defence = iota
	Block
	Dodge
	Counterstrike
)

// DefenceNames names the defences, in order.
var DefenceNames = []string{"best", "block", "dodge", "counterstrike"}

func (d Defence) String() string { return DefenceNames[d] }

// An Aim is a part of a human to strike at. The zero Aim leaves that to the weapon.
type Aim int

// AimNames names the aims, in order.
var AimNames = []string{"none", "head", "arms", "torso", "legs"}

func (a Aim) String() string { return AimNames[a] }

// from is the zone number from which the zone die counts.
func (a Aim) from() int { return [...]int{0, 1, 2, 4, 8}[a] }

// Orders are what a fighter tries to do.
type Orders uint8

// The orders.
const (
	ToFight Orders = iota
	StayBack
	Escape
	Subdue
)

// OrdersNames names the orders, in order.
var OrdersNames = []string{"fight", "stay_back", "escape", "subdue"}

func (o Orders) String() string { return OrdersNames[o] }

// A Kit is all that a sheet says of a fighter but their skills. Nil fields are not given.
type Kit struct {
	Weapon *arms.Weapon
	Shield arms.Shield
	Suit   *arms.Suit
	Wears  []arms.Article
	Body   arms.Body
	// Missiles are those that the name given could mean, the lightest first.
	Missiles   []arms.Missile
	Arrows     arms.Arrows
	Ammunition *int
	// Move is in feet a turn.
	Move int
	// OwnEncumbrance replaces that of the armour.
	OwnEncumbrance *int
	Defence        Defence
	Aim            Aim
	// Targets name the enemies to go for first.
	Targets []string
	Morale  bool
	// Nerve is added to morale tests.
	Nerve  int
	Leader bool
	Orders Orders
	Pursue bool
	// Modifier is added to attacks, shots and defences.
	Modifier int
	Cover    bool
	Mount    *Mount
	Lance    bool
	Unique   bool
}

// A Mount is a horse to ride.
type Mount struct {
	arms.Mount
	Horse *Fighter
}

// A Fighter is anyone who can strike or be struck: a kit with its gaps filled, and the figures that follow from it.
type Fighter struct {
	Name string
	Kit
	MLs         [Skills]int
	Armour      arms.Armour
	Encumbrance int
	// Missile is nil for one who has none.
	Missile *arms.Missile

	// Uses gives the listed skill that serves for each, and Lacks those for which a default does.
	Uses  [Skills]harn.Skill `json:"-"`
	Lacks []Skill            `json:"-"`
	// UsualSuit says that the kit had nothing to wear.
	UsualSuit bool `json:"-"`

	// own is the strike of their weapon, and str their STR.
	own strike
	str int
}

// NewFighter works out a fighter's figures.
func NewFighter(name string, kit Kit, listed harn.Masteries) *Fighter {
	f := &Fighter{Name: name, Kit: kit}
	// These two are the game's own.
	if kit.Weapon == nil {
		punch, _ := arms.FindWeapon(arms.Punch)
		f.Weapon = &punch
	}
	if kit.Suit == nil && kit.Wears == nil && kit.Body == arms.Human {
		clothing, _ := arms.FindSuit(arms.Clothing)
		f.Suit = &clothing
		f.UsualSuit = true
	}
	f.Armour = arms.Wear(*cmp.Or(f.Suit, &arms.Suit{}), f.Wears...)
	f.takeSkills(listed)
	f.Encumbrance = *cmp.Or(f.OwnEncumbrance, new(encumbrance(f.Armour.Encumbrance, f.STR())))
	for i, m := range f.Missiles {
		if i == 0 || m.Kind == arms.Bow && m.Draw <= f.Draw() {
			f.Missile = &f.Missiles[i]
		}
	}
	f.own = f.strikeWith(f.Weapon)
	f.str = f.STR()
	return f
}

// Draw is the heaviest bow that they can draw.
func (f *Fighter) Draw() int { return f.MLs[Shooting] + f.MLs[Strength] }

// Score is that of an attribute.
func (f *Fighter) Score(attribute Skill) int { return f.MLs[attribute] / harn.MLPerScore }

// STR is the Strength score.
func (f *Fighter) STR() int { return max(1, f.Score(Strength)) }

// strengthImpact is what STR adds to impact.
func (f *Fighter) strengthImpact() int {
	if f.STR() <= 4 {
		return 2*f.STR() - 12
	}
	return f.STR()/2 - 5
}

func encumbrance(base, str int) int {
	if base == 0 {
		return 0
	}
	return min(max(base-5*(str/2-5), 0), base+15)
}

// tooHeavy is the penalty for a weapon's heft.
func (f *Fighter) tooHeavy(heft int) int { return 5 * max(0, heft-f.STR()) }

// heftPenalty is that for a melee weapon, which without a shield is held in both hands.
func (f *Fighter) heftPenalty(w *arms.Weapon) int {
	if f.Shield.Bonus == 0 {
		return f.tooHeavy(w.Heft - 5)
	}
	return f.tooHeavy(w.Heft)
}

// blockBonus is what a block adds to Melee.
func (f *Fighter) blockBonus() int {
	if f.Shield.Bonus > 0 {
		return f.Shield.Bonus
	}
	return f.Weapon.Defence + f.Weapon.Block - f.own.heft
}

// Burden is what armour takes off a test of a skill, in a fight or out of one.
func (f *Fighter) Burden(s harn.Skill) int {
	switch s.Base {
	case "acrobatics", "agility", "climbing", "dancing", "dodge", "jumping", "melee", "riding", "stealth", "swimming":
		return f.Encumbrance
	case "archery", "awareness", "perception", "slings", "throwing", "tracking":
		return f.Armour.Perception
	}
	return 0
}

// Train raises the skills that practice can.
func (f *Fighter) Train(by int) *Fighter {
	for _, s := range [...]Skill{Melee, Dodging, Shooting, Shock, Physician, Initiative} {
		if s != Shooting || f.Missile != nil {
			f.MLs[s] += by
		}
	}
	return f
}

// Shots is the ammunition with which one who has a missile begins each fight.
func (f *Fighter) Shots() int {
	if f.Ammunition != nil {
		return *f.Ammunition
	}
	return f.Missile.Ammunition()
}
