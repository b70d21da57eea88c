package scenarios

import (
	"fmt"
	"math"
	"regexp"

	"github.com/fateroll/fateroll/sim/names"
)

// A Metric is a figure that an expectation or a target can bound.
type Metric int

// The metrics. All but the last are a character's.
const (
	Score Metric = iota
	ScoreWithoutFate
	Gain
	Wins
	Defeats
	CriticalFailures
	PointsSpent
	Denied
	PointsLeft
	RanDry
	AnyoneRanDry

	CharacterMetrics = AnyoneRanDry
)

// MetricNames names the metrics, in order.
var MetricNames = []string{
	"score", "score_without_fate", "gain", "wins", "defeats", "critical_failures",
	"points_spent", "denied", "points_left", "ran_dry", "anyone_ran_dry",
}

var parseMetric = OneOf[Metric]("metric", MetricNames)

func (m Metric) String() string { return MetricNames[m] }

// MarshalText gives the metric's name.
func (m Metric) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// IsChance reports whether the metric is a probability.
func (m Metric) IsChance() bool { return m >= RanDry }

func (m Metric) parseLimit(text string) (float64, error) {
	x, percent, err := ParsePercent(text)
	switch {
	case err != nil:
		return 0, err
	case percent && !m.IsChance():
		return 0, fmt.Errorf("%s is a mean, not a probability; leave out the %% sign", m)
	case m.IsChance() && (x < 0 || x > 1):
		return 0, fmt.Errorf("%s is a probability, and %s is not; write it as 0.25 or 25%%", m, names.Quote(text))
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
		return Bound{}, fmt.Errorf("%s is not a target; write a metric, <= or >=, and a value, in quotes: 'gain>=2'", names.Quote(text))
	}
	metric, err := parseMetric(parts[1])
	if err != nil {
		return Bound{}, err
	}
	b := Bound{Metric: metric, Relation: AtLeast}
	if parts[2] == "<=" || parts[2] == "≤" {
		b.Relation = AtMost
	}
	b.Limit, err = metric.parseLimit(parts[3])
	return b, err
}

// An Expectation is one bound of an expect line.
type Expectation struct {
	Bound
	Who  Who
	Line int
}
