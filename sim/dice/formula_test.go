package dice

import (
	"math"
	"testing"
)

func TestAFormulasChances(t *testing.T) {
	for _, c := range []struct {
		text  string
		total int
		want  float64
	}{
		{"3d6", 10, 27.0 / 216}, {"4D6 kh3", 18, 21.0 / 1296}, {"4d6dl1", 13, 172.0 / 1296}, {"3d6+4", 7, 1.0 / 216},
		{"2d6kl1", 1, 11.0 / 36}, {"12", 12, 1}, {"d100", 30, 0.71}, {"d6-3", 1, 4.0 / 6},
	} {
		f, err := ParseFormula(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := f.Chances(1, 30)[c.total]; math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s gives %d with chance %v, want %v", c.text, c.total, got, c.want)
		}
	}
	for _, text := range []string{"", "3d", "4d6kh5", "99d6", "3d6x2"} {
		if _, err := ParseFormula(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
