package scenarios

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

const clean = `rules: {base: published, long_shots: false}
characters:
  - name: Kessa
    aura: 12
    sunsign: Táræl
    policy: critical-failures
    skills: {Melee (Swords): 70}
steps:
  - {test: Melee (Swords), who: Kessa, modifier: -10, against: 60, stakes: 0.5}
  - {test: Melee (Swords), who: Kessa, modifier: -10, against: 60, stakes: 2}
expect:
  - {metric: ran_dry, at_most: 0.07}
`

func TestFilesAsPeopleSaveThemReadAsCleanOnes(t *testing.T) {
	want, err := Parse("f", []byte(clean))
	if err != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": edit("\n", "\r\n"), "CR": edit("\n", "\r"), "UTF-16": utf16,
		"a closing document marker": clean + "---\n",
		"no-break spaces":           edit(" ", "\u00a0"),

		"numbers": edit("70", "070", "12", "+12", "-10", "−10", "60", `"60.0"`, "0.5", ".5", "0.07", "7 %"),
		"words": edit("Táræl", "TARAEL", "critical-failures", "Critical Failures", "false", "No",
			"published", "Published"),
		"keys":  edit("aura", "Aura", "long_shots", "long-shots", "at_most", "At Most"),
		"names": edit("who: Kessa", "who: [' kessa']", "{Melee (Swords)", "{melee(swords)"),
		"a merge": edit("- {test: Melee (Swords), who: Kessa, modifier: -10, against: 60, stakes: 0.5}",
			"- &a {test: Melee (Swords), who: Kessa, modifier: -10, against: 60, stakes: 0.5}",
			"{test: Melee (Swords), who: Kessa, modifier: -10, against: 60, stakes: 2}", "{<<: *a, stakes: 2}"),
	} {
		got, err := Parse("f", []byte(text))
		if err == nil && name == "names" {
			// A mastery keeps its name as typed, so only that may differ.
			for skill, mastery := range got.Characters[0].Skills {
				mastery.Name = want.Characters[0].Skills[skill].Name
				got.Characters[0].Skills[skill] = mastery
			}
		}
		for i := 0; err == nil && i < len(got.Steps); i++ {
			got.Steps[i].Column = want.Steps[i].Column
		}
		if !reflect.DeepEqual(got, want) || text == clean {
			t.Errorf("%s: got %+v (%v)", name, got, err)
		}
	}
}

// badFiles pairs an edit of the clean file with the start of the fault that it must cause.
var badFiles = []struct{ from, to, want string }{
	{"aura: 12", "arua: 12", `f:4: characters: unknown key "arua"; did you mean "aura"?`},
	{"aura: 12", "aura: 12\n    Aura: 13", "f:5: Aura: this is already given on line 4"},
	{"aura: 12", "aura:", `f:4: aura: the value is empty; give one, as in "aura: 12"`},
	{"aura: 12", "aura: 12.5", `f:4: aura: "12.5" is not a whole number`},
	{"aura: 12", "aura: 0x0c", `f:4: aura: "0x0c" is not a number`},
	{"aura: 12", "aura: 31", `f:4: aura: "31" is out of range`},
	{"aura: 12", "aura: [12]", "f:4: aura: this takes a single value"},
	{"    aura: 12\n", "", `f:3: characters: "aura" is missing`},
	{"aura: 12", "aura: 12\n    birthday: 8 Kelen", "f:5: birthday: sunsign and birthday each set"},
	{"aura: 12", "aura: 12\n    pools: [{points: 6}]", `f:5: points: "6" is out of range`},
	{
		"aura: 12", "aura: 12\n    pools: [{points: 1}, {points: 1}, {points: 1}, {points: 1}]",
		"f:5: pools: this is past the limit of 3",
	},
	{
		"aura: 12", "aura: 12\n    pools: [{points: 1, skills: [Mellee]}]",
		`f:5: skills: unknown skill "Mellee"; did you mean "Melee"?`,
	},
	{"stakes: 2", "times: 1.000", `f:10: times: "1.000" could mean 1 or 1000`},
	{"stakes: 2", "stakes: 0,5", `f:10: steps: "5" has no value`},
	{"stakes: 2", "stakes: .nan", `f:10: stakes: ".nan" is not a number`},
	{"stakes: 2", "stakes: -1", `f:10: stakes: "-1" is out of range`},
	{"stakes: 2", "policy: optimal", "f:10: policy: optimal plans a whole campaign"},
	{"stakes: 2", "grant: 1", "f:10: steps: one step cannot be both test and grant"},
	{"stakes: 2", "will: 40", `f:10: will: this does not apply to a "test" step`},
	{"against: 60, stakes: 2", "ties: lose", `f:10: steps: "against" is missing`},
	{"stakes: 2", "times: 100000", "f:8: steps: Kessa takes 100001 steps"},
	{"{Melee (Swords): 70}", "{Melee (Axes): 70}", `f:9: test: no ML in "Melee (Swords)" for Kessa`},
	{"name: Kessa", "name: Kess", `f:9: who: unknown character "Kessa"; did you mean "Kess"?`},
	{"steps:", "  - {name: KESSA, aura: 9}\nsteps:", "f:8: characters: there is already a character named"},
	{
		"steps:", strings.Repeat("  - {aura: 9}\n", 100) + "steps:",
		"f:2: characters: there are 101, past the limit of 100",
	},
	{"0.07", "7", "f:12: at_most: ran_dry is a probability"},
	{"ran_dry, at_most: 0.07", "wins, at_most: 7%", "f:12: at_most: wins is a mean"},
	{"rules:", "version: 2\nfuture: true\nrules:", "f:1: version: the file is version 2"},
	{"{base: published, long_shots: false}", "../secret.yaml", `f:1: rules: unknown rule set "../secret.yaml"`},
	{"long_shots: false", "lose_point_on: [CS]", `f:1: lose_point_on: "CS" cannot be listed`},
	{"    aura", "\taura", "f:4: the line is indented with a tab"},
	{"rules:", "```yaml\nrules:", "f:1: the line is a Markdown fence"},
	{"aura: 12", "aura: 12: 3", "f:4: this line has a colon too many"},
	{"Táræl", "T\xe1r\xe6l", "f:5: this is not Unicode text"},
	{"Táræl", "Tar\x07", "f:5: the line has an invisible control character"},
	{"(Swords): 70}", "(Swords): 70", "f:7: a { on this line is not closed"},
	{
		"{test: Melee (Swords)", "{ml: 9, test: Melee (Sword)",
		`f:9: test: "Melee (Sword)" is nearly "Melee (Swords)", which Kessa has`,
	},
	{
		"{test: Melee (Swords)", "{ml: 9, test: Stealth (-10)",
		`f:9: test: "Stealth (-10)" has a number where a speciality belongs`,
	},
	{
		"aura: 12", "aura: 12\n    pools: [{points: 1, skills: [Melee (Sowrds)]}]",
		`f:5: skills: "Melee (Sowrds)" is nearly "Melee (Swords)"`,
	},
	{"(Swords): 70}", "(Swords): 70, Stelth: 40}", `f:7: skills: unknown skill "Stelth"; did you mean "Stealth"?`},
	{"(Swords): 70}", "(Swords): 70, fate_points: 3}", "f:7: fate_points: this belongs to the character"},
	{
		"{test: Melee (Swords)", "{ml: 9, test: Laráni",
		`f:9: test: unknown skill "Laráni"; if it is your own, add its ` + "`group`" +
			` to the step. The groups are nature,`,
	},
	{
		"who: Kessa", "who: Kessa, Tam",
		`f:9: steps: "Tam" stands alone after "who"; put a list in square brackets, as in "who: [Kessa, Tam]"`,
	},
	{
		"expect:", "  - grant: 1\n    who: Kessa, Tam\nexpect:",
		`f:12: who: "Kessa, Tam" is not one character; put a list of names in square brackets`,
	},
	{"stakes: 2", "if: alarm", `f:10: if: no step sets the mark "alarm"; add a step`},
	{
		"expect:", "  - {mark: alarm, if: alram}\nexpect:",
		`f:11: if: no step sets the mark "alram"; did you mean "alarm"?`,
	},
	{
		"expect:", "  - {if: Wolf.captured, fight: Wolf, allies: Guard}\nexpect:",
		`f:11: if: no step sets the mark "Wolf.captured"; a fight sets Wolf.taken, Wolf.fled and Wolf.dead`,
	},
	{"expect:", "goal: escaped\nexpect:", `f:11: goal: no step can reach the ending "escaped"`},
	{"expect:", "  - end: a\n  - end: b\ngoal: b\nexpect:", `f:13: goal: no step can reach the ending "b"`},
	{"expect:", "  - {fatigue: 5, who: losers}\nexpect:", "f:11: who: there are losers only after a test"},
	{
		"stakes: 2", "times: $gaurds}\nvalues: {guards: 3",
		"f:10: times: there is no value $gaurds; did you mean $guards?",
	},
	{"stakes: 2", "chance: 30", `f:10: chance: "30" is not a chance`},
	{
		"expect:", "  - {scene: s, times: 1000, steps: [{test: Will, ml: 9, tries: 100}]}\nexpect:",
		"f:11: with every loop and try played out, the longest path is past the limit",
	},
	{"expect:", "  - fight: Guard\nexpect:", "f:11: fight: Kessa has no weapon"},
	{"expect:", "  - fight: {Gaurd: 2}\nexpect:", `f:11: fight: unknown foe "Gaurd"; did you mean "Guard"?`},
	{"expect:", "  - hurt: 2d6\nexpect:", `f:11: hurt: "2d6" is not an impact`},
	{"aura: 12", "aura: 12\n    weapon: Shortbow", `f:5: weapon: "Shortbow" is a missile weapon`},
	{"critical-failures", "optimal\n    keep_back: 1", "f:6: policy: optimal"},
	{"long_shots: false", "fate_roll: {S: {reroll: true, raise: 1}}", "f:1: raise: a row cannot both reroll and raise"},
	{"long_shots: false", "fate_roll: {S: {}}, lose_point_on: []", "f:1: lose_point_on: this and fate_roll both"},
	{"long_shots: false", "recovery: {die: 6, up_to: 3}", "f:1: up_to: this belongs to the other kind"},
	{
		"long_shots: false}\ncharacters:\n  - name: Kessa",
		"starting_points: {folk: {Sinái: -2}}}\ncharacters:\n  - folk: Sinaj\n    name: Kessa",
		`f:3: the rules' starting_points have no folk "Sinaj"; use Sinái`,
	},
	{"expect:", "  - {mark: gold, by: 100}\nexpect:", `f:11: by: "100" is out of range`},
	{
		"expect:", "  - {mark: gold, by: 50, times: 6, if: gold >= 100}\nexpect:",
		`f:11: if: "gold >= 100" asks past the limit of a mark`,
	},
	{"aura: 12", "aura: 12\n    missile: Longbow", "f:5: missile: Kessa has a Longbow, and no Archery"},
	{
		"(Swords): 70}", "(Swords): 70, Archery: 40}\n    missile: Longbow 150",
		"f:8: missile: Kessa cannot draw a Longbow 150",
	},
	{
		"aura: 12", "aura: 12\n    wears: [Mail Cowel]",
		`f:5: wears: unknown article "Mail Cowel"; the nearest are Mail Cowl`,
	},
	{
		"expect:", "foes: [{name: W, like: Wolf,\n  armour: Gambeson}]\nexpect:",
		"f:12: armour: W has the body of a dog, which no suit fits",
	},
	{"aura: 12", "aura: 12\n    wounds: [S4e thorax]", "f:5: wounds: a wound of level 4 is grievous"},
	{
		"expect:", "  - heal: 7\nexpect:",
		`f:11: steps: "heal" is not a key here; to let wounds heal between steps, add a step such as "rest: 7"`,
	},
	{"expect:", "---\nexpect:", "f:12: a second document"},
	{clean, "# nothing\n", "f:1: the file is empty"},
	{clean, clean + strings.Repeat("#", source.MaxBytes), "f: the file is past the limit of 1 MiB"},
}

func TestFaultsGiveThePlaceAndTheCause(t *testing.T) {
	for _, c := range badFiles {
		_, err := Parse("f", []byte(strings.Replace(clean, c.from, c.to, 1)))
		if !strings.HasPrefix(fmt.Sprint(err), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.to, err, c.want)
		}
	}
}

func TestAliasesCannotMultiplyTheWork(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("steps:\n- &m0 {grant: 1}\n")
	for i := range 30 {
		fmt.Fprintf(&bomb, "- &m%d {<<: [*m%d, *m%[2]d, *m%[2]d]}\n", i+1, i)
	}
	for _, text := range []string{bomb.String(), "steps: [&a {<<: *a}]"} {
		if _, err := Parse("f", []byte("characters: [{aura: 9}]\n"+text)); !regexp.MustCompile("alias|circle|itself").
			MatchString(fmt.Sprint(err)) {
			t.Errorf("got %v", err)
		}
	}
}

var goTypes = regexp.MustCompile(`\b(yaml|scenarios|harn|strconv)\.[A-Z]|%!`)

func FuzzParse(f *testing.F) {
	for _, name := range BuiltinNames {
		text, _ := BuiltinText(name)
		f.Add(text)
	}
	for _, c := range badFiles[:len(badFiles)-1] {
		f.Add([]byte(strings.Replace(clean, c.from, c.to, 1)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("f", data)
		_, rulesErr := ParseRules("f", data)
		for _, err := range []error{err, rulesErr} {
			if _, placed := errors.AsType[fault.List](err); err != nil &&
				(!placed || goTypes.MatchString(err.Error()) && !goTypes.Match(data)) {
				t.Fatalf("a poor message: %v", err)
			}
		}
		if err == nil && !s.Solvable() {
			if a := compile.Adventure(s); len(a.All) > adventure.MaxSteps ||
				len(a.Party) > adventure.MaxParty || a.Effort() < 1 {
				t.Fatalf("%s passes a limit", s.Name)
			}
			return
		}
		for i := 0; err == nil && i < len(s.Characters); i++ {
			if c := compile.Campaign(s, s.Characters[i]); c.Effort() > model.MaxSteps ||
				c.Space().MaxPoints > format.PointsRange.Highest {
				t.Fatalf("%s passes a limit", c.Name)
			}
		}
	})
}

func TestOneSheetsAttributesAreReadInOneWay(t *testing.T) {
	// Each has the ML of Strength. The last could be either, so the report asks.
	for skills, want := range map[string]int{
		"Strength: 22, Agility: 9": 110, "Strength: 30, Will: 12": 150, "Strength: 25, Agility: 60": 25,
		"Strength: 12, Agility: 60":      60,
		"Strength: {ml: 22}, Agility: 9": 22, "Strength: 22": 22,
	} {
		s, err := Parse("f",
			[]byte("characters: [{aura: 9, weapon: Club, skills: {"+skills+"}}]\nsteps: [{fight: Guard}]"))
		if err != nil || s.Characters[0].Fighter().MLs[combat.Strength] != want ||
			(s.Notes != nil) != (skills == "Strength: 22") {
			t.Errorf("%s: want %d (%v)", skills, want, err)
		}
	}
}

func TestAnArticleListedTwiceCountsOnce(t *testing.T) {
	armour := func(wears string) arms.Armour {
		s, err := Parse("f",
			[]byte("characters: [{aura: 9, weapon: Club, wears: ["+wears+"]}]\nsteps: [{fight: Guard}]"))
		if err != nil {
			t.Fatal(err)
		}
		return s.Characters[0].Fighter().Armour
	}
	if armour("Mail Vest, mail vest") != armour("Mail Vest") ||
		armour("Mail Vest, Padded Vest") == armour("Mail Vest") {
		t.Error("only another article should add to the first")
	}
}

func TestWhatAFileLeavesInDoubtIsNotPassedOver(t *testing.T) {
	const party = "characters: [{aura: 9, skills: {Stealth: 50}}]\nsteps: "
	s, err := Parse("f", []byte(party+"[{test: Stealth, on_win: [{end: rich}]}]"))
	if err != nil || !s.GoalUnclear || s.NeedsGoal(metric.Goal) == nil {
		t.Errorf("an ending that follows a win leaves the goal clear (%v)", err)
	}
	s, err = Parse("f", []byte(party+"[{if: alarm, end: caught}, {mark: alarm}]"))
	if err != nil || !strings.Contains(fmt.Sprint(s.Notes), "alarm") {
		t.Errorf("nothing is said of a mark that is set too late (%v)", err)
	}
	if _, err := Parse("f", []byte(party+"[{fight: {}}]")); err == nil {
		t.Error("a fight against nobody is read")
	}
}
