//go:build !js

package chart

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

func newCanvas(format Format, w, h vg.Length) vg.CanvasWriterTo {
	switch format {
	case SVG:
		return vgsvg.New(w, h)
	case PDF:
		return boxed{outlined{vgpdf.New(w, h)}}
	default:
		return boxed{vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(w, h), vgimg.UseDPI(dotsInInch))}}
	}
}
