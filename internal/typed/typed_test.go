package typed

import "testing"

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{"70": 70, "070": 70, "+10": 10, "−20": -20, "60.0": 60} {
		if got, err := Between(-100, 100).Whole(text); got != want || err != nil {
			t.Errorf("%q is %d (%v)", text, got, err)
		}
	}
	for _, text := range []string{"", "0x0c", "1.000", "12.5", "NaN", "101", "60+10"} {
		if got, err := Between(-100, 100).Whole(text); err == nil {
			t.Errorf("%q is read as %d", text, got)
		}
	}
}
