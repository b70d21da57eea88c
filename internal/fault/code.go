package fault

// A Code is a kind of fault. Programs branch on it, and never on a fault's words.
type Code string

// The faults of a file's layout.
const (
	Syntax Code = "syntax"
	Tab    Code = "tab"
	// UnknownKey is like no known key, and MisspeltKey is like one.
	UnknownKey  Code = "unknown-key"
	MisspeltKey Code = "misspelt-key"
	// Missing is a key that must be given, and Empty one that has no value.
	Missing Code = "missing"
	Empty   Code = "empty"
	// WrongShape is a list, a mapping or a single value where another belongs.
	WrongShape Code = "wrong-shape"
	// Repeated is a key that one mapping has twice.
	Repeated  Code = "repeated"
	Misplaced Code = "misplaced"
)

// The faults of one value.
const (
	BadValue    Code = "bad-value"
	OutOfRange  Code = "out-of-range"
	UnknownName Code = "unknown-name"
	// Ambiguous could be read in two ways.
	Ambiguous Code = "ambiguous"
	// Duplicate is a name or a value that is given twice.
	Duplicate Code = "duplicate"
)

// The faults of values that are sound alone, but not together.
const (
	Conflict Code = "conflict"
	// Lacking needs something else that was not given.
	Lacking Code = "lacking"
	// CannotAct would change nothing.
	CannotAct Code = "cannot-act"
	// NotAllowed has no meaning in this place, or in this kind of scenario.
	NotAllowed Code = "not-allowed"
	// BadGear is something that its owner cannot wear or use.
	BadGear Code = "bad-gear"
	Unarmed Code = "unarmed"
	// Unreachable is a goal that no step leads to, and NoGoal one that must be named.
	Unreachable Code = "unreachable"
	NoGoal      Code = "no-goal"
)

// The faults of a whole job.
const (
	PastLimit  Code = "past-limit"
	Unreadable Code = "unreadable"
	Unwritable Code = "unwritable"
	// Failed is any error that is not the input's fault.
	Failed Code = "failed"
)
