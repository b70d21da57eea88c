package chart

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A page draws only SVG, and is the smaller without the rest.
func newCanvas(_ Format, w, h vg.Length) vg.CanvasWriterTo { return vgsvg.New(w, h) }
