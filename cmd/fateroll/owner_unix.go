//go:build unix

package main

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a new file the owner and group of the one that it replaces, as far as this user may.
func keepOwner(f *os.File, old fs.FileInfo) {
	if stat, is := old.Sys().(*syscall.Stat_t); is {
		_ = f.Chown(-1, int(stat.Gid))
		_ = f.Chown(int(stat.Uid), -1)
	}
}
