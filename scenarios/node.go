package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/fateroll/fateroll/sim/names"
)

// A reader walks the YAML of one file, noting every fault instead of stopping.
// It reads scalars from their text, since YAML's own types make 070 into 56.
type reader struct {
	file   string
	faults Faults
	// spent counts the entries and bytes visited, which aliases can multiply.
	spent int
}

const (
	mostFaults = 200
	mostSpent  = 16 * MostBytes
	entryCost  = 8
	mostDepth  = 32
)

// A value is a node, with the key and line under which faults in it are reported.
type value struct {
	key  string
	line int
	*yaml.Node
}

func (r *reader) stopped() bool { return len(r.faults) >= mostFaults || r.spent > mostSpent }

func (r *reader) fail(v value, format string, args ...any) { r.note(v, fmt.Errorf(format, args...)) }

// note records an error, if there is one, and reports whether all was well.
func (r *reader) note(v value, err error) bool {
	if err != nil && !r.stopped() {
		if fault := (Fault{r.file, v.line, v.key, err.Error()}); !slices.Contains(r.faults, fault) {
			r.faults = append(r.faults, fault)
		}
	}
	return err == nil
}

func (r *reader) result() error {
	slices.SortStableFunc(r.faults, func(a, b Fault) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	switch {
	case r.spent > mostSpent:
		return Faults{{File: r.file, Problem: "its aliases repeat too much, past the limit of 16 MiB written out; use fewer aliases, and \"times\" for repeats"}}
	case r.stopped():
		return append(r.faults, Fault{File: r.file, Problem: "there may be more; mend these first"})
	case len(r.faults) > 0:
		return r.faults
	}
	return nil
}

// root parses the file's one document.
func (r *reader) root(data []byte, cure string) (value, bool) {
	if len(data) > MostBytes {
		r.fail(value{}, "the file is past the limit of 1 MiB; shorten it, with \"times\" and \"sessions\" for repeats")
		return value{}, false
	}
	var documents []yaml.Node
	if err := yaml.Load(data, &documents, yaml.WithAllDocuments()); err != nil {
		r.syntaxFault(err)
		return value{}, false
	}
	var roots []value
	for _, d := range documents {
		if len(d.Content) == 1 && !isEmpty(d.Content[0]) {
			roots = append(roots, r.visit("", d.Content[0]))
		}
	}
	switch len(roots) {
	case 0:
		r.fail(value{line: 1}, "the file is empty; %s", cure)
	case 1:
		return roots[0], true
	default:
		r.fail(roots[1], "a second document begins here; remove the \"---\" above it, or move it to a file of its own")
	}
	return value{}, false
}

func (r *reader) syntaxFault(err error) {
	at, problem := value{line: 1}, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		at.line, problem = max(1, load.Mark.Line), load.Message
		if load.Stage == yaml.ReaderStage {
			r.fail(value{}, "this is not plain UTF-8 text (%s); save the file as UTF-8", problem)
			return
		}
		if from := load.ContextMark.Line; from > 0 && from != at.line {
			problem += fmt.Sprint(", in what begins on line ", from)
		}
	}
	r.fail(at, "this is not valid YAML (%s); indent with spaces, close every bracket and quote, and put text with a colon in quotes", problem)
}

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

func (r *reader) visit(key string, n *yaml.Node) value {
	v := value{key, n.Line, n}
	if n.Kind == yaml.AliasNode {
		v.Node = n.Alias
	}
	r.spent += entryCost + len(v.Value)
	return v
}

// text reads a scalar that is not blank.
func (r *reader) text(v value) (string, bool) {
	text := strings.TrimSpace(v.Value)
	switch {
	case v.Kind != yaml.ScalarNode:
		r.fail(v, "this takes a single value, not a list or a mapping; remove the brackets or the indented lines")
	case isEmpty(v.Node) || names.Fold(text) == "":
		r.fail(v, "the value is empty; give one, or remove the key")
	default:
		return text, true
	}
	return "", false
}

// list reads a sequence; a single value counts as a list of one.
func (r *reader) list(v value) []value {
	if v.Kind != yaml.SequenceNode {
		return []value{v}
	}
	var items []value
	for _, n := range v.Content {
		if r.stopped() {
			break
		}
		items = append(items, r.visit(v.key, n))
	}
	return items
}

// entries reads a mapping, under its keys as written. Two keys are the same if fold makes them so.
func (r *reader) entries(v value, fold func(string) string, depth int) []value {
	switch {
	case isEmpty(v.Node):
		r.fail(v, "the value is empty; give \"key: value\" pairs, or remove it")
		return nil
	case v.Kind != yaml.MappingNode:
		r.fail(v, "this takes \"key: value\" pairs; put a colon and a space after each key")
		return nil
	case depth > mostDepth:
		r.fail(v, "\"<<\" merges go too deep, or in a circle; write the keys out")
		return nil
	}
	var entries, merged []value
	lines := map[string]int{}
	for i := 0; i+1 < len(v.Content) && !r.stopped(); i += 2 {
		key := r.visit(v.key, v.Content[i])
		name, ok := r.text(key)
		entry := r.visit(name, v.Content[i+1])
		entry.line = key.line
		switch folded := fold(name); {
		case !ok:
		case key.ShortTag() == "!!merge":
			for _, from := range r.list(entry) {
				merged = append(merged, r.entries(from, fold, depth+1)...)
			}
		case lines[folded] > 0:
			r.fail(entry, "this is already given on line %d; keep one of the two", lines[folded])
		default:
			lines[folded], entries = entry.line, append(entries, entry)
		}
	}
	for _, entry := range merged {
		if folded := fold(entry.key); lines[folded] == 0 {
			lines[folded], entries = entry.line, append(entries, entry)
		}
	}
	return entries
}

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
	for _, entry := range r.entries(v, names.Keyword, 0) {
		if i := names.Find(entry.key, known); i >= 0 {
			m.values[known[i]] = entry
			continue
		}
		m.garbled = true
		problem := names.Unknown("key", entry.key, known)
		if isEmpty(entry.Node) && v.Style&yaml.FlowStyle != 0 {
			problem = fmt.Errorf("%s has no value; between braces a colon needs a space after it, text with a comma needs quotes, and numbers take no commas",
				names.Quote(entry.key))
		}
		r.note(value{key: v.key, line: entry.line}, problem)
	}
	return m
}

func (m mapping) has(key string) bool { return m.values[key].Node != nil }

func (m mapping) require(key, example string) {
	if !m.has(key) && !m.garbled {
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

func scalar[T comparable](r *reader, v value, parse func(string) (T, error)) (parsed T, ok bool) {
	text, ok := r.text(v)
	if !ok {
		return parsed, false
	}
	parsed, err := parse(text)
	return parsed, r.note(v, err)
}

// set parses a key into a field, which keeps its default if the key is absent or faulty.
func set[T comparable](m mapping, key string, field *T, parse func(string) (T, error)) {
	m.with(key, func(v value) {
		if parsed, ok := scalar(m.reader, v, parse); ok {
			*field = parsed
		}
	})
}

// optional parses a key that has no default.
func optional[T comparable](m mapping, key string, parse func(string) (T, error)) *T {
	if !m.has(key) {
		return nil
	}
	var field T
	set(m, key, &field, parse)
	return &field
}

const mostNameRunes = 200

// parseName reads a name or a label, on one line.
func parseName(text string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(text), " "))
	if runes := []rune(name); len(runes) > mostNameRunes {
		return "", fmt.Errorf("the text has %d characters, past the limit of %d; shorten it", len(runes), mostNameRunes)
	}
	return name, nil
}
