package ask

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
)

// Into sets a field from text.
func Into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

func intoOptional[T comparable](field **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		*field = new(T)
		return Into(*field, parse)(text)
	}
}

func verbatim(text string) (string, error) { return text, nil }

// intoList reads items between commas, each of which may stand for several
// values. A repeated flag adds to the list, and a repeated value counts once.
func intoList[T comparable](list *[]T, parse func(string) ([]T, error)) func(string) error {
	return func(text string) error {
		return eachItem(text, func(item string) error {
			values, err := parse(item)
			for _, v := range values {
				if !slices.Contains(*list, v) {
					*list = append(*list, v)
				}
			}
			if len(*list) > maxItems {
				return fault.PastLimit.New("the list is past the limit of %d values", maxItems).Fix("shorten it")
			}
			return err
		})
	}
}

const maxItems = 1000

func eachItem(text string, read func(item string) error) error {
	for item := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(text), ","), ",") {
		item = strings.TrimSpace(item)
		if item == "" {
			return fault.Empty.New("%s has an empty item", names.Quote(text)).
				Fix("put one comma between values")
		}
		if err := read(item); err != nil {
			return err
		}
	}
	return nil
}

// intoSequence reads whole numbers between commas, in order and with any repeats.
func intoSequence(list *[]int, parse func(string) (int, error)) func(string) error {
	return func(text string) error {
		return eachItem(text, func(item string) error {
			n, err := parse(item)
			*list = append(*list, n)
			return err
		})
	}
}

// oneOrAll parses an item of a list, or "all".
func oneOrAll[T comparable](parse func(string) (T, error), all ...T) func(string) ([]T, error) {
	return func(item string) ([]T, error) {
		if all != nil && names.Fold(item) == "all" {
			return all, nil
		}
		value, err := parse(item)
		return []T{value}, err
	}
}

var dashed = regexp.MustCompile(`^(\d+) ?- ?(\d+)$`)

// splitRange parts an item of a list into its first and last numbers and its step.
func splitRange(item string) (first, last, step string, err error) {
	item = names.Fold(item)
	if ends := dashed.FindStringSubmatch(item); ends != nil {
		err = fault.BadValue.New("%s is not a range", names.Quote(item)).
			Fix("write %s..%s", ends[1], ends[2])
	}
	first, rest, isRange := strings.Cut(strings.Replace(item, "...", "..", 1), "..")
	last, step, hasStep := strings.Cut(rest, ":")
	if !isRange {
		last = first
	}
	if !hasStep {
		step = "1"
	}
	return first, last, step, err
}

// numbers parses an item of a list: 12, 8..18 or 30..90:10.
func numbers(within typed.Range) func(string) ([]int, error) {
	return func(item string) ([]int, error) {
		first, last, stride, err := splitRange(item)
		from, fromErr := within.Whole(first)
		to, toErr := within.Whole(last)
		step, stepErr := typed.Between(1, maxItems).Whole(stride)
		if err := cmp.Or(err, fromErr, toErr, stepErr); err != nil {
			return nil, err
		}
		if to < from {
			return nil, fault.OutOfRange.New("%s runs backwards", names.Quote(item)).Fix("write %d..%d", to, from)
		}
		var values []int
		for n := from; n <= to; n += step {
			values = append(values, n)
		}
		return values, nil
	}
}
