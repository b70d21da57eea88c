package scenarios

import (
	"fmt"
	"strings"
)

// A Fault is something wrong in a file. Its Problem gives the cause and the cure.
type Fault struct {
	File    string
	Line    int
	Key     string
	Problem string
}

func (f Fault) String() string {
	place := f.File
	if f.Line > 0 {
		place += fmt.Sprint(":", f.Line)
	}
	if f.Key != "" {
		place += ": " + f.Key
	}
	return place + ": " + f.Problem
}

// Faults are all that is wrong in a file, in order of line.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, f := range faults {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}
