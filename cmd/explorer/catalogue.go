package explorer

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/names"
	comparereport "github.com/fateroll/fateroll/report/compare"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Catalogue is what the forms offer, so that they list nothing of the game's or the format's by themselves.
type Catalogue struct {
	Scenarios []Example `json:"scenarios"`
	Rules     []Example `json:"rules"`
	Measures  []Example `json:"measures"`
	Metrics   []Example `json:"metrics"`
	Foes      []Example `json:"foes"`
	// Steps has each kind's key, its title and a first value.
	Steps  []Example                  `json:"steps"`
	Tables map[string]*format.Listing `json:"tables"`
	// Rows has each edition's results of the Fate Roll.
	Rows map[string]harn.FateTable `json:"rows"`
	// Skills has each one's group.
	Skills   map[string]string `json:"skills"`
	Sunsigns []string          `json:"sunsigns"`
	// D10 has the commands' defaults, by command and field.
	D10 map[string]map[string]int `json:"d10"`
	// Folds has what the engine makes of each character of a name, if that is another.
	Folds map[string]string `json:"folds"`
}

// An Example is something to choose.
type Example struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Text  string `json:"text"`
}

func newCatalogue() (c Catalogue, err error) {
	c = Catalogue{
		Tables: format.Listings, Rows: map[string]harn.FateTable{}, Skills: map[string]string{},
		Sunsigns: harn.SunsignNames(harn.Sunsigns),
		D10:      map[string]map[string]int{}, Folds: folds(),
	}
	for _, m := range comparereport.Measures {
		c.Measures = append(c.Measures, Example{Name: m.Name, Title: m.Title})
	}
	for m := range metric.Count {
		c.Metrics = append(c.Metrics, Example{Name: m.String(), Title: m.Title()})
	}
	for _, foe := range scenarios.StockFoes() {
		f := foe.Fighter()
		c.Foes = append(c.Foes, Example{
			Name: f.Name, Title: fmt.Sprintf("%s: Melee %d, %s", f.Name, f.MLs[combat.Melee],
				cmp.Or(f.Missile, &arms.Missile{Name: f.Weapon.Name}).Family()),
		})
	}
	for _, t := range format.Steps {
		c.Steps = append(c.Steps, Example{t.Name, t.Title, t.First})
	}
	for _, r := range harn.Editions {
		c.Rows[r.Name] = r.FateRoll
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
	return c, c.addFiles()
}

// firstScenario is what the page holds until the user changes it.
//
//go:embed first.yaml
var firstScenario string

func (c *Catalogue) addFiles() error {
	c.Scenarios = []Example{{"fight", "One fight", firstScenario}}
	for _, name := range scenarios.BuiltinNames {
		text, textErr := scenarios.BuiltinText(name)
		s, err := scenarios.Builtin(name)
		if err := errors.Join(textErr, err); err != nil {
			return err
		}
		c.Scenarios = append(c.Scenarios, Example{name, s.Name, string(text)})
	}
	for _, name := range slices.Concat(scenarios.ExampleRuleNames, harn.EditionNames) {
		text, err := scenarios.RulesText(name)
		if err != nil {
			return err
		}
		title := strings.TrimPrefix(string(text[:bytes.IndexAny(text, ".,:")]), "# ") // Its first words say what it is.
		c.Rules = append(c.Rules, Example{name, title, string(text)})
	}
	return nil
}

// folds covers the alphabets, their punctuation and the full-width forms.
func folds() map[string]string {
	all := map[string]string{}
	for _, span := range [][2]rune{{' ', 0x2200}, {0x3000, 0x3001}, {0xfb00, 0xfb18}, {0xfeff, 0xff5f}} {
		for r := span[0]; r < span[1]; r++ {
			// Between digits, a space is kept and a mark has nothing to join.
			if folded := names.Keyword("0" + string(r) + "0"); folded != "0"+string(r)+"0" {
				all[string(r)] = folded[1 : len(folded)-1]
			}
		}
	}
	return all
}
