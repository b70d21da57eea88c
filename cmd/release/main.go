// Command release builds fateroll's archives for every platform, and the explorer as one file.
// Run it from the top of the checkout: go tool release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/fateroll/fateroll/cmd/internal/build"
)

func main() {
	version := flag.String("version", "", "the version to stamp in, such as v1.0.0 (default: git describe)")
	out := flag.String("out", "dist", "the folder for the archives")
	platforms := flag.String("platforms",
		"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64", "what to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := release(context.Background(), *version, *out, strings.Split(*platforms, ",")); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(ctx context.Context, version, out string, platforms []string) (err error) {
	if version == "" {
		if version, err = build.Output(ctx, nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return err
		}
	}
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("%q cannot be part of a file name; write the version as in v1.0.0", version)
	}
	page, err := build.Page(ctx)
	if err != nil {
		return err
	}
	pageName := "fateroll-" + version + ".html"
	archives := map[string][]byte{pageName: page}
	sums := fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(page), pageName)
	log.Print(filepath.Join(out, pageName))
	for _, platform := range platforms {
		name, archive, err := pack(ctx, version, platform, page)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		archives[name] = archive
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Print(filepath.Join(out, name))
	}
	archives["SHA256SUMS"] = sums
	err = os.MkdirAll(out, 0o777)
	for name, content := range archives {
		err = errors.Join(err, os.WriteFile(filepath.Join(out, name), content, 0o666))
	}
	return err
}

// pack builds one platform's archive, which unpacks to a single folder.
func pack(ctx context.Context, version, platform string, page []byte) (name string, archive []byte, err error) {
	system, cpu, _ := strings.Cut(platform, "/")
	name = fmt.Sprintf("fateroll-%s-%s-%s", version, strings.Replace(system, "darwin", "macos", 1), cpu)
	scratch, err := os.MkdirTemp("", "fateroll-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := fill(ctx, filepath.Join(scratch, name), version,
		[]string{"GOOS=" + system, "GOARCH=" + cpu, "CGO_ENABLED=0"}); err != nil {
		return "", nil, err
	}
	if err := os.WriteFile(filepath.Join(scratch, name, "fateroll.html"), page, 0o666); err != nil {
		return "", nil, err
	}
	var b bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&b)
		err = errors.Join(w.AddFS(os.DirFS(scratch)), w.Close())
		return name + ".zip", b.Bytes(), err
	}
	compressed := gzip.NewWriter(&b)
	w := tar.NewWriter(compressed)
	err = errors.Join(w.AddFS(os.DirFS(scratch)), w.Close(), compressed.Close())
	return name + ".tar.gz", b.Bytes(), err
}

func fill(ctx context.Context, dir, version string, env []string) error {
	if err := os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")); err != nil {
		return fmt.Errorf("run this from the top of the checkout: %w", err)
	}
	_, err := build.Output(ctx, env, "go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", dir,
		"./cmd/fateroll")
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		text, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, name), text, 0o666))
	}
	notices, noticesErr := build.Licences(ctx, env, "./cmd/fateroll")
	return errors.Join(err, noticesErr, os.WriteFile(filepath.Join(dir, "THIRD-PARTY.txt"), notices, 0o666))
}
