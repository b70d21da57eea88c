// Package arms holds the game's weapons, missiles, armour and bodies, as data.
package arms

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"sync"
)

// A Weapon is what a fighter strikes with.
type Weapon struct {
	Name            string `json:"name"`
	Class           string `json:"class"`
	Impact          Impact `json:"impact"`
	ZoneDie         int    `json:"zone_die"`
	Reach           int    `json:"reach"`
	Heft            int    `json:"heft"`
	Thrust          bool   `json:"thrust"`
	Defence         int    `json:"defence"`
	Block           int    `json:"block"`
	OpponentDefence int    `json:"opponent_defence"`
	ArmourReduction int    `json:"armour_reduction"`
	ImpactPerStar   int    `json:"impact_per_star"`
	Natural         bool   `json:"natural,omitempty"`
	// StrikesFrom is the zone number from which its zone die counts, against an upright human.
	StrikesFrom int `json:"strikes_from"`
}

// A Shield adds its bonus to blocks. The zero Shield is none.
type Shield struct {
	Name  string `json:"name"`
	Bonus int    `json:"bonus"`
}

// Stops is the highest d10 on which the shield stops a missile.
func (s Shield) Stops() int { return (s.Bonus + 2) / 4 }

// A Catalogue is all of the game's gear.
type Catalogue struct {
	Weapons   []Weapon   `json:"weapons"`
	Missiles  []Missile  `json:"missiles"`
	Shields   []Shield   `json:"shields"`
	Suits     []Suit     `json:"armour"`
	Materials []Material `json:"materials"`
	Articles  []Article  `json:"articles"`
	Mounts    []Mount    `json:"mounts"`
	Lance     Weapon     `json:"lance"`
}

// A Mount is a kind of horse. Its other figures are those of the beast of its name.
type Mount struct {
	Name string `json:"name"`
	// Charge is the impact that a full one adds.
	Charge int  `json:"charge"`
	Kicks  bool `json:"kicks"`
}

//go:embed arms.json
var catalogueText []byte

// Game returns the game's gear, which the caller must not change.
var Game = sync.OnceValue(func() (all Catalogue) {
	if err := json.Unmarshal(catalogueText, &all); err != nil {
		panic(err)
	}
	for i := range all.Weapons {
		all.Weapons[i].fillDefaults()
	}
	all.Lance.fillDefaults()
	return all
})

func (w *Weapon) fillDefaults() {
	w.StrikesFrom = 1
	w.ImpactPerStar = cmp.Or(w.ImpactPerStar, w.Impact.Aspect.PerStar())
}

func (m Mount) String() string { return m.Name }

func (w Weapon) String() string   { return w.Name }
func (m Missile) String() string  { return m.Name }
func (s Shield) String() string   { return s.Name }
func (s Suit) String() string     { return s.Name }
func (m Material) String() string { return m.Name }
func (a Article) String() string  { return a.Name }
