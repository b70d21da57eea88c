package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Bars are groups of bars, one group for each label.
type Bars struct {
	Labels []string
	Series []Series
	// Line, if named, is drawn beneath upright bars.
	Line Series
	// Sideways suits long labels.
	Sideways bool
}

// Numbers implements [Body].
func (b Bars) Numbers(x, y string) ([]string, [][]string) {
	series := b.Series
	if b.Line.Name != "" {
		series = append(slices.Clip(series), b.Line)
	}
	if b.Sideways {
		x = y
	}
	return seriesNumbers(x, b.Labels, series)
}

const sidewaysBar = 10

func (b Bars) height() vg.Length {
	if b.Sideways {
		return vg.Length(len(b.Labels))*max(vg.Length(len(b.Series)+1)*sidewaysBar, namedRow) + vg.Inch
	}
	if b.Line.Name != "" {
		return 1.3 * usualPlot
	}
	return usualPlot
}

func (b Bars) draw(p *plot.Plot, on draw.Canvas, style Style) error {
	addGrid(p, b.Sideways)
	room := on.Size().X - 0.7*vg.Inch
	thickness := min(0.8*room/vg.Length(len(b.Labels)*len(b.Series)), vg.Inch/2)
	if b.Sideways {
		thickness = min(sidewaysBar, max(1, on.Size().Y-0.8*vg.Inch)/vg.Length(len(b.Labels)*(len(b.Series)+1)))
	}
	var keys []key
	for i, s := range b.Series {
		values := slices.Clone(s.Values)
		offset := (vg.Length(i) - vg.Length(len(b.Series)-1)/2) * thickness
		for i, v := range values {
			if math.IsNaN(v) {
				values[i] = 0
			}
		}
		if b.Sideways {
			slices.Reverse(values)
			offset = -offset
		}
		bars, err := plotter.NewBarChart(plotter.Values(values), thickness)
		if err != nil {
			return err
		}
		bars.Color = style.fill(i, len(b.Series))
		bars.LineStyle.Width = 0
		bars.Offset = offset
		bars.Horizontal = b.Sideways
		if style.Grey {
			bars.LineStyle.Width = 0.5
		}
		p.Add(bars)
		if b.Sideways && thickness >= 7 || thickness >= 18 {
			if err := b.addValues(p, values, offset); err != nil {
				return err
			}
		}
		keys = append(keys, key{s.Name, []plot.Thumbnailer{bars}})
	}
	if b.Sideways {
		nameRows(&p.Y, b.Labels, on)
		valueAxis(&p.X)
	} else {
		nameAxis(&p.X, b.Labels, room)
		valueAxis(&p.Y)
	}
	if b.Line.Name != "" {
		return b.drawOverLine(p, on, style)
	}
	if len(keys) == 1 { // The axis says what the bars are.
		keys = nil
	}
	drawWithLegend(p, on, keys)
	return nil
}

// drawOverLine gives the line a panel of its own, where its scale cannot flatten the bars.
func (b Bars) drawOverLine(bars *plot.Plot, on draw.Canvas, style Style) error {
	points := make(plotter.XYs, len(b.Labels))
	for i, y := range b.Line.Values {
		points[i] = plotter.XY{X: float64(i), Y: y}
	}
	line, err := plotter.NewLine(points)
	if err != nil {
		return err
	}
	line.Color = style.colour(len(b.Series))
	line.Width = 1.8
	half := on.Size().Y/2 + margin
	below := newPlot("", fitted(b.Line.Name, half))
	bars.Y.Label.Text = fitted(bars.Y.Label.Text, half)
	addGrid(below, false)
	below.Add(line)
	valueAxis(&below.Y)
	below.X, bars.X.Label.Text = bars.X, ""
	panels := plot.Align([][]*plot.Plot{{bars}, {below}}, draw.Tiles{Rows: 2, Cols: 1, PadY: margin}, on)
	bars.Draw(panels[0][0])
	below.Draw(panels[1][0])
	return nil
}

// addValues writes each value at the end of its bar.
func (b Bars) addValues(p *plot.Plot, values []float64, offset vg.Length) error {
	var data plotter.XYLabels
	style := lettering(8.5, ink)
	shift := vg.Point{X: offset, Y: 2}
	style.XAlign = draw.XCenter
	if b.Sideways {
		style.XAlign = draw.XLeft
		style.YAlign = draw.YCenter
		shift = vg.Point{X: 3, Y: offset}
	}
	for i, v := range values {
		at := plotter.XY{X: float64(i), Y: max(v, 0)}
		if b.Sideways {
			at.X, at.Y = at.Y, at.X
		}
		label := number(v)
		if math.Abs(v) >= 1 {
			label = numberTo(v, 1)
		}
		data.XYs = append(data.XYs, at)
		data.Labels = append(data.Labels, label)
	}
	labels, err := plotter.NewLabels(data)
	if err != nil {
		return err
	}
	for i := range labels.TextStyle {
		labels.TextStyle[i] = style
	}
	labels.Offset = shift
	p.Add(labels)
	return nil
}
