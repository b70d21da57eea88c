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
	existing, statErr := os.Stat(path)
	if statErr == nil && !existing.Mode().IsRegular() { // A device or a pipe must not be replaced.
		return os.OpenFile(path, os.O_WRONLY, 0)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if statErr == nil {
		mode = existing.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), ".fateroll-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		s.moves = append(s.moves, move{temporary, path})
	}
	return f, err
}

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
