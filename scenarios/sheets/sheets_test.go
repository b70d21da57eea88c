package sheets

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
)

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func read(text string, asFoes bool) (p Party, err error) {
	pack, err := Read(scenarios.File{Name: "f", Text: []byte(text)}, asFoes)
	if err != nil {
		return p, err
	}
	err = p.Add("f", pack.Playable())
	p.Notes = append(p.Notes, pack.Notes...)
	return p, err
}

func imported(text string) (Party, error) { return read(text, false) }

// gist has a sheet's figures on one line.
func gist(s *Sheet) string {
	points := "-"
	if s.Points != nil {
		points = fmt.Sprint(*s.Points)
	}
	line := fmt.Sprint(s.Name, " ", s.Aura, " ", s.Sunsign, " ", points, " ", s.Weapon, "/", s.Shield, "/",
		s.Armour, " ", s.Pools)
	for _, skill := range s.Skills {
		line += fmt.Sprintf(" %s=%d", skill.Name, skill.ML)
	}
	return line
}

func TestEachKindOfFileIsCarriedAcross(t *testing.T) {
	for name, want := range map[string]struct{ gist, note string }{
		"party.csv": {
			"Kessa 12 Tai 3 Shortsword//Quilted Coat [] Melee=60 Stealth=70 Strength=50; " +
				"Bórin 9 Hîrin-Táræl - Handaxe/Round/Mail Byrnie [] Melee=76 Strength=70", "left out: Player",
		},
		"current.json": {
			"Ysolde 16 Skôrus 4 Broadsword/Round/ [{2 Melee}] Agility=65 Perception=50 Melee=46 Dodge=24 Language " +
				"(Hârnic)=70 Healing (talent)=35", "armour of no known material is left out: Cowl",
		},
		"older.json": {"Tam 11 Ládo-Ùlándus - // [] Skiing=40", "there is no weapon"},
		"third.json": {
			"Orla 10 Nadái - Spear// [] Endurance=70 Shock=65 Spear=72 Axe=90 Melee (Axes)=90 Melee (Spear)=72 Melee " +
				"(Handaxe)=90 Melee=72", "HârnMaster 3's numbers",
		},
	} {
		p, err := imported(sample(t, name))
		var got []string
		for _, s := range p.Sheets {
			got = append(got, gist(s))
		}
		if strings.Join(got, "; ") != want.gist || !strings.Contains(strings.Join(p.AllNotes(), " "), want.note) {
			t.Errorf("%s: got %q, with notes %q (%v)", name, got, p.AllNotes(), err)
		}
	}
}

func TestASpreadsheetAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	clean := sample(t, "party.csv")
	want, _ := imported(clean)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	var turned strings.Builder
	lines := strings.Split(strings.TrimSpace(clean), "\n")
	for i := range strings.Count(lines[0], ",") + 1 {
		fmt.Fprintf(&turned, "%s,%s,%s\n", strings.Split(lines[0], ",")[i], strings.Split(lines[1], ",")[i],
			strings.Split(lines[2], ",")[i])
	}
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + edit("\n", "\r\n"), "semicolons": edit(",", ";"), "tabs": edit(",", "\t"),
		"down the side":    turned.String(),
		"a title and gaps": "Our party,,\n\n," + edit("\n", ",,\n,,\n,"), "spellings": edit("FP", "Fate points",
			"Armour", "ARMOR", "Tai", " tai ", "70", "070", "Hîrin-Táræl", "hir-tar"),
	} {
		if got, err := imported(text); err != nil || !bytes.Equal(got.Scenario(), want.Scenario()) {
			t.Errorf("%s: %v\n%s", name, err, got.Scenario())
		}
	}
}

var badFiles = map[string]string{
	"Name,Aura,AURA\nA,9,10":                  "two headings",
	"Name,Aura,Melee\nA,9,70/55":              "f:2: column C: Melee: \"70/55\" is more than one number",
	"Name,Aura\nA,9\na,10":                    "f:3: there is already a character",
	"Name,Aura\nB\xf3rin,9":                   "f:2: this is not Unicode",
	"Name,Aura,Stelth\nA,9,40":                "did you mean",
	"Name,Aura,Int\nA,9,40":                   "could be Initiative, Intrigue or Reasoning",
	"PK\x03\x04":                              "workbook",
	`{"name": "Sword", "type": "weapongear"}`: "not an actor",
	`{"name": "A", "items": []}`:              "no Aura",
	"{\"name\": \"A\",\n\"items\": [":         "f:2: this JSON is damaged",
}

func TestWhatIsAmbiguousIsRefused(t *testing.T) {
	for text, want := range badFiles {
		if _, err := imported(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := imported(strings.Repeat(" ", MaxTextBytes+1)); !strings.Contains(fmt.Sprint(err), "past the limit") {
		t.Errorf("a huge file: %v", err)
	}
}

func TestARowOfTotalsIsNoCharacter(t *testing.T) {
	if p, err := imported("Name,Aura\nA,9\nB,8\nTotal,17"); err != nil || len(p.Sheets) != 2 || len(p.Notes) != 1 {
		t.Errorf("%d characters, with notes %q (%v)", len(p.Sheets), p.Notes, err)
	}
}

func TestNamesStayTextInTheScenario(t *testing.T) {
	for _, name := range []string{"null", "007", "a: b # c", "*x", "[y]", "$5", "- it's", "{z}", "~", "best"} {
		p, err := imported("Name;Aura\n" + name + ";9")
		s, parseErr := scenarios.Parse("f", p.Scenario())
		if err := errors.Join(err, parseErr); err != nil || s.Characters[0].Name != name {
			t.Errorf("%q: %v", name, err)
		}
	}
}

// Whatever is imported runs as it stands, and whatever is refused is refused with a place.
func FuzzImport(f *testing.F) {
	for _, name := range []string{"party.csv", "current.json", "older.json", "third.json"} {
		f.Add(sample(f, name))
	}
	for text := range badFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := imported(text)
		if err != nil {
			if faults := fault.All(err); faults[0].File != "f" {
				t.Fatalf("no place: %v", err)
			}
			return
		}
		s, err := scenarios.Parse("f", p.Scenario())
		if err != nil || len(s.Characters) != max(1, len(p.Side(false))) {
			t.Fatalf("%v in\n%s", err, p.Scenario())
		}
		for i, sheet := range p.Side(false) {
			if c := s.Characters[i]; c.Name != sheet.Name || c.Aura != sheet.Aura ||
				len(c.Skills) != len(sheet.Skills) {
				t.Fatalf("%s came back as %+v", gist(sheet), c)
			}
		}
	})
}
