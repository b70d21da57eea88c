package chart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Series is a named list of values. NaN stands for none.
type Series struct {
	Name   string
	Values []float64
	// Low and High, if set, are the ends of each value's interval. Curves draw them.
	Low, High []float64
}

func number(x float64) string { return numberTo(x, 2) }

// numberTo does not round to 0 or 100 what is not quite there, since it may be a chance.
func numberTo(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	write := func(x float64) string { return strconv.FormatFloat(x+0, 'f', -1, 64) }
	switch rounded := math.Round(x*scale) / scale; {
	case math.IsNaN(x):
		return "–"
	case rounded == 0 && x > 0:
		return "<" + write(1/scale)
	case rounded == 100 && x < 100:
		return ">" + write((100*scale-1)/scale)
	default:
		return write(rounded)
	}
}

func seriesNumbers(corner string, labels []string, series []Series) (header []string, rows [][]string) {
	header = []string{corner}
	for _, s := range series {
		header = append(header, s.Name)
	}
	for i, label := range labels {
		row := []string{label}
		for _, s := range series {
			row = append(row, number(s.Values[i]))
		}
		rows = append(rows, row)
	}
	return header, rows
}

// roundTicks marks an axis at steps of 1, 2 or 5 times a power of ten.
type roundTicks struct{ whole bool }

func (t roundTicks) Ticks(lowest, highest float64) []plot.Tick {
	const most = 8
	step := math.Pow(10, math.Floor(math.Log10((highest-lowest)/most)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (highest-lowest)/step > most {
			step *= factor
		}
	}
	if t.whole {
		step = max(1, step)
	}
	var ticks []plot.Tick
	for n := math.Ceil(lowest/step - 1e-9); n <= highest/step+1e-9 && len(ticks) <= most+1; n++ {
		ticks = append(ticks, plot.Tick{Value: n * step, Label: strconv.FormatFloat(n*step+0, 'g', 8, 64)})
	}
	return ticks
}

// nameAxis labels positions 0, 1, 2… of a horizontal axis, slanting long names and skipping crowded ones.
func nameAxis(axis *plot.Axis, labels []string, room vg.Length) {
	style := &axis.Tick.Label
	each := room / vg.Length(len(labels))
	widest := vg.Length(0)
	for _, label := range labels {
		widest = max(widest, style.Width(label))
	}
	if widest > each-3 && widest > 24 {
		style.Rotation = math.Pi / 4
		style.XAlign = draw.XRight
		style.YAlign = draw.YCenter
		widest = 14
	}
	nameTicks(axis, labels, int(math.Ceil(float64((widest+6)/each))))
}

func nameTicks(axis *plot.Axis, labels []string, every int) {
	var ticks plot.ConstantTicks
	for i := 0; i < len(labels); i += max(1, every) {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: shorten(labels[i], axis.Tick.Label, 2*vg.Inch)})
	}
	axis.Tick.Marker = ticks
	axis.Min = -0.5
	axis.Max = float64(len(labels)) - 0.5
}

// valueAxis includes zero, and leaves a little room past the largest value.
func valueAxis(axis *plot.Axis) {
	axis.Min = min(axis.Min, 0) * 1.06
	axis.Max = max(axis.Max, 0) * 1.06
	if axis.Max-axis.Min < 1e-9 {
		axis.Max = 1
	}
	axis.Tick.Marker = roundTicks{}
}

func addGrid(p *plot.Plot, upright bool) {
	grid := plotter.NewGrid()
	grid.Horizontal.Color = rule
	grid.Vertical.Color = nil
	if upright {
		grid.Horizontal.Color = nil
		grid.Vertical.Color = rule
	}
	p.Add(grid)
}

// A key is an entry of a legend.
type key struct {
	name   string
	thumbs []plot.Thumbnailer
}

// drawWithLegend sets the legend in rows above the plot, where it hides nothing.
func drawWithLegend(p *plot.Plot, on draw.Canvas, keys []key) {
	const swatch, gap, row = 18, 12, 14
	keys = slices.DeleteFunc(keys, func(k key) bool { return k.name == "" })
	style := lettering(10, ink)
	style.YAlign = draw.YCenter
	at := vg.Point{X: on.Min.X, Y: on.Max.Y - row/2}
	for _, k := range keys {
		name := shorten(k.name, style, on.Size().X/2)
		if at.X+swatch+4+style.Width(name) > on.Max.X {
			at = vg.Point{X: on.Min.X, Y: at.Y - row}
		}
		for _, thumb := range k.thumbs {
			thumb.Thumbnail(&draw.Canvas{Canvas: on.Canvas, Rectangle: vg.Rectangle{
				Min: vg.Point{X: at.X, Y: at.Y - 4}, Max: vg.Point{X: at.X + swatch, Y: at.Y + 4},
			}})
		}
		on.FillText(style, vg.Point{X: at.X + swatch + 4, Y: at.Y}, name)
		at.X += swatch + 4 + style.Width(name) + gap
	}
	if len(keys) > 0 {
		on.Max.Y = at.Y - row
	}
	p.Draw(on)
}

// MaxSeries is the most lines or bars that one chart can tell apart.
const MaxSeries = 14

// namedRow has room for a label of two lines.
const namedRow = 26

// nameRows labels a vertical axis from the top down.
// A label takes at most two lines, and under half the picture's width.
func nameRows(axis *plot.Axis, labels []string, on draw.Canvas) {
	widest := min(0.45*on.Size().X, 2.2*vg.Inch)
	style := &axis.Tick.Label
	if on.Size().X < narrowPicture {
		style.Font.Size = 8.5
	}
	hasRoom := (on.Size().Y-0.7*vg.Inch)/vg.Length(len(labels)) >= 2*style.Font.Size
	var ticks plot.ConstantTicks
	for i, label := range labels {
		lines := wrap(label, *style, widest+2*margin)
		if len(lines) > 1 && hasRoom {
			label = lines[0] + "\n" + shorten(strings.Join(lines[1:], " "), *style, widest)
		} else {
			label = shorten(label, *style, widest)
		}
		ticks = append(ticks, plot.Tick{Value: float64(len(labels) - 1 - i), Label: label})
	}
	axis.Tick.Marker = ticks
	axis.Min = -0.5
	axis.Max = float64(len(labels)) - 0.5
}

// narrowPicture is about the width below which a picture stands in a column of a book.
const narrowPicture = 4 * vg.Inch
