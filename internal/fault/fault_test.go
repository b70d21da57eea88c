package fault

import (
	"errors"
	"strings"
	"testing"
)

func TestAFaultKeepsItsPartsApart(t *testing.T) {
	const typed = "a; `name`"
	f := Conflict.New("%q is not a `goal`", typed).Fix("use %s", Field("set")).Like("goal: rich").At("f.yaml", 3)
	if want := `f.yaml:3: "a; ` + "`name`" +
		`" is not a "goal"; use --set, as in goal: rich`; f.Describe(flagOf) != want {
		t.Errorf("got %s, want %s", f.Describe(flagOf), want)
	}
	labelled := f.Naming(flagOf, func(k Key) string { return strings.ToUpper(string(k)) })
	if !strings.HasSuffix(labelled.Cause, "`name`\" is not a GOAL") || labelled.Cure != "use --set" {
		t.Errorf("got %+v", labelled)
	}
}

func flagOf(f Field) string { return "--" + string(f) }

func TestOnlyAFaultWithNoPlaceIsGivenOne(t *testing.T) {
	all := All(In("rules", errors.Join(BadValue.New("a"), BadValue.New("b").At("f", 1), errors.New("c"))))
	if got := all.Error(); got != "rules: a\nf:1: b\nrules: c" || all[2].Code != Failed {
		t.Errorf("got %q, and the code %s", got, all[2].Code)
	}
}
