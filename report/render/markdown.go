package render

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

var (
	// Besides inline markup, this breaks up what would be linked as an address.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#$@]|:/|(?i:www)\\.")
	// A line that starts so would become a list or a rule.
	listStart = regexp.MustCompile(`^(\d*)([-+=]|[.)](?: |$))`)
)

func escapeInline(text string) string {
	return markup.ReplaceAllStringFunc(Printable(text), func(match string) string {
		last := len(match) - 1
		return match[:last] + `\` + match[last:]
	})
}

func escapeLine(text string) string { return listStart.ReplaceAllString(escapeInline(text), `$1\$2`) }

func (d *Document) writeMarkdown(out *bytes.Buffer) {
	paragraphs := func(prefix string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				fmt.Fprintf(out, "\n%s%s\n", prefix, escapeLine(text))
			}
		}
	}
	fmt.Fprintf(out, "# %s\n", escapeLine(d.Title))
	paragraphs("", d.Setting)
	paragraphs("", d.Reading...)
	sections, ending := d.asText()
	for _, s := range sections {
		paragraphs("## ", s.Heading)
		paragraphs("", s.Reading)
		s.Table.withoutBars().writeMarkdown(out)
		paragraphs("- ", s.Lines...)
		for i, line := range s.Listing { // An indented block of code, in which nothing is markup.
			if i == 0 {
				out.WriteByte('\n')
			}
			fmt.Fprintf(out, "    %s\n", Printable(line))
		}
	}
	paragraphs("", ending...)
}

func (t Table) writeMarkdown(out *bytes.Buffer) {
	if len(t.Rows) == 0 {
		return
	}
	row := func(cells []string) {
		for _, cell := range cells {
			fmt.Fprintf(out, "| %s ", escapeInline(cell))
		}
		out.WriteString("|\n")
	}
	out.WriteByte('\n')
	row(t.Header)
	out.WriteString(strings.Repeat("|:--", t.Words) + strings.Repeat("|--:", len(t.Header)-t.Words) + "|\n")
	for _, cells := range t.Rows {
		row(cells)
	}
}
