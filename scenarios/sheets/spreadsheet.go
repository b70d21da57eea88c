package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

var summary = regexp.MustCompile(`^(party |grand )?(totals?|sum|average|avg|mean):?$`)

func (p *Party) addSpreadsheet(file, text string) error {
	g, err := findGrid(file, text)
	if err != nil {
		return err
	}
	nameAt := slices.IndexFunc(g.headings, func(c cell) bool { return keyOf(c.text) == "name" })
	g.rows = slices.DeleteFunc(g.rows, func(row []cell) bool {
		isSummary := summary.MatchString(names.Fold(row[nameAt].text))
		if isSummary {
			p.Notes = append(p.Notes, fmt.Sprintf("%s is taken to sum up the others, and is left out.", names.Quote(row[nameAt].text)))
		}
		return isSummary
	})
	if len(g.rows) > scenarios.MaxCharacters {
		return fault.At(file, 0, "there are %d characters, past the limit of %d; keep just the party", len(g.rows), scenarios.MaxCharacters)
	}
	sheets := make([]*Sheet, len(g.rows))
	for i := range sheets {
		sheets[i] = &Sheet{file: file}
	}
	var leftOut []string
	var faults []error
	seen := map[string]bool{}
	for i, column := range transposed(g.rows) {
		heading := g.headings[i]
		key := keyOf(heading.text)
		identity := cmp.Or(key, fmt.Sprint(harn.SkillOf(fullName(heading.text))))
		isSkill := key == "" && holdsSkill(heading, column)
		switch {
		case key == "" && !isSkill:
			if slices.ContainsFunc(column, func(c cell) bool { return c.text != "" }) {
				leftOut = append(leftOut, cmp.Or(heading.text, "one with no heading"))
			}
		case seen[identity]:
			faults = append(faults, g.fail(heading, "there are two headings %s; keep one of them", names.Quote(heading.text)))
		case isSkill:
			faults = append(faults, p.readSkills(g, heading, column, sheets))
		default:
			for n, c := range column {
				if err := sheets[n].set(key, c); err != nil {
					faults = append(faults, g.fail(c, "%s", err))
				}
			}
		}
		seen[identity] = seen[identity] || key != "" || isSkill
	}
	if leftOut != nil {
		p.Notes = append(p.Notes, fmt.Sprintf("These headings hold no numbers, so they are not skills, and are left out: %s.", names.Join(leftOut, "and")))
	}
	p.Sheets = append(p.Sheets, sheets...)
	const maxFaults = 50
	if all := fault.All(errors.Join(faults...)); all != nil {
		slices.SortStableFunc(all, func(a, b fault.Fault) int { return a.Line - b.Line })
		return all[:min(len(all), maxFaults)]
	}
	return nil
}

// lacks reports whether a cell is empty, or is one of the ways in which people write that.
func (c cell) lacks() bool {
	return slices.Contains([]string{"", "-", "--", "n/a"}, names.Fold(c.text))
}

func (c cell) isNumber() bool {
	_, _, err := typed.ParsePercent(c.text)
	return err == nil
}

var twoNumbers = regexp.MustCompile(`\d ?/ ?\d`)

func (c cell) whole(within typed.Range) (int, error) {
	if twoNumbers.MatchString(c.text) {
		return 0, fmt.Errorf("%s is more than one number; keep the one that is meant", names.Quote(c.text))
	}
	return within.Whole(strings.TrimSuffix(c.text, "%"))
}

var attributeCodes = map[string]string{
	"str": "Strength", "end": "Endurance", "dex": "Dexterity", "agl": "Agility", "per": "Perception", "cml": "Comeliness",
	"wil": "Will", "rea": "Reasoning", "cre": "Creativity", "emp": "Empathy", "elo": "Eloquence", "aur": "Aura",
}

// fullName spells out an attribute's three letters.
func fullName(heading string) string {
	return cmp.Or(attributeCodes[names.Fold(heading)], strings.TrimSuffix(heading, ":"))
}

func holdsSkill(heading cell, column []cell) bool {
	return heading.text != "" && (harn.SkillOf(fullName(heading.text)).Group() != harn.NoGroup && slices.ContainsFunc(column, func(c cell) bool {
		return strings.ContainsAny(c.text, "0123456789")
	}) || slices.ContainsFunc(column, cell.isNumber))
}

func (p *Party) readSkills(g grid, heading cell, column []cell, sheets []*Sheet) (faults error) {
	name := fullName(heading.text)
	skill, err := harn.ParseSkill(name)
	within := scenarios.MLRange
	if near := mistyped(skill.Base); skill.Group() == harn.NoGroup && near != "" {
		err = fmt.Errorf("unknown skill %s; did you mean %s? If it is your own, give it a name less like that", names.Quote(name), names.Quote(near))
	} else if skill.Group() == harn.NoGroup {
		within = scenarios.WeightRange // It may be no skill at all, and is then left out with a note.
	}
	if err != nil {
		return g.fail(heading, "%s", err)
	}
	mls := make([]int, len(column))
	for i, c := range column {
		if !c.lacks() {
			if mls[i], err = c.whole(within); err != nil {
				faults = errors.Join(faults, g.fail(c, "%s: %s", heading.text, err))
			}
		}
	}
	factor := 1
	if skill.Group() == harn.Attribute && skill.General() != harn.HealingRoll {
		held := "MLs, as some are above 30"
		if slices.Max(mls) <= scenarios.AuraRange.Highest {
			factor, held = attributeML, "scores, so its MLs are five times those"
		}
		if factor > 1 || slices.ContainsFunc(mls, func(ml int) bool { return ml > 0 && ml <= scenarios.AuraRange.Highest }) {
			p.Notes = append(p.Notes, fmt.Sprintf("%s is taken to hold %s.", name, held))
		}
	}
	for i, ml := range mls {
		sheets[i].addSkill(name, factor*ml, harn.NoGroup)
	}
	return faults
}

// set reads a cell under one of the character's own headings.
func (s *Sheet) set(key string, c cell) (err error) {
	switch {
	case key == "name" && c.text == "":
		return errors.New("the name is empty; give one, or remove the character")
	case key == "name":
		s.Name, s.line = c.text, c.line
	case key == "aura" && c.lacks():
		return errors.New("the Aura is empty; give the score, or remove the character")
	case key == "aura":
		s.Aura, err = c.whole(scenarios.AuraRange)
	case c.lacks():
	case key == "fate_points":
		s.Points = new(0)
		*s.Points, err = c.whole(scenarios.PointsRange)
	case key == "sunsign":
		s.setSunsign(c.text)
		return s.reconcile()
	case key == "birthday":
		s.Birthday = c.text
		return s.reconcile()
	case key == "age":
		s.Age = c.text
	case key == "folk":
		s.Folk = c.text
	default:
		s.setArms(key, c.text)
	}
	return err
}

// reconcile keeps just the birthday, where a sunsign is given too.
func (s *Sheet) reconcile() error {
	if s.Birthday == "" {
		return nil
	}
	sign, err := harn.ParseBirthday(s.Birthday)
	if err == nil && s.Sunsign != "" && s.Sunsign != sign.Name {
		return fmt.Errorf("the birthday %s is under %s, but the sunsign is %s; correct one, or keep only one", names.Quote(s.Birthday), sign, s.Sunsign)
	}
	s.Sunsign = ""
	return err
}

func (s *Sheet) setArms(key, text string) {
	if names.Fold(text) == "none" {
		return
	}
	var err error
	switch key {
	case "weapon":
		var w melee.Weapon
		w, err = melee.FindWeapon(text)
		s.Weapon = w.Name
	case "shield":
		var shield melee.Shield
		shield, err = scenarios.ParseShield(text)
		s.Shield = shield.Name
	default:
		var a melee.Armour
		a, err = melee.FindArmour(text)
		s.Armour = a.Name
	}
	if err != nil {
		s.note("the %s is left out (%s)", key, err)
	}
}
