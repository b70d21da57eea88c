package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
)

// flow reads a step's conditions and branches.
func (r *reader) flow(m source.Mapping, step *model.Step) {
	step.If = r.conditions(m, "if")
	step.Until = r.conditions(m, "until")
	if m.Has("else") && !m.Has("chance") {
		m.Require("if", "alarm")
	}
	if m.Has("until") {
		m.Require("times", "10")
	}
	m.With("keep_back", func(v source.Node) { step.KeepBack = r.keepBack(v) })
	for _, key := range []string{"steps", "one_of", "on_win", "on_fail", "else"} {
		m.With(key, func(source.Node) { step.Written = append(step.Written, key) })
	}
	slices.SortStableFunc(step.Written, func(a, b string) int {
		return cmp.Or(m.Nodes[a].Line-m.Nodes[b].Line, m.Nodes[a].Column-m.Nodes[b].Column)
	})
	step.HasOnFail = m.Has("on_fail")
	r.depth++
	for _, key := range step.Written {
		switch {
		case r.depth > adventure.MaxDepth:
			r.Note(m.Nodes[key],
				fault.PastLimit.New("this is past the limit of %d levels of steps within steps", adventure.MaxDepth).
					Fix("set a mark here, and ask for it with `if` further out"))
		case r.written <= adventure.MaxSteps && (key != "on_fail" || !source.IsEmpty(m.Nodes[key].Node)):
			*step.Branch(key) = r.steps(m, key)
		}
	}
	r.depth--
}

// intern gives the position of a name in a list, to which it adds a new one.
func (r *reader) intern(v source.Node, list *[]string, plural string, limit int) int {
	name, _ := source.Scalar(r.Reader, v, source.ParseName)
	return r.internName(v, name, list, plural, limit)
}

func (r *reader) internName(v source.Node, name string, list *[]string, plural string, limit int) int {
	if i := names.Find(name, *list); i >= 0 {
		return i
	}
	if len(*list) >= limit {
		r.Note(v, fault.PastLimit.New("this is past the limit of %d %s", adventure.MaxMarks, plural).
			Fix("use fewer"))
		return 0
	}
	*list = append(*list, name)
	return len(*list) - 1
}

var condition = regexp.MustCompile(`^((?i:not) +)?([^<>=≤≥!]+?) *(?:(<=|>=|==|[<>=≤≥]) *([^<>=]+))?$`)

func (r *reader) conditions(m source.Mapping, key string) (all []adventure.Condition) {
	m.With(key, r.NotEmpty)
	m.Each(key, func(v source.Node) {
		text, ok := source.Scalar(r.Reader, v, source.ParseName)
		parts := condition.FindStringSubmatch(text)
		if ok && (parts == nil || parts[1] != "" && parts[3] != "") {
			r.Note(v, fault.BadValue.New("%s is not a condition", names.Quote(text)).
				Fix("write a mark, \"not\" and a mark, or as in \"lead >= 3\", and put several in square brackets"))
		} else if ok {
			all = append(all, r.condition(v, parts[1] != "", parts[2], parts[3], parts[4]))
		}
	})
	return all
}

func (r *reader) condition(v source.Node, negated bool, mark, relation, number string) adventure.Condition {
	c := adventure.Condition{
		Mark: r.internName(v, mark, &r.marks, "marks", adventure.MaxMarks), Lowest: math.MinInt, Highest: math.MaxInt,
	}
	if _, known := r.asked[c.Mark]; !known {
		r.asked[c.Mark] = v
	}
	c.Text = mark
	switch {
	case negated:
		c.Highest = 0
		c.Text = "not " + mark
		return c
	case relation == "":
		c.Lowest = 1
		return c
	}
	number, err := r.Substitute(number)
	n, numberErr := format.WeightRange.Whole(number)
	r.Note(v, cmp.Or(err, numberErr))
	if !strings.ContainsAny(relation, "<≤") {
		c.Lowest = n
		if relation == ">" {
			c.Lowest++
		}
	}
	if !strings.ContainsAny(relation, ">≥") {
		c.Highest = n
		if relation == "<" {
			c.Highest--
		}
	}
	c.Text = fmt.Sprint(mark, " ", relation, " ", n)
	if max(n, -n, c.Lowest) > adventure.MaxMark || c.Highest < -adventure.MaxMark {
		r.Note(v, fault.PastLimit.New("%s asks past the limit of a mark, which stays within %d either way",
			names.Quote(c.Text), adventure.MaxMark).
			Fix("count in larger units, such as tens"))
	}
	return c
}

// keepBack reads a number for everyone, or names with numbers. It is by seat.
func (r *reader) keepBack(v source.Node) map[int]int {
	bySeat := map[int]int{}
	if !v.IsMapping() {
		n, _ := source.Scalar(r.Reader, v, format.PointsRange.Whole)
		for seat := range r.Characters {
			bySeat[seat] = n
		}
		return bySeat
	}
	for _, entry := range r.Entries(v, names.Fold) {
		if seat, err := r.SeatOf(entry.Key); r.Note(entry, err) {
			bySeat[seat], _ = source.Scalar(r.Reader, entry, format.PointsRange.Whole)
		}
	}
	return bySeat
}
