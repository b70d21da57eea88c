package sheets

import (
	"fmt"
	"slices"
	"strings"
)

// A weight is how much a note may move an answer.
type weight int

// The heaviest first. What is aboutFate does not concern a foe.
const (
	grave weight = iota
	notable
	aboutFate
	slight
)

type note struct {
	weight weight
	text   string
}

func (s *Sheet) note(w weight, format string, args ...any) {
	s.notes = append(s.notes, note{w, fmt.Sprintf(format, args...)})
}

// Notes say what was assumed or left out, with what moves an answer most first.
func (s *Sheet) Notes() (all []string) {
	slices.SortStableFunc(s.notes, func(a, b note) int { return int(a.weight - b.weight) })
	for _, n := range s.notes {
		if n.weight != aboutFate || !s.IsFoe {
			all = append(all, n.text)
		}
	}
	return all
}

// AllNotes lists those of the files and of each character, each on one line.
func (p Party) AllNotes() (notes []string) {
	notes = slices.Clone(p.Notes)
	for _, s := range p.Sheets {
		if own := s.Notes(); own != nil {
			notes = append(notes, fmt.Sprintf("%s: %s.", s.Name, strings.Join(own, "; ")))
		}
	}
	return notes
}
