package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const blockStyle = `name: Night
characters:
  - name: Kessa
    aura: 12
    skills:
      Stealth: 70
      Dodge: 60
    fate_points: 3
  - name: Tam
    aura: 9
    skills:
      Stealth: 50
steps:
  - test: Stealth
    modifier: -10
    times: 2
  - test: Dodge
    who: Kessa
expect:
  - metric: gain
    at_least: 1
`

func TestAWrongIndentIsShownOnItsOwnLine(t *testing.T) {
	lines := strings.Split(blockStyle, "\n")
	refused := 0
	for at, line := range lines[:len(lines)-1] {
		edits := []string{
			" " + line, "  " + line, strings.TrimPrefix(line, " "), strings.TrimPrefix(line, "  "),
			strings.Replace(line, "- ", "-", 1),
		}
		for _, edit := range edits {
			_, err := Parse("f", []byte(strings.Join(slices.Replace(slices.Clone(lines), at, at+1, edit), "\n")))
			if err == nil {
				continue
			}
			refused++
			if got := err.Error(); !strings.HasPrefix(got, fmt.Sprintf("f:%d: ", at+1)) ||
				strings.Contains(got, "did not find") {
				t.Errorf("%q on line %d: %s", edit, at+1, got)
			}
		}
	}
	if refused < 60 {
		t.Errorf("only %d of the mistakes were refused", refused)
	}
}

func TestOtherFormsOfYAMLAndJSON(t *testing.T) {
	const party = `"characters": [{"name": "\ud83d\ude00 a\/b \\ud83d", "aura": 9}], "steps": ` +
		`[{"test": "Dodge", "ml": 50}]`
	for text, want := range map[string]string{
		`{"$schema": "s.json", ` + party + "}":                                          `😀 a/b \ud83d`,
		"%YAML 1.2\n---\n" + blockStyle:                                                 "Kessa",
		"characters: [{name: Йон, aura: 9}, {name: Ион, aura: 9}]\nsteps: [{grant: 1}]": "Йон",
	} {
		if s, err := Parse("f", []byte(text)); err != nil || s.Characters[0].Name != want {
			t.Errorf("%s: got %+v (%v)", text, s, err)
		}
	}
}
