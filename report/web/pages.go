package web

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"
	"slices"

	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/fault"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/suspense"
)

//go:embed pages.html
var pagesSource string

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"text":  render.Printable,
	"field": func(f fault.Field) string { return string(f) },
	"pages": func() []page { return pages },
}).Parse(pagesSource))

// A page is a form. Each control is named for the flag that it sets.
type page struct {
	Path, Title, Intro string
	Command            string
	// Editor adds a scenario's text to the form.
	Editor       bool
	Main, Others []control
}

// A control is a menu if it has Choices, a tick box if Kind says so, and otherwise a text box.
type control struct {
	Name, Label, Value, Hint string
	Kind                     string
	Choices                  []choice
	Suggestions              []string
	// Commands lists, between commas, the only commands that the control applies to.
	// Needs names a control that must be filled in, and Unless one that must not.
	Commands, Needs, Unless string
}

type choice struct{ Value, Label string }

// menu offers some words. A first label stands for leaving the flag out.
func menu(blank string, words ...string) []choice {
	var choices []choice
	if blank != "" {
		choices = append(choices, choice{"", blank})
	}
	for _, word := range words {
		choices = append(choices, choice{word, word})
	}
	return choices
}

const number = "number"

var (
	bothEditions = choice{"preview,published", "both"}
	testOptions  = []control{
		{Name: "modifier", Label: "Modifier to the test", Kind: number},
		{Name: "bonus", Label: "Bonus to the Fate Roll", Kind: number},
		{Name: "ties", Label: "Ties", Choices: menu("", harn.TiesNames...), Needs: "against"},
		{Name: "goal", Label: "Goal", Choices: menu("", harn.GoalNames...), Needs: "against"},
		{Name: "policy", Label: "Call on Fate after", Choices: menu("", harn.FixedPolicyNames...)},
		{Name: "on-critical", Label: "On a Fate CS", Choices: []choice{{"needed", "spend if needed"}, {"keep", "keep the point"}, {"spend", "always spend"}}},
	}
)

var pages = []page{
	{
		Path: "/odds", Title: "Odds", Command: "odds", Intro: "One test, without Fate and with it.",
		Main: []control{
			{Name: "skill", Label: "Skill", Value: "Stealth", Suggestions: slices.Sorted(slices.Values(harn.SkillNames()))},
			{Name: "ml", Label: "Mastery Level", Value: "70", Kind: number},
			{Name: "aura", Label: "Aura", Value: "12", Kind: number},
			{Name: "sunsign", Label: "Sunsign", Value: "Tai", Choices: menu("none", harn.SunsignNames(slices.Concat(harn.Sunsigns, harn.Cusps()))...), Unless: "birthday"},
			{Name: "birthday", Label: "or birthday", Hint: "e.g. 8 Kelen"},
			{Name: "against", Label: "Opponent's ML", Kind: number, Hint: "unopposed"},
			{Name: "rules", Label: "Rules", Choices: menu("", harn.EditionNames...)},
		},
		Others: append(slices.Clip(testOptions),
			control{Name: "group", Label: "Skill group", Choices: menu("the skill's own", harn.GroupNames...)},
			control{Name: "aural-shock", Label: "In Aural Shock", Kind: "checkbox"},
		),
	},
	{
		Path: "/compare", Title: "Compare", Command: "compare",
		Intro: "What a Fate Roll is worth. Leave the lists empty for an overview, or write them as 8,12,16 or 8..18 or 30..90:10.",
		Main: []control{
			{Name: "rules", Label: "Rules", Choices: append([]choice{bothEditions}, menu("", harn.EditionNames...)...)},
			{Name: "metric", Label: "Show", Choices: measureChoices()},
			{Name: "aura", Label: "Aura", Hint: "e.g. 8..18:2"},
			{Name: "ml", Label: "Mastery Level", Hint: "e.g. 30..90:10"},
			{Name: "sunsign", Label: "Sunsign", Choices: menu("not set", append([]string{"all", "cusps"}, harn.SunsignNames(harn.Sunsigns)...)...)},
			{Name: "group", Label: "Skill group", Choices: menu("not set", append([]string{"all"}, harn.GroupNames...)...)},
			{Name: "against", Label: "Opponent's ML", Hint: "unopposed"},
		},
		Others: testOptions,
	},
	{
		Path: "/scenario", Title: "Scenario", Editor: true, Intro: "A party and the tests ahead of it. Start from a built-in scenario, or paste or open your own.",
		Main: []control{
			{Name: "command", Label: "Question", Choices: []choice{
				{"run", "Run: how does it go?"}, {"advise", "Advise: when to roll?"}, {"budget", "Budget: how many points?"},
			}},
			{Name: "rules", Label: "Rules", Choices: append(menu("as written", harn.EditionNames...), bothEditions)},
			{Name: "who", Label: "Characters", Hint: "everyone"},
			{Name: "in-session", Label: "In game session", Kind: number, Hint: "1", Commands: "advise"},
			{Name: "points", Label: "Starting points", Value: "0..10", Commands: "budget"},
			{Name: "target", Label: "Target", Hint: "e.g. gain>=2", Commands: "budget"},
		},
		Others: []control{
			{Name: "sessions", Label: "Game sessions", Kind: number},
			{Name: "policy", Label: "Policy", Choices: menu("as written", append(slices.Clip(harn.PolicyNames), "all")...), Commands: "run,budget"},
			{Name: "aura", Label: "Aura", Hint: "e.g. 6,12,18"},
			{Name: "sunsign", Label: "Sunsign", Choices: menu("as written", harn.SunsignNames(harn.Sunsigns)...)},
		},
	},
	{
		Path: "/d10", Title: "d10", Intro: "The d10 system. An attribute may be a list, such as 4,6 or 2..8.",
		Main: []control{
			{Name: "command", Label: "Action", Choices: []choice{{"d10 roll", "Attribute Roll"}, {"d10 task", "Extended task"}, {"d10 contest", "Contest"}}},
			{Name: "attribute", Label: "Attribute", Value: "6"},
			{Name: "against", Label: "Opponent's attribute", Value: "5", Commands: "d10 contest"},
			{Name: "need", Label: "Successes needed", Value: "3", Kind: number, Commands: "d10 task,d10 contest"},
			{Name: "rolls", Label: "Rolls allowed", Value: "10", Kind: number, Commands: "d10 task,d10 contest"},
			{Name: "criticals", Label: "Criticals", Choices: menu("", append(slices.Clip(suspense.CriticalsNames), "all")...)},
		},
	},
}

func measureChoices() (choices []choice) {
	for _, m := range report.Measures {
		choices = append(choices, choice{m.Name, m.Title})
	}
	return choices
}

// Builtins lists the scenarios that the editor offers.
func (page) Builtins() []string { return scenarios.BuiltinNames }

func (p page) serve(w http.ResponseWriter, _ *http.Request) {
	sendTemplate(w, http.StatusOK, "page", p)
}

func sendTemplate[T page | fault.List](w http.ResponseWriter, status int, name string, data T) {
	var body bytes.Buffer
	if err := templates.ExecuteTemplate(&body, name, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	send(w, status, "text/html", body.Bytes())
}
