package scenarios

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

//go:embed builtin
var builtin embed.FS

// BuiltinNames names the built-in scenarios.
var BuiltinNames = []string{
	"session", "duel", "campaign", "divination", "heist", "chase", "ambush", "archers", "hunt", "manhunt", "frontier",
}

// BuiltinText returns the file of a built-in scenario.
func BuiltinText(name string) ([]byte, error) { return builtinFile("scenario", name, BuiltinNames) }

// ExampleRuleNames names the built-in house rules.
var ExampleRuleNames = []string{"second-chance", "sure-thing", "hard-lessons", "level-stars"}

// RuleNames names the published rule sets, then the examples.
func RuleNames() []string { return slices.Concat(harn.EditionNames, ExampleRuleNames) }

// RulesText returns the house-rules file of a built-in rule set.
func RulesText(name string) ([]byte, error) { return builtinFile("rule set", name, RuleNames()) }

func builtinFile(kind, name string, known []string) ([]byte, error) {
	i, err := names.Pick[int](kind, name, known)
	if err != nil {
		return nil, err
	}
	return builtin.ReadFile("builtin/" + known[i] + ".yaml")
}

// Builtin returns a built-in scenario.
func Builtin(name string) (*Scenario, error) {
	text, err := BuiltinText(name)
	if err != nil {
		return nil, err
	}
	return Parse(names.Fold(name), text)
}

// A File is the text of a scenario or of house rules.
type File struct {
	Name string
	Text []byte
	// Gist, if set, is all of the text that was used, written as a scenario.
	Gist []byte
	// Folder is set, in place of Text, for a folder of characters.
	Folder fs.FS
}

// An Opener finds scenarios and house rules by name. It reads each file once,
// so that a pipe serves as well as any.
type Opener struct {
	// Stdin is read for the name "-".
	Stdin io.Reader
	// Files are those read so far.
	Files []File
	// Sealed says that there are no files but those.
	Sealed bool
}

// Summarise sets the Gist of a file that has been read.
func (o *Opener) Summarise(name string, gist []byte) {
	for i := range o.Files {
		if o.Files[i].Name == name {
			o.Files[i].Gist = gist
		}
	}
}

// Used is the Gist, or else the text.
func (f File) Used() []byte {
	if f.Gist != nil {
		return f.Gist
	}
	return f.Text
}

// Open reads the scenario in a file, or else the built-in one of that name.
func Open(name string) (*Scenario, error) {
	return (&Opener{Stdin: os.Stdin}).Scenario(name, Changes{})
}

// Scenario is [Open], with changes. A rules file named in the scenario is looked for beside it.
func (o *Opener) Scenario(name string, changes Changes) (*Scenario, error) {
	data, err := o.Read(name, source.MaxBytes)
	if builtin := names.Find(name, BuiltinNames); err != nil && builtin >= 0 && !errors.Is(err, fs.ErrPermission) {
		name = BuiltinNames[builtin]
		data, err = BuiltinText(name)
	}
	if err != nil {
		return nil, Unreadable("scenario", name, BuiltinNames, err)
	}
	return o.parse(File{Name: name, Text: data}, changes)
}

// Rules returns the built-in rule set of that name, or else the one in that file.
func (o *Opener) Rules(name string, changes Changes) (harn.Rules, error) {
	return o.rules(".", name, changes)
}

func (o *Opener) rules(dir, name string, changes Changes) (harn.Rules, error) {
	edition, unknown := format.Edition(name)
	if unknown == nil {
		return editedEdition(edition, changes)
	}
	path := name
	if dir != "." && !filepath.IsAbs(name) {
		path = filepath.Join(dir, name)
	}
	data, err := o.Read(path, source.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) && names.Find(name, ExampleRuleNames) >= 0 {
		data, err = RulesText(name)
	}
	if err != nil && o.Sealed {
		return harn.Rules{}, unknown
	}
	if err != nil {
		return harn.Rules{}, Unreadable("rule set", path, RuleNames(), err)
	}
	rules, err := parseRules(path, data, changes)
	if rules.Name == path {
		rules.Name = name // Results should not depend on where the scenario is kept.
	}
	return rules, err
}

// Read returns the text of a file, or just enough of it to tell that it is past a limit.
func (o *Opener) Read(path string, limit int64) (data []byte, err error) {
	if i := slices.IndexFunc(o.Files, func(f File) bool { return f.Name == path }); i >= 0 {
		return o.Files[i].Text, nil
	}
	if o.Sealed {
		return nil, fs.ErrNotExist
	}
	if path == "-" && o.Stdin != nil {
		data, err = io.ReadAll(io.LimitReader(o.Stdin, limit+1))
	} else if f, openErr := os.Open(path); openErr != nil {
		err = openErr
	} else {
		data, err = io.ReadAll(io.LimitReader(f, limit+1))
		err = errors.Join(err, f.Close())
	}
	if err == nil {
		o.Files = append(o.Files, File{Name: path, Text: data})
	}
	return data, err
}

// Unreadable is the error for a file that could not be read, and for which a built-in name might have been meant.
func Unreadable(kind, path string, builtins []string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return fault.Unreadable.New("cannot read the %s %q (%v)", kind, path, err).
			Fix("name a file that you can read")
	}
	if builtins == nil {
		return fault.Unreadable.New("there is no file %q", path).Fix("check the path")
	}
	if near := names.Nearest(filepath.Base(path), builtins); near != "" {
		return fault.UnknownName.New("there is no file or built-in %s %q", kind, path).
			Fix("did you mean %q?", near)
	}
	return fault.UnknownName.New("there is no file or built-in %s %q", kind, path).
		Fix("check the path, or use %s", names.Join(builtins, "or"))
}

// PartyOf reads just the characters of some scenarios, under a rule set.
func PartyOf(files []File, rules harn.Rules) (*Scenario, error) {
	s, err := (&Opener{Sealed: true}).parse(File{Name: "party", Text: []byte("steps: [{grant: 0}]")},
		Changes{Party: files})
	if err != nil {
		return nil, err
	}
	s.Branches = false
	s.PartyPool = new(0) // One test counts the rules' pool by itself.
	s = s.With(model.Variant{Rules: &rules})
	return s, s.Check()
}
