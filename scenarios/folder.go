package scenarios

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/source"
)

var expectKey = regexp.MustCompile(`(?im)(^|[{,])\s*["']?expect["']?\s*:`)

// WithExpectations lists the YAML and JSON files in a folder and below it: those that
// seem to have expect lines, and the others. Any name but a folder's stands for itself.
func (o *Opener) WithExpectations(name string) (with, without []string, err error) {
	const mostFiles = 1000
	if info, err := os.Stat(name); o.Sealed || err != nil || !info.IsDir() {
		return []string{name}, nil, nil //nolint:nilerr // Opening it says what is wrong.
	}
	err = fs.WalkDir(os.DirFS(name), ".", func(within string, entry fs.DirEntry, err error) error {
		path := filepath.Join(name, within)
		switch hidden := within != "." && strings.HasPrefix(filepath.Base(within), "."); {
		case err != nil:
			return Unreadable("folder", path, nil, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(within))):
			return nil
		case len(with)+len(without) == mostFiles:
			return fault.PastLimit.New("the folder is past the limit of %d files", mostFiles).
				Fix("name a smaller one").At(name, 0)
		}
		// A file that cannot be read is kept, so that it is reported.
		data, err := (&Opener{}).Read(path, source.MaxBytes)
		if text, textErr := source.DecodeText(path, data); err != nil || textErr != nil || expectKey.MatchString(text) {
			with = append(with, path)
		} else {
			without = append(without, path)
		}
		return nil
	})
	return with, without, err
}
