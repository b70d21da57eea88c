package scenarios

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// root parses the file's one document.
func (r *reader) root(data []byte, cure string) (value, bool) {
	if len(data) > MostBytes {
		r.fail(value{}, "the file is past the limit of 1 MiB; shorten it, with \"times\" and \"sessions\" for repeats")
		return value{}, false
	}
	// Text pasted from a page has no-break spaces, which YAML does not take for spaces.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	var documents []yaml.Node
	if err = cmp.Or(err, yaml.Load(data, &documents, yaml.WithAllDocuments())); err != nil {
		r.syntaxFault(err, strings.Split(string(data), "\n"))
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

func (r *reader) syntaxFault(err error, lines []string) {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok || load.Stage == yaml.ReaderStage {
		r.fail(value{}, "this is not plain UTF-8 text; save the file as UTF-8, without control characters")
		return
	}
	at, problem := value{line: min(max(1, load.Mark.Line), len(lines))}, load.Message
	if from := load.ContextMark.Line; from > 0 && from != at.line {
		problem += fmt.Sprint(", in what begins on line ", from)
	}
	cure := "line up the indents, close every bracket and quote, and put text with a colon in quotes"
	switch line := lines[at.line-1]; {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		problem, cure = "the line is indented with a tab", "indent with spaces"
	case strings.HasPrefix(line, "```"):
		problem, cure = "the line is a Markdown fence", "remove the lines of backquotes"
	}
	r.fail(at, "this is not valid YAML (%s); %s", problem, cure)
}
