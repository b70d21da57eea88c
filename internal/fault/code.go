package fault

// A Code is a kind of fault. Programs branch on it, and never on a fault's words.
type Code string

// The codes.
const (
	// UnknownKey is one that is like no known key.
	UnknownKey Code = "unknown-key"
	Missing    Code = "missing"
	Empty      Code = "empty"
	// WrongShape is a list, a mapping or a single value where another belongs.
	WrongShape Code = "wrong-shape"
	Repeated   Code = "repeated"
	Misplaced  Code = "misplaced"
	Tab        Code = "tab"
	Unarmed    Code = "unarmed"
	// NoGoal is a goal that no step can reach.
	NoGoal Code = "no-goal"
)

// New is [New] for a fault of this kind.
func (c Code) New(format string, args ...any) Fault {
	f := New("", format, args...)
	f.Code = c
	return f
}
