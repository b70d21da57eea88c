package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A HeatMap is a grid of coloured values, with a colour bar.
type HeatMap struct {
	Rows, Columns []string
	// Values and Texts are by row, then column. NaN stands for no value.
	Values [][]float64
	Texts  [][]string
	// Unit labels the colour bar, which runs from Lowest to Highest so that maps can share it.
	Unit            string
	Lowest, Highest float64
	// Diverging colours the values by their sign.
	Diverging bool
}

// Numbers implements [Body].
func (h HeatMap) Numbers(x, y string) (header []string, rows [][]string) {
	for i, label := range h.Rows {
		rows = append(rows, append([]string{label}, h.Texts[i]...))
	}
	return append([]string{y + " \\ " + x}, h.Columns...), rows
}

const rowHeight = 19

func (h HeatMap) height() vg.Length {
	return min(max(vg.Length(len(h.Rows))*rowHeight+0.8*vg.Inch, 2.8*vg.Inch), 9*vg.Inch)
}

// grid presents rows of values to plotter.HeatMap, the first at the top.
type grid struct {
	values [][]float64
	y      func(row int) float64
}

func (g grid) Dims() (columns, rows int) { return len(g.values[0]), len(g.values) }
func (g grid) Z(c, r int) float64        { return g.values[len(g.values)-1-r][c] }
func (g grid) X(c int) float64           { return float64(c) }
func (g grid) Y(r int) float64           { return g.y(r) }

const shades = 64

func (h HeatMap) colours(style Style) (palette.Palette, error) {
	var colours palette.ColorMap = moreland.SmoothBlueRed()
	if !h.Diverging || style.Grey {
		viridis := []color.Color{
			color.NRGBA{0x44, 0x01, 0x54, 0xff}, color.NRGBA{0x3b, 0x52, 0x8b, 0xff},
			color.NRGBA{0x21, 0x91, 0x8c, 0xff},
			color.NRGBA{0x5e, 0xc9, 0x62, 0xff}, color.NRGBA{0xfd, 0xe7, 0x25, 0xff},
		}
		if style.Grey { // The signs are in the cells' own texts.
			viridis = []color.Color{color.Gray{Y: 0x30}, color.Gray{Y: 0xf8}}
		}
		var err error
		if colours, err = moreland.NewLuminance(viridis); err != nil {
			return nil, err
		}
	}
	colours.SetMax(1)
	return colours.Palette(shades + 1), nil
}

func (h HeatMap) draw(p *plot.Plot, on draw.Canvas, style Style) error {
	colours, err := h.colours(style)
	if err != nil {
		return err
	}
	if h.Diverging {
		h.Highest = max(math.Abs(h.Lowest), math.Abs(h.Highest))
		h.Lowest = -h.Highest
	}
	if h.Highest-h.Lowest < 1e-9 { // plotter.HeatMap draws nothing for a constant.
		h.Lowest--
		h.Highest++
	}
	paint := func(g grid) *plotter.HeatMap {
		m := plotter.NewHeatMap(g, colours)
		m.Min = h.Lowest
		m.Max = h.Highest
		m.NaN = rule
		m.Underflow = colours.Colors()[0]
		m.Overflow = colours.Colors()[shades]
		return m
	}
	// A unit of several lines stands further out.
	unit := fitted(h.Unit, on.Size().Y)
	barRoom := vg.Inch + vg.Length(strings.Count(unit, "\n"))*vg.Inch/4
	if on.Size().X < narrowPicture && len(h.Columns) <= 10 {
		// In a narrow map, the cells need the room more than a colour bar does.
		barRoom = 0
		p.X.Label.Text = p.X.Label.Text + "\n" + fitted("In the cells: "+h.Unit, on.Size().X)
	}
	p.Add(paint(grid{h.Values, func(r int) float64 { return float64(r) }}))
	rows := slices.Clone(h.Rows)
	slices.Reverse(rows)
	nameTicks(&p.Y, rows, int(math.Ceil(float64(len(rows))*11/float64(h.height()-vg.Inch))))
	nameAxis(&p.X, h.Columns, on.Size().X-barRoom-vg.Inch)
	p.X.Padding = 0
	p.Y.Padding = 0
	p.X.Width = 0
	p.Y.Width = 0
	main := draw.Crop(on, 0, -barRoom, 0, 0)
	p.Draw(main)
	cells := p.DataCanvas(main)
	h.drawTexts(p, cells, colours.Colors())
	if barRoom == 0 {
		return nil
	}

	scale := grid{y: func(r int) float64 { return h.Lowest + (h.Highest-h.Lowest)*float64(r)/shades }}
	for r := shades; r >= 0; r-- {
		scale.values = append(scale.values, []float64{scale.y(r)})
	}
	bar := newPlot("", unit)
	bar.Add(paint(scale))
	bar.HideX()
	bar.X.Padding = 0
	bar.Y.Padding = 0
	bar.Y.Width = 0
	bar.Y.Tick.Marker = roundTicks{}
	on.Min.X = main.Max.X + 10
	on.Min.Y = cells.Min.Y
	on.Max.Y = cells.Max.Y
	const barWidth = 12
	data := bar.DataCanvas(on)
	on.Max.X = min(on.Max.X, data.Min.X+barWidth)
	bar.Draw(on)
	return nil
}

// drawTexts writes the values in their cells, if they fit.
func (h HeatMap) drawTexts(p *plot.Plot, cells draw.Canvas, colours []color.Color) {
	x, y := p.Transforms(&cells)
	style := lettering(10, ink)
	widest := vg.Length(1)
	for _, text := range slices.Concat(h.Texts...) {
		widest = max(widest, style.Width(text))
	}
	style.Font.Size *= min(1, 0.9*(x(1)-x(0))/widest, (y(1)-y(0))/12)
	if style.Font.Size < 5 {
		return
	}
	style.XAlign = draw.XCenter
	style.YAlign = draw.YCenter
	for r, row := range h.Values {
		for c, value := range row {
			style.Color = color.Black
			if !math.IsNaN(value) {
				shade := min(max(int((value-h.Lowest)/(h.Highest-h.Lowest)*shades), 0), shades)
				if luma, _, _, _ := color.GrayModel.Convert(colours[shade]).RGBA(); luma < 0x7400 {
					style.Color = color.White
				}
			}
			cells.FillText(style, vg.Point{X: x(float64(c)), Y: y(float64(len(h.Rows) - 1 - r))}, h.Texts[r][c])
		}
	}
}
