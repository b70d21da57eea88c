package scenarios

import (
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// ParseRules reads a house-rules file. The rules take the file's name unless they give one.
func ParseRules(name string, data []byte) (harn.Rules, error) {
	return parseRules(name, data, Changes{})
}

func parseRules(name string, data []byte, changes Changes) (rules harn.Rules, err error) {
	err = source.Read(name, data, "give it a \"base\" and the settings that differ from that", func(r *source.Reader, root source.Node) {
		m := r.Mapping(root, format.RulesFile)
		r.Used = changes.Used
		if r.ReadValues(m, changes.Values); m.Has("rules") {
			for _, key := range format.Rules.Keys.Known {
				m.With(key, func(v source.Node) {
					r.Note(v, fault.NotAllowed.New("this stands outside `rules`").Fix("indent it under that key"))
				})
			}
			m = format.Rules.Open(r, m.Nodes["rules"])
		}
		if format.Rules.Read(m, &rules); !m.Has("name") {
			rules.Name = name
		}
	})
	return rules, err
}

// readRules reads a scenario's: a mapping, or a name to be found.
func readRules(r *source.Reader, v source.Node, find func(string) (harn.Rules, error)) harn.Rules {
	rules := harn.Preview
	if v.IsMapping() {
		m := format.Rules.Open(r, v)
		if format.Rules.Read(m, &rules); !m.Has("name") && !slices.ContainsFunc(harn.Editions, rules.Equal) {
			rules.Name += " with house rules"
		}
	} else if name, ok := r.Text(v); ok {
		var err error
		rules, err = find(name)
		r.Note(v, err)
	}
	return rules
}
