// Package source reads the YAML of a file as people write it, and places each fault on its line. It knows no key.
package source

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A Reader walks the YAML of one file, noting every fault instead of stopping.
// It reads scalars from their text, since YAML's own types make 070 into 56.
type Reader struct {
	File   string
	faults fault.List
	// spent counts the entries and bytes visited, which aliases can multiply.
	spent int
	// unparsed says that the text is not even YAML.
	unparsed bool

	// Values are the named numbers. Used, if set, gains the folded name of each that is used.
	Values []Value
	Used   map[string]bool
}

// MaxBytes is the limit of a file.
const MaxBytes = 1 << 20

const (
	maxFaults = 200
	maxSpent  = 16 * MaxBytes
	entryCost = 8
	maxDepth  = 32
)

// A Node is a node, with the key and line under which faults in it are reported.
type Node struct {
	Key, File string
	Line      int
	// Edit, if set, is the edit that made the node, and to which its faults belong.
	Edit string
	*yaml.Node
}

// Stopped reports whether there are too many faults, or too much work, to read on.
func (r *Reader) Stopped() bool { return len(r.faults) >= maxFaults || r.spent > maxSpent }

// Note records an error, if there is one, and reports whether all was well.
func (r *Reader) Note(v Node, err error) bool {
	for _, f := range fault.All(err) {
		if f.File == "" && v.Edit != "" {
			f.Field = "set"
			f.Cause = v.Edit + ": " + f.Cause
		} else if f.File == "" {
			f = f.At(cmp.Or(v.File, r.File), v.Line)
			f.Key = v.Key
			if v.Node != nil && v.Node.Line == v.Line {
				f.Column = v.Column
			}
		}
		if !r.Stopped() && !slices.Contains(r.faults, f) {
			r.faults = append(r.faults, f)
		}
	}
	return err == nil
}

// Faults gives all that were found, in order of line, or nil.
func (r *Reader) Faults() error {
	slices.SortStableFunc(r.faults, func(a, b fault.Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	switch {
	case r.spent > maxSpent:
		return fault.List{fault.PastLimit.New("its aliases repeat too much, past the limit of 16 MiB written out").
			Fix("use fewer aliases, and `times` for repeats").At(r.File, 0)}
	case r.Stopped():
		return append(r.faults, fault.PastLimit.New("there may be more").Fix("mend these first").At(r.File, 0))
	case len(r.faults) > 0:
		return r.faults
	}
	return nil
}

// IsEmpty reports whether a key has no value.
func IsEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

func (r *Reader) visit(key string, n *yaml.Node) Node {
	v := Node{Key: key, File: r.File, Line: n.Line, Node: n}
	if n.Kind == yaml.AliasNode {
		v.Node = n.Alias
	}
	r.spent += entryCost + len(v.Value)
	return v
}

// Text reads a scalar that is not blank.
func (r *Reader) Text(v Node) (string, bool) {
	text := strings.TrimSpace(v.Value)
	switch {
	case v.Kind != yaml.ScalarNode:
		r.Note(v, fault.WrongShape.New("this takes a single value, not a list or a mapping").
			Fix("remove the brackets or the indented lines"))
	case IsEmpty(v.Node) || names.Fold(text) == "":
		r.Note(v, fault.Empty.New("the value is empty").Fix("give one, or remove the key"))
	default:
		return text, true
	}
	return "", false
}

// List reads a sequence; a single value counts as a list of one.
func (r *Reader) List(v Node) []Node {
	if v.Kind != yaml.SequenceNode {
		return []Node{v}
	}
	var items []Node
	for _, n := range v.Content {
		if r.Stopped() {
			break
		}
		items = append(items, r.within(v, v.Key, n))
	}
	return items
}

// Entries reads a mapping, under its keys as written. Two keys are the same if fold makes them so.
func (r *Reader) Entries(v Node, fold func(string) string) []Node { return r.entries(v, fold, 0) }

func (r *Reader) entries(v Node, fold func(string) string, depth int) []Node {
	switch {
	case IsEmpty(v.Node):
		r.Note(v, fault.Empty.New("the value is empty").Fix("give \"key: value\" pairs, or remove it"))
		return nil
	case v.Kind != yaml.MappingNode:
		r.Note(v, fault.WrongShape.New("this takes \"key: value\" pairs").
			Fix("put a colon and a space after each key"))
		return nil
	case depth > maxDepth:
		r.Note(v, fault.PastLimit.New("\"<<\" merges go too deep, or in a circle").
			Fix("write the keys out"))
		return nil
	}
	var entries, merged []Node
	lines := map[string]int{}
	for i := 0; i+1 < len(v.Content) && !r.Stopped(); i += 2 {
		key := r.within(v, v.Key, v.Content[i])
		name, ok := r.Text(key)
		entry := r.within(v, name, v.Content[i+1])
		entry.Line = key.Line
		switch folded := fold(name); {
		case !ok:
		case key.ShortTag() == "!!merge":
			for _, from := range r.List(entry) {
				merged = append(merged, r.entries(from, fold, depth+1)...)
			}
		case lines[folded] > 0:
			r.Note(entry, fault.Repeated.New("this is already given on line %d", lines[folded]).
				Fix("keep one of the two"))
		default:
			lines[folded] = entry.Line
			entries = append(entries, entry)
		}
	}
	for _, entry := range merged {
		if folded := fold(entry.Key); lines[folded] == 0 {
			lines[folded] = entry.Line
			entries = append(entries, entry)
		}
	}
	return entries
}

// within visits a node that stands in another.
func (r *Reader) within(outer Node, key string, n *yaml.Node) Node {
	v := r.visit(key, n)
	v.File, v.Edit = outer.File, outer.Edit
	if edit, isMade := strings.CutPrefix(n.HeadComment, madeBy); isMade {
		v.Edit = edit
	}
	return v
}

// IsSound reports whether no fault has been found so far.
func (r *Reader) IsSound() bool { return len(r.faults) == 0 }

// IsMapping reports whether the node has keys of its own.
func (v Node) IsMapping() bool { return v.Node != nil && v.Kind == yaml.MappingNode }

// NotEmpty refuses a list or a mapping with nothing in it.
func (r *Reader) NotEmpty(v Node) {
	if (v.Kind == yaml.SequenceNode || v.IsMapping()) && len(v.Content) == 0 {
		r.Note(v, fault.Lacking.New("the list is empty").Fix("add at least one"))
	}
}

// IsNone reports whether the node is the word none.
func (v Node) IsNone() bool {
	return v.Node != nil && v.Kind == yaml.ScalarNode && names.Fold(v.Value) == "none"
}

// HasKey reports whether a key is in any mapping within the node.
// It follows no alias, whose anchor is elsewhere in the file.
func (v Node) HasKey(key string) bool {
	for i, n := range v.Content {
		if v.IsMapping() && i%2 == 0 && names.Keyword(n.Value) == key || (Node{Node: n}).HasKey(key) {
			return true
		}
	}
	return false
}
