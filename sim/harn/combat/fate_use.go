package combat

// A Use is something that a character may call on Fate for.
type Use uint8

// The uses.
const (
	OnAttack Use = iota
	OnDefence
	OnShock
	OnBleeding
	OnHealing
	UseCount
	// onCheatingDeath is no choice, but points are spent on it.
	onCheatingDeath = UseCount
)

// UseNames names the uses, in order.
var UseNames = []string{"attack", "defence", "shock", "bleeding", "healing"}

// Uses is a set of them.
type Uses uint8

// AllUses is the default.
const AllUses Uses = 1<<UseCount - 1

// Has reports whether the set has that use.
func (u Uses) Has(use Use) bool { return u&(1<<use) != 0 }

// UsesOf makes a set.
func UsesOf(uses ...Use) (set Uses) {
	for _, use := range uses {
		set |= 1 << use
	}
	return set & AllUses
}

// Names lists the set.
func (u Uses) Names() []string {
	list := []string{}
	for use, name := range UseNames {
		if u.Has(Use(use)) {
			list = append(list, name)
		}
	}
	return list
}
