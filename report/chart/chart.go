// Package chart draws heat maps, curves and bars, in one style fit for print.
// It knows nothing of the games.
package chart

import (
	"bytes"
	"cmp"
	"image/color"
	"io"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Format is a kind of image file.
type Format int

// The formats.
const (
	PNG Format = iota
	SVG
	PDF
)

// FormatNames names the formats, in order. They are also the files' extensions.
var FormatNames = []string{"png", "svg", "pdf"}

func (f Format) String() string { return FormatNames[f] }

// A Chart is a titled picture. It costs nothing until it is written.
type Chart struct {
	// Name is a stem for its file; Subtitle says what was held still.
	Name, Title, Subtitle string
	// X and Y label the axes.
	X, Y  string
	Body  Body
	Style Style
}

// A Body is what a chart shows: a [HeatMap], [Curves], [Bars], [Ranges] or a [Scatter].
type Body interface {
	// Numbers lists what is drawn, as rows under a header.
	Numbers(x, y string) (header []string, rows [][]string)

	height() vg.Length
	draw(p *plot.Plot, on draw.Canvas, style Style) error
}

const (
	usualWidth = 6 * vg.Inch
	usualPlot  = 3.4 * vg.Inch
	margin     = 10
	dotsInInch = 200
)

var (
	ink  = color.Gray{Y: 0x22}
	grey = color.Gray{Y: 0x60}
	rule = color.Gray{Y: 0xe0}
)

func lettering(size vg.Length, c color.Color) text.Style {
	return text.Style{
		Color: c, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		Handler: plot.DefaultTextHandler,
	}
}

// Write draws the chart in a format.
func (c Chart) Write(w io.Writer, format Format) error {
	title := lettering(14, ink)
	subtitle := lettering(10, grey)
	if c.Style.Title != "" {
		c.Title, c.Subtitle = c.Style.Title, strings.TrimSuffix(c.Title+". "+c.Subtitle, ". ")
	}
	width := cmp.Or(c.Style.Width, usualWidth)
	if width < narrowPicture {
		title = lettering(11, ink)
		subtitle = lettering(8, grey)
	}
	heading := []struct {
		style text.Style
		lines []string
	}{{title, wrap(c.Title, title, width)}, {subtitle, wrap(c.Subtitle, subtitle, width)}}
	const leading = 1.3
	top := vg.Length(margin + 6)
	for _, part := range heading {
		top += part.style.Font.Size * leading * vg.Length(len(part.lines))
	}

	height := cmp.Or(c.Style.Height, top+c.Body.height()+margin)
	// The picture comes before the subtitle.
	for last := len(heading[1].lines) - 1; top > height/2 && last >= 0; last-- {
		heading[1].lines = heading[1].lines[:last]
		top -= subtitle.Font.Size * leading
	}
	canvas := newCanvas(format, width, height)
	page := draw.New(canvas)
	page.SetColor(c.Style.paper())
	page.Fill(page.Path())
	at := vg.Point{X: margin, Y: page.Max.Y - margin}
	for _, part := range heading {
		for _, line := range part.lines {
			at.Y -= part.style.Font.Size * leading
			page.FillText(part.style, at, line)
		}
	}
	picture := draw.Crop(page, margin, -margin, margin, -top)
	if err := c.Body.draw(newPlot(fitted(c.X, picture.Size().X), fitted(c.Y, picture.Size().Y)), picture,
		c.Style); err != nil {
		return err
	}

	var out bytes.Buffer
	if _, err := canvas.WriteTo(&out); err != nil {
		return err
	}
	file := out.Bytes()
	if format == SVG { // Few readers have the font itself; these two share its widths.
		file = bytes.ReplaceAll(file, []byte(`style="font-family:Liberation Sans;`),
			[]byte(`style="font-family:Liberation Sans,Arial,Helvetica,sans-serif;`))
	}
	if format == SVG && c.Style.Themed {
		file = themed(file)
	}
	_, err := w.Write(file)
	return err
}

func newPlot(x, y string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text = x, y
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font = lettering(11, ink).Font
		axis.Label.TextStyle.Color = ink
		axis.Tick.Label.Font = lettering(10, ink).Font
		axis.Tick.Label.Color = ink
		axis.Label.Padding = 4
		axis.Color = grey
		axis.Tick.Color = grey
		axis.Tick.Length = 4
	}
	return p
}

// fitted wraps an axis's label to a picture's side. Gonum would squash the plot to make room for a longer one.
func fitted(label string, side vg.Length) string {
	const legendAndAxis = 36
	return strings.Join(wrap(label, lettering(11, ink), max(side-legendAndAxis, vg.Inch)), "\n")
}

// wrap breaks a heading into lines that fit the page.
func wrap(heading string, style text.Style, width vg.Length) []string {
	var lines []string
	for word := range strings.FieldsSeq(heading) {
		if last := len(lines) - 1; last >= 0 && style.Width(lines[last]+" "+word) <= width-2*margin {
			lines[last] += " " + word
		} else {
			lines = append(lines, shorten(word, style, width-2*margin))
		}
	}
	return lines
}

// shorten cuts a label that is too wide.
func shorten(label string, style text.Style, widest vg.Length) string {
	for runes := []rune(label); style.Width(label) > widest; {
		runes = runes[:len(runes)-1]
		label = string(runes) + "…"
	}
	return label
}
