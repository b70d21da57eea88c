package engine

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Fault is as in package fault. Its words refer to a field by its name between NULs.
type Fault struct {
	File  string     `json:"file"`
	Line  int        `json:"line"`
	Key   string     `json:"key"`
	Field string     `json:"field"`
	Code  fault.Code `json:"code,omitempty"`
	Who   string     `json:"who,omitempty"`
	// Problem is for one who sees the text, and Plain for one who sees a form.
	Problem string `json:"problem"`
	Plain   string `json:"plain"`
}

// Refusal is the reply to a request that failed.
func Refusal(err error) (r Reply) {
	for _, f := range fault.All(err) {
		r.Faults = append(r.Faults, Fault{f.File, f.Line, f.Key, string(f.Field), f.Code, f.Who, f.Problem(), plainly(f)})
	}
	return r
}

var (
	quotedKey = regexp.MustCompile(`"[a-z_]+"`)
	metricID  = regexp.MustCompile(`\b[a-z]+(_[a-z]+)+\b`)
	// syntax matches the part of a cure that shows how to write something in a file.
	syntax = regexp.MustCompile(`,? (as in|or give its hide as) "?(\{|\w+: ).*|,? (or remove the key|and put several in square brackets)|, in quotes.*`)
)

// plainly puts a fault in a form's terms: with labels for keys, titles for metrics, and nothing on how a file is written.
func plainly(f fault.Fault) string {
	switch f.Code {
	case fault.Empty:
		return "this is empty; fill it in"
	case fault.NoGoal:
		return "every way through meets an ending; choose the one that counts as the goal"
	case fault.Missing:
		f.Cause, f.Cure = withLabels(f.Cause), "fill it in"
	}
	f.Cure = withLabels(syntax.ReplaceAllString(f.Cure, ""))
	return metricID.ReplaceAllStringFunc(f.Problem(), func(id string) string {
		if m, err := metric.ParseName(id); err == nil {
			return "“" + m.Title() + "”"
		}
		return withLabels(`"` + id + `"`)
	})
}

// labelTables are searched in order, since several tables may have a key.
var labelTables = slices.Concat([]string{"test", "character", "scenario"}, slices.Sorted(maps.Keys(format.Listings)))

func withLabels(text string) string {
	return quotedKey.ReplaceAllStringFunc(text, func(quoted string) string {
		for _, table := range labelTables {
			if f, is := format.Listings[table].Find(strings.Trim(quoted, `"`)); is {
				return "“" + f.Label + "”"
			}
		}
		return quoted
	})
}
