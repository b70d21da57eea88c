package dice

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A Formula is dice as players write them, such as 4d6kh3+1. With no dice it is a number.
type Formula struct {
	Count, Sides int
	// Kept is how many of them count: the highest, or else the Lowest.
	Kept   int
	Lowest bool
	Plus   int
}

var formula = regexp.MustCompile(`^(?:(\d{0,3})d(\d{1,3})(?:(kh?|kl|dl?|dh)(\d{0,3}))?([+-]\d{1,3})?|\+?(\d{1,3}))$`)

// ParseFormula reads dice, or a number.
func ParseFormula(text string) (Formula, error) {
	const maxCount, maxSides = 20, 100
	parts := formula.FindStringSubmatch(strings.ReplaceAll(names.Fold(text), " ", ""))
	if parts == nil {
		return Formula{}, fault.BadValue.New("%s is neither dice nor a number", names.Quote(text)).
			Fix("write it as 3d6, 4d6kh3, 4d6dl1, 3d6+4 or 12")
	}
	number := func(digits ...string) int {
		n, _ := strconv.Atoi(cmp.Or(digits...)) // The pattern admits only short runs of digits, or none for 0.
		return n
	}
	if parts[6] != "" {
		return Formula{Plus: number(parts[6])}, nil
	}
	f := Formula{
		Count: number(parts[1], "1"), Sides: number(parts[2]), Lowest: parts[3] == "kl" || parts[3] == "dh",
		Plus: number(parts[5]),
	}
	f.Kept = f.Count
	if strings.HasPrefix(parts[3], "k") {
		f.Kept = number(parts[4], "1")
	} else if parts[3] != "" {
		f.Kept -= number(parts[4], "1")
	}
	if f.Count > maxCount || f.Sides < 2 || f.Sides > maxSides || f.Kept < 1 || f.Kept > f.Count {
		return Formula{}, fault.OutOfRange.New("%s cannot be rolled", names.Quote(text)).
			Fix("use 1 to %d dice of 2 to %d sides, and keep from one to all of them", maxCount, maxSides)
	}
	return f, nil
}

// Chances gives that of each total, which is held within a range. It is indexed by the total.
func (f Formula) Chances(lowest, highest int) []float64 {
	// The faces are taken in the order in which they are kept.
	// ways is by the dice placed so far, then by their kept sum.
	ways := make([][]float64, f.Count+1)
	for placed := range ways {
		ways[placed] = make([]float64, f.Kept*f.Sides+1)
	}
	ways[0][0] = 1
	for nth := range f.Sides {
		face := f.Sides - nth
		if f.Lowest {
			face = nth + 1
		}
		for placed := f.Count - 1; placed >= 0; placed-- {
			for sum, n := range ways[placed] {
				for more := 1; n > 0 && placed+more <= f.Count; more++ {
					ways[placed+more][sum+face*max(0, min(more, f.Kept-placed))] += float64(
						n * float64(combin.Binomial(f.Count-placed, more)))
				}
			}
		}
	}
	chances, all := make([]float64, highest+1), 0.0
	for sum, n := range ways[f.Count] {
		chances[min(max(sum+f.Plus, lowest), highest)] += n
		all += n
	}
	for total := range chances {
		chances[total] /= all
	}
	return chances
}
