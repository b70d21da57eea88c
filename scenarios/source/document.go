package source

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
)

// Version is the newest version of the file format.
const Version = 1

// Read gives the one document of a file to read, which notes its faults in
// the reader. start says how to begin, should the file be empty.
func Read(name string, data []byte, start string, read func(*Reader, Node)) error {
	if len(data) > MaxBytes {
		return fault.List{fault.PastLimit.New("the file is past the limit of 1 MiB").
			Fix("shorten it, with `times` and `sessions` for repeats").At(name, 0)}
	}
	text, err := DecodeText(name, data)
	if err != nil {
		return err
	}
	attempt := func(text string) *Reader {
		r := &Reader{File: name}
		if root, ok := r.root(text, start); ok && r.versionIsKnown(root) {
			read(r, root)
		}
		return r
	}
	text = forParser(text)
	r := attempt(text)
	if r.unparsed && colonSkill.MatchString(strings.ReplaceAll(text, "\n", ",")) {
		text = bracketSkills(text)
		r = attempt(text)
	}
	err = r.Faults()
	if misindent, found := findMisindent(text, r, attempt); found {
		return fault.List{misindent}
	}
	return err
}

// versionIsKnown looks at the version first: in a newer file, other faults would only mislead.
func (r *Reader) versionIsKnown(root Node) bool {
	peek := &Reader{}
	for _, entry := range peek.Entries(root, names.Keyword) {
		if names.Keyword(entry.Key) != "version" {
			continue
		}
		if version, ok := Scalar(peek, entry, typed.ParseNumber); ok && version > Version {
			r.Note(entry, fault.NotAllowed.New("the file is version %v, and this fateroll reads up to version %d",
				version, Version).
				Fix("install a newer fateroll"))
			return false
		}
		Scalar(r, entry, typed.Between(1, Version).Whole)
	}
	return true
}

// root parses the file's one document.
func (r *Reader) root(text, start string) (Node, bool) {
	var documents []yaml.Node
	if err := yaml.Load([]byte(text), &documents, yaml.WithAllDocuments()); err != nil {
		r.syntaxFault(err, strings.Split(text, "\n"))
		return Node{}, false
	}
	var roots []Node
	for _, d := range documents {
		if len(d.Content) == 1 && !IsEmpty(d.Content[0]) {
			roots = append(roots, r.visit("", d.Content[0]))
		}
	}
	switch len(roots) {
	case 0:
		r.Note(Node{Line: 1}, fault.Empty.New("the file is empty").Fix("%s", start))
	case 1:
		return roots[0], true
	default:
		r.Note(roots[1], fault.Syntax.New("a second document begins here").
			Fix("remove the \"---\" above it, or move it to a file of its own"))
	}
	return Node{}, false
}

var controlCharacter = regexp.MustCompile(`[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\x{fffe}\x{ffff}]`)

// syntaxProblems put the parser's complaints in a GM's words. Those that are
// unclosed are shown where they open.
var syntaxProblems = []struct {
	complaint *regexp.Regexp
	problem   fault.Fault
	unclosed  bool
}{
	{regexp.MustCompile(`',' or '\}'`),
		fault.Syntax.New("a { on this line is not closed, or lacks a comma between two keys").
			Fix("add the } or the comma"), true},
	{regexp.MustCompile(`',' or '\]'`),
		fault.Syntax.New("a [ on this line is not closed, or lacks a comma between two items").
			Fix("add the ] or the comma"), true},
	{regexp.MustCompile(`end of stream|document indicator`),
		fault.Syntax.New("a quote on this line is not closed").
			Fix("add the closing quote"), true},
	{regexp.MustCompile(`expected ':'`),
		fault.Syntax.New("this line has no key").
			Fix("write it as \"key: value\", with a space after the colon"), true},
	{regexp.MustCompile(`mapping values`),
		fault.Syntax.New("this line has a colon too many, or is indented too far").
			Fix("put text with a colon in quotes, or line it up with the keys above"), false},
	{regexp.MustCompile(`expected key|'-' indicator|sequence entries`),
		fault.Syntax.New("this line does not line up with those above").
			Fix("give keys that belong together the same indent, and start each item of a list with a dash"), false},
}

func (r *Reader) syntaxFault(err error, lines []string) {
	r.unparsed = true
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok || load.Stage == yaml.ReaderStage {
		before := controlCharacter.Split(strings.Join(lines, "\n"), 2)[0]
		r.Note(Node{Line: strings.Count(before, "\n") + 1},
			fault.Syntax.New("the line has an invisible control character").
				Fix("delete it, or type the line again"))
		return
	}
	at := Node{Line: min(max(1, load.Mark.Line), len(lines))}
	problem := fault.Syntax.New("this cannot be read as YAML (%s)", load.Message).
		Fix("close every bracket and quote, and put text that starts with a symbol in quotes")
	switch line := lines[at.Line-1]; {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"), strings.Contains(load.Message, "tab character"):
		r.Note(at, fault.Tab.New("the line is indented with a tab").Fix("indent with spaces"))
		return
	case strings.HasPrefix(line, "```"):
		problem = fault.Syntax.New("the line is a Markdown fence").Fix("remove the lines of backquotes")
	default:
		for _, p := range syntaxProblems {
			if p.complaint.MatchString(load.Message) {
				problem = p.problem
				if p.unclosed && load.ContextMark.Line > 0 {
					at.Line = load.ContextMark.Line
				}
				break
			}
		}
	}
	r.Note(at, problem)
}

// Tidy writes a file's document out again, comments and all, as YAML that any parser reads.
func Tidy(name string, data []byte) (tidied []byte, err error) {
	readErr := Read(name, data, "write something", func(_ *Reader, root Node) { tidied, err = yaml.Dump(root.Node) })
	return tidied, cmp.Or(readErr, err)
}
