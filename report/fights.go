package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

func fightsOf(f *analysis.Fortunes) []*analysis.StepFortunes {
	return slices.DeleteFunc(slices.Clone(f.Steps), func(s *analysis.StepFortunes) bool { return s.Rounds == nil })
}

var fightEndingTitles = [melee.Endings]string{
	melee.FoesFell: "Won: every foe fell", melee.FoesFled: "Won: some foes fled", melee.PartyFell: "Lost: the party fell",
	melee.PartyFled: "Lost: some fled", melee.TimeRanOut: "Lost: the rounds ran out",
}

func (v adventureView) fights() (sections []render.Section) {
	for _, with := range fightsOf(v.WithFate) {
		both := []*analysis.StepFortunes{with, v.WithoutFate.Outline[with.Step.ID]}
		t := render.Table{Header: []string{"", withFate, withoutFate}, Words: 1}
		row := func(title string, of func(*analysis.StepFortunes) string) {
			cells := collect(both, func(f *analysis.StepFortunes) string {
				if f.WinRate == nil {
					return none
				}
				return of(f)
			})
			if slices.ContainsFunc(cells, func(text string) bool { return text != "none" }) {
				t.Add(title, cells[0], cells[1])
			}
		}
		for ending, title := range fightEndingTitles {
			row(title, func(f *analysis.StepFortunes) string { return chanceText(f.HowItEnded[ending].Value) })
		}
		row("Mean rounds", func(f *analysis.StepFortunes) string { return meanText(*f.Length) })
		place := fmt.Sprintf(" (line %d)", with.Line)
		if v.isOneFight() {
			place = ""
		}
		s := render.Section{Heading: fmt.Sprintf("%s%s, against %s", with.Label, place, foesWords(with.Step.Setting.Foes)), Table: t}
		if _, _, plays := estimate.Sums(with.Lengths); plays > 0 {
			s.Charts = []chart.Chart{{
				Name: "length " + with.Label, Title: render.Printable(with.Label + ": how long it lasts, with Fate"), Subtitle: v.subtitle,
				X: "Rounds begun", Y: exactly, Body: histogram(collect(with.Lengths, func(n uint64) float64 { return float64(n) / plays })),
			}}
		}
		sections = append(sections, s)
	}
	return sections
}

func foesWords(foes []melee.Fighter) string {
	if len(foes) == 1 {
		return foes[0].Name
	}
	return count(int64(len(foes)), "foe")
}

func (v adventureView) casualties() render.Section {
	t := render.Table{Header: append([]string{"", ""}, collect(analysis.WorstNames, capital)...), Words: 2}
	bars := chart.Bars{Sideways: true, Series: collect(analysis.WorstNames, func(name string) chart.Series { return chart.Series{Name: capital(name)} })}
	for i, with := range v.WithFate.Characters {
		for nth, c := range []analysis.CharacterFortunes{with, v.WithoutFate.Characters[i]} {
			row := [][]string{{c.Name, "with Fate"}, {"", "without"}}[nth]
			bars.Labels = append(bars.Labels, render.Printable(c.Name+[]string{", with Fate", ", without"}[nth]))
			for state, worst := range c.Worst {
				row, bars.Series[state].Values = append(row, chanceText(worst.Value)), append(bars.Series[state].Values, 100*worst.Value.Estimate)
			}
			t.Add(row...)
		}
	}
	return render.Section{
		Heading: "Who gets hurt", Table: t,
		Reading: "The worst that each comes to. Unhurt allows minor injuries; injured is seriously so, and still in play; down is out of play, and alive.",
		Charts:  []chart.Chart{{Name: "casualties", Title: "The worst that each character comes to", Subtitle: v.subtitle, X: "Chance (%)", Body: bars}},
	}
}

func (v adventureView) causes() render.Section {
	t := render.Table{Header: []string{"Cause", withFate, withoutFate}, Words: 1}
	per100 := func(f estimate.Figure) string {
		return meanText(estimate.Inexact(&estimate.Simulated{Estimate: 100 * f.Estimate, Low: 100 * f.Low, High: 100 * f.High}))
	}
	for i, title := range []string{"The blow itself", "Bleeding, despite a healer", "Bleeding, with nobody left to treat them"} {
		t.Add(title, per100(v.WithFate.Deaths[i].Value), per100(v.WithoutFate.Deaths[i].Value))
	}
	s := render.Section{Heading: "What they die of", Reading: "Deaths in the whole party, for each 100 times that this is played.", Table: t}
	if v.WithFate.Deaths[melee.Untreated-1].Value.Estimate > 0 {
		s.Lines = []string{`To have someone on hand who treats the bleeding, give the step a "physician".`}
	}
	return s
}

func (v adventureView) spending() render.Section {
	first := v.WithFate.Characters[0].SpentOn
	t := render.Table{Header: append([]string{""}, collect(first, func(e estimate.Entry[estimate.Figure]) string { return capital(e.Name) })...), Words: 1}
	for _, c := range v.WithFate.Characters {
		t.Add(append([]string{c.Name}, collect(c.SpentOn, func(e estimate.Entry[estimate.Figure]) string { return meanText(e.Value) })...)...)
	}
	return render.Section{Heading: "What the points are spent on", Table: t}
}

var fighterHeader = []string{"", "Arms", "Melee", "Dodge", "Shock", "Init.", "STR", "Enc."}

func fighterRow(name string, f melee.Fighter) []string {
	shield := ""
	if f.Shield.Bonus > 0 {
		shield = f.Shield.Name + " shield"
	}
	numbers := []int{f.MLs[melee.Melee], f.MLs[melee.Dodging], f.MLs[melee.Shock], f.MLs[melee.Initiative], f.STR(), f.Encumbrance()}
	return append([]string{name, phrase(f.Weapon.Name, shield, f.Armour.Name)}, collect(numbers, itoa)...)
}

const fighterLegend = "Init. is the Initiative ML, STR the Strength score, and Enc. what armour takes off Melee, Dodge and moving."

// fighterSections show the figures that a scenario's fights used, and the defaults among them.
func fighterSections(s *scenarios.Scenario) []render.Section {
	section := render.Section{Heading: "The figures used", Table: render.Table{Header: fighterHeader, Words: 2}}
	if s.Foes != nil {
		section.Reading = fighterLegend
		for _, c := range s.Characters {
			if f, _ := c.Fighter(); c.Weapon != nil {
				section.Table.Add(fighterRow(c.Name, f)...)
			}
		}
	}
	for _, foe := range s.Foes {
		f, _ := foe.Fighter()
		section.Table.Add(fighterRow(foe.Name+either(foe.Stock, " (stock foe)", " (foe)"), f)...)
	}
	for _, d := range analysis.DefaultsOf(s) {
		section.Lines = append(section.Lines, fmt.Sprintf("Defaults for %s: %s.", d.Name, names.Join(collect(d.For, func(name string) string {
			if skill := slices.Index(melee.SkillNames[:], name); skill >= 0 {
				return fmt.Sprint(name, " ", melee.DefaultMLs[skill])
			}
			return melee.Clothing + " as armour"
		}), "and")))
	}
	if slices.ContainsFunc(s.Foes, func(f scenarios.Foe) bool { return f.Stock }) {
		section.Lines = append(section.Lines, stockNote)
	}
	return []render.Section{section}
}

const stockNote = "Stock foes are this tool's own, and not the game's."
