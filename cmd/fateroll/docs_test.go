package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	fileBlock    = regexp.MustCompile("(?s)```yaml file=(\\S+)\n(.*?)```")
	consoleBlock = regexp.MustCompile("(?s)```console\n\\$ fateroll ([^\n]*)\n.*?```")
	localLink    = regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`)
)

// TestDocs runs each command that the docs show with its output, among the files that the page gives.
func TestDocs(t *testing.T) {
	root, err := filepath.Abs("../..")
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatal("there are no docs", err)
	}
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			data, err := os.ReadFile(page)
			must(err)
			text := strings.ReplaceAll(string(data), "\r\n", "\n")
			t.Chdir(t.TempDir())
			for _, file := range fileBlock.FindAllStringSubmatch(text, -1) {
				must(os.WriteFile(file[1], []byte(file[2]), 0o666))
			}
			current := consoleBlock.ReplaceAllStringFunc(text, func(block string) string {
				line := consoleBlock.FindStringSubmatch(block)[1]
				command, head, _ := strings.Cut(line, " | head -")
				shown := slices.Collect(
					strings.Lines(fateroll(t, "", strings.Fields(strings.ReplaceAll(command, "'", ""))...)))
				if n, err := strconv.Atoi(head); err == nil {
					shown = shown[:n]
				}
				return "```console\n$ fateroll " + line + "\n" + strings.Join(shown, "") + "```"
			})
			if *update {
				must(os.WriteFile(page, []byte(current), 0o666))
			} else if current != text {
				t.Error("the output shown is out of date; run: go test ./cmd/fateroll -update")
			}
			for _, link := range localLink.FindAllStringSubmatch(text, -1) {
				_, err := os.Stat(filepath.Join(filepath.Dir(page), link[1]))
				must(err)
			}
		})
	}
}
