// Package fault describes bad input as data, so that each front end can show it in its own way.
//
// A fault is built from its parts:
//
//	fault.PastLimit.New("there are %d `characters`", n).Fix("split the party").At(file, line)
//
// In a format, a word in backquotes is a key of the file. It stays a reference, which a form shows by its label.
package fault

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Fault is something wrong in a file, or in a field of a request.
type Fault struct {
	Code Code
	// File, Line, Column and Key place a fault in a file, and Field places one in a request.
	File         string
	Line, Column int
	Key          string
	Field        Field
	// Who is a character whom it is about, if a front end could offer to mend them.
	Who string
	// Cause and Cure may refer to fields and keys: see [Fault.Naming].
	Cause, Cure string
	// Example shows how to write the cure in a file.
	Example string
}

// A Field is a part of a request. Formatted into the text of a Fault, it stays a reference.
type Field string

func (f Field) String() string { return "\x00" + string(f) + "\x00" }

// A Key is one of a file's, or a metric. Formatted into the text of a Fault, it stays a reference.
type Key string

func (k Key) String() string { return "\x01" + string(k) + "\x01" }

var (
	backquoted     = regexp.MustCompile("`([a-z_]+)`")
	fieldReference = regexp.MustCompile("\x00[a-z-]+\x00")
	keyReference   = regexp.MustCompile("\x01[a-zA-Z_]+\x01")
)

func sprintf(format string, args ...any) string {
	return fmt.Sprintf(backquoted.ReplaceAllString(format, Key("${1}").String()), args...)
}

// New makes a fault of this kind, with its cause.
func (c Code) New(format string, args ...any) Fault {
	return Fault{Code: c, Cause: sprintf(format, args...)}
}

// Fix gives the fault its cure.
func (f Fault) Fix(format string, args ...any) Fault {
	f.Cure = sprintf(format, args...)
	return f
}

// Like gives the fault its example.
func (f Fault) Like(format string, args ...any) Fault {
	f.Example = fmt.Sprintf(format, args...)
	return f
}

// In places the fault in a field.
func (f Fault) In(field Field) Fault {
	f.Field = field
	return f
}

// At places the fault on a line of a file, or with line 0 in the whole file.
func (f Fault) At(file string, line int) Fault {
	f.File, f.Line = file, line
	return f
}

// Naming puts a front end's names in place of the references to fields and keys.
func (f Fault) Naming(field func(Field) string, key func(Key) string) Fault {
	for _, text := range []*string{&f.Cause, &f.Cure} {
		*text = fieldReference.ReplaceAllStringFunc(*text, func(m string) string {
			return field(Field(m[1 : len(m)-1]))
		})
		*text = keyReference.ReplaceAllStringFunc(*text, func(m string) string { return key(Key(m[1 : len(m)-1])) })
	}
	return f
}

// Quoted names a key as a file has it.
func Quoted(k Key) string { return `"` + string(k) + `"` }

// Problem gives the cause, the cure and the example.
func (f Fault) Problem() string {
	text := f.Cause
	if f.Cure != "" {
		text += "; " + f.Cure
	}
	if f.Example != "" {
		text += ", as in " + f.Example
	}
	return text
}

// Describe gives the place and the problem on one line.
func (f Fault) Describe(name func(Field) string) string {
	if f.Line > 0 {
		f.File += fmt.Sprint(":", f.Line)
	}
	if f.Field != "" && !strings.HasPrefix(f.Cause, f.Field.String()) {
		f.Key = name(f.Field)
	}
	parts := []string{f.File, f.Key, f.Naming(name, Quoted).Problem()}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}

func (f Fault) Error() string { return f.Describe(func(field Field) string { return string(field) }) }

// A List is several faults, those of a file in order of line.
type List []Fault

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, f := range l {
		lines[i] = f.Error()
	}
	return strings.Join(lines, "\n")
}

// All lists the faults in an error, which may be of any kind, or several joined.
func All(err error) (all List) {
	switch e := err.(type) { //nolint:errorlint // A wrapped error has words of its own, which must be kept.
	case nil:
	case Fault:
		return List{e}
	case List:
		return e
	case interface{ Unwrap() []error }:
		for _, part := range e.Unwrap() {
			all = append(all, All(part)...)
		}
	default:
		return List{Failed.New("%s", err)}
	}
	return all
}

// In places an error in a field, unless it already has a place.
func In(field Field, err error) error {
	return place(err, func(f Fault) Fault { return f.In(field) })
}

// At places an error on a line of a file, unless it already has a place.
func At(file string, line int, err error) error {
	return place(err, func(f Fault) Fault { return f.At(file, line) })
}

func place(err error, put func(Fault) Fault) error {
	if err == nil {
		return nil
	}
	all := slices.Clone(All(err))
	for i, f := range all {
		if f.File == "" && f.Field == "" {
			all[i] = put(f)
		}
	}
	return all
}

// About begins an error's cause with what it is about.
func About(subject string, err error) error {
	return place(err, func(f Fault) Fault {
		f.Cause = subject + ": " + f.Cause
		return f
	})
}
