package sheets

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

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
	section := func(key string, sheets []*Sheet) {
		fmt.Fprintf(&b, "\n%s:\n", key)
		for _, s := range sheets {
			fmt.Fprintf(&b, "  - name: %s\n", source.Quote(s.Name))
			for _, note := range s.Notes() {
				comment("    ", "Note: "+note+".")
			}
			s.write(&b)
		}
	}
	characters, foes := p.Side(false), p.Side(true)
	if characters == nil {
		characters = []*Sheet{{
			Name: "Hero", Aura: 12, Weapon: "Spear", Armour: "Quilted Coat", Skills: []Skill{{Name: "Melee", ML: 60}},
			notes: []note{{slight, "a sample; put your own characters here, or use --party"}},
		}}
	}
	b.WriteString("version: 1\nname: An imported party\nrules: published\n")
	section("characters", characters)
	step := "test: Awareness, ml: 50, label: Keep watch"
	if foes != nil {
		section("foes", foes)
	}
	if foes != nil && slices.ContainsFunc(characters, func(s *Sheet) bool { return s.Weapon != "" }) {
		step = fmt.Sprintf("fight: [%s]", source.Quote(foes[0].Name))
	}
	fmt.Fprintf(&b, "\nsteps:\n  # A sample: put your own steps in its place.\n  - {%s}\n", step)
	return b.Bytes()
}

func printable(r rune) rune {
	if unicode.IsGraphic(r) {
		return r
	}
	return ' '
}

func (s *Sheet) write(b *bytes.Buffer) {
	entry := func(key, text string) {
		if text != "" {
			fmt.Fprintf(b, "    %s: %s\n", key, source.Quote(text))
		}
	}
	number := func(key string, n int, given bool) {
		if given {
			fmt.Fprintf(b, "    %s: %d\n", key, n)
		}
	}
	if !s.IsFoe {
		number("aura", s.Aura, true)
		number("fate_points", *cmp.Or(s.Points, new(0)), s.Points != nil)
		entry("sunsign", s.Sunsign)
		entry("birthday", s.Birthday)
		entry("age", s.Age)
		entry("folk", s.Folk)
	}
	entry("weapon", s.Weapon)
	entry("shield", s.Shield)
	if entry("missile", s.Missile); s.Arrows != 0 {
		entry("arrows", s.Arrows.String())
	}
	number("ammunition", s.Shots, s.Shots > 0)
	number("move", s.Move, s.Move > 0)
	if entry("armour", s.Armour); s.Beast != nil {
		s.Beast.write(b)
	}
	list(b, "wears", s.Wears, func(a arms.Article) string { return "- " + articleText(a) })
	list(b, "skills", s.Skills, Skill.text)
	if !s.IsFoe {
		list(b, "pools", s.Pools, func(p Pool) string {
			return fmt.Sprintf("- {points: %d, skills: [%s]}", p.Points, source.Quote(p.Skill))
		})
	}
}

func list[T arms.Article | Skill | Pool](b *bytes.Buffer, key string, items []T, text func(T) string) {
	if items != nil {
		fmt.Fprintf(b, "    %s:\n", key)
	}
	for _, one := range items {
		fmt.Fprintf(b, "      %s\n", text(one))
	}
}

func (s Skill) text() string {
	switch name := source.Quote(s.Name); {
	case s.Group != harn.NoGroup:
		return fmt.Sprintf("%s: {ml: %d, group: %s}", name, s.ML, s.Group)
	case scenarios.MayBeScore(harn.SkillOf(s.Name), s.ML) && s.ML > 0:
		return fmt.Sprintf("%s: {ml: %d}", name, s.ML)
	default:
		return fmt.Sprintf("%s: %d", name, s.ML)
	}
}

func articleText(a arms.Article) string {
	if name := gameName(a); name != "" {
		return source.Quote(name)
	}
	text := fmt.Sprintf("{material: %s, covers: [%s]", a.Material, strings.Join(arms.Names(a.Covers), ", "))
	if a.Encumbrance > 0 {
		text += fmt.Sprint(", encumbrance: ", a.Encumbrance)
	}
	if a.Perception > 0 {
		text += fmt.Sprint(", perception: ", a.Perception)
	}
	if a.ArmPiece {
		text += ", arm_piece: true"
	}
	return text + "}"
}

func (beast *Beast) write(b *bytes.Buffer) {
	fmt.Fprintf(b, "    body: %s\n    armour: {blunt: %d, edge: %d, point: %d}\n", beast.Body, beast.Hide[arms.Blunt], beast.Hide[arms.Edge], beast.Hide[arms.Point])
	if w := beast.Attack; w.Name != "" {
		fmt.Fprintf(b, "    weapon: {name: %s, natural: true, impact: %s, reach: %d, zone_die: %d, armour_reduction: %d}\n", source.Quote(w.Name), w.Impact, w.Reach, w.ZoneDie, w.ArmourReduction)
	}
}

// Side lists the foes, or the characters.
func (p Party) Side(foes bool) (all []*Sheet) {
	for _, s := range p.Sheets {
		if s.IsFoe == foes {
			all = append(all, s)
		}
	}
	return all
}
