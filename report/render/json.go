package render

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// A JSONValue is anything that encoding/json can marshal.
type JSONValue = any

// LongLists are written into a document's JSON an item at a time. Each takes the
// place of the next null under Key.
type LongLists struct {
	Key   string
	Lists [][]JSONValue
}

func (d *Document) writeJSON(ctx context.Context, w io.Writer) error {
	rest, err := marshal(d.Result, "")
	out := bufio.NewWriter(w)
	// A bufio.Writer keeps its first error for Flush.
	put := func(parts ...string) { _, _ = out.WriteString(strings.Join(parts, "")) }
	for _, list := range d.Long.Lists {
		key := fmt.Sprintf("%q: ", d.Long.Key)
		before, after, _ := strings.Cut(rest, key+"null")
		indent, separator := before[strings.LastIndex(before, "\n")+1:], "\n"
		put(before, key, "[")
		for _, item := range list {
			text, itemErr := marshal(item, indent+"  ")
			if err = cmp.Or(err, itemErr, ctx.Err(), out.Flush()); err != nil {
				return err
			}
			put(separator, indent, "  ", text)
			separator = ",\n"
		}
		if len(list) > 0 {
			put("\n", indent)
		}
		rest = "]" + after
	}
	if err != nil {
		return err
	}
	put(rest)
	put("\n")
	return out.Flush()
}

func marshal(value JSONValue, prefix string) (string, error) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetIndent(prefix, "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return escapeControls(strings.TrimSuffix(out.String(), "\n")), err
}

// escapeControls escapes those that JSON leaves as they are, and a terminal would obey.
func escapeControls(text string) string {
	left := func(r rune) bool { return r > '~' && unsafe(r) }
	if !strings.ContainsFunc(text, left) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if left(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
