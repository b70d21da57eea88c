package sheets

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/source"
)

var errLevelDB = fault.Unreadable.New(
	"this is a LevelDB pack, as Foundry has kept them since version 11, which cannot be read").
	Fix(`in Foundry, import the actors, right-click each and choose "Export Data"; ` +
		`or run "fvtt package unpack" on the pack`)

// readZip reads a workbook or a module.
// Nothing is written to disk, and package zip holds each entry to its stated size.
func (p *Pack) readZip(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fault.Unreadable.New("this zip or workbook is damaged or cut short").
			Fix("download it or save it again").At(p.File, 0)
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	}
	switch {
	case len(archive.File) > MaxEntries:
		return errTooManyFiles.At(p.File, 0)
	case has("xl/workbook.xml"):
		return p.readWorkbook(archive)
	case has("content.xml") || has("xl/workbook.bin") || has("Index/Document.iwa"):
		return fault.Unreadable.New("this is an .ods, .xlsb or Numbers workbook, which cannot be read").
			Fix(saveAsWorkbook).At(p.File, 0)
	}
	var files []moduleFile
	for _, f := range archive.File {
		files = append(files, moduleFile{strings.ReplaceAll(f.Name, `\`, "/"), f.UncompressedSize64, f.Open})
	}
	return p.readFiles(files)
}

var errTooManyFiles = fault.PastLimit.New("this is past the limit of %d files",
	MaxEntries).Fix("name just the folder of its packs")

// A moduleFile is one in a folder or a zip.
type moduleFile struct {
	name string
	size uint64
	open func() (io.ReadCloser, error)
}

func (p *Pack) readModule(folder fs.FS) error {
	var files []moduleFile
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return scenarios.Unreadable("folder", path.Join(p.File, name), nil, err)
		case entry.IsDir() && isHidden(name):
			return fs.SkipDir
		case len(files) == MaxEntries:
			return errTooManyFiles.At(p.File, 0)
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, moduleFile{
				name, uint64(info.Size()), func() (io.ReadCloser, error) { return folder.Open(name) },
			})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return p.readFiles(files)
}

var hidden = regexp.MustCompile(`(^|/)(\.[^./]|__MACOSX|node_modules)`)

func isHidden(name string) bool { return hidden.MatchString(name) }

func (f moduleFile) ending() string { return strings.ToLower(path.Ext(f.name)) }

// readFiles reads those that may hold actors, and passes over the rest.
func (p *Pack) readFiles(files []moduleFile) error {
	p.Kind = Module
	var levelDBs, damaged []string
	var packs []moduleFile
	var unpacked uint64
	for _, f := range files {
		switch {
		case isHidden(f.name):
		case f.ending() == ".ldb" || strings.HasPrefix(path.Base(f.name), "MANIFEST-"):
			levelDBs = append(levelDBs, path.Dir(f.name))
		case !slices.Contains([]string{".json", ".db", ".yaml", ".yml"}, f.ending()):
		case f.size > MaxTextBytes:
			return errTooMuchText.At(path.Join(p.File, f.name), 0)
		default:
			packs = append(packs, f)
			unpacked += f.size
		}
	}
	if unpacked > MaxUnpacked {
		return fault.PastLimit.New("its packs would unpack to more than the limit of 512 MiB").
			Fix("unzip it, and name just the pack of actors").At(p.File, 0)
	}
	slices.SortFunc(packs, func(a, b moduleFile) int { return cmp.Compare(a.name, b.name) })
	for _, f := range packs {
		faults := fault.All(p.readFile(f))
		if faults != nil && faults[0].Code == fault.PastLimit {
			return faults
		}
		if faults != nil {
			damaged = append(damaged, f.name)
		}
	}
	return p.noteUnread(slices.Compact(slices.Sorted(slices.Values(levelDBs))), damaged)
}

func (p *Pack) readFile(f moduleFile) error {
	r, err := f.open()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxTextBytes))
	if err := errors.Join(err, r.Close()); err != nil {
		return err
	}
	name := path.Join(p.File, f.name)
	text, err := source.DecodeText(name, data)
	switch {
	case err != nil || !strings.Contains(text, "items"):
		return err
	case f.ending() == ".json" || f.ending() == ".db":
		return p.readActors(name, []byte(text))
	}
	return p.readYAML(name, text)
}

func (p *Pack) noteUnread(levelDBs, damaged []string) error {
	switch {
	case p.Sheets == nil && levelDBs != nil:
		return errLevelDB.At(path.Join(p.File, levelDBs[0]), 0)
	case p.Sheets == nil && damaged != nil:
		return fault.Unreadable.New("this is damaged, and no other file has an actor").Fix("download it again").
			At(path.Join(p.File, damaged[0]), 0)
	case p.Sheets == nil:
		return fault.NotAllowed.New("there is no actor in it").
			Fix("name a module that has some, as JSON, YAML or a .db pack").At(p.File, 0)
	}
	if levelDBs != nil {
		p.Notes = append(p.Notes, fmt.Sprintf("These LevelDB packs cannot be read: %s. To use their actors, %s.",
			names.Few(levelDBs), errLevelDB.Cure))
	}
	if damaged != nil {
		p.Notes = append(p.Notes, fmt.Sprintf("These files are damaged, and are passed over: %s.", names.Few(damaged)))
	}
	return nil
}
