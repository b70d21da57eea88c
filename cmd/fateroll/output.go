package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
)

// output is where, and in what form, an answer goes.
type output struct {
	flags       *pflag.FlagSet
	formats     []string
	format      render.Format
	file, plots string
	plotFormat  chart.Format
	style       chart.Style
	details     bool
}

func newOutput(c *cobra.Command, q ask.Question) *output {
	o := &output{flags: c.Flags(), formats: render.FormatNames}
	if !q.JUnit {
		o.formats = o.formats[:render.JUnit]
	}
	declareOwn(c, "format", "WORD", names.Join(o.formats, "or")+" (default table)",
		ask.Into(&o.format, typed.OneOf[render.Format]("format", o.formats)), o.formats...)
	declareOwn(c, "output", "FILE", "write here, in the format of its ending, not to standard output",
		ask.Into(&o.file, verbatim))
	if q.HasDetail {
		declareOwn(c, "details", ask.Toggle, "show every table, and not just the answer",
			ask.Into(&o.details, typed.ParseSwitch))
	}
	if q.Charts {
		declareOwn(c, "plots", "DIR", "write the charts to this folder", ask.Into(&o.plots, verbatim))
		declareOwn(c, "plot-format", "WORD", "png (default), svg or pdf",
			ask.Into(&o.plotFormat, typed.OneOf[chart.Format]("plot format", chart.FormatNames)), chart.FormatNames...)
		declareOwn(c, "plot-title", "TEXT", "a title for the charts",
			ask.Into(&o.style.Title, func(text string) (string, error) { return render.Printable(text), nil }))
		declareOwn(c, "plot-size", "SIZE", "such as 6x4 (inches), 12x8cm or 1200x800px", o.style.SetSize)
		declareOwn(c, "plot-grey", ask.Toggle, "draw in greyscale, for print",
			ask.Into(&o.style.Grey, typed.ParseSwitch))
	}
	return o
}

// check finds what is wrong with the flags before any time is spent.
func (o *output) check() error {
	if o.file == "-" {
		o.file = ""
	}
	if i := slices.Index(render.Extensions[:len(o.formats)], strings.ToLower(filepath.Ext(o.file))); i >= 0 &&
		!o.flags.Changed("format") {
		o.format = render.Format(i)
	}
	if o.details && !slices.Contains([]render.Format{render.Text, render.Markdown, render.HTML}, o.format) {
		return fault.CannotAct.New("%s always has everything", render.FormatNames[o.format]).
			Fix("leave this out").In("details")
	}
	if o.flags.Changed("plot-format") && o.plots == "" {
		return fault.Lacking.New("--plot-format has no charts to write").Fix("add --plots DIR")
	}
	for _, name := range []string{"plot-title", "plot-size", "plot-grey"} {
		if o.flags.Changed(name) && o.plots == "" && o.format != render.HTML {
			return fault.Lacking.New("--%s has no charts to change", name).
				Fix("add --plots DIR, or write an HTML report")
		}
	}
	if info, err := os.Stat(o.plots); err == nil && !info.IsDir() {
		return fault.Unwritable.New("%q is a file", o.plots).Fix("name a folder").In("plots")
	}
	if o.plots != "" {
		if err := canCreateIn(nearestFolder(o.plots)); err != nil {
			return fault.In("plots", err)
		}
	}
	if o.file == "" {
		return nil
	}
	if isDir(o.file) {
		return fault.Unwritable.New("%q is a folder", o.file).Fix("name a file in it").In("output")
	}
	if dir := filepath.Dir(o.file); !isDir(dir) && (o.plots == "" || dir != filepath.Clean(o.plots)) {
		return fault.Unwritable.New("there is no folder %q", dir).Fix("create it, or name another").In("output")
	}
	if err := canWrite(o.file); err != nil {
		return fault.In("output", err)
	}
	return nil
}

// suit fits the flags and a document to each other.
func (o *output) suit(d *render.Document) error {
	chosen := o.flags.Changed("format") || o.format != render.Text
	d.Style = o.style
	if !o.details && o.flags.Lookup("details") != nil {
		d.Fold = "For the rest of the figures, add --details."
	}
	switch {
	case d.Verbatim != nil && (o.details || o.plots != ""):
		return fault.CannotAct.New("a file is printed as it is").Fix("leave out --details and --plots")
	case d.Verbatim != nil && o.flags.Changed("format"):
		return fault.CannotAct.New("a file is printed as it is").Fix("leave this out").In("format")
	case d.CSVOnly && chosen && o.format != render.CSV:
		return fault.NotAllowed.New("this is a layout of CSV").Fix("leave it out, or write CSV").In("grid")
	case d.CSVOnly:
		o.format = render.CSV
	}
	return nil
}

// write puts a byte order mark before a CSV that goes to a file, and not before one that goes down a pipe.
func (o *output) write(ctx context.Context, w io.Writer, d *render.Document) error {
	if f, is := w.(*os.File); is && o.format == render.CSV && d.Verbatim == nil {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
			if _, err := io.WriteString(w, render.ByteOrderMark); err != nil {
				return err
			}
		}
	}
	return d.Write(ctx, w, o.format)
}

// spares refuses to write over an input of the run.
func (o *output) spares(read []scenarios.File, stdin io.Reader) error {
	target, err := os.Stat(o.file)
	for _, file := range read {
		input, inputErr := os.Stat(file.Name)
		if f, is := stdin.(*os.File); is && file.Name == "-" {
			input, inputErr = f.Stat()
		}
		if err == nil && inputErr == nil && target.Mode().IsRegular() && os.SameFile(target, input) {
			return fault.Unwritable.New("%q is an input of this run, and would be lost",
				o.file).Fix("name another file").In("output")
		}
	}
	return nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// showsNotes reports whether the user will see the document's own notes.
func (o *output) showsNotes() bool { return o.format == render.Text && o.file == "" }

// deliver writes an answer and its charts: all of them, or none.
func (o *output) deliver(c *cobra.Command, d *render.Document) error {
	charts := d.Charts()
	writeText := func(w io.Writer) error { return o.write(c.Context(), w, d) }
	if o.plots == "" {
		charts = nil
	} else if slices.ContainsFunc(charts, o.isOutput) {
		return fault.Unwritable.New("%q is the name of one of the charts", o.file).Fix("name another file").In("output")
	} else if err := os.MkdirAll(o.plots, 0o777); err != nil {
		return failure{fault.In("plots", err)}
	}
	var files staging
	defer files.discard()
	for _, drawn := range charts {
		path := o.pathOf(drawn)
		if err := cmp.Or(c.Context().Err(),
			files.write(path, func(w io.Writer) error { return drawn.Write(w, o.plotFormat) })); err != nil {
			return failure{err}
		}
	}
	var err error
	if o.file != "" {
		err = files.write(o.file, writeText)
	}
	err = cmp.Or(err, c.Context().Err())
	if err == nil {
		err = files.commit()
	}
	if err == nil && o.file == "" {
		err = promptly(c.Context(), func() error { return writeText(c.OutOrStdout()) })
	}
	if err == nil && o.plots != "" {
		say(c.ErrOrStderr(), fmt.Sprintf("charts written to %s: %d", o.plots, len(charts)))
	}
	if err == nil && len(charts) > 1 && d.Lead != nil {
		say(c.ErrOrStderr(), "the answer is in "+o.pathOf(charts[0]))
	}
	if err == nil &&
		slices.ContainsFunc(charts, func(drawn chart.Chart) bool { return drawn.LacksGlyphs(o.plotFormat) }) {
		say(c.ErrOrStderr(),
			"the charts' font lacks some letters, which are drawn as boxes; --plot-format svg keeps them")
	}
	return asFailure(err)
}

func (o *output) pathOf(c chart.Chart) string {
	return filepath.Join(o.plots, c.Name+"."+o.plotFormat.String())
}

// isOutput reports whether a chart and the answer would be written to one file, on a system that ignores case too.
func (o *output) isOutput(c chart.Chart) bool {
	resolve := func(path string) string {
		absolute, _ := filepath.Abs(path) // Without a working folder, the writing fails too.
		resolved, _ := destination(absolute)
		return resolved
	}
	return o.file != "" && strings.EqualFold(resolve(o.file), resolve(o.pathOf(c)))
}
