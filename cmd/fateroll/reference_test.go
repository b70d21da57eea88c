package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// testdata/reference.json holds inputs with exact answers on which two other implementations agree.
type referenceCase struct{ Input, Exact json.RawMessage }

func TestReferenceCases(t *testing.T) {
	data, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var kinds map[string][]referenceCase
	decode(t, data, &kinds)
	for kind, want := range map[string]int{"odds": 41, "run": 14, "optimal": 7, "d10": 15} {
		if len(kinds[kind]) != want {
			t.Errorf("%d %s cases, want %d", len(kinds[kind]), kind, want)
		}
		for i, c := range kinds[kind] {
			t.Run(fmt.Sprint(kind, i), func(t *testing.T) {
				args := []string{"run", "-"}
				if kind == "odds" || kind == "d10" {
					args = append([]string{kind}, asFlags(t, c.Input)...)
				}
				match(t, kind, c.Exact, []byte(fateroll(t, string(c.Input), append(args, "--format", "json", "--trials", "200k")...)))
			})
		}
	}
}

func decode[T any](t *testing.T, data []byte, into *T) {
	t.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
}

func asFlags(t *testing.T, input []byte) (args []string) {
	var fields map[string]json.RawMessage
	decode(t, input, &fields)
	for key, raw := range fields {
		value := string(raw)
		if raw[0] == '"' {
			decode(t, raw, &value)
		}
		if key == "kind" {
			args = append([]string{value}, args...)
		} else {
			args = append(args, "--"+strings.ReplaceAll(key, "_", "-")+"="+value)
		}
	}
	return args
}

// match checks that got has all that want has. Where want has a number and got
// a figure, both its exact value and its estimate are held against it.
func match(t *testing.T, path string, want, got json.RawMessage) {
	t.Helper()
	switch want[0] {
	case '{':
		var wants, gots map[string]json.RawMessage
		decode(t, want, &wants)
		decode(t, got, &gots)
		for key := range wants {
			if gots[key] == nil {
				t.Fatalf("%s has no %s", path, key)
			}
			match(t, path+"."+key, wants[key], gots[key])
		}
	case '[':
		var wants, gots []json.RawMessage
		decode(t, want, &wants)
		decode(t, got, &gots)
		if len(gots) != len(wants) {
			t.Fatalf("%s has %d items, want %d", path, len(gots), len(wants))
		}
		for i := range wants {
			match(t, fmt.Sprint(path, ".", i), wants[i], gots[i])
		}
	case '"', 'n', 't', 'f':
		if string(got) != string(want) {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	default:
		var x float64
		var f struct{ Exact, Estimate, Low, High float64 }
		decode(t, want, &x)
		if got[0] != '{' {
			decode(t, got, &f.Exact)
		} else {
			decode(t, got, &f)
			// Over thousands of figures, 2.3 times the interval (4.5 standard errors) is rarely passed by chance.
			if f.Low > f.Estimate || f.High < f.Estimate || x < f.Estimate-2.3*(f.Estimate-f.Low) || x > f.Estimate+2.3*(f.High-f.Estimate) {
				t.Errorf("%s is estimated at %v (%v to %v), want %v", path, f.Estimate, f.Low, f.High, x)
			}
		}
		if math.Abs(f.Exact-x) > 1e-9 {
			t.Errorf("%s is exactly %v, want %v", path, f.Exact, x)
		}
	}
}
