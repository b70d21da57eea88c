package fault

import (
	"errors"
	"slices"
	"testing"
)

func TestEachFrontEndNamesFieldsInItsOwnWay(t *testing.T) {
	f := New("ties", "%q is for opposed tests; add %s", "a; b", Field("against"))
	if f.Cause != `"a; b" is for opposed tests` || f.Error() != `ties: "a; b" is for opposed tests; add against` {
		t.Errorf("%#v", f)
	}
	if got := f.Describe(func(field Field) string { return "--" + string(field) }); got != `--ties: "a; b" is for opposed tests; add --against` {
		t.Error(got)
	}
	all := All(In("rules", errors.Join(errors.New("no file; check it"), List{At("f", 3, "bad")})))
	if want := (List{{Field: "rules", Cause: "no file", Cure: "check it"}, {File: "f", Line: 3, Cause: "bad"}}); !slices.Equal(all, want) {
		t.Errorf("%#v", all)
	}
}
