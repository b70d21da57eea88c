// Command page builds the explorer as one HTML file, which needs no server: go tool page -o fateroll.html
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/fateroll/fateroll/cmd/internal/build"
)

func main() {
	out := flag.String("o", "fateroll.html", "the file to write")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 {
		log.Fatal("page: name the file with -o")
	}
	page, err := build.Page(context.Background())
	if err == nil {
		err = replace(*out, page)
	}
	if err != nil {
		log.Fatal("page: ", err)
	}
	log.Printf("%s: %.1f MB; open it in a browser", *out, float64(len(page))/1e6)
}

// replace leaves any old file whole until the new one is.
func replace(name string, content []byte) error {
	staged := name + ".part"
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(staged, content, 0o666)); err != nil {
		return errors.Join(err, os.Remove(staged))
	}
	return os.Rename(staged, name)
}
