package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

// The ranges of the game's numbers.
var (
	AuraRange     = typed.Between(1, harn.MaxAura)
	MLRange       = typed.Between(0, 200)
	ModifierRange = typed.Between(-1000, 1000)
	PointsRange   = typed.Between(0, harn.MaxPoints)
	PoolRange     = typed.Between(0, harn.MaxPoolPoints)
	SessionsRange = typed.Between(1, 1000)
	TimesRange    = typed.Between(1, model.MaxSteps)
	WeightRange   = typed.Between(-1_000_000, 1_000_000)
	MarkRange     = typed.Between(-adventure.MaxMark, adventure.MaxMark)
)

// Parsers for the game's words, shared by files and flags.
var (
	ParsePolicy     = typed.OneOf[harn.Policy]("policy", harn.PolicyNames)
	ParseOnCritical = typed.OneOf[harn.OnCritical]("use of a critical", harn.OnCriticalNames)
	ParseTies       = typed.OneOf[harn.Ties]("way to settle ties", harn.TiesNames)
	ParseGoal       = typed.OneOf[harn.Goal]("goal", harn.GoalNames)
)

// A Type is a shape, and how a value of it is read.
type Type[V any] struct {
	Shape
	Read  func(*source.Reader, source.Node) (V, bool)
	usual *V
}

func single[V any](shape Shape, parse func(string) (V, error)) Type[V] {
	return Type[V]{
		Shape: shape, Read: func(r *source.Reader, v source.Node) (V, bool) { return source.Scalar(r, v, parse) },
	}
}

func whole(r typed.Range) Type[int]        { return single(Shape{Kind: Whole, Range: r}, r.Whole) }
func number(r typed.Range) Type[float64]   { return single(Shape{Kind: Number, Range: r}, r.Decimal) }
func within(lowest, highest int) Type[int] { return whole(typed.Between(lowest, highest)) }

var (
	text     = single(Shape{Kind: Text}, source.ParseName)
	yesOrNo  = single(Shape{Kind: Switch}, typed.ParseSwitch)
	ml       = whole(MLRange)
	modifier = whole(ModifierRange)
	points   = whole(PointsRange)
	group    = word(harn.ParseGroup, append(slices.Clip(harn.GroupNames), "language", "script", "ritual"))
)

// choices pairs words with labels. Those without one are their own.
func choices(words []string, labels ...string) (all []Choice) {
	for i, w := range words {
		all = append(all, Choice{w, w})
		if i < len(labels) {
			all[i].Label = labels[i]
		}
	}
	return all
}

func word[V any](parse func(string) (V, error), words []string, labels ...string) Type[V] {
	return single(Shape{Kind: Word, Choices: choices(words, labels...)}, parse)
}

// oneOf is an enumeration whose values count from 0.
func oneOf[V ~int | ~uint8](kind string, words []string, labels ...string) Type[V] {
	return word(typed.OneOf[V](kind, words), words, labels...)
}

// second is true for the second of two words.
func second(kind string, words []string, labels ...string) Type[bool] {
	return as(oneOf[int](kind, words, labels...), func(i int) bool { return i == 1 }).or(words[0])
}

func name[V any](parse func(string) (V, error), known []string) Type[V] {
	return single(Shape{Kind: Name, Choices: choices(known)}, parse)
}

// or gives the type a default.
func (t Type[V]) or(usual string) Type[V] {
	value, ok := t.Read(&source.Reader{}, source.Made("", "", t.List, strings.Split(usual, "+")...))
	if !ok {
		panic("format: a bad default: " + usual)
	}
	t.Default = usual
	t.usual = &value
	return t
}

func (t Type[V]) hint(words string) Type[V] {
	t.Hint = words
	return t
}

// as converts what a type reads.
func as[V, W any](t Type[V], convert func(V) W) Type[W] {
	return Type[W]{Shape: t.Shape, Read: func(r *source.Reader, v source.Node) (converted W, ok bool) {
		value, ok := t.Read(r, v)
		if ok {
			converted = convert(value)
		}
		return converted, ok
	}}
}

// optional is nil where the key is absent.
func optional[V any](t Type[V]) Type[*V] { return as(t, func(value V) *V { return &value }) }

// list is several of a type. One needs no brackets.
func list[V any](t Type[V]) Type[[]V] {
	t.List = true
	return Type[[]V]{Shape: t.Shape, Read: func(r *source.Reader, v source.Node) (all []V, ok bool) {
		for _, item := range r.List(v) {
			if value, ok := t.Read(r, item); ok {
				all = append(all, value)
			}
		}
		return all, true
	}}
}

// mapping is a table's. finish may be nil.
func mapping[V any](t Table[V], finish func(source.Mapping, *V)) Type[V] {
	return Type[V]{Shape: Shape{Table: t.Name}, Read: func(r *source.Reader, v source.Node) (value V, ok bool) {
		m := t.Open(r, v)
		t.Read(m, &value)
		if finish != nil {
			finish(m, &value)
		}
		return value, true
	}}
}

// either is a single value, or a mapping.
func either[V any](one, several Type[V]) Type[V] {
	t := one
	t.Table = several.Table
	t.Entries = several.Entries
	t.Read = func(r *source.Reader, v source.Node) (V, bool) {
		if v.IsMapping() {
			return several.Read(r, v)
		}
		return one.Read(r, v)
	}
	return t
}

var inWeeks = regexp.MustCompile(`^(.*\d) ?(?:days?|(weeks?))$`)

// days is a number of them, which may be written "3 days" or "2 weeks".
func days(fewest int) Type[int] {
	r := typed.Between(fewest, 10_000)
	return single(Shape{Kind: Whole, Range: r}, func(text string) (int, error) {
		parts := inWeeks.FindStringSubmatch(names.Fold(text))
		if parts == nil {
			n, err := r.Whole(text)
			if err != nil {
				err = fault.BadValue.New("%s is not a number of days", names.Quote(text)).
					Fix("write one from %d to %d, as in 7", r.Lowest, r.Highest)
			}
			return n, err
		}
		n, err := r.Whole(parts[1])
		if parts[2] != "" && err == nil {
			return r.Whole(strconv.Itoa(7 * n))
		}
		return n, err
	})
}
