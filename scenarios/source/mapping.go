package source

import (
	"maps"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A Mapping is a YAML mapping whose keys are the format's own words.
type Mapping struct {
	*Reader
	At    Node
	Nodes map[string]Node
	// Garbled says that a key was not understood, so one that seems missing may only be misspelt.
	Garbled bool
}

// Keys are those that a mapping may have.
type Keys struct {
	Known []string
	// Lists are the known keys that take one, and Hints the cures for some unknown ones.
	Lists []string
	Hints map[string]string
}

// Mapping reads one, and refuses the keys that it does not know.
func (r *Reader) Mapping(v Node, keys Keys) Mapping {
	m := Mapping{Reader: r, At: v, Nodes: map[string]Node{}, Garbled: v.Kind != yaml.MappingNode}
	var last Node
	for _, entry := range r.Entries(v, names.Keyword) {
		if i := names.Find(entry.Key, keys.Known); i >= 0 {
			m.Nodes[keys.Known[i]], last = entry, entry
			continue
		}
		m.Garbled = true
		at := Node{Key: v.Key, File: v.File, Line: entry.Line, Edit: v.Edit}
		alone := IsEmpty(entry.Node) && v.Style&yaml.FlowStyle != 0
		switch hint := keys.Hints[names.Keyword(entry.Key)]; {
		case alone && names.Find(last.Key, keys.Lists) >= 0 && last.Kind == yaml.ScalarNode:
			r.Note(at, fault.Syntax.New("%s stands alone after %q", names.Quote(entry.Key), last.Key).
				Fix("put a list in square brackets").Like("\"%s: [%s, %s]\"", last.Key, last.Value, entry.Key))
		case alone:
			r.Note(at, fault.Syntax.New("%s has no value", names.Quote(entry.Key)).
				Fix("between braces a colon needs a space after it, text with a comma needs quotes, "+
					"and numbers take no commas"))
		case hint != "":
			r.Note(at, fault.MisspeltKey.New("%s is not a key here", names.Quote(entry.Key)).Fix("%s", hint))
		case names.Nearest(entry.Key, keys.Known) == "":
			r.Note(at, names.UnknownAs(fault.UnknownKey, "key", entry.Key, keys.Known))
		default:
			r.Note(at, names.UnknownAs(fault.MisspeltKey, "key", entry.Key, keys.Known))
		}
	}
	return m
}

// Has reports whether the key is present.
func (m Mapping) Has(key string) bool { return m.Nodes[key].Node != nil }

// Require refuses a key that is absent or empty.
func (m Mapping) Require(key, example string) {
	switch v := m.Nodes[key]; {
	case m.Has(key) && IsEmpty(v.Node):
		m.Note(v, fault.Empty.New("the value is empty").Fix("give one").Like("\"%s: %s\"", key, example))
		delete(m.Nodes, key)
	case !m.Has(key) && !m.Garbled:
		m.Note(m.At, fault.Missing.New("%s is missing", fault.Key(key)).Fix("add it").Like("\"%s: %s\"", key, example))
	}
}

// With calls read if the key is present.
func (m Mapping) With(key string, read func(Node)) {
	if m.Has(key) {
		read(m.Nodes[key])
	}
}

// Each calls read for every item under the key.
func (m Mapping) Each(key string, read func(Node)) {
	m.With(key, func(v Node) {
		for _, item := range m.List(v) {
			if !m.Stopped() {
				read(item)
			}
		}
	})
}

// Scalar parses a single value, which unless it is text may be one of the named numbers.
func Scalar[T any](r *Reader, v Node, parse func(string) (T, error)) (parsed T, ok bool) {
	text, ok := r.Text(v)
	if !ok {
		return parsed, false
	}
	if reflect.TypeFor[T]().Kind() != reflect.String { // A name may begin with a dollar sign.
		var err error
		text, err = r.Substitute(text)
		if !r.Note(v, err) {
			return parsed, false
		}
	}
	parsed, err := parse(text)
	return parsed, r.Note(v, err)
}

const maxNameRunes = 1000

// ParseName reads a name or a label, on one line.
func ParseName(text string) (string, error) {
	name := names.OneLine(text)
	if runes := []rune(name); len(runes) > maxNameRunes {
		return "", fault.PastLimit.New("the text has %d characters, past the limit of %d", len(runes), maxNameRunes).
			Fix("shorten it")
	}
	return name, nil
}

// Given lists the keys that are present.
func (m Mapping) Given() []string { return slices.Sorted(maps.Keys(m.Nodes)) }
