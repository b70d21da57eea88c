package chart

import (
	"math"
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
	if err := s.addLabels(p); err != nil {
		return err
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
		line.Color = grey
		line.Dashes = plotutil.Dashes(1)
		p.Add(line)
		if i == 0 {
			keys = append(keys, key{s.LimitName, []plot.Thumbnailer{line}})
		}
	}
	drawWithLegend(p, on, keys)
	return nil
}

// addLabels names the points, if there are few. A point too near another that is named goes without.
func (s Scatter) addLabels(p *plot.Plot) error {
	const most = 6
	var all, named plotter.XYLabels
	for _, g := range slices.Backward(s.Groups) {
		all.Labels = append(all.Labels, g.Labels...)
		for n := range g.X {
			all.XYs = append(all.XYs, plotter.XY{X: g.X[n], Y: g.Y[n]})
		}
	}
	if len(all.Labels) > most {
		return nil
	}
	for i, point := range all.XYs {
		isNear := func(other plotter.XY) bool { return math.Abs(other.Y-point.Y) <= (p.Y.Max-p.Y.Min)/12 }
		if !slices.ContainsFunc(named.XYs, isNear) {
			named.XYs = append(named.XYs, point)
			named.Labels = append(named.Labels, "   "+all.Labels[i]+"   ")
		}
	}
	labels, err := plotter.NewLabels(named)
	if err != nil {
		return err
	}
	for i, point := range named.XYs {
		labels.TextStyle[i] = lettering(8.5, ink)
		labels.TextStyle[i].YAlign = draw.YCenter
		if point.X > (p.X.Min+p.X.Max)/2 {
			labels.TextStyle[i].XAlign = draw.XRight
		}
	}
	p.Add(labels)
	return nil
}

// widen makes room on an axis for some more values, and a margin.
func widen(axis *plot.Axis, values []float64) {
	for _, x := range values {
		axis.Min = min(axis.Min, x)
		axis.Max = max(axis.Max, x)
	}
	room := max(1, (axis.Max-axis.Min)/15)
	axis.Min -= room
	axis.Max += room
	axis.Tick.Marker = roundTicks{}
}
