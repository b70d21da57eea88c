package sheets

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
)

// A cell is a spreadsheet's, with its line in the file and its column, from 1.
type cell struct {
	text         string
	line, column int
}

// A grid is a row of headings, and a row for each character, however the file lays them out.
type grid struct {
	file     string
	headings []cell
	rows     [][]cell
}

// at places a fault in a cell.
func (g grid) at(c cell, err error) error {
	f := fault.All(err)[0].At(g.file, c.line)
	letters := ""
	for n := c.column; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	f.Key = "column " + letters
	return f
}

// maxSide bounds the rows and the columns that are not empty.
const maxSide = maxSkills

var errTooLarge = fault.PastLimit.New("the sheet is past the limit of %d rows or columns", maxSide).
	Fix("keep just the party")

// split reads the rows that are not empty.
func split(text string, separator rune) (rows [][]cell, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = true
	r.TrimLeadingSpace = separator != '\t'
	r.ReuseRecord = true
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		var row []cell
		for i, text := range record {
			line, _ := r.FieldPos(i)
			row, err = place(row, cell{text, line, i + 1}, len(rows))
			if err != nil {
				return nil, err
			}
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
}

// square gives every row the same length.
func square(rows [][]cell) [][]cell {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	for i := range rows {
		for len(rows[i]) < width {
			rows[i] = append(rows[i], cell{"", rows[i][0].line, len(rows[i]) + 1})
		}
	}
	return rows
}

func transposed(rows [][]cell) (columns [][]cell) {
	for i := 0; len(rows) > 0 && i < len(rows[0]); i++ {
		var column []cell
		for _, row := range rows {
			column = append(column, row[i])
		}
		columns = append(columns, column)
	}
	return columns
}

// readSeparated tries each separator, until one gives a table of characters.
func (p *Pack) readSeparated(text string) error {
	var failure error
	for _, separator := range "\t;," {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		rows, err := split(text, separator)
		failure = cmp.Or(failure, err)
		if found, err := p.readTable(p.File, rows); found {
			return err
		}
	}
	return fault.At(p.File, 1, cmp.Or(failure, p.noHeadings()))
}

func (p *Pack) noHeadings() error {
	second := "Aura"
	if p.asFoes {
		second = "Weapon"
	}
	return fault.Lacking.New("there are no headings Name and %s in one row or column", second).
		Fix("add them, with a character to each row or column")
}

// readTable reads some rows, if they hold characters. It tries the headings across, and then down.
func (p *Pack) readTable(file string, rows [][]cell) (found bool, err error) {
	rows = square(rows)
	if blocks := skillBlocks(rows); blocks != nil {
		return true, p.readSkillRows(file, blocks)
	}
	for _, layout := range [][][]cell{rows, transposed(rows)} {
		for i, row := range layout {
			if p.areHeadings(row) {
				below := slices.DeleteFunc(slices.Clone(layout[i+1:]), func(other []cell) bool {
					return isBlankOr(other, row)
				})
				return true, p.readGrid(grid{file, row, below})
			}
		}
	}
	return false, nil
}

// areHeadings looks for Name and Aura. Foes need only a weapon or a skill.
func (p *Pack) areHeadings(row []cell) bool {
	has := func(key string) bool {
		return slices.ContainsFunc(row, func(c cell) bool { return keyOf(c.text) == key })
	}
	isSkill := func(c cell) bool { return harn.SkillOf(c.text).Group() != harn.NoGroup }
	describesFoes := has("weapon") || has("count") || slices.ContainsFunc(row, isSkill)
	return has("name") && (has("aura") || p.asFoes && describesFoes)
}

// isBlankOr reports whether a row is empty, or only repeats the headings.
func isBlankOr(row, headings []cell) bool {
	return !slices.ContainsFunc(row, func(c cell) bool { return c.text != "" }) ||
		slices.EqualFunc(row, headings, func(a, b cell) bool { return a.text == b.text })
}

// place puts a cell at the end of a row that comes after so many others, unless it is empty.
func place(row []cell, c cell, rowsBefore int) ([]cell, error) {
	if strings.TrimSpace(c.text) == "" || names.Fold(c.text) == "" {
		return row, nil
	}
	if c.column > maxSide || rowsBefore >= maxSide {
		return nil, errTooLarge
	}
	for len(row) < c.column-1 {
		row = append(row, cell{"", c.line, len(row) + 1})
	}
	c.text = names.OneLine(c.text)
	return append(row, c), nil
}
