package build

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fateroll/fateroll/cmd/explorer"
)

// MaxPageBytes keeps the page small enough to send by email.
const MaxPageBytes = 13_000_000

// Page builds the explorer as one file, with the engine in it.
func Page(ctx context.Context) ([]byte, error) {
	const program = Module + "/cmd/page/wasm"
	env := []string{"GOOS=js", "GOARCH=wasm"}
	scratch, err := os.MkdirTemp("", "fateroll-page")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	command, err := Output(ctx, nil, "go", "list", "-f", "{{.Dir}}", Module+"/cmd/fateroll")
	if err != nil {
		return nil, err
	}
	// The tag keeps gonum/plot from linking in every image format.
	built := filepath.Join(scratch, "engine.wasm")
	args := []string{
		"build", "-trimpath", "-buildvcs=false", "-tags=minimal", "-pgo=" + filepath.Join(command, "default.pgo"),
		"-ldflags=-s -w", "-o", built,
	}
	// Code that only reads and writes is smaller without inlining.
	for _, cold := range []string{
		Module + "/report", Module + "/scenarios", Module + "/cmd", "go.yaml.in", "github.com/olekukonko",
	} {
		args = append(args, "-gcflags="+cold+"/...=-l")
	}
	if _, err := Output(ctx, env, "go", append(args, program)...); err != nil {
		return nil, err
	}
	module, moduleErr := os.ReadFile(built)
	root, rootErr := Output(ctx, nil, "go", "env", "GOROOT")
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	notices, noticesErr := Licences(ctx, env, program)
	var gzipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // Only a level can be wrong.
	_, err = w.Write(module)
	if err := errors.Join(moduleErr, rootErr, runtimeErr, noticesErr, err, w.Close()); err != nil {
		return nil, err
	}
	page, _, err := explorer.Page(&explorer.Wasm{Gzipped: gzipped.Bytes(), Runtime: runtime, Notices: string(notices)})
	if len(page) > MaxPageBytes {
		return nil, fmt.Errorf("the page has %d bytes, past the limit of %d", len(page), MaxPageBytes)
	}
	return page, err
}
