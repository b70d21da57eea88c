package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"

	"github.com/fateroll/fateroll/internal/fault"
)

// descriptor matches the names of files that are already open, which the shell may be appending to.
var descriptor = regexp.MustCompile(`^/(dev/(std(out|err)$|fd/)|proc/[^/]+/(task/[^/]+/)?fd/)`)

// destination follows links, even to a file that is not there yet. A stream (a
// device, a pipe or an open descriptor) is written to, and never replaced.
func destination(path string) (resolved string, isStream bool) {
	const maxLinks = 40
	for range maxLinks {
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(dir, filepath.Base(path))
		}
		if absolute, err := filepath.Abs(path); err == nil && descriptor.MatchString(absolute) {
			return path, true
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
	info, err := os.Lstat(path)
	return path, err == nil && !info.Mode().IsRegular()
}

func refuseReadOnly(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // There is no file to protect.
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		err = f.Close()
	}
	if err != nil || info.Mode().Perm()&0o222 == 0 {
		return fault.Unwritable.New("%q is read-only", path).Fix("make it writable, or name another file")
	}
	return nil
}

// canWrite finds out, before any work is done, whether a file could be put in place.
func canWrite(path string) error {
	resolved, isStream := destination(path)
	dir := filepath.Dir(resolved)
	switch {
	case isStream:
		return nil
	case !isDir(dir) && isDir(filepath.Dir(path)):
		return fault.Unwritable.New("%q is a link into %q, and there is no such folder", path, dir).
			Fix("create it, or name another file")
	}
	return cmp.Or(refuseReadOnly(resolved), canCreateIn(nearestFolder(dir)))
}

func nearestFolder(path string) string {
	for _, err := os.Lstat(path); err != nil && path != filepath.Dir(path); _, err = os.Lstat(path) {
		path = filepath.Dir(path)
	}
	return path
}

func canCreateIn(dir string) error {
	probe := temporaryIn(dir)
	if err := os.WriteFile(probe, nil, 0o600); err != nil {
		return fault.Unwritable.New("nothing can be written in %q (%v)", dir, errors.Unwrap(err)).
			Fix("name a folder that you can write in")
	}
	return os.Remove(probe)
}
