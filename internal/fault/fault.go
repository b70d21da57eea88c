// Package fault describes bad input as data, so that each front end can show it in its own way.
package fault

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Fault is something wrong in a file, or in a field of a request.
type Fault struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	Key  string `json:"key,omitempty"`
	// Field is the one at fault.
	Field Field `json:"field,omitempty"`
	// Code is set where a front end or a repair must tell the kind of fault, and Who is a character whom it is about.
	Code Code   `json:"code,omitempty"`
	Who  string `json:"who,omitempty"`
	// Cause and Cure may refer to fields: see [Fault.Naming].
	Cause string `json:"cause"`
	Cure  string `json:"cure,omitempty"`
}

// A Field is a part of a request. Formatted into the text of a Fault, it stays a reference.
type Field string

func (f Field) String() string { return "\x00" + string(f) + "\x00" }

var (
	reference = regexp.MustCompile("\x00([a-z-]+)\x00")
	// A cure follows the first semicolon that is not within a user's quoted text.
	causeAndCure = regexp.MustCompile(`(?s)^((?:"(?:[^"\\]|\\.)*"|[^"])*?); (.*)$`)
)

// New makes a Fault from words of the form "cause; cure". field may be "".
func New(field Field, format string, args ...any) Fault {
	f := Fault{Field: field, Cause: fmt.Sprintf(format, args...)}
	if parts := causeAndCure.FindStringSubmatch(f.Cause); parts != nil {
		f.Cause, f.Cure = parts[1], parts[2]
	}
	return f
}

// Naming puts a front end's names in place of the references to fields.
func (f Fault) Naming(name func(Field) string) Fault {
	replace := func(match string) string { return name(Field(strings.Trim(match, "\x00"))) }
	f.Cause, f.Cure = reference.ReplaceAllStringFunc(f.Cause, replace), reference.ReplaceAllStringFunc(f.Cure, replace)
	return f
}

// Problem gives the cause and the cure.
func (f Fault) Problem() string { return strings.TrimSuffix(f.Cause+"; "+f.Cure, "; ") }

// Describe gives the place, the cause and the cure on one line.
func (f Fault) Describe(name func(Field) string) string {
	var parts []string
	if f.Line > 0 {
		f.File += fmt.Sprint(":", f.Line)
	}
	if f.Field != "" && !strings.HasPrefix(f.Cause, f.Field.String()) {
		f.Key = name(f.Field)
	}
	for _, part := range []string{f.File, f.Key, f.Naming(name).Problem()} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ": ")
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
		return List{New("", "%s", err)}
	}
	return all
}

// In lays an error at a field's door, unless it already has a place.
func In(field Field, err error) error {
	if err == nil {
		return nil
	}
	all := slices.Clone(All(err))
	for i, f := range all {
		if f.File == "" && f.Field == "" {
			all[i].Field = field
		}
	}
	return all
}

// At makes a Fault of a line of a file, or with line 0 of the whole file.
func At(file string, line int, format string, args ...any) Fault {
	f := New("", format, args...)
	f.File, f.Line = file, line
	return f
}
