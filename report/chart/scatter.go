package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Scatter is points in some groups, against limits on either axis.
type Scatter struct {
	Groups           []Points
	XLimits, YLimits []float64
	// LimitName says what the limits are.
	LimitName string
}

// Points are some of one kind. Each has a label in the table of numbers.
type Points struct {
	Name   string
	Labels []string
	X, Y   []float64
}

// Numbers implements [Body].
func (s Scatter) Numbers(x, y string) (header []string, rows [][]string) {
	for _, g := range s.Groups {
		for i, label := range g.Labels {
			rows = append(rows, []string{label, number(g.X[i]), number(g.Y[i])})
		}
	}
	return []string{"", x, y}, rows
}

func (Scatter) height() vg.Length { return usualPlot }

// draw gives the last group the boldest mark.
func (s Scatter) draw(p *plot.Plot, on draw.Canvas, style Style) error {
	addGrid(p, false)
	marks := []draw.GlyphStyle{
		{Shape: draw.PyramidGlyph{}, Radius: 5.5, Color: style.colour(0)},
		{Shape: draw.CircleGlyph{}, Radius: 2.8, Color: style.colour(1)},
		{Shape: draw.RingGlyph{}, Radius: 2.6, Color: grey},
	}
	var keys []key
	for i, g := range s.Groups {
		var points plotter.XYs
		for n := range g.X {
			points = append(points, plotter.XY{X: g.X[n], Y: g.Y[n]})
		}
		scatter, err := plotter.NewScatter(points)
		if err != nil {
			return err
		}
		scatter.GlyphStyle = marks[min(len(s.Groups)-1-i, len(marks)-1)]
		if points != nil {
			p.Add(scatter)
			keys = slices.Insert(keys, 0, key{g.Name, []plot.Thumbnailer{scatter}})
		}
	}
	widen(&p.X, s.XLimits)
	widen(&p.Y, s.YLimits)
	var limits []plotter.XYs
	for _, x := range s.XLimits {
		limits = append(limits, plotter.XYs{{X: x, Y: p.Y.Min}, {X: x, Y: p.Y.Max}})
	}
	for _, y := range s.YLimits {
		limits = append(limits, plotter.XYs{{X: p.X.Min, Y: y}, {X: p.X.Max, Y: y}})
	}
	for i, ends := range limits {
		line, err := plotter.NewLine(ends)
		if err != nil {
			return err
		}
		line.Color, line.Dashes = grey, plotutil.Dashes(1)
		p.Add(line)
		if i == 0 {
			keys = append(keys, key{s.LimitName, []plot.Thumbnailer{line}})
		}
	}
	drawWithLegend(p, on, keys)
	return nil
}

// widen makes room on an axis for some more values, and a margin.
func widen(axis *plot.Axis, values []float64) {
	for _, x := range values {
		axis.Min, axis.Max = min(axis.Min, x), max(axis.Max, x)
	}
	room := max(1, (axis.Max-axis.Min)/15)
	axis.Min, axis.Max = axis.Min-room, axis.Max+room
	axis.Tick.Marker = roundTicks{}
}
