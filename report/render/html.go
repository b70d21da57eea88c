package render

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/report/chart"
)

// Style is the style sheet of HTML reports, which the explorer shares.
//
//go:embed report.css
var Style string

//go:embed report.html
var htmlSource string

var htmlTemplates = template.Must(template.New("").Funcs(template.FuncMap{
	"text": Printable,
	"lines": func(text string) []string {
		return strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\t", "  "), "\n"), "\n")
	},
	"file":  func(text string) template.URL { return dataURL("text/plain;charset=utf-8", []byte(text)) },
	"base":  path.Base,
	"style": func() template.CSS { return template.CSS(Style) },
}).Parse(htmlSource))

// maxHTMLCharts keeps a page small enough to open.
const maxHTMLCharts = 40

type htmlSection struct {
	Section
	Figures []htmlFigure
}

// Bulk grades a list by its length, so that in print a long crib shrinks to keep to its page.
func (s htmlSection) Bulk() string {
	const lineCost, grade = 50, 2500
	bulk := lineCost*len(s.Lines) + len(strings.Join(s.Lines, ""))
	return []string{"short", "long", "longer"}[min(bulk/grade, 2)]
}

// A figure's SVG is an image, not markup, so that nothing in it can run.
type htmlFigure struct {
	Name, Description string
	Image             template.URL
	Numbers           Table
}

// Fragment renders the document as HTML to be set within a page that has [Style].
func (d *Document) Fragment(ctx context.Context) ([]byte, error) {
	var out bytes.Buffer
	err := d.writeHTML(ctx, &out, "report")
	return out.Bytes(), err
}

func (d *Document) writeHTML(ctx context.Context, out *bytes.Buffer, name string) error {
	page := struct {
		Document
		Answer, Detail []htmlSection
	}{Document: *d}
	charts := 0
	for _, s := range d.withLead() {
		part := htmlSection{Section: s}
		part.Table = s.Table.withoutBars()
		for _, c := range s.Charts {
			charts++
			if charts > maxHTMLCharts {
				continue
			}
			c.Style = d.Style
			c.Style.Themed = !c.Style.Grey
			figure, err := newFigure(ctx, c)
			if err != nil {
				return err
			}
			part.Figures = append(part.Figures, figure)
		}
		switch {
		case !s.hasText() && part.Figures == nil:
		case s.IsDetail:
			page.Detail = append(page.Detail, part)
		default:
			page.Answer = append(page.Answer, part)
		}
	}
	if charts > maxHTMLCharts {
		page.Method = append(slices.Clip(d.Method),
			fmt.Sprintf("This page shows the first %d of %d charts.", maxHTMLCharts, charts))
	}
	return htmlTemplates.ExecuteTemplate(out, name, page)
}

func dataURL(mediaType string, data []byte) template.URL {
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data))
}

func newFigure(ctx context.Context, c chart.Chart) (htmlFigure, error) {
	if err := ctx.Err(); err != nil {
		return htmlFigure{}, err
	}
	var svg bytes.Buffer
	err := c.Write(&svg, chart.SVG)
	header, rows := c.Body.Numbers(c.X, c.Y)
	return htmlFigure{
		Name:        Slug(c.Name),
		Description: c.Title + ". " + c.Subtitle,
		Image:       dataURL("image/svg+xml", svg.Bytes()),
		Numbers:     Table{Header: header, Rows: rows, Words: 1},
	}, err
}
