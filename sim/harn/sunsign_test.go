package harn

import (
	"fmt"
	"strings"
	"testing"
)

func TestSunsignsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		" TAI ": "Tai", "tarael": "Táræl", "Ta\u0301ræl": "Táræl", "Hir-Tar": "Hîrin-Táræl",
		"tarael – hirin": "Hîrin-Táræl",
		"Ulandus/Lado":   "Ládo-Ùlándus", "none": "none",
	} {
		if got, err := ParseSunsign(text); err != nil || got.String() != want {
			t.Errorf("%q is %v (%v), want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "ta", "tai-tai", "tai-lado", "hir-tar-tai", "leo"} {
		if got, err := ParseSunsign(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestBirthdays(t *testing.T) {
	for text, want := range map[string]string{
		"1 Nuzyael": "Ládo", "2 Nuzyael": "Ládo-Ùlándus", "5 Núzyæl": "Ládo-Ùlándus", "6 nuz": "Ùlándus",
		"30 Navek": "Masâra-Ládo", "Kelen 8": "Fenéri", "8th of Kelen, 720 TR": "Fenéri", "08 Kelen": "Fenéri",
		"15 Nólus 677": "Áhnù", "677/4/15": "Áhnù", "677-4-15": "Áhnù", "677.105": "Áhnù", "15/4/677": "Áhnù",
		"TR 677.095": "Fenéri-Áhnù",
	} {
		if got, err := ParseBirthday(text); err != nil || got.Name != want {
			t.Errorf("%q is %v (%v), want %s", text, got, err, want)
		}
	}
	if cusp, _ := ParseBirthday("5 Agrazhar"); cusp.Modifiers != [6]int{-5, 5, 15, 10, 0, -10} {
		t.Errorf("5 Agrazhar has %v", cusp.Modifiers)
	}
	for _, text := range []string{
		"31 Kelen", "0 Kelen", "8 May", "Kelen", "8/3", "4/5/677", "12/4/15", "677.4", "677.15", "677.361", "677/13/1",
	} {
		if got, err := ParseBirthday(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestEveryCuspHasFourDaysOfTheYear(t *testing.T) {
	days := map[string]int{}
	for date := range DaysInYear {
		sign, err := ParseBirthday(dateName(date))
		if err != nil {
			t.Fatal(err)
		}
		days[sign.Name]++
	}
	for _, cusp := range Cusps() {
		if days[cusp.Name] != 4 {
			t.Errorf("%s has %d days", cusp, days[cusp.Name])
		}
	}
}

func TestEverySignsModifiersCancelOut(t *testing.T) {
	for _, sign := range Sunsigns {
		for g := range 3 {
			if sign.Modifiers[g] != -sign.Modifiers[g+3] {
				t.Errorf("%s: %s and %s are not opposite", sign, MundaneGroups[g], MundaneGroups[g+3])
			}
		}
	}
}

func TestSkillGroups(t *testing.T) {
	for name, want := range map[string]Group{
		"Melee (Swords)": Combat, "melee(swords)": Combat, "PVARISM": Esoterica, "Aura": Esoterica,
		"Healing": Attribute, "Skiing": NoGroup,
		"Healing (Talent)": Esoterica, "Elemental Bolt": Esoterica, "Sling": Combat, "Language: Hârnic": Social,
		"Script: Lakise": Lore,
	} {
		if got := SkillOf(name).Group(); got != want {
			t.Errorf("%s is in %q, want %q", name, got, want)
		}
	}
	if message := fmt.Sprint(UnknownSkill("Lockcarft", nil, "")); !strings.Contains(message, `"Lockcraft"`) {
		t.Errorf("no suggestion in %s", message)
	}
}
