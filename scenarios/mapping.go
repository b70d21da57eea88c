package scenarios

import (
	"fmt"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/names"
)

// A mapping is a YAML mapping whose keys are the format's own words.
type mapping struct {
	*reader
	at     value
	values map[string]value
	// garbled says that a key was not understood, so one that seems missing may only be misspelt.
	garbled bool
}

func (r *reader) mapping(v value, known []string) mapping {
	m := mapping{reader: r, at: v, values: map[string]value{}, garbled: v.Kind != yaml.MappingNode}
	var last value
	for _, entry := range r.entries(v, names.Keyword, 0) {
		if i := names.Find(entry.key, known); i >= 0 {
			m.values[known[i]], last = entry, entry
			continue
		}
		m.garbled = true
		problem := names.Unknown("key", entry.key, known)
		if isEmpty(entry.Node) && v.Style&yaml.FlowStyle != 0 {
			problem = fmt.Errorf("%s has no value; between braces a colon needs a space after it, text with a comma needs quotes, and numbers take no commas",
				names.Quote(entry.key))
			if slices.Contains(listKeys, names.Keyword(last.key)) && last.Kind == yaml.ScalarNode {
				problem = fmt.Errorf("%s stands alone after %q; put a list in square brackets, as in \"%[2]s: [%s, %s]\"",
					names.Quote(entry.key), last.key, last.Value, entry.key)
			}
		}
		r.note(value{key: v.key, line: entry.line}, problem)
	}
	return m
}

// listKeys are the keys whose lists people write with commas alone.
var listKeys = []string{"who", "skills", "groups", "lose point on", "helped by", "fate on", "goal", "fight", "if", "until"}

func (m mapping) has(key string) bool { return m.values[key].Node != nil }

func (m mapping) require(key, example string) {
	switch v := m.values[key]; {
	case m.has(key) && isEmpty(v.Node):
		m.fail(v, "the value is empty; give one, as in \"%s: %s\"", key, example)
		delete(m.values, key)
	case !m.has(key) && !m.garbled:
		m.fail(m.at, "%q is missing; add it, as in \"%[1]s: %s\"", key, example)
	}
}

// with calls read if the key is present.
func (m mapping) with(key string, read func(value)) {
	if m.has(key) {
		read(m.values[key])
	}
}

// each calls read for every item under the key.
func (m mapping) each(key string, read func(value)) {
	m.with(key, func(v value) {
		for _, item := range m.list(v) {
			if !m.stopped() {
				read(item)
			}
		}
	})
}

func scalar[T any](r *reader, v value, parse func(string) (T, error)) (parsed T, ok bool) {
	text, ok := r.text(v)
	if !ok {
		return parsed, false
	}
	if reflect.TypeFor[T]().Kind() != reflect.String { // A name may begin with a dollar sign.
		var err error
		if text, err = r.substitute(text); !r.note(v, err) {
			return parsed, false
		}
	}
	parsed, err := parse(text)
	return parsed, r.note(v, err)
}

// set parses a key into a field, which keeps its default if the key is absent or faulty.
func set[T any](m mapping, key string, field *T, parse func(string) (T, error)) {
	m.with(key, func(v value) {
		if parsed, ok := scalar(m.reader, v, parse); ok {
			*field = parsed
		}
	})
}

// optional parses a key that has no default.
func optional[T any](m mapping, key string, parse func(string) (T, error)) *T {
	if !m.has(key) {
		return nil
	}
	var field T
	set(m, key, &field, parse)
	return &field
}

const maxNameRunes = 1000

// parseName reads a name or a label, on one line.
func parseName(text string) (string, error) {
	name := names.OneLine(text)
	if runes := []rune(name); len(runes) > maxNameRunes {
		return "", fmt.Errorf("the text has %d characters, past the limit of %d; shorten it", len(runes), maxNameRunes)
	}
	return name, nil
}
