package names

import "testing"

func TestFold(t *testing.T) {
	for name, want := range map[string]string{
		" TÁRÆL\u00a0": "tarael", "Hi\u0302rin–Tai": "hirin-tai", "Melee   (Swords)": "melee (swords)",
		"\ufeffＴａｉ": "tai", "Kessa’s": "kessa's",
	} {
		if got := Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
	if Fold("ガ") == Fold("カ") {
		t.Error("different letters of another script were folded together")
	}
}

func TestPickSuggests(t *testing.T) {
	known := []string{"never", "critical-failures", "always"}
	if i, err := Pick[int]("policy", "Critical Failures", known); i != 1 || err != nil {
		t.Errorf("got %d, %v", i, err)
	}
	for word, want := range map[string]string{
		"alwyas": `unknown policy "alwyas"; did you mean "always"?`,
		"crit":   `unknown policy "crit"; did you mean "critical-failures"?`,
		"\x1bx":  `unknown policy "\x1bx"; use never, critical-failures or always`,
	} {
		if _, err := Pick[int]("policy", word, known); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
