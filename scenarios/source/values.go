package source

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
)

// A Value is a number that has a name, for which $name stands.
type Value struct {
	Name   string
	Number float64
}

var (
	valueName      = regexp.MustCompile(`^[\pL_][\pL\pN_-]*$`)
	valueReference = regexp.MustCompile(`^([+−-]?) ?\$([\pL\pN_-]+)$`)
)

// ParseValueName reads the name of a value, with or without its dollar sign.
func ParseValueName(text string) (string, error) {
	name := norm.NFC.String(strings.TrimPrefix(strings.TrimSpace(text), "$"))
	if !valueName.MatchString(name) || len(name) > maxNameRunes {
		return "", fault.BadValue.New("%s cannot name a value", names.Quote(text)).
			Fix("use one word, of letters, digits and _")
	}
	return name, nil
}

const maxValues = 1000

// ReadValues reads a file's values, and lays the given ones over them.
func (r *Reader) ReadValues(m Mapping, overrides []Value) {
	r.Values = nil
	m.With("values", func(v Node) {
		entries := r.Entries(v, names.Keyword)
		if len(entries) > maxValues {
			r.Note(v, fault.PastLimit.New("there are %d, past the limit of %d values", len(entries), maxValues).
				Fix("use fewer"))
			return
		}
		for _, entry := range entries {
			name, err := ParseValueName(entry.Key)
			number, _ := Scalar(r, entry, func(text string) (float64, error) {
				x, _, err := typed.ParsePercent(text)
				return x, err
			})
			if r.Note(entry, err) {
				r.Values = append(r.Values, Value{name, number})
			}
		}
	})
	for _, given := range overrides {
		if i := r.findValue(given.Name); i >= 0 {
			r.Values[i].Number = given.Number
		} else {
			r.Values = append(r.Values, given)
		}
	}
}

func (r *Reader) valueNames() (known []string) {
	for _, v := range r.Values {
		known = append(known, v.Name)
	}
	return known
}

func (r *Reader) findValue(name string) int { return names.Find(name, r.valueNames()) }

// Substitute gives the number for which text stands, or else the text itself.
func (r *Reader) Substitute(text string) (string, error) {
	parts := valueReference.FindStringSubmatch(text)
	if parts == nil {
		return text, nil
	}
	i := r.findValue(parts[2])
	if i < 0 {
		if near := names.Nearest(parts[2], r.valueNames()); near != "" {
			return "", fault.UnknownName.New("there is no value $%s", parts[2]).Fix("did you mean $%s?", near)
		}
		return "", fault.UnknownName.New("there is no value $%s", parts[2]).
			Fix("add it at the top level").Like("\"values: {%s: 3}\"", parts[2])
	}
	number := r.Values[i].Number
	if r.Used != nil {
		r.Used[names.Keyword(parts[2])] = true
	}
	if names.Fold(parts[1]) == "-" {
		number = 0 - number
	}
	return strconv.FormatFloat(number, 'f', -1, 64), nil
}
