package scenarios

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Edits are laid over a mapping before it is read, so that each gives what editing the file would.

// An edit is one that is being applied, and whom it has reached.
type edit struct {
	model.Edit
	applied bool
	// A character and a foe may share a name, and then an edit by that name would reach both.
	reachedCharacter, reachedFoe bool
}

// isFor reports whether the edit's owner is one of some.
func (e *edit) isFor(owners ...string) bool { return names.Find(e.Who, owners) >= 0 }

// at is the place of an edit's faults.
func at(e model.Edit) source.Node { return source.Node{Edit: e.String()} }

// editTop applies the edits that have no owner. One that names a value of the file's sets that instead.
func (r *reader) editTop(m source.Mapping) {
	r.edits = slices.DeleteFunc(r.edits, func(e *edit) bool {
		if e.Who != "" {
			return false
		}
		e.applied = true
		i := slices.IndexFunc(r.Reader.Values, func(v source.Value) bool {
			return names.Keyword(v.Name) == names.Keyword(e.Key)
		})
		if i < 0 {
			field, _ := format.Scenario.Find(e.Key)
			editKey(m, field, e.Edit, map[string]string{"party_pool": "0"}[field.Key])
			return false
		}
		value := &r.Reader.Values[i]
		text, _ := changed(m, e.Edit, fmt.Sprint(value.Number))
		number, _, err := typed.ParsePercent(text)
		r.Note(at(e.Edit), err)
		value.Number = number
		r.Given = append(r.Given, *value)
		return true
	})
}

// IsTopKey reports whether an edit with no owner can set a key.
func IsTopKey(key string) bool {
	return names.Find(key, []string{"sessions", "party_pool", "goal", "healing", "physician", "downtime"}) >= 0
}

// editKey sets one key of a mapping. usual is the default of one that has none of its own, or "".
func editKey(m source.Mapping, field format.Field, e model.Edit, usual string) {
	if slices.Contains(format.SignKeys, field.Key) {
		maps.DeleteFunc(m.Nodes, func(key string, _ source.Node) bool { return slices.Contains(format.SignKeys, key) })
	}
	node, ok := editedValue(m, m.Nodes[field.Key], field, e, usual)
	switch {
	case !ok:
	case node.IsNone() && field.Default != "none" && field.Key != "mount":
		// Where none is not itself a value, it takes the key away.
		delete(m.Nodes, field.Key)
	default:
		m.Nodes[field.Key] = node
	}
}

// editedValue is the node that an edit leaves in place of an old one, which may be absent.
func editedValue(
	m source.Mapping, old source.Node, field format.Field, e model.Edit, usual string,
) (source.Node, bool) {
	switch {
	case field.Kind == "" || field.Key == "name" || field.Key == "like":
		m.Note(at(e), fault.NotAllowed.New("%s cannot be changed from here", field.Key).Fix("edit the file"))
		return old, false
	case field.List && e.Change != "=":
		m.Note(at(e), fault.BadValue.New("%s is a list, and not a number",
			field.Key).Fix("give all of it with =, joined by +"))
		return old, false
	case field.List && names.Fold(e.Value) == "none":
		return source.Made(field.Key, e.String(), true), true
	case field.List:
		return source.Made(field.Key, e.String(), true, strings.Split(e.Value, "+")...), true
	}
	from := cmp.Or(usual, field.Default)
	if old.Node != nil {
		from = old.Value
	}
	value, ok := changed(m, e, from)
	return source.Made(field.Key, e.String(), false, value), ok
}

// editPath sets a key that lies within others, as in recovery.add.
// It returns the mapping that takes the place of an old node.
func editPath(m source.Mapping, old source.Node, shape format.Shape, path []string, e model.Edit) source.Node {
	field, known := shape.Within(path[0])
	if !known {
		var keys []string
		if table := format.Listings[shape.Table]; table != nil {
			keys = table.Keys.Known
		}
		m.Note(at(e), names.Unknown("key there", path[0], keys))
		return old
	}
	var inner source.Node
	if old.IsMapping() {
		for _, entry := range m.Entries(old, names.Keyword) {
			if names.Keyword(entry.Key) == names.Keyword(field.Key) {
				inner = entry
			}
		}
	}
	if len(path) > 1 {
		inner = editPath(m, inner, field.Shape, path[1:], e)
	} else {
		inner, _ = editedValue(m, inner, field, e, "")
	}
	if inner.Node == nil {
		return old
	}
	inner.Key = field.Key
	return m.WithEntry(old, inner, names.Keyword)
}

// changed is the value that an edit leaves, given the old one or "".
func changed(m source.Mapping, e model.Edit, old string) (string, bool) {
	if e.Change == "=" {
		return e.Value, true
	}
	old, err := m.Substitute(old)
	from, _, fromErr := typed.ParsePercent(old)
	by, _, byErr := typed.ParsePercent(e.Value)
	if fromErr != nil {
		fromErr = fault.Lacking.New("%s has no number there to start from", cmp.Or(e.Who, "the file")).
			Fix("set one with =")
	}
	if e.Change == "-=" {
		by = -by
	}
	return strconv.FormatFloat(from+by, 'g', 12, 64), m.Note(at(e), cmp.Or(err, fromErr, byErr))
}

// checkEdits refuses one that names nobody, or two.
func (r *reader) checkEdits() {
	for _, e := range r.edits {
		switch {
		case !r.IsSound():
		case e.reachedCharacter && e.reachedFoe:
			r.Note(at(e.Edit), fault.Ambiguous.New("a character and a foe are both named %s", names.Quote(e.Who)).
				Fix("write party.%s for the one, or foes.%[1]s for the other", e.Path()))
		case !e.applied && !isForRules(e.Edit):
			r.Note(at(e.Edit), names.Unknown("character, foe or step of this scenario", e.Who, r.owners()))
		}
	}
}

func (r *reader) owners() []string {
	known := []string{combat.RoleNames[combat.Character]}
	for _, c := range r.Sheets() {
		known = append(known, c.Name)
	}
	for _, step := range r.AllSteps() {
		if step.Kind == harn.KindTest || step.Kind == harn.KindFight {
			known = append(known, step.Label)
		}
	}
	return slices.Compact(known[:min(len(known), maxSuggestions)])
}
