package sheets

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// AllNotes lists what was assumed or left out, each on one line.
func (p Party) AllNotes() (notes []string) {
	notes = slices.Clone(p.Notes)
	for _, s := range p.Sheets {
		if s.Notes != nil {
			notes = append(notes, fmt.Sprintf("%s: %s.", s.Name, strings.Join(s.Notes, "; ")))
		}
	}
	return notes
}

// Scenario writes the party, and a sample step.
func (p Party) Scenario() []byte {
	var b bytes.Buffer
	comment := func(indent, text string) {
		const width = 78
		line := indent + "#"
		for word := range strings.FieldsSeq(strings.Map(printable, text)) {
			if len(line)+len(word) > width && line != indent+"#" {
				b.WriteString(line + "\n")
				line = indent + "#"
			}
			line += " " + word
		}
		b.WriteString(line + "\n")
	}
	for _, note := range p.Notes {
		comment("", note)
	}
	b.WriteString("version: 1\nname: An imported party\nrules: published\n\ncharacters:\n")
	for _, s := range p.Sheets {
		fmt.Fprintf(&b, "  - name: %s\n", scenarios.Quote(s.Name))
		for _, note := range s.Notes {
			comment("    ", "Note: "+note+".")
		}
		s.write(&b)
	}
	b.WriteString("\nsteps:\n  # A sample: put your own steps in its place.\n  - {test: Awareness, ml: 50, label: Keep watch}\n")
	return b.Bytes()
}

func printable(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return ' '
}

func (s *Sheet) write(b *bytes.Buffer) {
	fmt.Fprintf(b, "    aura: %d\n", s.Aura)
	if s.Points != nil {
		fmt.Fprintf(b, "    fate_points: %d\n", *s.Points)
	}
	for _, entry := range [][2]string{
		{"sunsign", s.Sunsign}, {"birthday", s.Birthday}, {"age", s.Age}, {"folk", s.Folk}, {"weapon", s.Weapon}, {"shield", s.Shield}, {"armour", s.Armour},
	} {
		if entry[1] != "" {
			fmt.Fprintf(b, "    %s: %s\n", entry[0], scenarios.Quote(entry[1]))
		}
	}
	if s.Skills != nil {
		b.WriteString("    skills:\n")
	}
	for _, skill := range s.Skills {
		if skill.Group == harn.NoGroup {
			fmt.Fprintf(b, "      %s: %d\n", scenarios.Quote(skill.Name), skill.ML)
		} else {
			fmt.Fprintf(b, "      %s: {ml: %d, group: %s}\n", scenarios.Quote(skill.Name), skill.ML, skill.Group)
		}
	}
	if s.Pools != nil {
		b.WriteString("    pools:\n")
	}
	for _, pool := range s.Pools {
		fmt.Fprintf(b, "      - {points: %d, skills: [%s]}\n", pool.Points, scenarios.Quote(pool.Skill))
	}
}
