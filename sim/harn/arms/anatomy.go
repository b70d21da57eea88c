package arms

import (
	"iter"
	"math/bits"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
)

// Zones are some of the parts of a body whose injuries impair skills.
type Zones uint8

// The zones.
const (
	Head Zones = 1 << iota
	Arms
	Torso
	Legs
	WholeBody = Head | Arms | Torso | Legs
)

// Bleeding is how readily a location bleeds.
type Bleeding uint8

// From the least ready.
const (
	Never Bleeding = iota
	Rarely
	Often
	Easily
)

// A Mishap is what a critical failure, or a serious injury, puts a fighter at risk of.
type Mishap uint8

// The mishaps.
const (
	NoMishap Mishap = iota
	Fumble
	Stumble
)

// A Part is what the game says of a location.
type Part struct {
	Name   string
	Shock  int
	Bleeds Bleeding
	Zone   Zones
	Paired bool
	Mishap Mishap
}

// Anatomy has every location of every body, those of a human first.
var Anatomy = [Locations]Part{
	{"skull", 5, Rarely, Head, false, NoMishap},
	{"face", 4, Often, Head, false, NoMishap},
	{"neck", 5, Easily, Head, false, NoMishap},
	{"shoulder", 3, Often, Arms, true, Fumble},
	{"upper arm", 1, Rarely, Arms, true, Fumble},
	{"elbow", 2, Rarely, Arms, true, Fumble},
	{"forearm", 1, Rarely, Arms, true, Fumble},
	{"hand", 2, Never, Arms, true, Fumble},
	{"thorax", 4, Often, Torso, false, NoMishap},
	{"abdomen", 4, Easily, Torso, false, NoMishap},
	{"pelvis", 4, Often, Torso, false, Stumble},
	{"thigh", 3, Often, Legs, true, Stumble},
	{"knee", 2, Rarely, Legs, true, Stumble},
	{"calf", 1, Rarely, Legs, true, Stumble},
	{"foot", 2, Never, Legs, true, Stumble},
	{"head", 5, Often, Head, false, NoMishap},
	{"foreleg", 2, Rarely, Legs, true, Stumble},
	{"flank", 4, Often, Torso, false, NoMishap},
	{"quarter", 3, Often, Legs, true, Stumble},
	{"hind leg", 2, Rarely, Legs, true, Stumble},
	{"tail", 1, Never, 0, false, NoMishap},
}

// A Location is a position in [Anatomy].
type Location uint8

// The number of locations, and of those that a human has.
const (
	Locations      = 21
	HumanLocations = 15
)

func (l Location) String() string { return Anatomy[l].Name }

// LocationNames names a human's locations.
func LocationNames() []string { return allLocationNames()[:HumanLocations] }

func allLocationNames() (all []string) {
	for _, part := range Anatomy {
		all = append(all, part.Name)
	}
	return all
}

// ParseLocation reads a location of any body.
func ParseLocation(text string) (Location, error) {
	i, err := names.Pick[int]("location", text, allLocationNames())
	return Location(i), err
}

// MarshalText gives the location's name.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText is [ParseLocation].
func (l *Location) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLocation(string(text))
	return err
}

// A Place is a location and, if that is paired, a side. Places sort as locations do, left before right.
type Place uint8

// On gives the location's place on a side.
func (l Location) On(right bool) Place {
	return Place(2*int(l) + harn.OneIf(right)*harn.OneIf(Anatomy[l].Paired))
}

// Location drops the side.
func (p Place) Location() Location { return Location(p / 2) }

// Part is the anatomy of the place.
func (p Place) Part() *Part { return &Anatomy[p/2] }

func (p Place) String() string {
	if !p.Part().Paired {
		return p.Part().Name
	}
	return [2]string{"left ", "right "}[p%2] + p.Part().Name
}

// Places is a set of them.
type Places uint64

// Only is the set of one place.
func Only(p Place) Places { return 1 << p }

// Has reports whether the place is in the set.
func (s Places) Has(p Place) bool { return s&Only(p) != 0 }

// Count is the size of the set.
func (s Places) Count() int { return bits.OnesCount64(uint64(s)) }

// All yields the places in order.
func (s Places) All() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for s != 0 {
			first := Place(bits.TrailingZeros64(uint64(s)))
			s &^= Only(first)
			if !yield(first) {
				return
			}
		}
	}
}

var placesOfZones = func() (all [WholeBody + 1]Places) {
	for zones := range all {
		for p := range Place(2 * Locations) {
			if p.Part().Zone&Zones(zones) != 0 {
				all[zones] |= Only(p)
			}
		}
	}
	return all
}()

// Places gives all that are in the zones.
func (z Zones) Places() Places { return placesOfZones[z] }

// IsLow reports whether a low wall would shelter the location.
func (l Location) IsLow() bool {
	return Anatomy[l].Zone == Legs || l.String() == "abdomen" || l.String() == "pelvis"
}
