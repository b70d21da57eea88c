// Package format declares every key of a scenario and of house rules, once. Its
// tables give the reader its checks, edits their paths, the JSON Schema, and the explorer's forms.
package format

import (
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/source"
)

// A Field describes one key.
type Field struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Help  string `json:"help"`
	Shape
	// Example is set for a key that must be given.
	Example string `json:"example,omitempty"`
	// Main keys are shown before the rest are asked for.
	Main bool `json:"main,omitempty"`
	// Branches says that a file with this key has no exact answer.
	Branches bool `json:"-"`
}

// A Shape is the values that a key takes: a single one of some kind, a mapping, or either; and perhaps a list of those.
type Shape struct {
	Kind  Kind        `json:"kind,omitempty"`
	Range typed.Range `json:"range,omitzero"`
	// Choices are all the words of a Word, and some of those of a Name.
	Choices []Choice `json:"choices,omitempty"`
	// Table names the table of a mapping. Entries is the shape of the values of one whose keys are free names.
	Table   string `json:"table,omitempty"`
	Entries *Shape `json:"entries,omitempty"`
	List    bool   `json:"list,omitempty"`
	// Default is what an absent key stands for. Hint says so in words, where no one value would.
	Default string `json:"default,omitempty"`
	Hint    string `json:"hint,omitempty"`
}

// A Kind is a sort of single value.
type Kind string

// The kinds. A Name is text that is looked up, and a Share a number that may be a percentage.
const (
	Whole  Kind = "whole"
	Number Kind = "number"
	Share  Kind = "share"
	Switch Kind = "switch"
	Word   Kind = "word"
	Name   Kind = "name"
	Text   Kind = "text"
)

// A Choice is a word, and what a form calls it.
type Choice struct {
	Word  string `json:"word"`
	Label string `json:"label"`
}

// A binding is a field, and how it is read into a T.
// One that refers to other parts of the file is read by package scenarios.
type binding[T any] struct {
	Field
	read func(m source.Mapping, into *T)
	// copyTo copies what was read.
	copyTo func(into, from *T)
}

// key binds a key to a place in a T.
func key[T, V any](name string, t Type[V], at func(*T) *V, label, help string) binding[T] {
	return binding[T]{Field{Key: name, Label: label, Help: help, Shape: t.Shape}, func(m source.Mapping, into *T) {
		if !m.Has(name) {
			if t.usual != nil {
				*at(into) = *t.usual
			}
		} else if value, ok := t.Read(m.Reader, m.Nodes[name]); ok {
			*at(into) = value
		}
	}, func(into, from *T) { *at(into) = *at(from) }}
}

// linked declares a key that package scenarios reads.
func linked[T any](name string, shape Shape, label, help string) binding[T] {
	return binding[T]{Field: Field{Key: name, Label: label, Help: help, Shape: shape}}
}

func (b binding[T]) needed(example string) binding[T] {
	b.Example, b.Main = example, true
	return b
}

func (b binding[T]) main() binding[T] {
	b.Main = true
	return b
}

func (b binding[T]) branching() binding[T] {
	b.Branches = true
	return b
}

// A Table is the keys of one sort of mapping, which is read into a T.
type Table[T any] struct {
	*Listing
	bindings []binding[T]
}

// A Listing is a table's fields, without their bindings.
type Listing struct {
	Name   string      `json:"name"`
	Fields []Field     `json:"fields"`
	Keys   source.Keys `json:"-"`
}

// Listings has every table, by name.
var Listings = map[string]*Listing{}

func table[T any](name string, bindings ...binding[T]) Table[T] {
	l := &Listing{Name: name}
	for _, b := range bindings {
		l.Fields = append(l.Fields, b.Field)
		l.Keys.Known = append(l.Keys.Known, b.Key)
		if b.List {
			l.Keys.Lists = append(l.Keys.Lists, b.Key)
		}
	}
	Listings[name] = l
	return Table[T]{l, bindings}
}

func (t Table[T]) hinting(hints map[string]string) Table[T] {
	t.Keys.Hints = hints
	return t
}

// Find gives the field of a key, however it is typed.
func (l *Listing) Find(key string) (Field, bool) {
	if i := names.Find(key, l.Keys.Known); i >= 0 {
		return l.Fields[i], true
	}
	return Field{}, false
}

// Open reads a mapping's keys, but not their values.
func (l *Listing) Open(r *source.Reader, v source.Node) source.Mapping { return r.Mapping(v, l.Keys) }

// Branches reports whether a mapping has a key that leaves its file with no exact answer.
func (l *Listing) Branches(m source.Mapping) bool {
	return slices.ContainsFunc(l.Fields, func(f Field) bool { return f.Branches && m.Has(f.Key) })
}

// Read fills in a T from the keys that are bound, and from their defaults.
func (t Table[T]) Read(m source.Mapping, into *T) {
	for _, b := range t.bindings {
		if b.Example != "" {
			m.Require(b.Key, b.Example)
		}
		if b.read != nil {
			b.read(m, into)
		}
	}
}

// FindAnywhere gives a key's field in the scenario's own table, or a character's, or else the first that has it.
func FindAnywhere(key string) (Field, bool) {
	for _, name := range append([]string{"scenario", "character", "test"}, slices.Sorted(maps.Keys(Listings))...) {
		if f, has := Listings[name].Find(key); has {
			return f, true
		}
	}
	return Field{}, false
}

// ReadChange reads the bound keys that a mapping has, and returns the function that sets just those in a T.
// The word none clears a key.
func (t Table[T]) ReadChange(m source.Mapping) func(*T) {
	var values T
	given := slices.DeleteFunc(slices.Clone(t.bindings), func(b binding[T]) bool {
		return b.read == nil || !m.Has(b.Key)
	})
	for _, b := range given {
		if !m.Nodes[b.Key].IsNone() || b.Kind == Whole || b.Kind == Switch || b.Kind == Word {
			b.read(m, &values)
		}
	}
	return func(into *T) {
		for _, b := range given {
			b.copyTo(into, &values)
		}
	}
}

// Within gives the shape of one key of a mapping, and the table's spelling of that key.
func (s Shape) Within(key string) (Field, bool) {
	if table := Listings[s.Table]; table != nil {
		if f, has := table.Find(key); has || s.Entries == nil {
			return f, has
		}
	}
	if s.Entries == nil {
		return Field{}, false
	}
	return Field{Key: key, Shape: *s.Entries}, true
}
