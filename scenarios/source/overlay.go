package source

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// madeBy starts the comment in which a made node keeps its edit, for when it is put within another.
// No comment of a file starts so.
const madeBy = "made by "

// Made is a node that no file has: a single value, or a list of them.
func Made(key, edit string, isList bool, texts ...string) Node {
	n := &yaml.Node{Kind: yaml.SequenceNode}
	for _, text := range texts {
		n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text})
	}
	if !isList {
		n = n.Content[0]
	}
	n.HeadComment = madeBy + edit
	return Node{Key: key, Edit: edit, Node: n}
}

// At is a place in a file, for faults that are found once its nodes have been read.
func At(key string, line, column int) Node {
	return Node{Key: key, Line: line, Node: &yaml.Node{Line: line, Column: column}}
}

// WithEntry is a mapping with one entry set, in place of any whose key folds alike.
// base may be anything, but only a mapping's entries are kept.
func (r *Reader) WithEntry(base, entry Node, fold func(string) string) Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	var entries []Node
	if base.IsMapping() {
		entries = r.Entries(base, fold)
	}
	if i := slices.IndexFunc(entries, func(old Node) bool { return fold(old.Key) == fold(entry.Key) }); i >= 0 {
		entry.Key = entries[i].Key
		entries[i] = entry
	} else {
		entries = append(entries, entry)
	}
	for _, e := range entries {
		n.Content = append(n.Content, &yaml.Node{
			Kind: yaml.ScalarNode, Tag: "!!str", Value: e.Key, Line: e.Line,
		}, e.Node)
	}
	return Node{Key: base.Key, File: base.File, Line: base.Line, Edit: entry.Edit, Node: n}
}
