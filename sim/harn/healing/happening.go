package healing

import "github.com/fateroll/fateroll/sim/harn/combat"

// The happenings of healing.
type (
	// Dawned is a day on which someone may roll.
	Dawned struct{ Day int }
	// Sickened begins a course.
	Sickened struct {
		Who    *combat.Unit
		Course Course
		Rate   int
	}
	// Coursed is the rate after a course roll.
	Coursed struct {
		Who    *combat.Unit
		Course Course
		Rate   int
	}
	// Treated is an injury's treatment. Healer may be nil.
	Treated struct {
		Who, Healer   *combat.Unit
		Before, After combat.Injury
	}
	// Healed is an injury whose level has fallen.
	Healed struct {
		Who    *combat.Unit
		Injury combat.Injury
	}
)

func (Dawned) IsHappening()   {}
func (Sickened) IsHappening() {}
func (Coursed) IsHappening()  {}
func (Treated) IsHappening()  {}
func (Healed) IsHappening()   {}
