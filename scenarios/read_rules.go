package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/harn"
)

var (
	rulesKeys = []string{
		"name", "base", "fate_ml", "recovery", "fated_wins_ties", "attribute_tests", "sunsigns", "long_shots", "lose_point_on",
		"fate_roll", "earn", "sunsign_scale", "starting_points",
	}
	formulaKeys = []string{"base", "per_aura"}
	// A house-rules file may also say its version, and may wrap its settings as a scenario does.
	rulesFileKeys = append([]string{"version", "rules", "$schema", "values"}, rulesKeys...)
)

// Edition returns the built-in rule set of that name.
func Edition(name string) (harn.Rules, error) {
	i, err := names.Pick[int]("rule set", name, harn.EditionNames)
	return harn.Editions[i], err
}

// ParseRules reads a house-rules file. The rules take source as their name unless they give one.
func ParseRules(source string, data []byte) (harn.Rules, error) {
	return parseRules(source, data, Changes{})
}

func parseRules(source string, data []byte, changes Changes) (rules harn.Rules, err error) {
	err = readFile(source, data, changes, "give it a \"base\" and the settings that differ from that", func(r *reader, root value) {
		m := r.mapping(root, rulesFileKeys)
		r.readValues(m)
		if m.has("rules") {
			for _, key := range rulesKeys {
				m.with(key, func(v value) { r.fail(v, "this stands outside \"rules\"; indent it under that key") })
			}
			m = r.mapping(m.values["rules"], rulesKeys)
		}
		rules = houseRules(m, source)
	})
	return rules, err
}

func (r *reader) rules(v value, find func(string) (harn.Rules, error)) harn.Rules {
	if v.Kind == yaml.MappingNode {
		m := r.mapping(v, rulesKeys)
		rules := houseRules(m, "")
		if !m.has("name") && !slices.ContainsFunc(harn.Editions, rules.Equal) {
			rules.Name += " with house rules"
		}
		return rules
	}
	name, ok := r.text(v)
	if !ok {
		return harn.Preview
	}
	rules, err := find(name)
	r.note(v, err)
	return rules
}

// houseRules reads the settings. Without a name of their own the rules take the given one, or else their base's.
func houseRules(m mapping, name string) harn.Rules {
	rules := harn.Preview
	set(m, "base", &rules, Edition)
	rules.Name = cmp.Or(name, rules.Name)
	set(m, "name", &rules.Name, parseName)
	m.with("recovery", func(v value) { rules.Recovery = m.recovery(v) })
	set(m, "fated_wins_ties", &rules.FatedWinsTies, typed.ParseSwitch)
	set(m, "attribute_tests", &rules.AttributeTests, typed.ParseSwitch)
	readSignRules(m, &rules)
	set(m, "long_shots", &rules.LongShots, typed.ParseSwitch)
	m.with("fate_ml", func(v value) { rules.FateML = m.fateML(v) })
	for level := harn.CF; m.has("lose_point_on") && level < harn.CS; level++ {
		rules.FateRoll[level].Cost = 0
	}
	m.each("lose_point_on", func(v value) {
		if level, ok := scalar(m.reader, v, parseCostlyLevel); ok {
			rules.FateRoll[level].Cost = 1
		}
	})
	m.with("fate_roll", func(v value) {
		if m.fateTable(v, &rules.FateRoll); m.has("lose_point_on") {
			m.fail(m.values["lose_point_on"], "this and fate_roll both say what a Fate Roll costs; remove it, and give each row of fate_roll its cost")
		}
	})
	m.with("earn", func(v value) { rules.Earn = m.earning(v) })
	m.with("starting_points", func(v value) { rules.Starting = m.startingPoints(v) })
	return rules
}

func (r *reader) fateML(v value) (formula harn.FateML) {
	if v.Kind != yaml.MappingNode {
		edition, _ := scalar(r, v, func(text string) (harn.Rules, error) {
			if names.Fold(text) == "automatic" {
				return harn.Rules{FateML: harn.FateML{Automatic: true}}, nil
			}
			if rules, err := Edition(text); err == nil {
				return rules, nil
			}
			return harn.Rules{}, fmt.Errorf("%s is not a formula; use preview, published, automatic, or as in {base: 20, per_aura: 2.5}", names.Quote(text))
		})
		return edition.FateML
	}
	m := r.mapping(v, formulaKeys)
	m.require("per_aura", "2.5")
	set(m, "base", &formula.Base, ModifierRange.Decimal)
	set(m, "per_aura", &formula.PerAura, ModifierRange.Decimal)
	return formula
}

func parseCostlyLevel(text string) (harn.Level, error) {
	if level := names.Find(text, harn.LevelNames[:harn.CS]); level >= 0 {
		return harn.Level(level), nil
	}
	return 0, fmt.Errorf("%s cannot be listed; write a list of CF, F and S, as in [CF, S], or [] for none", names.Quote(text))
}
