// Package render writes a document as text, Markdown, HTML, JSON or CSV. It knows no game.
package render

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
)

// A Document is an answer, ready for any format. Its text may come from users:
// each format makes it safe.
type Document struct {
	Title string
	// Setting says what was asked, and under which rules.
	Setting string
	// Reading is the answer in plain words.
	Reading []string
	// Lead is the one chart that answers the question, if there is any.
	Lead     *chart.Chart
	Sections []Section
	// Notes say what the answer assumed. Method says how it was made, and is detail.
	Notes, Method []string
	// Tips are of use only with a command line.
	Tips []string
	// Fold, if set, stands in for the detail in text and Markdown, and keeps it folded in HTML.
	Fold string
	// Command is a command line that makes this document again.
	Command string
	Seed    *uint64
	// Inputs are the files that Command reads.
	Inputs []Input
	// Style is that of every chart.
	Style chart.Style
	// CSVOnly says that what was asked for shows in no other format.
	CSVOnly bool
	// Verbatim, if set, is a file to be written as it is, in place of all the rest.
	Verbatim []byte
	// Warnings are those of the Notes that matter to the reader of any format.
	Warnings []string
	// Failure, if set, says why the answer is not the one hoped for.
	Failure string

	// Faults are those of any input that was passed over. Only JUnit can show them.
	Faults error
	// Result is what JSON shows, and Records emits the rows of the CSV, header first.
	Result  JSONValue
	Records func(emit func(fields ...string))
	// Long, if set, is Result in a form that can be written piece by piece.
	Long *LongObject
	// Cases are what JUnit shows.
	Cases []TestCase
}

// An Input is a file's name and text.
type Input struct{ Name, Text string }

// A Section is a part of a document. Any field may be empty.
type Section struct {
	Heading, Reading string
	Table            Table
	Lines            []string
	// Listing is lines whose indents matter.
	Listing []string
	Charts  []chart.Chart
	// NewPage starts the section on a fresh sheet in print.
	NewPage bool
	// IsDetail says that it is not part of the answer itself.
	IsDetail bool
}

// A Table has columns of words, then columns of numbers.
type Table struct {
	Header []string
	Rows   [][]string
	// Words is the number of leading columns of words. They are repeated if the table is split to fit.
	Words int
	// Bars says that the last column holds bars, which only the terminal shows.
	Bars bool
}

// Add adds a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

func (t Table) withoutBars() Table {
	if !t.Bars {
		return t
	}
	last := len(t.Header) - 1
	plain := Table{Header: t.Header[:last], Words: t.Words}
	for _, row := range t.Rows {
		plain.Add(row[:last]...)
	}
	return plain
}

func (s Section) hasText() bool {
	return len(s.Table.Rows)+len(s.Lines)+len(s.Listing) > 0 || s.Reading != ""
}

// Add adds sections.
func (d *Document) Add(sections ...Section) { d.Sections = append(d.Sections, sections...) }

// A Format is a way to write a document.
type Format int

// The formats.
const (
	Text Format = iota
	JSON
	CSV
	Markdown
	HTML
	// JUnit is only for a document that has Cases.
	JUnit
)

// FormatNames names the formats, and Extensions gives their files' endings, in order.
var (
	FormatNames = []string{"table", "json", "csv", "markdown", "html", "junit"}
	Extensions  = []string{".txt", ".json", ".csv", ".md", ".html", ".xml"}
)

// ByteOrderMark goes before a CSV that is saved as a file: Excel needs it to read accents.
const ByteOrderMark = "\ufeff"

// Write writes the document in a format. JSON and CSV, which can be long, go out as they are made.
func (d *Document) Write(ctx context.Context, w io.Writer, format Format) error {
	var whole bytes.Buffer
	var err error
	if d.Verbatim != nil {
		_, err = w.Write(d.Verbatim)
		return err
	}
	switch format {
	case JSON:
		return d.writeJSON(ctx, w)
	case CSV:
		return d.writeCSV(ctx, w)
	case Text:
		err = d.writeText(&whole)
	case JUnit:
		err = d.writeJUnit(&whole)
	case Markdown:
		d.writeMarkdown(&whole)
	case HTML:
		err = d.writeHTML(ctx, &whole, "page")
	}
	if err == nil {
		_, err = whole.WriteTo(w)
	}
	return err
}

func (d *Document) writeCSV(ctx context.Context, out io.Writer) (err error) {
	w := csv.NewWriter(out)
	d.Records(func(fields ...string) {
		if err == nil {
			err = cmp.Or(ctx.Err(), w.Write(fields))
		}
	})
	w.Flush()
	return cmp.Or(err, w.Error())
}

func unsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == 0xfffe || r == 0xffff
}

// Printable replaces the characters that would move a terminal's cursor or reorder a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unsafe(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Charts lists the document's charts, each with a plain file name of its own.
func (d *Document) Charts() []chart.Chart {
	var charts []chart.Chart
	taken := map[string]bool{}
	for _, s := range d.withLead() {
		for _, c := range s.Charts {
			stem := Slug(c.Name)
			c.Name, c.Style = stem, d.Style
			for n := 2; taken[c.Name]; n++ {
				c.Name = fmt.Sprint(stem, "-", n)
			}
			taken[c.Name] = true
			charts = append(charts, c)
		}
	}
	return charts
}

var notPlain = regexp.MustCompile(`[^\pL\pN]+`)

// Slug makes text safe as a file name on any system.
func Slug(text string) string {
	const maxBytes = 120
	plain := notPlain.ReplaceAllString(names.Fold(text), "-")
	return strings.Trim(strings.ToValidUTF8(plain[:min(len(plain), maxBytes)], ""), "-")
}

// Cell makes a user's text safe in a spreadsheet, which would run it if it began like a formula.
func Cell(text string) string {
	if folded := names.Fold(text); folded != "" && strings.ContainsAny(folded[:1], "=+-@") {
		text = "'" + text
	}
	return Printable(text)
}

// AddDetail adds sections that are detail.
func (d *Document) AddDetail(sections ...Section) {
	for _, s := range sections {
		s.IsDetail = true
		d.Add(s)
	}
}

// LeadWith moves the first chart to the head of the document, under a title that says what it shows.
func (d *Document) LeadWith(finding string) {
	for i, s := range d.Sections {
		if len(s.Charts) > 0 {
			d.Lead = new(s.Charts[0])
			d.Lead.Subtitle = strings.TrimSpace(d.Lead.Title + ". " + d.Lead.Subtitle)
			d.Lead.Title = Printable(strings.TrimSuffix(finding, "."))
			d.Sections[i].Charts = s.Charts[1:]
			return
		}
	}
}

func (d *Document) withLead() []Section {
	if d.Lead == nil {
		return d.Sections
	}
	return append([]Section{{Charts: []chart.Chart{*d.Lead}}}, d.Sections...)
}

// asText gives the sections that text and Markdown show, the answer's first, and the paragraphs that end them.
func (d *Document) asText() (sections []Section, ending []string) {
	var detail []Section
	for _, s := range d.Sections {
		switch {
		case !s.hasText():
		case s.IsDetail:
			detail = append(detail, s)
		default:
			sections = append(sections, s)
		}
	}
	if d.Fold == "" || detail == nil && d.Method == nil {
		return append(sections, detail...), slices.Concat(d.Method, d.Notes, d.Tips)
	}
	return sections, slices.Concat(d.Notes, d.Tips, []string{d.Fold})
}
