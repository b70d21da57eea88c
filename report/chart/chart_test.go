package chart

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
)

var bodies = map[string]Body{
	"heat map": HeatMap{
		Rows: []string{"Hîrin", "b"}, Columns: []string{"c"}, Values: [][]float64{{0}, {100}},
		Texts: [][]string{{"0"}, {"100"}}, Highest: 100,
	},
	"constant heat map": HeatMap{
		Rows: []string{"Hîrin"}, Columns: []string{"b", "c"}, Values: [][]float64{{0, math.NaN()}},
		Texts: [][]string{{"0", "–"}}, Diverging: true,
	},
	"curves": Curves{
		X: []float64{2, 1}, Series: []Series{{Name: "Hîrin", Values: []float64{1, math.NaN()}}}, Low: []float64{0, 0},
		High: []float64{2, 2},
	},
	"one point": Curves{
		X: []float64{5}, Series: []Series{
			{Name: "Hîrin", Values: []float64{0}}, {Name: "none", Values: []float64{math.NaN()}},
		},
	},
	"bars": Bars{
		Labels: []string{"Hîrin"}, Series: []Series{{Name: "a", Values: []float64{-1}}},
		Line: Series{Name: "b", Values: []float64{1}},
	},
	"sideways": Bars{
		Labels: []string{"Hîrin", strings.Repeat("long ", 40)},
		Series: []Series{{Name: "a", Values: []float64{0, math.NaN()}}}, Sideways: true,
	},
}

func written(t *testing.T, body Body, format Format) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := (Chart{Title: "<script>&", X: "x", Y: "y", Body: body}).Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEveryBodyInEveryFormat(t *testing.T) {
	for name, body := range bodies {
		t.Run(name, func(t *testing.T) {
			var svg struct {
				Texts []string `xml:"g>text"`
			}
			text := written(t, body, SVG)
			if err := xml.Unmarshal(text, &svg); err != nil || !slices.Contains(svg.Texts, "<script>&") ||
				!slices.Contains(svg.Texts, "Hîrin") {
				t.Errorf("SVG texts %q (%v)", svg.Texts, err)
			}
			if bytes.Contains(text, []byte("NaN")) || !bytes.Contains(text, []byte("sans-serif")) {
				t.Error("the SVG has a NaN, or no fallback font")
			}
			if config, err := png.DecodeConfig(bytes.NewReader(written(t, body, PNG))); err != nil ||
				config.Width != 6*dotsInInch {
				t.Errorf("PNG %+v (%v)", config, err)
			}
			if !bytes.HasPrefix(written(t, body, PDF), []byte("%PDF")) {
				t.Error("not a PDF")
			}
		})
	}
}

func TestTheColourBarIsDrawnBesideWideLabels(t *testing.T) {
	picture, err := png.Decode(bytes.NewReader(written(t, bodies["heat map"], PNG)))
	if err != nil {
		t.Fatal(err)
	}
	size, coloured := picture.Bounds().Size(), 0
	for x := size.X * 9 / 10; x < size.X; x++ {
		if r, g, _, _ := picture.At(x, size.Y/2).RGBA(); g > r+0x2000 {
			coloured++
		}
	}
	if coloured < 10 {
		t.Errorf("the bar is %d pixels wide", coloured)
	}
}

func TestALoneLineKeepsItsNameAndCanShareAScale(t *testing.T) {
	var svg bytes.Buffer
	err := Chart{
		Body: Curves{X: []float64{1, 2}, Series: []Series{{Name: "Kessa", Values: []float64{1, 2}}}, Highest: 70},
	}.Write(&svg, SVG)
	if err != nil || !strings.Contains(svg.String(), ">Kessa<") || !strings.Contains(svg.String(), ">60<") {
		t.Errorf("the chart lacks its name or its scale (%v)", err)
	}
	if got := []string{number(1e-9), number(99.999), numberTo(99.97, 1), number(100)}; !slices.Equal(got,
		[]string{"<0.01", ">99.99", ">99.9", "100"}) {
		t.Errorf("numbers %v", got)
	}
}

func TestALetterThatTheFontLacksIsDrawnAsABox(t *testing.T) {
	png := func(title string) []byte {
		var out bytes.Buffer
		if err := (Chart{
			Title: title, Body: Bars{Labels: []string{"a"}, Series: []Series{{Values: []float64{1}}}},
		}).Write(&out, PNG); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	if got := png("龍"); !bytes.Equal(got, png(string(missing))) || bytes.Equal(got, png(" ")) || !hasGlyph(missing) {
		t.Error("the letter vanished")
	}
}

func TestSeriesThatWouldHideEachOtherShareALine(t *testing.T) {
	c := Curves{
		X: []float64{1, 2}, Series: []Series{
			{Name: "a", Values: []float64{10, 50}}, {Name: "b", Values: []float64{10, 40}},
			{Name: "c", Values: []float64{10, 50.1}},
		},
	}
	if lines := c.distinct(); len(lines) != 2 || lines[0].Name != "a = c" || c.Series[0].Name != "a" {
		t.Errorf("%+v", lines)
	}
}
