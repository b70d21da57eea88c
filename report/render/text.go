package render

import (
	"bytes"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/tw"
)

const (
	lineWidth = 80
	gutter    = 2
	// Columns of words wrap rather than push numbers off the line, but no narrower than this.
	narrowestWords = 18
	widestNumbers  = 24
)

// The library takes the width of some characters, the rules' among them, from LANG.
func init() { twwidth.SetEastAsian(false) }

func (d *Document) writeText(out *bytes.Buffer) error {
	paragraph := func(text, first, rest string) {
		for i, line := range wrap(text, lineWidth-len(rest)) {
			if i > 0 {
				first = rest
			}
			out.WriteString(first + line + "\n")
		}
	}
	block := func(texts ...string) {
		if strings.Join(texts, "") != "" {
			out.WriteByte('\n')
		}
		for _, text := range texts {
			paragraph(text, "", "")
		}
	}
	paragraph(d.Title, "", "")
	paragraph(d.Setting, "", "")
	block(d.Reading...)
	sections, ending := d.asText()
	for _, s := range sections {
		block(s.Heading, s.Reading)
		for _, part := range s.Table.fit() {
			out.WriteByte('\n')
			if err := part.writeText(out); err != nil {
				return err
			}
		}
		if len(s.Table.Rows) > 0 && len(s.Lines) > 0 {
			out.WriteByte('\n')
		}
		for _, line := range s.Lines {
			paragraph(line, "- ", "  ")
		}
		for _, line := range s.Listing {
			const deepest = lineWidth / 2
			indent := strings.Repeat(" ", min(indentOf(line), deepest))
			paragraph(strings.TrimLeft(line, " "), indent, indent+"    ")
		}
	}
	block(ending...)
	return nil
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// wrap breaks text into printable lines, at spaces where it can.
func wrap(text string, width int) []string {
	var lines []string
	for word := range strings.SplitSeq(Printable(text), " ") {
		if last := len(lines) - 1; last >= 0 && twwidth.Width(lines[last])+1+twwidth.Width(word) <= width {
			lines[last] += " " + word
			continue
		}
		for twwidth.Width(word) > width {
			runes := []rune(word)
			n := min(width, len(runes))
			for n > 1 && twwidth.Width(string(runes[:n])) > width {
				n--
			}
			lines = append(lines, string(runes[:n]))
			word = string(runes[n:])
		}
		if word != "" {
			lines = append(lines, word)
		}
	}
	return lines
}

// widths gives each column the room that its cells need, and its header's longest word.
func (t Table) widths() []int {
	widths := make([]int, len(t.Header))
	for c, header := range t.Header {
		for word := range strings.FieldsSeq(header) {
			widths[c] = max(widths[c], min(twwidth.Width(word), widestNumbers))
		}
		for _, row := range t.Rows {
			widths[c] = max(widths[c], twwidth.Width(row[c]), 1)
		}
	}
	return widths
}

func span(widths []int) int {
	total := -gutter
	for _, w := range widths {
		total += w + gutter
	}
	return total
}

// fit wraps a table's cells to the line, and if that is not enough splits its
// columns of numbers between several tables.
func (t Table) fit() []Table {
	if len(t.Rows) == 0 {
		return nil
	}
	widths := t.widths()
	for words := widths[:t.Words]; t.Words > 0 && span(widths) > lineWidth; {
		widest := slices.Index(words, slices.Max(words))
		if words[widest] <= narrowestWords && span(widths[:min(t.Words+1, len(widths))]) <= lineWidth {
			break
		}
		words[widest]--
	}
	var parts []Table
	for from := t.Words; parts == nil || from < len(widths); {
		var columns []int
		for c := range t.Words {
			columns = append(columns, c)
		}
		chosen := slices.Clone(widths[:t.Words])
		for ; from < len(widths) && (len(columns) == t.Words || span(chosen)+gutter+widths[from] <= lineWidth); from++ {
			columns = append(columns, from)
			chosen = append(chosen, widths[from])
		}
		parts = append(parts, t.part(columns, chosen))
	}
	return parts
}

// part takes some columns, wrapped to their widths. Room to spare goes to the headers.
func (t Table) part(columns, widths []int) Table {
	for _, lines := range []int{4, 3, 2, 1} {
		wider := slices.Clone(widths)
		for i, c := range columns {
			for len(wrap(t.Header[c], wider[i])) > lines && wider[i] <= widestNumbers {
				wider[i]++
			}
		}
		if span(wider) <= lineWidth {
			widths = wider
		}
	}
	pick := func(row []string) []string {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = strings.Join(wrap(row[c], widths[i]), "\n")
		}
		return cells
	}
	part := Table{Header: pick(t.Header), Words: t.Words, Bars: t.Bars && slices.Contains(columns, len(t.Header)-1)}
	for _, row := range t.Rows {
		part.Add(pick(row)...)
	}
	return part
}

func (t Table) writeText(out *bytes.Buffer) error {
	alignment := make(tw.Alignment, len(t.Header))
	for c := range alignment {
		alignment[c] = tw.AlignRight
		if c < t.Words || t.Bars && c == len(alignment)-1 {
			alignment[c] = tw.AlignLeft
		}
	}
	var drawn bytes.Buffer
	table := tablewriter.NewTable(&drawn,
		tablewriter.WithRendition(tw.Rendition{
			Borders: tw.BorderNone,
			Symbols: tw.NewSymbolCustom("plain").WithRow("─").WithColumn(strings.Repeat(" ", gutter)).
				WithCenter(strings.Repeat(" ", gutter)),
		}),
		tablewriter.WithPadding(tw.PaddingNone),
		tablewriter.WithAlignment(alignment),
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
	)
	table.Header(t.Header)
	if err := table.Bulk(t.Rows); err != nil {
		return err
	}
	if err := table.Render(); err != nil {
		return err
	}
	for line := range strings.Lines(drawn.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return nil
}
