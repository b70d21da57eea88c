package chart

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// missing is drawn for a character that the font lacks. An SVG leaves its text to the reader's fonts.
const missing = '□'

func hasGlyph(r rune) bool {
	face := font.DefaultCache.Lookup(lettering(10, ink).Font, 10)
	glyph, err := face.Face.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// boxed is a canvas on which no character vanishes.
type boxed struct{ vg.CanvasWriterTo }

func (c boxed) FillString(face font.Face, at vg.Point, text string) {
	c.CanvasWriterTo.FillString(face, at, strings.Map(func(r rune) rune {
		if hasGlyph(r) {
			return r
		}
		return missing
	}, text))
}

// LacksGlyphs reports whether some of the chart's text would be drawn as boxes in a format.
func (c Chart) LacksGlyphs(format Format) bool {
	header, rows := c.Body.Numbers(c.X, c.Y)
	text := strings.Join(slices.Concat([]string{c.Style.Title, c.Title, c.Subtitle, c.X, c.Y}, header,
		slices.Concat(rows...)), "")
	return format != SVG && strings.ContainsFunc(text, func(r rune) bool { return !hasGlyph(r) })
}
