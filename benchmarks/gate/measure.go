package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/benchmarks/internal/shell"
)

// A side is one version's benchmarks, built, and what they have printed so far.
type side struct {
	dir, program string
	text         []byte
}

// A rig holds the revision's side, then the working tree's.
type rig struct {
	options
	sides     [2]side
	functions []string
}

func build(ctx context.Context, o options, scratch string) (*rig, error) {
	head, err := shell.ModuleRoot(ctx)
	if err != nil {
		return nil, err
	}
	base := filepath.Join(scratch, "base")
	if err := checkOut(ctx, head, o.base, base); err != nil {
		return nil, err
	}
	r := &rig{options: o}
	for i, root := range []string{base, head} {
		s := side{
			dir: filepath.Join(root, "benchmarks"), program: filepath.Join(scratch, fmt.Sprint("side", i, ".exe")),
		}
		if _, err := shell.Output(ctx, root, "go", "test", "-c", "-trimpath", "-o", s.program,
			"./benchmarks"); err != nil {
			return nil, err
		}
		listed, err := shell.Output(ctx, s.dir, s.program, "-test.list", o.bench)
		if err != nil {
			return nil, err
		}
		r.sides[i] = s
		r.functions = append(r.functions, strings.Fields(string(listed))...)
	}
	r.functions = slices.Compact(slices.Sorted(slices.Values(r.functions)))
	return r, nil
}

// checkOut copies a revision, leaving the repository itself untouched.
func checkOut(ctx context.Context, repository, revision, to string) error {
	archive, err := shell.Output(ctx, repository, "git", "archive", "--format=zip", "--end-of-options", revision)
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(to, files)
}

// measure adds samples of some functions, and judges all so far. The sides
// take turns, and turns to go first, so that drift falls on both alike.
func (r *rig) measure(ctx context.Context, functions []string) ([]verdict, error) {
	for round := range r.rounds {
		log.Printf("gate: round %d of %d", round+1, r.rounds)
		for _, function := range functions {
			for turn := range r.sides {
				s := &r.sides[(round+turn)%len(r.sides)]
				out, err := shell.Output(ctx, s.dir, s.program, "-test.run=^$", "-test.bench=^"+function+"$",
					"-test.benchmem", "-test.benchtime="+r.benchtime)
				if err != nil {
					return nil, err
				}
				s.text = append(s.text, out...)
			}
		}
	}
	return judge(r.sides[0].text, r.sides[1].text, r.tolerance)
}
