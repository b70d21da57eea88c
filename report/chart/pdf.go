//go:build !js

package chart

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// outlined draws a PDF's text as shapes. vgpdf hands UTF-8 to a single-byte
// font, which garbles every accent, and HârnMaster is full of them.
type outlined struct{ *vgpdf.Canvas }

func (c outlined) FillString(face font.Face, at vg.Point, text string) {
	var buffer sfnt.Buffer
	em := fixed.I(int(face.Face.UnitsPerEm()))
	scale := face.Font.Size / vg.Length(em)
	for i, r := range text {
		// A glyph that cannot be loaded has no segments, and leaves a gap.
		glyph, _ := face.Face.GlyphIndex(&buffer, r)
		segments, _ := face.Face.LoadGlyph(&buffer, glyph, em, nil)
		left := at.X + face.Width(text[:i]+string(r)) - face.Width(string(r)) // So as to count the kerning before r.
		var path vg.Path
		for _, s := range segments {
			var points [len(s.Args)]vg.Point
			for j, p := range s.Args {
				points[j] = vg.Point{X: left + vg.Length(p.X)*scale, Y: at.Y - vg.Length(p.Y)*scale}
			}
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(points[0])
			case sfnt.SegmentOpLineTo:
				path.Line(points[0])
			case sfnt.SegmentOpQuadTo: // PDF has only cubic curves.
				from := path[len(path)-1].Pos
				pull := points[0].Scale(2)
				path.CubeTo(from.Add(pull).Scale(1.0/3), points[1].Add(pull).Scale(1.0/3), points[1])
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(points[0], points[1], points[2])
			}
		}
		if len(path) > 0 {
			c.Fill(path)
		}
	}
}
