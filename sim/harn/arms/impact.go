package arms

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/dice"
)

// An Aspect is the way in which a blow does harm.
type Aspect int

// The aspects.
const (
	Blunt Aspect = iota
	Edge
	Point
	Aspects
)

// AspectNames names the aspects, in order.
var AspectNames = []string{"blunt", "edge", "point"}

// An Impact is the dice of a blow, as in 2d6+3b.
type Impact struct {
	Dice, Sides, Plus int
	Aspect            Aspect
}

var impactText = regexp.MustCompile(`^(\d{0,2})d(\d{1,3})([+-]\d{1,3})?(b|e|p|blunt|edge|point)$`)

// ParseImpact reads dice and an aspect.
func ParseImpact(text string) (Impact, error) {
	const maxDice, maxSides = 20, 100
	parts := impactText.FindStringSubmatch(strings.ReplaceAll(names.Fold(text), " ", ""))
	if parts == nil {
		return Impact{}, fault.BadValue.New("%s is not an impact", names.Quote(text)).
			Fix("write dice and then b (blunt), e (edge) or p (point), as in d10+3e or 2d6b")
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // The pattern admits only short runs of digits, or none for 0.
		return n
	}
	i := Impact{
		number(cmp.Or(parts[1], "1")), number(parts[2]), number(parts[3]),
		Aspect(strings.IndexByte("bep", parts[4][0])),
	}
	if i.Dice < 1 || i.Dice > maxDice || i.Sides < 2 || i.Sides > maxSides {
		return Impact{}, fault.OutOfRange.New("%s is out of range", names.Quote(text)).
			Fix("use 1 to %d dice of 2 to %d sides", maxDice, maxSides)
	}
	return i, nil
}

func (i Impact) String() string {
	text := fmt.Sprintf("d%d", i.Sides)
	if i.Dice > 1 {
		text = strconv.Itoa(i.Dice) + text
	}
	if i.Plus != 0 {
		text += fmt.Sprintf("%+d", i.Plus)
	}
	return text + AspectNames[i.Aspect][:1]
}

// MarshalText writes the impact as [ParseImpact] reads it.
func (i Impact) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText is [ParseImpact].
func (i *Impact) UnmarshalText(text []byte) (err error) {
	*i, err = ParseImpact(string(text))
	return err
}

// Mean is the mean of the dice.
func (i Impact) Mean() float64 { return float64(float64(i.Dice*(i.Sides+1)+2*i.Plus) / 2) }

// PerStar is what each star past the first adds to a blow, unless its weapon says otherwise.
func (a Aspect) PerStar() int { return [Aspects]int{Blunt: 3, Edge: 5, Point: 4}[a] }

// Roll throws the dice. There is at least one, and seldom more, so the first is thrown outside the loop.
func (i *Impact) Roll(hand *dice.Hand) int {
	sum := i.Plus + hand.Roll(i.Sides)
	for range i.Dice - 1 {
		sum += hand.Roll(i.Sides)
	}
	return sum
}
