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
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

var summary = regexp.MustCompile(`^(party |grand )?(totals?|sum|average|avg|mean):?$`)

func (p *Pack) readGrid(g grid) error {
	file := g.file
	nameAt := slices.IndexFunc(g.headings, func(c cell) bool { return keyOf(c.text) == "name" })
	g.rows = slices.DeleteFunc(g.rows, func(row []cell) bool {
		isSummary := summary.MatchString(names.Fold(row[nameAt].text))
		if isSummary {
			p.Notes = append(p.Notes,
				fmt.Sprintf("%s is taken to sum up the others, and is left out.", names.Quote(row[nameAt].text)))
		}
		return isSummary
	})
	if len(g.rows) > model.MaxCharacters {
		return fault.PastLimit.New("there are %d characters, past the limit of %d", len(g.rows), model.MaxCharacters).
			Fix("keep just the party").At(file, 0)
	}
	sheets := make([]*Sheet, len(g.rows))
	for i := range sheets {
		sheets[i] = &Sheet{IsFoe: p.asFoes, file: file}
	}
	var leftOut, readAs []string
	var faults []error
	seen := map[string]bool{}
	for i, column := range transposed(g.rows) {
		heading := g.headings[i]
		key := keyOf(heading.text)
		if key == "count" && !p.asFoes {
			leftOut = append(leftOut, heading.text)
			continue
		}
		if key == "shield" &&
			!slices.ContainsFunc(column, func(c cell) bool { return !c.lacks() && !c.isShieldSkill() }) {
			key = ""
		}
		name, ambiguous := skillOfHeading(heading.text)
		identity := cmp.Or(key, fmt.Sprint(harn.SkillOf(name)))
		isSkill := key == "" && holdsSkill(name, column)
		if field, isKey := format.Character.Find(key); isKey {
			name = field.Label
		}
		if plain := plainHeading(heading.text); (isSkill || key != "") && plain != names.Keyword(name) &&
			plain != names.Keyword(key) && plain != "armor" && plain != "fp" {
			readAs = append(readAs, heading.text+" as "+name)
		}
		switch {
		case isSkill && ambiguous != nil:
			faults = append(faults, g.at(heading, ambiguous))
		case key == "" && !isSkill:
			if slices.ContainsFunc(column, func(c cell) bool { return c.text != "" }) {
				leftOut = append(leftOut, cmp.Or(heading.text, "one with no heading"))
			}
		case seen[identity]:
			faults = append(faults, g.at(heading,
				fault.Duplicate.New("there are two headings for %s", names.Quote(name)).Fix("keep one of them")))
		case isSkill:
			faults = append(faults, p.readSkills(g, heading, name, column, sheets))
		default:
			for n, c := range column {
				if err := sheets[n].set(key, c); err != nil {
					faults = append(faults, g.at(c, err))
				}
			}
		}
		seen[identity] = seen[identity] || key != "" || isSkill
	}
	for _, s := range sheets {
		s.settleWeapons()
		s.settleMissile()
	}
	if p.asFoes && errors.Join(faults...) == nil {
		faults = append(faults, settleUnarmedFoes(sheets))
	}
	if readAs != nil {
		p.Notes = append(p.Notes, fmt.Sprintf("Headings were read thus: %s.", names.Join(readAs, "and")))
	}
	if leftOut != nil {
		p.Notes = append(p.Notes,
			fmt.Sprintf("These headings are not skills, and are left out: %s.", names.Join(leftOut, "and")))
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
		return 0, fault.NotAllowed.New("%s is more than one number", names.Quote(c.text)).
			Fix("keep the one that is meant")
	}
	return within.Whole(strings.TrimSuffix(c.text, "%"))
}

func holdsSkill(name string, column []cell) bool {
	return name != "" && (harn.SkillOf(name).Group() != harn.NoGroup && slices.ContainsFunc(column, func(c cell) bool {
		return strings.ContainsAny(c.text, "0123456789")
	}) || slices.ContainsFunc(column, cell.isNumber))
}

func (p *Pack) readSkills(g grid, heading cell, name string, column []cell, sheets []*Sheet) (faults error) {
	skill, err := harn.ParseSkill(name)
	within := format.MLRange
	if near := mistyped(skill.Base); skill.Group() == harn.NoGroup && near != "" {
		err = fault.UnknownName.New("unknown skill %s", names.Quote(name)).
			Fix("did you mean %s? If it is your own, give it a name less like that", names.Quote(near))
	} else if skill.Group() == harn.NoGroup {
		within = format.WeightRange // It may be no skill at all, and is then left out with a note.
	}
	if err != nil {
		return g.at(heading, err)
	}
	mls := make([]int, len(column))
	for i, c := range column {
		if !c.lacks() {
			if mls[i], err = c.whole(within); err != nil {
				faults = errors.Join(faults, g.at(c, fault.About(heading.text, err)))
			}
		}
	}
	factor := 1
	if skill.IsScored() && !slices.Contains(
		strings.Fields(strings.NewReplacer("(", "", ")", "").Replace(plainHeading(heading.text))), "ml") {
		held := "MLs, as some are above 30"
		if slices.Max(mls) <= format.AuraRange.Highest {
			factor = harn.MLPerScore
			held = "scores, so its MLs are five times those"
		}
		if factor > 1 ||
			slices.ContainsFunc(mls, func(ml int) bool { return ml > 0 && ml <= format.AuraRange.Highest }) {
			p.Notes = append(p.Notes, fmt.Sprintf("%s is taken to hold %s.", name, held))
		}
	}
	for i, ml := range mls {
		if !column[i].lacks() {
			sheets[i].addSkill(name, factor*ml, harn.NoGroup)
		}
	}
	return faults
}

// set reads a cell under one of the character's own headings.
func (s *Sheet) set(key string, c cell) (err error) {
	switch {
	case key == "name" && c.text == "":
		return fault.Empty.New("the name is empty").Fix("give one, or remove the character")
	case key == "name":
		s.Name, s.line = c.text, c.line
	case key == "aura" && s.IsFoe:
	case key == "aura" && c.lacks():
		return fault.Empty.New("the Aura is empty").Fix("give the score, or remove the character")
	case key == "aura":
		s.Aura, err = c.whole(format.AuraRange)
	case c.lacks():
	case key == "fate_points":
		s.Points = new(0)
		*s.Points, err = c.whole(format.PointsRange)
	case key == "sunsign":
		s.setSunsign(c.text)
		return s.reconcile()
	case key == "birthday":
		s.Birthday = c.text
		return s.reconcile()
	case key == "count":
		s.Count = new(0)
		*s.Count, err = c.whole(typed.Between(0, combat.MaxFoes))
	case key == "shield" && c.isShieldSkill():
		var ml int
		ml, err = c.whole(format.MLRange)
		s.addSkill(shieldSkill, ml, harn.NoGroup)
	case key == "move":
		s.Move, err = c.whole(typed.Between(1, format.MaxMove))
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
		return fault.NotAllowed.New("the birthday %s is under %s, but the sunsign is %s",
			names.Quote(s.Birthday), sign, s.Sunsign).
			Fix("correct one, or keep only one")
	}
	s.Sunsign = ""
	return err
}
