package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Curves are lines over common values of X.
type Curves struct {
	X      []float64
	Series []Series
	// Low and High, if set, bound a band that BandName explains.
	Low, High []float64
	BandName  string
	Levels    []Level
	// Lowest and Highest stretch the scale, so that charts can share it.
	Lowest, Highest float64
}

// A Level is a value to hold the curves against, such as a target.
type Level struct {
	Name  string
	Value float64
}

// Numbers implements [Body].
func (c Curves) Numbers(x, _ string) ([]string, [][]string) {
	labels := make([]string, len(c.X))
	for i, value := range c.X {
		labels[i] = number(value)
	}
	series := c.Series
	if c.Low != nil {
		series = append(slices.Clip(series), Series{Name: "Band from", Values: c.Low},
			Series{Name: "Band to", Values: c.High})
	}
	return seriesNumbers(x, labels, series)
}

func (Curves) height() vg.Length { return usualPlot }

// points pairs values with X, from left to right.
func (c Curves) points(values []float64) plotter.XYs {
	var points plotter.XYs
	for i, y := range values {
		if !math.IsNaN(y) {
			points = append(points, plotter.XY{X: c.X[i], Y: y})
		}
	}
	slices.SortFunc(points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	return points
}

func (c Curves) draw(p *plot.Plot, on draw.Canvas, style Style) error {
	addGrid(p, false)
	var keys []key
	if c.Low != nil {
		back := c.points(c.Low)
		slices.Reverse(back)
		band, err := plotter.NewPolygon(append(c.points(c.High), back...))
		if err != nil {
			return err
		}
		band.Color = style.band()
		band.Width = 0
		band.LineStyle.Color = style.band()
		p.Add(band)
		keys = append(keys, key{c.BandName, []plot.Thumbnailer{band}})
	}
	for i, s := range c.distinct() {
		line, marks, err := plotter.NewLinePoints(c.points(s.Values))
		if err != nil {
			return err
		}
		line.Color = style.colour(i)
		line.Width = 1.6
		line.Dashes = style.dashes(i)
		marks.Color = style.colour(i)
		marks.Radius = 2.6
		marks.Shape = shapes[i%len(shapes)]
		p.Add(line)
		if err := c.addIntervals(p, s, style.colour(i)); err != nil {
			return err
		}
		marks.XYs = thinned(marks.XYs)
		p.Add(marks)
		keys = append(keys, key{s.Name, []plot.Thumbnailer{line, marks}})
	}
	for i, level := range c.Levels {
		line := plotter.NewFunction(func(float64) float64 { return level.Value })
		line.Color = grey
		line.Dashes = plotutil.Dashes(1 + i)
		line.Samples = 2
		p.Add(line)
		keys = append(keys, key{level.Name, []plot.Thumbnailer{line}})
		p.Y.Min = min(p.Y.Min, level.Value)
		p.Y.Max = max(p.Y.Max, level.Value)
	}
	p.X.Min = slices.Min(c.X)
	p.X.Max = slices.Max(c.X)
	p.X.Tick.Marker = roundTicks{whole: !slices.ContainsFunc(c.X, func(x float64) bool { return x != math.Trunc(x) })}
	p.Y.Min = min(p.Y.Min, c.Lowest)
	p.Y.Max = max(p.Y.Max, c.Highest)
	valueAxis(&p.Y)
	drawWithLegend(p, on, keys)
	return nil
}

const maxMarks = 30

// thinned keeps few enough points for their marks to stand apart.
func thinned(all plotter.XYs) (some plotter.XYs) {
	every := (len(all) + maxMarks - 1) / maxMarks
	for at := 0; at < len(all); at += max(1, 2*every-1) {
		some = append(some, all[at])
	}
	return some
}

// distinct gives one line, under all their names, to series that would hide each other.
func (c Curves) distinct() (lines []Series) {
	var largest float64
	for _, s := range c.Series {
		for _, point := range c.points(s.Values) {
			largest = max(largest, math.Abs(point.Y))
		}
	}
	lineWidth := largest / 250
	overlap := func(a, b float64) bool { return math.Abs(a-b) <= lineWidth || math.IsNaN(a) && math.IsNaN(b) }
	for _, s := range c.Series {
		i := slices.IndexFunc(lines, func(line Series) bool { return slices.EqualFunc(line.Values, s.Values, overlap) })
		if i < 0 {
			lines = append(lines, s)
		} else {
			lines[i].Name += " = " + s.Name
		}
	}
	return lines
}

var (
	// Shapes tell the lines apart in a print without colour.
	shapes = []draw.GlyphDrawer{
		draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.CrossGlyph{},
		draw.RingGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{}, draw.PlusGlyph{},
	}
)

func (c Curves) addIntervals(p *plot.Plot, s Series, colour color.Color) error {
	if s.Low == nil || len(c.X) > maxMarks {
		return nil
	}
	var data plotutil.ErrorPoints
	for i, y := range s.Values {
		data.XYs = append(data.XYs, plotter.XY{X: c.X[i], Y: y})
		data.YErrors = append(data.YErrors, struct{ Low, High float64 }{y - s.Low[i], s.High[i] - y})
	}
	bars, err := plotter.NewYErrorBars(data)
	if err == nil {
		bars.Color = colour
		bars.Width = 0.8
		bars.CapWidth = 7
		p.Add(bars)
	}
	return err
}
