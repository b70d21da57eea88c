package scenarios

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

//go:embed builtin
var builtin embed.FS

// Schema is a JSON Schema of the scenario file, for editors.
//
//go:embed scenario.schema.json
var Schema []byte

// BuiltinNames names the built-in scenarios.
var BuiltinNames = []string{"session", "duel", "campaign", "divination"}

// BuiltinText returns the file of a built-in scenario.
func BuiltinText(name string) ([]byte, error) { return builtinFile("scenario", name, BuiltinNames) }

// EditionText returns a house-rules file that spells out a built-in rule set.
func EditionText(name string) ([]byte, error) {
	return builtinFile("rule set", name, harn.EditionNames)
}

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

// Open reads the scenario in a file, or else the built-in one of that name.
func Open(name string) (*Scenario, error) { return (&Opener{Stdin: os.Stdin}).Scenario(name) }

// Scenario is [Open]. A rules file named in the scenario is looked for beside it.
func (o *Opener) Scenario(name string) (*Scenario, error) {
	findRules := func(rules string) (harn.Rules, error) { return o.rules(filepath.Dir(name), rules) }
	data, err := o.read(name)
	switch {
	case err == nil && name == "-":
		return parse("stdin", data, findRules)
	case err == nil:
		return parse(name, data, findRules)
	case names.Find(name, BuiltinNames) >= 0 && !errors.Is(err, fs.ErrPermission):
		return Builtin(name)
	}
	return nil, unreadable("scenario", name, BuiltinNames, err)
}

// Rules returns the built-in rule set of that name, or else the one in that file.
func (o *Opener) Rules(name string) (harn.Rules, error) { return o.rules(".", name) }

func (o *Opener) rules(dir, name string) (harn.Rules, error) {
	edition, unknown := Edition(name)
	if unknown == nil {
		return edition, nil
	}
	path := name
	if dir != "." && !filepath.IsAbs(name) {
		path = filepath.Join(dir, name)
	}
	data, err := o.read(path)
	if err != nil && o.Sealed {
		return harn.Rules{}, unknown
	}
	if err != nil {
		return harn.Rules{}, unreadable("rule set", path, harn.EditionNames, err)
	}
	rules, err := ParseRules(path, data)
	if rules.Name == path {
		rules.Name = name // Results should not depend on where the scenario is kept.
	}
	return rules, err
}

func (o *Opener) read(path string) (data []byte, err error) {
	if i := slices.IndexFunc(o.Files, func(f File) bool { return f.Name == path }); i >= 0 {
		return o.Files[i].Text, nil
	}
	if o.Sealed {
		return nil, fs.ErrNotExist
	}
	if path == "-" && o.Stdin != nil {
		data, err = readLimited(o.Stdin)
	} else if f, openErr := os.Open(path); openErr != nil {
		err = openErr
	} else {
		data, err = readLimited(f)
		err = errors.Join(err, f.Close())
	}
	if err == nil {
		o.Files = append(o.Files, File{path, data})
	}
	return data, err
}

// readLimited reads just enough to tell whether the limit is passed.
func readLimited(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxBytes+1)) }

func unreadable(kind, path string, builtins []string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		return fmt.Errorf("cannot read the %s %q (%w); name a file that you can read", kind, path, err)
	}
	if near := names.Nearest(filepath.Base(path), builtins); near != "" {
		return fmt.Errorf("there is no file or built-in %s %q; did you mean %q?", kind, path, near)
	}
	return fmt.Errorf("there is no file or built-in %s %q; check the path, or use %s", kind, path, names.Join(builtins, "or"))
}
