package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// patience is how long a run takes before it gets a bar, and its time is told.
const patience = time.Second

// progress draws a bar on a terminal. A nil *progress draws nothing.
type progress struct {
	out   io.Writer
	began time.Time

	mu       sync.Mutex
	bar      *progressbar.ProgressBar
	finished bool
}

func newProgress(out io.Writer) *progress {
	if f, is := out.(*os.File); !is || !term.IsTerminal(int(f.Fd())) {
		return nil
	}
	return &progress{out: out, began: time.Now()}
}

func (p *progress) hook() func(done, total int64) {
	if p == nil {
		return nil
	}
	return p.show
}

// Errors in drawing a bar are no reason to stop a run.
func (p *progress) show(done, total int64) {
	if time.Since(p.began) < patience || !p.mu.TryLock() {
		return
	}
	defer p.mu.Unlock()
	if p.finished {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(p.out), progressbar.OptionSetDescription("Rolling"),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	p.bar.ChangeMax64(total + 1) // A search learns its length as it goes, and a full bar would close.
	_ = p.bar.Set64(done)
}

func (p *progress) finish(completed bool) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finished = true
	if p.bar == nil {
		return
	}
	_ = p.bar.Clear()
	if completed {
		say(p.out, fmt.Sprintf("done in %.1f s", time.Since(p.began).Seconds()))
	}
}
