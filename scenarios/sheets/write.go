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
	"github.com/fateroll/fateroll/sim/harn/combat"
)

func writeComment(b *bytes.Buffer, indent, text string) {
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

func writeList(b *bytes.Buffer, key string, sheets []*Sheet) {
	if sheets != nil {
		fmt.Fprintf(b, "\n%s:\n", key)
	}
	for _, s := range sheets {
		fmt.Fprintf(b, "  - name: %s\n", source.Quote(s.Name))
		for _, note := range s.Notes() {
			writeComment(b, "    ", "Note: "+note+".")
		}
		s.write(b)
	}
}

// Lists writes just the characters and the foes, and the count of each foe under the key "fight".
func (p Party) Lists() []byte {
	var b bytes.Buffer
	writeList(&b, "characters", p.Side(false))
	writeList(&b, "foes", p.Side(true))
	if foes := p.Side(true); foes != nil {
		fmt.Fprintf(&b, "fight: %s\n", countsText(foes))
	}
	return b.Bytes()
}

// Scenario writes the party, and a sample step.
func (p Party) Scenario() []byte {
	var b bytes.Buffer
	for _, note := range p.Notes {
		writeComment(&b, "", note)
	}
	characters, foes := p.Side(false), p.Side(true)
	if characters == nil {
		characters = []*Sheet{{
			Name: "Hero", Aura: 12, Weapon: "Spear", Armour: "Quilted Coat", Skills: []Skill{{Name: "Melee", ML: 60}},
			notes: []note{{slight, "a sample; put your own characters here, or use --party"}},
		}}
	}
	b.WriteString("version: 1\nname: An imported party\nrules: published\n")
	writeList(&b, "characters", characters)
	step := "test: Awareness, ml: 50, label: Keep watch"
	writeList(&b, "foes", foes)
	if foes != nil && slices.ContainsFunc(characters, func(s *Sheet) bool { return s.Weapon != "" }) {
		step = "fight: " + countsText(foes)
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
	entry("like", s.Like)
	if !s.IsFoe {
		number("aura", s.Aura, true)
		number("fate_points", *cmp.Or(s.Points, new(0)), s.Points != nil)
		entry("sunsign", s.Sunsign)
		entry("birthday", s.Birthday)
		entry("age", s.Age)
		entry("folk", s.Folk)
	}
	if s.OwnWeapon != nil {
		fmt.Fprintf(b, "    weapon: %s\n", weaponText(*s.OwnWeapon))
	} else {
		entry("weapon", s.Weapon)
	}
	entry("shield", s.Shield)
	entry("missile", s.Missile)
	if s.Arrows != 0 {
		entry("arrows", s.Arrows.String())
	}
	number("ammunition", s.Shots, s.Shots > 0)
	number("move", s.Move, s.Move > 0)
	entry("armour", s.Armour)
	if s.Beast != nil {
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
	if a.Stops != nil {
		text += ", stops: " + stopsText(*a.Stops)
	}
	if a.ArmPiece {
		text += ", arm_piece: true"
	}
	return text + "}"
}

func (beast *Beast) write(b *bytes.Buffer) {
	fmt.Fprintf(b, "    body: %s\n    armour: %s\n", beast.Body, stopsText(beast.Hide))
}

func stopsText(stops [arms.Aspects]int) string {
	return fmt.Sprintf("{blunt: %d, edge: %d, point: %d}", stops[arms.Blunt], stops[arms.Edge], stops[arms.Point])
}

func weaponText(w arms.Weapon) string {
	text := fmt.Sprintf("{name: %s, impact: %s, reach: %d, zone_die: %d", source.Quote(w.Name), w.Impact,
		w.Reach, w.ZoneDie)
	number := func(key string, n, usual int) {
		if n != usual && (n != 0 || usual == 0) {
			text += fmt.Sprintf(", %s: %d", key, n)
		}
	}
	number("armour_reduction", w.ArmourReduction, 0)
	number("heft", w.Heft, 0)
	number("defence", w.Defence, 0)
	number("block", w.Block, 0)
	number("opponent_defence", w.OpponentDefence, 0)
	number("impact_per_star", w.ImpactPerStar, w.Impact.Aspect.PerStar())
	number("strikes_from", w.StrikesFrom, 1)
	if w.Thrust {
		text += ", thrust: true"
	}
	if w.Natural {
		text += ", natural: true"
	}
	return text + "}"
}

// countsText has as many of the foes as a fight can hold.
func countsText(foes []*Sheet) string {
	var counts []string
	room := combat.MaxFoes
	for _, s := range foes {
		count := min(*cmp.Or(s.Count, new(1)), room)
		counts = append(counts, fmt.Sprintf("%s: %d", source.Quote(s.Name), count))
		room -= count
	}
	return "{" + strings.Join(counts, ", ") + "}"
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
