package arms

import "strings"

// A Launcher is a kind of missile weapon.
type Launcher string

// The kinds.
const (
	Bow      Launcher = "bow"
	Crossbow Launcher = "crossbow"
	Sling    Launcher = "sling"
	Thrown   Launcher = "thrown"
)

// A Missile is a weapon that is shot or thrown.
type Missile struct {
	Name string   `json:"name"`
	Kind Launcher `json:"kind"`
	// Draw is what Archery and Strength together must reach.
	Draw  int `json:"draw,omitempty"`
	Range int `json:"range"`
	// Bonus is added to an arrow's die. The others have an Impact.
	Bonus        int    `json:"bonus,omitempty"`
	Impact       Impact `json:"impact,omitzero"`
	Heft         int    `json:"heft,omitempty"`
	CloseZoneDie int    `json:"close_zone_die,omitempty"`
	Reload       int    `json:"reload"`
}

// Skill names the one that it is used with.
func (m Missile) Skill() string {
	return map[Launcher]string{Bow: "Archery", Crossbow: "Archery", Sling: "Slings", Thrown: "Throwing"}[m.Kind]
}

// TakesArrows reports whether it shoots arrows or bolts.
func (m Missile) TakesArrows() bool { return m.Kind == Bow || m.Kind == Crossbow }

// Ammunition is how many shots it has, unless its bearer says otherwise.
func (m Missile) Ammunition() int {
	if m.Kind == Thrown {
		return 1
	}
	return 12
}

// Family is the name without a draw.
func (m Missile) Family() string { return strings.TrimRight(m.Name, " 0123456789") }

// Arrows are a weight and a head.
type Arrows int

// ArrowNames names them, in order.
var ArrowNames = []string{"heavy bodkin", "heavy broad", "light bodkin", "light broad"}

func (a Arrows) String() string { return ArrowNames[a] }

// Broad reports whether the head is broad, and not a bodkin.
func (a Arrows) Broad() bool { return a%2 == 1 }

// Sides is that of the impact die.
func (a Arrows) Sides() int { return [2]int{12, 8}[a/2] }
