package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// A referenceCase is an input, with an answer on which two other implementations agree.
type referenceCase struct{ Input, Exact, Answer json.RawMessage }

// checkReference holds fateroll to a file that has so many cases of each kind.
func checkReference(t *testing.T, file, trials string, counts map[string]int) {
	t.Parallel()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	var kinds map[string][]referenceCase
	decode(t, data, &kinds)
	for kind, want := range counts {
		if len(kinds[kind]) != want {
			t.Errorf("%d %s cases, want %d", len(kinds[kind]), kind, want)
		}
		for i, c := range kinds[kind] {
			t.Run(fmt.Sprint(kind, i), func(t *testing.T) {
				args := []string{"run", "-", "--trials", trials}
				switch kind {
				case "odds", "d10":
					args = slices.Concat([]string{kind}, asFlags(t, c.Input), args[2:])
				case "orders", "fights", "encounters", "healing", "both":
					args = append(args, "--no-guesses")
				case "fairness":
					args = []string{kind, "-"}
				}
				match(t, kind, append(c.Exact, c.Answer...),
					[]byte(fateroll(t, string(c.Input), append(args, "--format", "json")...)))
			})
		}
	}
}

func TestReferenceCases(t *testing.T) {
	checkReference(t, "reference.json", "200k", map[string]int{"odds": 41, "run": 14, "optimal": 7, "d10": 15})
}

func TestHouseRuleReferenceCases(t *testing.T) {
	checkReference(t, "house-reference.json", "200k", map[string]int{"run": 19, "fairness": 1})
}

func TestAdventureReferenceCases(t *testing.T) {
	checkReference(t, "adventure-reference.json", "12k", map[string]int{
		"orders": 18, "branches": 6, "fights": 16, "encounters": 14, "healing": 10, "both": 4,
	})
}

// A figure is as the JSON gives it.
type figure struct{ Exact, Estimate, Low, High float64 }

// near reports whether the estimate is within five standard errors of a mean, which may have an error of its own.
func (f figure) near(mean, itsError float64) bool {
	return math.Abs(f.Estimate-mean) <= 5*math.Hypot(itsError, max(f.High-f.Estimate, f.Estimate-f.Low)/1.96)+1e-12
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

// referenceRounding lets a reference give a certainty as 1.00000000000003.
const referenceRounding = 1e-12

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
		if got[0] == '{' { // The reference is a mean and its standard error.
			var simulated [2]float64
			var f figure
			decode(t, want, &simulated)
			decode(t, got, &f)
			if !f.near(simulated[0], simulated[1]) {
				t.Errorf("%s is %+v, want %v", path, f, simulated)
			}
			return
		}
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
		var f figure
		decode(t, want, &x)
		if got[0] != '{' {
			decode(t, got, &f.Exact)
		} else {
			decode(t, got, &f)
			// Over thousands of figures, 2.3 times the interval (4.5 standard errors) is rarely passed by chance.
			if f.Low > f.Estimate || f.High < f.Estimate || x < f.Estimate-2.3*(f.Estimate-f.Low)-referenceRounding ||
				x > f.Estimate+2.3*(f.High-f.Estimate)+referenceRounding {
				t.Errorf("%s is estimated at %v (%v to %v), want %v", path, f.Estimate, f.Low, f.High, x)
			}
		}
		if math.Abs(f.Exact-x) > 1e-9 {
			t.Errorf("%s is exactly %v, want %v", path, f.Exact, x)
		}
	}
}
