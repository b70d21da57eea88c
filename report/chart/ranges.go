package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Ranges are sideways bars, each from a low value to a high one, about a line.
type Ranges struct {
	Labels    []string
	Low, High []float64
	Line      Level
}

// Numbers implements [Body].
func (r Ranges) Numbers(_, y string) ([]string, [][]string) {
	return seriesNumbers(y, r.Labels, []Series{{Name: "From", Values: r.Low}, {Name: "To", Values: r.High}})
}

func (r Ranges) height() vg.Length { return vg.Length(len(r.Labels))*namedRow + vg.Inch }

func (r Ranges) draw(p *plot.Plot, on draw.Canvas, style Style) error {
	const halfThickness = 0.28
	addGrid(p, true)
	last := float64(len(r.Labels) - 1)
	for i := range r.Labels {
		top := last - float64(i) + halfThickness
		bottom := last - float64(i) - halfThickness
		bar, err := plotter.NewPolygon(plotter.XYs{
			{X: r.Low[i], Y: top}, {X: r.High[i], Y: top}, {X: r.High[i], Y: bottom}, {X: r.Low[i], Y: bottom},
		})
		if err != nil {
			return err
		}
		bar.Color = style.fill(0, 2)
		bar.LineStyle.Color = bar.Color
		p.Add(bar)
	}
	line, err := plotter.NewLine(plotter.XYs{{X: r.Line.Value, Y: -0.5}, {X: r.Line.Value, Y: last + 0.5}})
	if err != nil {
		return err
	}
	line.Color, line.Width = ink, 1.2
	p.Add(line)
	room := max(1, p.X.Max-p.X.Min) / 12
	p.X.Min = max(0, p.X.Min-room)
	p.X.Max = min(100, p.X.Max+room)
	p.X.Tick.Marker = roundTicks{}
	nameRows(&p.Y, r.Labels, on)
	drawWithLegend(p, on, []key{{r.Line.Name, []plot.Thumbnailer{line}}})
	return nil
}
