// Package build has what the tools that build fateroll share.
package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/explorer"
)

// Module is the import path of the project.
const Module = "github.com/fateroll/fateroll"

// Output runs a program, with more in its environment, and returns what it prints.
func Output(ctx context.Context, env []string, program string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// Licences gathers the notices that the libraries and fonts in a program ask to travel with it.
func Licences(ctx context.Context, env []string, program string) (all []byte, err error) {
	listed, err := Output(ctx, env, "go", "list", "-deps", "-f",
		"{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}", program)
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		entries, listErr := os.ReadDir(dir)
		err = errors.Join(err, listErr)
		for _, entry := range entries {
			if licenceFile.MatchString(entry.Name()) && !entry.IsDir() {
				text, readErr := os.ReadFile(filepath.Join(dir, entry.Name()))
				all = fmt.Appendf(all, "===== %s: %s =====\n\n%s\n", module, entry.Name(), text)
				err = errors.Join(err, readErr)
			}
		}
	}
	return append(all, explorer.Notices...), err
}
