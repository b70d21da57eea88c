// Package seeded runs property tests on a fixed seed, so that they cannot flake.
package seeded

import (
	"errors"
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check is [rapid.Check] on seed 1. Pass -rapid.seed to try others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
