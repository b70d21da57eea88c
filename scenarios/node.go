package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A reader walks the YAML of one file, noting every fault instead of stopping.
// It reads scalars from their text, since YAML's own types make 070 into 56.
type reader struct {
	file   string
	faults fault.List
	// spent counts the entries and bytes visited, which aliases can multiply.
	spent int
	// unparsed says that the text is not even YAML.
	unparsed bool

	changes Changes
	values  []Value
}

const (
	maxFaults = 200
	maxSpent  = 16 * MaxBytes
	entryCost = 8
	maxDepth  = 32
)

// A value is a node, with the key and line under which faults in it are reported.
type value struct {
	key  string
	file string
	line int
	*yaml.Node
}

func (r *reader) stopped() bool { return len(r.faults) >= maxFaults || r.spent > maxSpent }

func (r *reader) fail(v value, format string, args ...any) { r.note(v, fmt.Errorf(format, args...)) }

// note records an error, if there is one, and reports whether all was well.
func (r *reader) note(v value, err error) bool {
	for _, f := range fault.All(err) {
		if f.File == "" {
			f.File, f.Line, f.Key = cmp.Or(v.file, r.file), v.line, v.key
		}
		if !r.stopped() && !slices.Contains(r.faults, f) {
			r.faults = append(r.faults, f)
		}
	}
	return err == nil
}

func (r *reader) result() error {
	slices.SortStableFunc(r.faults, func(a, b fault.Fault) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	switch {
	case r.spent > maxSpent:
		return fault.List{fault.At(r.file, 0, "its aliases repeat too much, past the limit of 16 MiB written out; use fewer aliases, and \"times\" for repeats")}
	case r.stopped():
		return append(r.faults, fault.At(r.file, 0, "there may be more; mend these first"))
	case len(r.faults) > 0:
		return r.faults
	}
	return nil
}

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

func (r *reader) visit(key string, n *yaml.Node) value {
	v := value{key, r.file, n.Line, n}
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
	case depth > maxDepth:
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
