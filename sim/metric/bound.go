package metric

import (
	"math"
	"regexp"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
)

// AllNames names the metrics, in order.
var AllNames = Names(Having(0, 0))

// ParseName reads a metric's name.
var ParseName = typed.OneOf[Metric]("metric", AllNames)

// ParseLimit reads a bound on a metric.
func ParseLimit(m Metric, text string) (float64, error) {
	x, percent, err := typed.ParsePercent(text)
	switch {
	case err != nil:
		return 0, err
	case !percent && (m == Evenness && x > 1 || m == Strength && x > 10):
		return 0, fault.Ambiguous.New("%s is a share, and %s would be %v%%", m, names.Quote(text), 100*x).
			Fix("write %v%%", x)
	case percent && !m.IsPercent():
		return 0, fault.BadValue.New("%s is a mean, not a probability", m).Fix("leave out the %% sign")
	case m.Is(Chance) && (x < 0 && !m.Is(Paired) || math.Abs(x) > 1):
		return 0, fault.BadValue.New("%s is a probability, and %s is not", m, names.Quote(text)).
			Fix("write it as 0.25 or 25%%")
	}
	return x, nil
}

// A Relation says which side of a limit is wanted. The limit itself always is.
type Relation string

// The relations.
const (
	AtMost  Relation = "<="
	AtLeast Relation = ">="
)

// A Bound is a limit on a metric.
type Bound struct {
	Metric   Metric   `json:"metric"`
	Relation Relation `json:"relation"`
	Limit    float64  `json:"bound"`
}

// Holds judges an exact value, forgiving only the rounding in working it out.
// gross is the size of the terms that were summed, where they can cancel.
func (b Bound) Holds(value, gross float64) bool {
	slack := float64(1e-11 * max(math.Abs(b.Limit), gross))
	if b.Relation == AtMost {
		return value <= b.Limit+slack
	}
	return value >= b.Limit-slack
}

var target = regexp.MustCompile(`^([^<>=≤≥]+)(<=|>=|≤|≥)([^<>=]+)$`)

// ParseTarget reads a bound such as "gain>=2".
func ParseTarget(text string) (Bound, error) {
	parts := target.FindStringSubmatch(text)
	if parts == nil {
		return Bound{}, fault.BadValue.New("%s is not a target", names.Quote(text)).
			Fix("write a metric, <= or >=, and a value, in quotes: 'gain>=2'")
	}
	m, err := ParseName(parts[1])
	if err != nil {
		return Bound{}, err
	}
	b := Bound{Metric: m, Relation: AtLeast}
	if parts[2] == "<=" || parts[2] == "≤" {
		b.Relation = AtMost
	}
	b.Limit, err = ParseLimit(m, parts[3])
	return b, err
}
