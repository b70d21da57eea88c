package render

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// A JSONValue is anything that encoding/json can marshal.
type JSONValue = any

// A LongObject is the fields of Head, and then a list that is written an item at a time.
// An item may be a LongObject too.
type LongObject struct {
	Head  JSONValue
	Key   string
	Items []JSONValue
}

func (d *Document) writeJSON(ctx context.Context, w io.Writer) error {
	value := d.Result
	if d.Long != nil {
		value = d.Long
	}
	return writeValue(ctx, w, value, "", "\n")
}

func writeValue(ctx context.Context, w io.Writer, value JSONValue, indent, end string) error {
	long, isLong := value.(*LongObject)
	if isLong {
		value = long.Head
	}
	text, err := marshal(value, indent)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	put := func(format string, args ...any) {
		if err == nil {
			_, err = fmt.Fprintf(w, format, args...)
		}
	}
	if !isLong {
		put("%s%s", text, end)
		return err
	}
	closing := "\n" + indent + "}"
	put("%s,\n%s  %q: [", strings.TrimSuffix(text, closing), indent, long.Key)
	for i, item := range long.Items {
		after := ","
		if i == len(long.Items)-1 {
			after = "\n" + indent + "  "
		}
		put("\n%s    ", indent)
		if err == nil {
			err = writeValue(ctx, w, item, indent+"    ", after)
		}
	}
	put("]%s%s", closing, end)
	return err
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
