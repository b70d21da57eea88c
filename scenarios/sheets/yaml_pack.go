package sheets

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/fault"
)

// readYAML reads a pack as the JSON that it stands for.
func (p *Pack) readYAML(file, text string) error {
	var out bytes.Buffer
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return p.readActors(file, out.Bytes())
		}
		if err != nil {
			return fault.Syntax.New("this YAML is damaged or cut short (%v)", err).Fix("download it again").At(file, 0)
		}
		if !writeJSON(&out, &document, 0) {
			return errTooMuchText.At(file, 0)
		}
		out.WriteByte('\n')
	}
}

// writeJSON keeps the order of keys, which says which strike mode is first.
// It gives up on aliases that grow past the limits.
func writeJSON(out *bytes.Buffer, n *yaml.Node, depth int) (ok bool) {
	const deepest = 100
	if depth > deepest || out.Len() > MaxTextBytes {
		return false
	}
	switch {
	case n.Kind == yaml.AliasNode:
		return writeJSON(out, n.Alias, depth+1)
	case n.Kind == yaml.DocumentNode && len(n.Content) == 1:
		return writeJSON(out, n.Content[0], depth+1)
	case n.Kind == yaml.SequenceNode:
		return writeItems(out, n, "[]", ",,", depth)
	case n.Kind == yaml.MappingNode:
		return writeItems(out, n, "{}", ",:", depth)
	case n.ShortTag() == "!!null":
		out.WriteString("null")
	default:
		text, _ := json.Marshal(n.Value) // Any string can be. A number is read from its text.
		out.Write(text)
	}
	return true
}

// writeItems puts the two separators before the even items and the odd ones.
func writeItems(out *bytes.Buffer, n *yaml.Node, brackets, separators string, depth int) bool {
	out.WriteByte(brackets[0])
	for i, item := range n.Content {
		if i > 0 {
			out.WriteByte(separators[i%2])
		}
		if !writeJSON(out, item, depth+1) {
			return false
		}
	}
	out.WriteByte(brackets[1])
	return true
}
