//go:build unix

package main

import (
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestOutputLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for script, want := range map[string]string{
		`echo old >log; fateroll skills --output /dev/stdout >>log; ` +
			`head -2 log`: "old\nSkills\n",

		`echo old >log; fateroll skills --output /dev/fd/3 3>>log; head -2 log`: "old\nSkills\n",

		`fateroll scenarios duel >s; fateroll run - --trials 0 --output s <s; echo $?; grep -c ^steps s`: "2\n1\n",

		`echo old >kept; chmod 444 kept; fateroll skills --output kept; echo $?; cat kept`: "2\nold\n",
		`umask 022; echo >shared; chmod 664 shared; fateroll skills --output shared; ` +
			`ls -l shared | cut -c1-10`: "-rw-rw-r--\n",

		`ln -s target link; fateroll skills --output link; test -L link && head -1 target`: "Skills\n",

		`echo >file; fateroll odds --ml 70 --aura 12 --trials 1e13 --plots file/charts; echo $?`: "2\n",
		`mkdir hup; mkfifo in; fateroll run in --output hup/out & exec 3>in; kill -HUP $!; wait $!; ` +
			`echo $?; ls -A hup`: "130\n",
	} {
		got, err := exec.CommandContext(t.Context(), "sh", "-c", script).Output()
		if err != nil || string(got) != want {
			t.Errorf("%s: got %q (%v), want %q", script, got, err, want)
		}
	}
}

// peakWriter notes the most memory in use while it is written to.
type peakWriter struct{ written, peak uint64 }

func (w *peakWriter) Write(p []byte) (int, error) {
	const every = 8 << 20
	if w.written%every+uint64(len(p)) >= every {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.peak = max(w.peak, stats.HeapAlloc)
	}
	w.written += uint64(len(p))
	return len(p), nil
}

func TestLongAdviceIsNotHeldInMemory(t *testing.T) {
	const scenario = "characters: [{aura: 12, fate_points: 99}]\nsteps: [{test: Dodge, ml: 50, against: 50, times: %d}]"
	for format, times := range map[string]int{"csv": 400, "json": 3000} {
		var w peakWriter
		status := run(t.Context(), []string{"advise", "-", "--format", format},
			strings.NewReader(fmt.Sprintf(scenario, times)), &w, io.Discard)
		if status != 0 || w.peak == 0 || w.peak > w.written*2/3 {
			t.Errorf("%s: exit %d, and %d bytes in use to write %d", format, status, w.peak, w.written)
		}
	}
}
