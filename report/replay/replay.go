// Package replay tells one trial.
package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/replay"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/story"
)

// Document tells one trial.
func Document(r replay.Result) *render.Document {
	d := &render.Document{
		Title: "One trial: " + r.Name, Setting: report.Setting([]experiment.Conditions{r.Conditions}) + ".", Result: r,
	}
	d.Records = func(emit func(...string)) {
		emit("depth", "kind", "who", "die", "eml", "level", "text")
		for _, l := range r.Log {
			roll := []string{"", "", ""}
			if l.Roll != nil {
				roll = []string{prose.Itoa(l.Die), prose.Itoa(l.EML), l.Level}
			}
			emit(slices.Concat([]string{prose.Itoa(l.Depth), l.Kind, render.Cell(l.Who)}, roll,
				[]string{render.Cell(l.Text)})...)
		}
	}
	if !r.Found {
		d.Reading = []string{
			fmt.Sprintf("No such trial came up in %s, so it is very rare, or cannot happen.",
				prose.Count(r.Trials, "trial")),
		}
		d.Failure = "no such trial was found"
		return d
	}
	d.Reading = []string{fmt.Sprintf("This is trial %d of seed %d.", r.Trials, r.Seed)}
	var dead []string
	for _, l := range r.Log {
		if l.Kind == "ending" && r.Sessions == 1 {
			d.Reading[0] += " " + l.Text
		} else if l.Kind == "death" {
			dead = append(dead, l.Who)
		}
	}
	if dead != nil {
		d.Reading[0] += " Dead: " + names.Join(dead, "and") + "."
	}
	d.Add(render.Section{Heading: "In brief", Lines: r.Summary})
	d.Add(render.Section{
		Heading: "Die by die", Listing: prose.Collect(r.Log, func(l story.Line) string {
			return strings.Repeat("  ", l.Depth) + l.Text
		}),
	})
	d.Notes = []string{
		"A d100 at or under the EML succeeds (S), and otherwise fails (F); " +
			"a multiple of 5 makes either critical (CS, CF).",
	}
	if len(r.Log) == story.MaxLines {
		d.Notes = append(d.Notes, fmt.Sprintf("The log stops at its limit of %s.", prose.Count(story.MaxLines, "line")))
	}
	report.AddAssumptions(d, r.Conditions)
	return d
}
