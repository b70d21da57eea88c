package scenarios

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/source"
)

// FilesIn lists the YAML and JSON files in a folder and below it. Any name but a folder's stands for itself.
func (o *Opener) FilesIn(name string) (files []string, err error) {
	const mostFiles = 1000
	folder, is := o.Folder(name)
	if !is {
		return []string{name}, nil
	}
	err = fs.WalkDir(folder.Folder, ".", func(within string, entry fs.DirEntry, err error) error {
		path := filepath.Join(name, within)
		hidden := within != "." && strings.HasPrefix(filepath.Base(within), ".")
		isText := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(within)))
		switch {
		case err != nil:
			return Unreadable("folder", path, nil, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !isText:
			return nil
		case len(files) == mostFiles:
			return fault.PastLimit.New("the folder is past the limit of %d files",
				mostFiles).Fix("name a smaller one").At(name, 0)
		}
		files = append(files, path)
		return nil
	})
	return files, err
}

// A Sort is what a file in a folder is meant to be.
type Sort int

// The sorts. Anything that cannot be told counts as a scenario, so that its faults are reported.
const (
	AScenario Sort = iota
	HouseRules
	// AResult is the JSON of an earlier answer, such as a baseline.
	AResult
)

// SortOf tells a file by its top-level keys.
func (o *Opener) SortOf(name string) Sort {
	var keys []string
	data, _ := o.Read(name, source.MaxBytes) // Opening it says what is wrong.
	_ = source.Read(name, data, "", func(r *source.Reader, root source.Node) {
		keys = nil
		for _, entry := range r.Entries(root, names.Keyword) {
			keys = append(keys, entry.Key)
		}
	})
	hasAny := func(wanted ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return names.Find(key, wanted) >= 0 })
	}
	switch {
	case hasAny("seed") && hasAny("trials"):
		return AResult
	case hasAny("characters", "steps", "expect", "foes") || !hasAny(format.RulesFile.Known...):
		return AScenario
	}
	return HouseRules
}

// Folder opens one, if the name is a folder's.
func (o *Opener) Folder(name string) (file File, is bool) {
	if info, err := os.Stat(name); o.Sealed || err != nil || !info.IsDir() {
		return File{}, false
	}
	return File{Name: name, Folder: os.DirFS(name)}, true
}
