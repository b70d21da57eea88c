package ask

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios"
)

// A Setting is the numbers to try for one of a file's values.
type Setting struct {
	Name    string
	Numbers []float64
}

func setField(settings *[]Setting, kind string) Field {
	usage := "NAME=" + kind + ": one of the file's values, as in guards=3"
	if kind == several {
		usage += " or guards=2..6; may be repeated"
	}
	return field("set", usage, func(text string) error {
		name, list, has := strings.Cut(text, "=")
		if !has {
			return fmt.Errorf("%s has no number; write a value's name, = and a number, as in guards=3", names.Quote(text))
		}
		name, err := scenarios.ParseValueName(name)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(*settings, func(s Setting) bool { return names.Keyword(s.Name) == names.Keyword(name) })
		if i < 0 {
			i, *settings = len(*settings), append(*settings, Setting{Name: name})
		}
		return intoList(&(*settings)[i].Numbers, decimals)(list)
	})
}

// decimals parses an item of a list: 2.5, 30%, -20..0:10 or 1..3:0.5.
func decimals(item string) ([]float64, error) {
	first, last, stride, err := splitRange(item)
	var ends [3]float64
	for i, text := range []string{first, last, stride} {
		var parseErr error
		if text == "1" && i == 2 && strings.HasSuffix(last, "%") {
			text = "1%"
		}
		ends[i], _, parseErr = typed.ParsePercent(text)
		err = cmp.Or(err, parseErr)
	}
	steps := (ends[1] - ends[0]) / ends[2]
	switch {
	case err != nil:
		return nil, err
	case ends[2] <= 0 || steps < 0:
		return nil, fmt.Errorf("%s runs backwards; write the lower number first, and any step above 0", names.Quote(item))
	case steps > 0 && steps < 1 && !strings.Contains(item, ":"):
		return nil, fmt.Errorf("%s needs a step; add one, as in 0.1..0.5:0.1", names.Quote(item))
	case steps > maxItems:
		return nil, fmt.Errorf("the list is past the limit of %d values; shorten it", maxItems)
	}
	var values []float64
	for n := 0.0; n <= steps+1e-9; n++ {
		offset := float64(n * ends[2])
		values = append(values, estimate.Tidy(estimate.Net(ends[0]+offset, offset)))
	}
	return values, nil
}

// combinations lists every way to give each setting one of its numbers, the last changing fastest.
func combinations(settings []Setting) [][]scenarios.Value {
	all := [][]scenarios.Value{nil}
	for _, s := range settings {
		var longer [][]scenarios.Value
		for _, values := range all {
			for _, number := range s.Numbers {
				longer = append(longer, append(slices.Clip(values), scenarios.Value{Name: s.Name, Number: number}))
			}
		}
		all = longer
	}
	return all
}

// unusedSetting refuses one that changed nothing.
func unusedSetting(settings []Setting, used map[string]bool) error {
	for _, s := range settings {
		if known := slices.Sorted(maps.Keys(used)); len(known) == 0 {
			return fault.New("set", "nothing here uses $%s; write that in place of a number in the file, and give it under \"values\"", s.Name)
		} else if !used[names.Keyword(s.Name)] {
			return fault.In("set", names.Unknown("value", s.Name, known))
		}
	}
	return nil
}
