package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// ParseRules reads a house-rules file. The rules take the file's name unless they give one.
func ParseRules(name string, data []byte) (harn.Rules, error) {
	return parseRules(name, data, Changes{})
}

func parseRules(name string, data []byte, changes Changes) (rules harn.Rules, err error) {
	err = source.Read(name, data, "give it a \"base\" and the settings that differ from that",
		func(r *source.Reader, root source.Node) {
			m := r.Mapping(root, format.RulesFile)
			r.Used = changes.Used
			r.ReadValues(m, changes.Values)
			if m.Has("rules") {
				for _, key := range format.Rules.Keys.Known {
					m.With(key, func(v source.Node) {
						r.Note(v, fault.NotAllowed.New("this stands outside `rules`").Fix("indent it under that key"))
					})
				}
				m = format.Rules.Open(r, m.Nodes["rules"])
			}
			rules = readSettings(m, changes.Edits)
			if !m.Has("name") {
				rules.Name = name
			}
		})
	return rules, err
}

// readRules reads a scenario's: a mapping, or a name to be found.
func readRules(top source.Mapping, edits []model.Edit, find func(string) (harn.Rules, error)) harn.Rules {
	v, name := top.Nodes["rules"], harn.Preview.Name
	if v.IsMapping() {
		return readSettings(format.Rules.Open(top.Reader, v), edits)
	}
	if top.Has("rules") {
		text, _ := top.Text(v)
		name = cmp.Or(text, name)
	}
	rules, err := find(name)
	top.Note(v, err)
	return rules
}

// editedEdition is a built-in rule set, with any edits of the rules.
func editedEdition(edition harn.Rules, changes Changes) (harn.Rules, error) {
	r := &source.Reader{Values: changes.Values}
	base := map[string]source.Node{"base": source.Made("base", "", false, edition.Name)}
	rules := readSettings(source.Mapping{Reader: r, Nodes: base}, changes.Edits)
	rules.Name = edition.Name // The edits are named beside it.
	return rules, r.Faults()
}

// readSettings reads the keys of house rules, with the edits that are for them.
func readSettings(m source.Mapping, edits []model.Edit) (rules harn.Rules) {
	for _, e := range edits {
		if isForRules(e) {
			editRules(m, e)
		}
	}
	format.Rules.Read(m, &rules)
	if !m.Has("name") && !slices.ContainsFunc(harn.Editions, rules.Equal) {
		rules.Name += " with house rules"
	}
	return rules
}

func isForRules(e model.Edit) bool {
	owner, _, _ := strings.Cut(e.Who, ".")
	return names.Keyword(owner) == model.TheRules
}

func editRules(m source.Mapping, e model.Edit) {
	path := strings.Split(e.Path(), ".")[1:]
	field, known := format.Rules.Find(path[0])
	switch {
	case !known:
		m.Note(at(e), names.Unknown("key of the rules", path[0], format.Rules.Keys.Known))
	case len(path) > 1:
		if node := editPath(m, m.Nodes[field.Key], field.Shape, path[1:], e); node.Node != nil {
			m.Nodes[field.Key] = node
		}
	default:
		usual := map[string]string{"starting_points": "5", "sunsign_scale": "1"}[field.Key]
		if node, ok := editedValue(m, m.Nodes[field.Key], field, e, usual); ok {
			m.Nodes[field.Key] = node
		}
	}
}
