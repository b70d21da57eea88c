package chart

import (
	"bytes"
	"fmt"
	"image/color"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"

	"github.com/fateroll/fateroll/internal/fault"
)

// A Style is how a user wants charts to look. The zero Style is the usual one.
type Style struct {
	// Title goes above the chart's own.
	Title string
	// Width and Height are 0 to suit the chart.
	Width, Height vg.Length
	// Grey uses no colour, and tells lines apart by dash and marker.
	Grey bool
	// Themed makes an SVG follow the reader's light or dark setting.
	Themed bool
}

var sizeText = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:in|cm|mm|px)?(?: ?[x×] ?(\d+(?:\.\d+)?))? ?(in|cm|mm|px)?$`)

// SetSize reads a width, or a width and a height, as in 6x4, 12x8cm or 1200x800px.
func (s *Style) SetSize(text string) error {
	const smallest, largest = 3 * vg.Inch / 2, 30 * vg.Inch
	text = strings.ToLower(strings.TrimSpace(text))
	parts := sizeText.FindStringSubmatch(text)
	if parts == nil {
		return fault.BadValue.New("%q is not a size", text).
			Fix("write a width and a height, as in 6x4 (inches), 12x8cm or 1200x800px")
	}
	unit := vg.Inch
	for name, length := range map[string]vg.Length{
		"cm": vg.Centimeter, "mm": vg.Millimeter, "px": vg.Inch / dotsInInch,
	} {
		if strings.HasSuffix(text, name) {
			unit = length
		}
	}
	for i, side := range []*vg.Length{&s.Width, &s.Height}[:1+min(1, len(parts[2]))] {
		x, _ := strconv.ParseFloat(parts[1+i], 64) // The pattern admits only decimals.
		*side = vg.Length(x) * unit
		if *side < smallest*vg.Length(3-i)/2 || *side > largest {
			return fault.OutOfRange.New("%q is out of range", text).
				Fix("use from 2.25x1.5 to 30x30 inches, and name any other unit, as in 12x8cm or 1200x800px")
		}
	}
	return nil
}

// okabeIto is Okabe and Ito's palette, whose colours stay apart for colour-blind readers, and then more
// for dashed lines.
var okabeIto = []color.NRGBA{
	{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xd5, 0x5e, 0x00, 0xff},
	{0x56, 0xb4, 0xe9, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x33, 0x33, 0x33, 0xff},
	{0x88, 0x22, 0x55, 0xff}, {0x99, 0x99, 0x33, 0xff}, {0x77, 0x55, 0xdd, 0xff}, {0xa6, 0x76, 0x1d, 0xff},
	{0x44, 0xaa, 0x99, 0xff}, {0xee, 0x33, 0x77, 0xff}, {0x99, 0x99, 0x99, 0xff},
}

const solidLines = 7

func (s Style) colour(nth int) color.Color {
	if s.Grey {
		return color.Gray{Y: uint8(nth % 2 * 0x68)}
	}
	return okabeIto[nth%len(okabeIto)]
}

// fill is that of the nth of some series of bars.
func (s Style) fill(nth, of int) color.Color {
	if s.Grey {
		return color.Gray{Y: uint8(0xe8 - 0xb8*(nth+1)/of)}
	}
	return s.colour(nth)
}

func (s Style) dashes(nth int) []vg.Length {
	if s.Grey {
		return [][]vg.Length{nil, {6, 3}, {1.5, 2.5}, {8, 3, 1.5, 3}, {3, 3}}[nth%5]
	}
	return plotutil.Dashes(nth / solidLines)
}

func (s Style) band() color.Color {
	if s.Grey {
		return rule
	}
	return color.NRGBA{0xcc, 0xe3, 0xf0, 0xff}
}

// A themed chart's paper is a shade of its own, so that white lettering on a heat map stays white.
func (s Style) paper() color.Color {
	if s.Themed {
		return color.Gray{Y: 0xfe}
	}
	return color.White
}

// darkShades replace the light theme's paper, ink, grey, rules, last series and band.
var darkShades = [][2]string{
	{"FEFEFE", "15191e"}, {"222222", "e6e9ec"}, {"606060", "a5afba"}, {"E0E0E0", "3a434d"}, {"333333", "d0d0d0"},
	{"CCE3F0", "24455a"},
}

func themed(svg []byte) []byte {
	sheet := []byte("<style>@media screen and (prefers-color-scheme:dark){svg{")
	for _, shade := range darkShades {
		sheet = fmt.Appendf(sheet, "--c%s:#%s;", shade[0], shade[1])
		for _, property := range []string{"fill", "stroke"} {
			svg = bytes.ReplaceAll(svg, fmt.Appendf(nil, "%s:#%s", property, shade[0]),
				fmt.Appendf(nil, "%s:var(--c%s,#%[2]s)", property, shade[0]))
		}
	}
	return bytes.Replace(svg, []byte("<g "), append(sheet, "}}</style>\n<g "...), 1)
}
