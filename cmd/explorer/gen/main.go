// Command gen writes the TypeScript types of all that the page and the engine say to each other.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/explorer"
	"github.com/fateroll/fateroll/cmd/explorer/engine"
)

func main() {
	w := writer{}
	for _, t := range []reflect.Type{
		reflect.TypeFor[engine.Request](), reflect.TypeFor[engine.Message](), reflect.TypeFor[explorer.Catalogue](),
		reflect.TypeFor[explorer.Packed](),
	} {
		w.typeOf(t)
	}
	text := []byte("// Generated from the Go types by go generate. DO NOT EDIT.\n")
	for _, name := range slices.Sorted(maps.Keys(w)) {
		text = fmt.Appendf(text, "\nexport type %s = {\n%s};\n", name, w[name])
	}
	if err := os.WriteFile(os.Args[1], text, 0o666); err != nil {
		log.Fatal(err)
	}
}

// A writer has the fields of each struct met so far.
type writer map[string]string

func (w writer) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Pointer:
		return w.typeOf(t.Elem())
	case reflect.Map:
		return fmt.Sprintf("Record<string, %s>", w.typeOf(t.Elem()))
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string" // Bytes go as base64.
		}
		return w.typeOf(t.Elem()) + "[]"
	case reflect.Struct:
		if _, met := w[t.Name()]; !met {
			w[t.Name()] = ""
			w[t.Name()] = w.fields(t)
		}
		return t.Name()
	}
	return "number"
}

func (w writer) fields(t reflect.Type) (text string) {
	for _, f := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		name = cmp.Or(name, f.Name)
		if options != "" {
			name += "?"
		}
		if f.IsExported() && !f.Anonymous && name != "-" {
			text += fmt.Sprintf("  %s: %s;\n", name, w.typeOf(f.Type))
		}
	}
	return text
}
