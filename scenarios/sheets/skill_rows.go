package sheets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
)

// The publisher's own workbook holds one character, with a skill to a row.

// A skillRow is one of those.
type skillRow struct{ name, score, ml cell }

// skillBlocks finds the rows under each SKILL/ATT heading that has Score and ML beside it. It is nil if there is none.
func skillBlocks(rows [][]cell) (all []skillRow) {
	headed := func(word string) func(cell) bool {
		return func(c cell) bool { return strings.ReplaceAll(plainHeading(c.text), " ", "") == word }
	}
	for r, headings := range rows {
		for at, heading := range headings {
			if !headed("skill/att")(heading) {
				continue
			}
			// Blocks may stand side by side. Each but the first starts at its SKILL/ATT.
			start := 0
			if slices.ContainsFunc(headings[:at], headed("skill/att")) {
				start = at
			}
			score := slices.IndexFunc(headings[start:], headed("score"))
			ml := slices.IndexFunc(headings[start:], headed("ml"))
			for _, row := range rows[r+1:] {
				if score < 0 || ml < 0 || headed("skill/att")(row[at]) {
					break
				}
				if row[at].text != "" && !summary.MatchString(plainHeading(row[at].text)) {
					all = append(all, skillRow{row[at], row[start+score], row[start+ml]})
				}
			}
		}
	}
	return all
}

// namesGroup reports whether a row is in capitals, and is not a skill or an attribute with a number.
func (r skillRow) namesGroup() bool {
	_, err := harn.ParseGroup(r.name.text)
	hasNumber := func(c cell) bool { return c.isNumber() && c.text != "0" }
	return r.name.text == strings.ToUpper(r.name.text) && (err == nil || !hasNumber(r.score) && !hasNumber(r.ml))
}

func (p *Pack) readSkillRows(file string, rows []skillRow) error {
	name := strings.TrimSuffix(filepath.Base(p.File), filepath.Ext(p.File))
	if len(p.Sheets) > 0 {
		name = fmt.Sprint(name, " ", len(p.Sheets)+1)
	}
	s := &Sheet{Name: cmp.Or(names.OneLine(name), "Character"), IsFoe: p.asFoes, file: file}
	group := harn.Attribute
	for _, row := range rows {
		if row.namesGroup() {
			group = groupOfRow(row.name.text)
		} else if at, err := s.readSkillRow(row, group); err != nil {
			return grid{file: file}.at(at, fault.About(row.name.text, err))
		}
	}
	if _, err := format.AuraRange.Whole(strconv.Itoa(s.Aura)); err != nil && !s.IsFoe {
		return fault.Lacking.New("there is no row Aura with a Score from 1 to 30").Fix("fill it in").At(file, 0)
	}
	s.note(grave, "the workbook gives no weapon or armour")
	s.note(aboutFate, "the rules give the Fate Points")
	if s.Sunsign == "" {
		s.note(aboutFate, "no sunsign is set")
	}
	p.Sheets = append(p.Sheets, s)
	return nil
}

func groupOfRow(text string) harn.Group {
	first, _, _ := strings.Cut(names.Keyword(text), " ")
	for _, word := range []string{first, names.Singular(first)} {
		if group, err := harn.ParseGroup(word); err == nil {
			return group
		}
	}
	return harn.NoGroup
}

// readSkillRow returns the cell that is at fault, if one is.
func (s *Sheet) readSkillRow(row skillRow, group harn.Group) (cell, error) {
	name := cmp.Or(attributeCodes[plainHeading(row.name.text)], row.name.text)
	skill := harn.SkillOf(name)
	isAttribute := names.Fold(name) == "aura" || skill.IsScored() ||
		group == harn.Attribute && skill.Group() == harn.NoGroup
	switch key := keyOf(name); {
	case key == "sunsign":
		s.setSunsign(cmp.Or(row.score.text, row.ml.text))
	case key != "" && key != "aura":
	case isAttribute && !row.score.lacks():
		score, err := row.score.whole(format.MLRange)
		s.addAttribute(name, score)
		return row.score, err
	case !row.ml.lacks():
		ml, err := row.ml.whole(format.MLRange)
		s.addKnown(name, ml, group)
		return row.ml, err
	}
	return cell{}, nil
}
