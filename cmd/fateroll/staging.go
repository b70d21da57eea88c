package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// staging writes files beside their places, and moves them in only when all
// are whole. So a failed or interrupted run leaves existing files as they were.
type staging struct{ moves []move }

type move struct{ from, to string }

func (s *staging) write(path string, fill func(io.Writer) error) error {
	f, err := s.create(path)
	if err == nil {
		err = errors.Join(fill(f), f.Close())
	}
	if cause, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("cannot write %q: %w", path, cause.Err)
	}
	return err
}

func (s *staging) create(path string) (*os.File, error) {
	path, isStream := destination(path)
	if isStream {
		return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if err := refuseReadOnly(path); err != nil {
		return nil, err
	}
	existing, statErr := os.Stat(path)
	mode := fs.FileMode(0o666)
	if statErr == nil {
		mode = 0o600 // Until it has its owner, whose privacy it must keep.
	}
	temporary := temporaryIn(filepath.Dir(path))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	s.moves = append(s.moves, move{temporary, path})
	if statErr == nil {
		keepOwner(f, existing)
		_ = f.Chmod(existing.Mode().Perm()) // Some file systems have no modes.
	}
	return f, nil
}

func temporaryIn(dir string) string { return filepath.Join(dir, ".fateroll-"+rand.Text()) }

func (s *staging) commit() error {
	for ; len(s.moves) > 0; s.moves = s.moves[1:] {
		if err := os.Rename(s.moves[0].from, s.moves[0].to); err != nil {
			return err
		}
	}
	return nil
}

// discard removes whatever was not committed.
func (s *staging) discard() {
	for _, m := range s.moves {
		_ = os.Remove(m.from) // The run is already failing, with a better error than this one.
	}
}
