package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/names"
)

// flags declares a command's flags. They parse with the functions that read
// scenario files, since pflag's own numbers would make 070 into 56.
type flags struct {
	*pflag.FlagSet
	command *cobra.Command
}

func newFlags(c *cobra.Command) flags {
	c.Flags().SortFlags = false
	return flags{c.Flags(), c}
}

// A textValue is a flag that remembers what was typed.
type textValue struct {
	kind  string
	set   func(string) error
	typed []string
}

func (v *textValue) Type() string   { return v.kind }
func (v *textValue) String() string { return strings.Join(v.typed, ",") }

func (v *textValue) Set(text string) error {
	v.typed = append(v.typed, text)
	if names.Fold(text) == "" {
		return errors.New("the value is empty; give one, or leave the flag out")
	}
	return v.set(text)
}

// add declares a flag. Its usage begins with the kind of value and a colon; choices complete it.
func (f flags) add(name, usage string, set func(string) error, choices ...string) {
	kind, usage, _ := strings.Cut(usage, ": ")
	f.Var(&textValue{kind: kind, set: set}, name, usage)
	directive := cobra.ShellCompDirectiveNoFileComp
	if strings.Contains(kind, "FILE") || kind == "DIR" {
		directive = cobra.ShellCompDirectiveDefault
	}
	_ = f.command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, directive)) // It fails only for a flag not declared.
}

func into[T comparable](field *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

func intoOptional[T comparable](field **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		*field = new(T)
		return into(*field, parse)(text)
	}
}

func verbatim(text string) (string, error) { return text, nil }

// intoList reads items between commas, each of which may stand for several
// values. A repeated flag adds to the list, and a repeated value counts once.
func intoList[T comparable](list *[]T, parse func(string) ([]T, error)) func(string) error {
	return func(text string) error {
		return eachItem(text, func(item string) error {
			values, err := parse(item)
			for _, v := range values {
				if !slices.Contains(*list, v) {
					*list = append(*list, v)
				}
			}
			if len(*list) > mostItems {
				return fmt.Errorf("the list is past the limit of %d values; shorten it", mostItems)
			}
			return err
		})
	}
}

const mostItems = 1000

func eachItem(text string, read func(item string) error) error {
	for item := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(text), ","), ",") {
		if item = strings.TrimSpace(item); item == "" {
			return fmt.Errorf("%s has an empty item; put one comma between values", names.Quote(text))
		}
		if err := read(item); err != nil {
			return err
		}
	}
	return nil
}

// intoSequence reads whole numbers between commas, in order and with any repeats.
func intoSequence(list *[]int, parse func(string) (int, error)) func(string) error {
	return func(text string) error {
		return eachItem(text, func(item string) error {
			n, err := parse(item)
			*list = append(*list, n)
			return err
		})
	}
}

// oneOrAll parses an item of a list, or "all".
func oneOrAll[T comparable](parse func(string) (T, error), all ...T) func(string) ([]T, error) {
	return func(item string) ([]T, error) {
		if all != nil && names.Fold(item) == "all" {
			return all, nil
		}
		value, err := parse(item)
		return []T{value}, err
	}
}

var dashed = regexp.MustCompile(`^(\d+) ?- ?(\d+)$`)

// numbers parses an item of a list: 12, 8..18 or 30..90:10.
func numbers(within scenarios.Range) func(string) ([]int, error) {
	return func(item string) ([]int, error) {
		item = names.Fold(item)
		if ends := dashed.FindStringSubmatch(item); ends != nil {
			return nil, fmt.Errorf("%s is not a range; write %s..%s", names.Quote(item), ends[1], ends[2])
		}
		first, rest, isRange := strings.Cut(strings.Replace(item, "...", "..", 1), "..")
		from, err := within.Whole(first)
		if !isRange || err != nil {
			return []int{from}, err
		}
		last, stride, hasStep := strings.Cut(rest, ":")
		to, err := within.Whole(last)
		step := 1
		if hasStep && err == nil {
			step, err = scenarios.Range{Lowest: 1, Highest: mostItems}.Whole(stride)
		}
		if err != nil {
			return nil, err
		}
		if to < from {
			return nil, fmt.Errorf("%s runs backwards; write %d..%d", names.Quote(item), to, from)
		}
		var values []int
		for n := from; n <= to; n += step {
			values = append(values, n)
		}
		return values, nil
	}
}

// toggle declares a flag that needs no value.
func (f flags) toggle(field *bool, name, usage string) {
	f.add(name, "bool: "+usage, into(field, scenarios.ParseSwitch))
	f.Lookup(name).NoOptDefVal, f.Lookup(name).DefValue = "true", ""
}

func (f flags) require(name, example string) error {
	if !f.Changed(name) {
		return fmt.Errorf("--%s is missing; add it, as in --%[1]s %s", name, example)
	}
	return nil
}

func (f flags) exclusive(a, b string) error {
	if f.Changed(a) && f.Changed(b) {
		return fmt.Errorf("--%s and --%s set the same thing; give only one", a, b)
	}
	return nil
}

var shellSafe = regexp.MustCompile(`^[\pL\pN_.,:/+%=-]+$`)

func shellWord(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// commandLine rebuilds the command, without the flags that cannot change its answer.
func (f flags) commandLine(path string, args []string) string {
	words := []string{path}
	for _, arg := range args {
		words = append(words, shellWord(arg))
	}
	f.VisitAll(func(flag *pflag.Flag) {
		v, ours := flag.Value.(*textValue)
		if !ours || slices.Contains([]string{"workers", "kernel", "format", "output", "plots", "plot-format"}, flag.Name) {
			return
		}
		for _, text := range v.typed {
			if flag.NoOptDefVal != "" {
				words = append(words, "--"+flag.Name+"="+shellWord(text))
			} else {
				words = append(words, "--"+flag.Name, shellWord(text))
			}
		}
	})
	return strings.Join(words, " ")
}
