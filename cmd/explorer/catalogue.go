package explorer

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// A catalogue is what the forms offer, so that they list nothing of the game's by themselves.
type catalogue struct {
	Scenarios []example `json:"scenarios"`
	Rules     []example `json:"rules"`
	Measures  []example `json:"measures"`
	// Skills has each one's group.
	Skills   map[string]string `json:"skills"`
	Groups   []string          `json:"groups"`
	Sunsigns []string          `json:"sunsigns"`
	Cusps    []string          `json:"cusps"`
	Weapons  []string          `json:"weapons"`
	Shields  []string          `json:"shields"`
	Armour   []string          `json:"armour"`
	Foes     []example         `json:"foes"`
	// D10 has the commands' defaults, by command and field.
	D10 map[string]map[string]int `json:"d10"`
}

type example struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
}

func newCatalogue() (c catalogue, err error) {
	c = catalogue{Skills: map[string]string{}, Groups: harn.GroupNames, Sunsigns: harn.SunsignNames(harn.Sunsigns), Cusps: harn.SunsignNames(harn.Cusps()), D10: map[string]map[string]int{}}
	for _, name := range scenarios.BuiltinNames {
		text, textErr := scenarios.BuiltinText(name)
		s, err := scenarios.Builtin(name)
		if err := errors.Join(textErr, err); err != nil {
			return c, err
		}
		c.Scenarios = append(c.Scenarios, example{name, s.Name, string(text)})
	}
	for _, name := range slices.Concat(scenarios.ExampleRuleNames, harn.EditionNames) {
		text, err := scenarios.RulesText(name)
		if err != nil {
			return c, err
		}
		title := strings.TrimPrefix(string(text[:bytes.IndexAny(text, ".,:")]), "# ") // Its first words say what it is.
		c.Rules = append(c.Rules, example{name, title, string(text)})
	}
	for _, m := range report.Measures {
		c.Measures = append(c.Measures, example{Name: m.Name, Title: m.Title})
	}
	for _, name := range harn.SkillNames() {
		c.Skills[name] = harn.SkillOf(name).Group().String()
	}
	for _, topic := range ask.Topics() {
		for _, q := range topic.Questions {
			if r, is := q.New().(*ask.D10); is {
				c.D10[q.Name] = map[string]int{"need": r.Action.Need, "rolls": r.Action.Rolls}
			}
		}
	}
	c.addArms()
	return c, nil
}

func (c *catalogue) addArms() {}
