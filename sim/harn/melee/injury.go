package melee

import (
	"encoding/binary"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// Zones is a set of the body's four zones.
type Zones uint8

// The zones, by the position of their bits.
const (
	head = iota
	arms
	torso
	legs
	zones
)

// The sets of zones whose injuries impair some skills.
const (
	allZones  Zones = 1<<zones - 1
	footZones       = allZones &^ (1 << arms)
	handZones       = allZones &^ (1 << legs)
)

// Impairing gives the zones whose injuries impair a skill of that group.
func Impairing(s harn.Skill, group harn.Group) Zones {
	switch s.Base {
	case "acrobatics", "archery", "climbing", "dancing", "jumping", "melee", "riding", "slings", "strength", "swimming", "throwing":
		return allZones
	case "agility", "dodge", "stealth":
		return footZones
	case "legerdemain":
		return 1<<head | 1<<arms
	case "awareness":
		return 1 << head
	}
	return handZones * Zones(harn.OneIf(s.Base == "dexterity" || group == harn.Craft))
}

type bleeding int

const (
	never bleeding = iota
	rarely
	often
	easily
)

// The number of locations, and of places: arms and legs have a left and a right.
const (
	Locations = 15
	Places    = 24
)

// A location is struck in its zone on a d10 of at most upTo.
type location struct {
	name              string
	zone, upTo, shock int
	bleeds            bleeding
}

var locations = [Locations]location{
	{"skull", head, 5, 5, rarely}, {"face", head, 8, 4, often}, {"neck", head, 10, 5, easily},
	{"shoulder", arms, 3, 3, often}, {"upper arm", arms, 6, 1, rarely}, {"elbow", arms, 7, 2, rarely},
	{"forearm", arms, 9, 1, rarely}, {"hand", arms, 10, 2, never},
	{"thorax", torso, 4, 4, often}, {"abdomen", torso, 7, 4, easily}, {"pelvis", torso, 10, 4, often},
	{"thigh", legs, 4, 3, often}, {"knee", legs, 5, 2, rarely}, {"calf", legs, 8, 1, rarely}, {"foot", legs, 10, 2, never},
}

// LocationNames names the locations, in order.
func LocationNames() (all []string) {
	for _, l := range locations {
		all = append(all, l.name)
	}
	return all
}

func (l location) isLimb() bool { return l.zone == arms || l.zone == legs }

// A Place is a location, and for a limb its side.
type Place uint8

// placeLocations gives each place's location. A limb's left comes before its right.
var placeLocations = func() (all []int) {
	for i, l := range locations {
		all = append(all, slices.Repeat([]int{i}, 1+harn.OneIf(l.isLimb()))...)
	}
	return all
}()

// PlaceOf reads the zone die, the d10 and the coin.
func PlaceOf(zoneDie, d10 int, right bool) Place {
	zone := [...]int{1: head, arms, arms, torso, torso, torso, torso, legs, legs, legs}[zoneDie]
	at := slices.IndexFunc(locations[:], func(l location) bool { return l.zone == zone && d10 <= l.upTo })
	return Place(slices.Index(placeLocations, at) + harn.OneIf(right && locations[at].isLimb()))
}

func (p Place) location() *location { return &locations[placeLocations[p]] }

func (p Place) String() string {
	switch l := p.location(); {
	case !l.isLimb():
		return l.name
	case p.location() == (p - 1).location():
		return "right " + l.name
	default:
		return "left " + l.name
	}
}

// The least levels of a serious and of a grievous injury.
const (
	Serious  = 2
	Grievous = 4
)

// InjuryLevel is that of an impact above 0.
func InjuryLevel(impact int) int { return min(impact/5, 4) + 1 }

// A Wound is the injuries at one place: whether they are felt, the sum of their levels, and the worst.
type Wound uint8

const (
	worstBits       = 3
	felt      Wound = 1 << 7
)

func (w Wound) worst() int { return int(w & (1<<worstBits - 1)) }
func (w Wound) sum() int   { return int(w &^ felt >> worstBits) }

// Compound adds an injury, and gives the level that its blow then counts as.
// The d10 is read only if the place was injured already.
func (w Wound) Compound(level, d10 int) (Wound, int) {
	sum, worst := w.sum()+level, max(w.worst(), level)
	if w != 0 && d10 <= sum {
		sum, worst, level = sum+1, worst+1, worst+1
	}
	return w&felt | Wound(min(sum, harn.D10)<<worstBits|worst), level // A larger sum is the same to a d10.
}

// impairment is what the place takes off the skills of its zone.
func (w Wound) impairment() uint8 {
	if w.worst() >= Serious {
		return 10
	}
	return uint8(5 * harn.OneIf(w > felt))
}

// A Spot is all that a place, an aspect and the armour settle about a blow.
type Spot struct {
	Place Place
	// shock is the location's.
	zone, shock uint8
	// mishap is what a serious injury calls for.
	mishap mishap
	Stops  uint8
	// levels is by impact, and bleeds, by level, has the place's bit where it would bleed.
	levels [len(blowLevels[0])]uint8
	bleeds [8]uint32
}

// SpotOf works out where and how a weapon meets a suit.
func SpotOf(p Place, w Weapon, a *Armour) Spot {
	l, aspect, bleedsFrom := p.location(), w.Impact.Aspect, 5
	stops := a.Stops(aspect)[placeLocations[p]]
	if aspect == Point {
		stops = max(0, stops-w.ArmourReduction)
	}
	s := Spot{Place: p, zone: uint8(l.zone), shock: uint8(l.shock), Stops: uint8(stops)}
	s.levels = blowLevels[harn.OneIf(aspect != Blunt && slices.Contains(a.Rigid, l.name))]
	if l.bleeds == easily && aspect == Edge {
		bleedsFrom = 3
	} else if l.bleeds >= often && aspect != Blunt {
		bleedsFrom = 4
	}
	for level := bleedsFrom; l.bleeds != never && level < len(s.bleeds); level++ {
		s.bleeds[level] = 1 << p
	}
	if l.zone == arms {
		s.mishap = fumble
	} else if l.zone == legs || l.name == "pelvis" {
		s.mishap = stumble
	}
	return s
}

type mishap uint8

const (
	noMishap mishap = iota
	stumble
	fumble
)

// mishapOf is that of a CF in an exchange.
func mishapOf(dodged bool, d100 int) mishap { return fumble - mishap(harn.OneIf(dodged)|d100&1) }

// A Harm is what shock does.
type Harm int

// The harms, mildest first.
const (
	Unshaken Harm = iota
	Stun
	Incapacitation
	Unconsciousness
	Death
)

// ShockIndex adds a Shock test's level to the location's shock and the injury's level.
func ShockIndex(base int, test harn.Level) int { return base + int(harn.S-min(test, harn.CS)) }

// HarmOf reads a shock index.
func HarmOf(index int, stunned bool) Harm {
	const stuns = 7
	harm := Harm(min(max(index-stuns+1, 0), int(Death)))
	return harm + Harm(harn.OneIf(stunned)&harn.OneIf(harm == Stun))
}

// A Body is what a character carries from step to step within a game session.
type Body struct {
	Fatigue int32
	// impaired is by zone.
	impaired [zones]uint8
	wounds   [Places]byte // each a Wound
	blood    uint8
}

// Penalty is fatigue, and the impairment of some zones.
func (b *Body) Penalty(z Zones) int {
	i := &b.impaired
	return int(b.Fatigue) + int(i[head]*uint8(z>>head&1)) + int(i[arms]*uint8(z>>arms&1)) + int(i[torso]*uint8(z>>torso&1)) + int(i[legs]*uint8(z>>legs&1))
}

// feelAll makes every injury felt, eight places at a time. An injured place has a worst level.
func (b *Body) feelAll() {
	const each, worst = 0x0101010101010101, 1<<worstBits - 1
	for at := 0; at < Places; at += 8 {
		eight := binary.LittleEndian.Uint64(b.wounds[at:])
		binary.LittleEndian.PutUint64(b.wounds[at:], eight|(eight&(worst*each)+uint64(felt-1)*each)&(uint64(felt)*each))
	}
}

// Tire adds fatigue, or rests it.
func (b *Body) Tire(by int) { b.Fatigue = max(0, b.Fatigue+int32(by)) }

// The rules of blood loss.
const (
	fatalBlood      = 4
	fatiguePerBlood = 5
)

// BloodLoss is the blood points that a test of Strength loses.
func BloodLoss(test harn.Level) int { return max(0, int(harn.CS-test)) }

// Treatment is the modifier to Physician for a bleeding place.
func Treatment(p Place, othersBleeding int, lastFailed bool) int {
	return -10*othersBleeding + 20*harn.OneIf(p.location().isLimb()) + 10*harn.OneIf(lastFailed)
}
