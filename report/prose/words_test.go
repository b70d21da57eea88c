package prose

import (
	"slices"
	"testing"
)

func TestNumbersAreNotRoundedIntoCertainty(t *testing.T) {
	got := []string{
		Percent(0), Percent(1e-9), Percent(0.99999), Percent(1), Signed(-1e-9, 2), Signed(0.125, 2),
		Count(1234567, "trial"),
	}
	if want := []string{"0.0%", "<0.1%", ">99.9%", "100.0%", "0.00", "+0.13", "1,234,567 trials"}; !slices.Equal(got,
		want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
