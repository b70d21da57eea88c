package scenarios

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// Version is the newest version of the file format.
const Version = 1

var (
	scenarioKeys = []string{"version", "name", "rules", "sessions", "scoring", "characters", "steps", "expect", "$schema", "values", "goal", "party_pool", "foes"}
	scoringKeys  = []string{"extra_star", "lost_star", "critical_failure", "leftover_point"}
	expectKeys   = []string{"who", "metric", "at_most", "at_least"}
)

// Parse reads a scenario. It never touches a file, so the rules cannot be a
// path. source names the text in faults, which are returned as [fault.List].
func Parse(source string, data []byte) (*Scenario, error) {
	return (&Opener{Sealed: true}).parse(File{Name: source, Text: data}, Changes{})
}

type scenarioReader struct {
	*reader
	*Scenario
	seats map[string]int
	// ownGroups has the groups that the file gives its own skills, by base name; NoGroup where it gives several.
	ownGroups map[string]harn.Group
	ownSkills []string
	// mentions are skills to be recognised once the whole file has been read.
	mentions []mention
	// specialities are those that tests and pools name, to be held against the characters' own.
	specialities []speciality
	adventureReader
}

func (o *Opener) parse(file File, changes Changes) (s *Scenario, err error) {
	source := file.Name
	if source == "-" {
		source = "stdin"
	}
	err = readFile(source, file.Text, changes, "give it \"characters\" and \"steps\", as the built-in scenarios have", func(r *reader, root value) {
		s = &Scenario{Source: source, Name: source, Rules: harn.Preview, Sessions: 1}
		whole := scenarioReader{reader: r, Scenario: s, seats: map[string]int{}, ownGroups: map[string]harn.Group{}}
		whole.read(r.mapping(root, scenarioKeys), func(name string) (harn.Rules, error) {
			return o.rules(filepath.Dir(file.Name), name, Changes{Values: s.Values, Used: changes.Used})
		})
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// versionIsKnown looks at the version first: in a newer file, other faults would only mislead.
func (r *reader) versionIsKnown(root value) bool {
	peek := &reader{}
	for _, entry := range peek.entries(root, names.Keyword, 0) {
		if names.Keyword(entry.key) != "version" {
			continue
		}
		if version, ok := scalar(peek, entry, typed.ParseNumber); ok && version > Version {
			r.fail(entry, "the file is version %v, and this fateroll reads up to version %d; install a newer fateroll", version, Version)
			return false
		}
		scalar(r, entry, typed.Between(1, Version).Whole)
	}
	return true
}

func (r *scenarioReader) read(m mapping, findRules func(string) (harn.Rules, error)) {
	r.readValues(m)
	r.Values = r.values
	set(m, "name", &r.Name, parseName)
	set(m, "sessions", &r.Sessions, SessionsRange.Whole)
	m.with("rules", func(v value) { r.Rules = r.rules(v, findRules) })
	m.with("scoring", func(v value) {
		scoring, s := r.mapping(v, scoringKeys), &r.Scoring
		for i, weight := range []*float64{&s.ExtraStar, &s.LostStar, &s.CriticalFailure, &s.LeftoverPoint} {
			set(scoring, scoringKeys[i], weight, WeightRange.Decimal)
		}
	})

	m.require("steps", "[{test: Stealth}]")
	m.with("steps", r.notEmpty)
	if r.changes.Party == nil {
		r.readParty(m)
	}
	for _, file := range r.changes.Party {
		r.readPartyOf(file)
	}
	r.readAdventureTop(m)
	r.Steps = r.steps(m, "steps")
	r.recogniseSkills()
	r.checkSpecialities()
	r.checkSteps(r.Steps, nil)
	r.checkAdventure(m)
	m.each("expect", r.expectation)
	if len(r.faults) == 0 {
		r.note(m.values["steps"], r.Check())
	}
}

func (r *reader) notEmpty(v value) {
	if len(r.list(v)) == 0 {
		r.fail(v, "the list is empty; add at least one")
	}
}

func (r *scenarioReader) readParty(m mapping) {
	m.require("characters", "[{name: Kessa, aura: 12, skills: {Stealth: 70}}]")
	m.with("characters", func(v value) {
		if r.notEmpty(v); len(r.Characters)+len(r.list(v)) > MaxCharacters {
			r.fail(v, "there are %d, past the limit of %d characters; split the party between files", len(r.Characters)+len(r.list(v)), MaxCharacters)
			return
		}
		m.each("characters", r.character)
	})
}

// readPartyOf reads the characters of another scenario, with that one's values.
func (r *scenarioReader) readPartyOf(file File) {
	own, values := r.file, r.values
	defer func() { r.file, r.values = own, values }()
	r.file = file.Name
	text, err := DecodeText(file.Name, file.Text)
	if !r.note(value{}, err) {
		return
	}
	if root, ok := r.root(bracketSkills(forParser(text)), "give it \"characters\""); ok {
		m := r.mapping(root, scenarioKeys)
		r.readValues(m)
		r.readParty(m)
	}
}

// who reads a name or a list of names. Where some picks are allowed, it may be one of those instead.
func (r *scenarioReader) who(m mapping, key string, picks ...adventure.Pick) (who Who, pick adventure.Pick) {
	if !m.has(key) {
		return nil, pick
	}
	who, everyone, items := Who{}, false, len(r.list(m.values[key]))
	m.each(key, func(v value) {
		name, ok := r.text(v)
		seat, known := r.seats[names.Fold(name)]
		switch word := adventure.Pick(names.Find(name, adventure.PickNames)); {
		case known:
			who = append(who, seat)
		case word == adventure.Everyone || names.Fold(name) == "all":
			everyone = true
		case word > 0 && !slices.Contains(picks, word):
			r.fail(v, "%s cannot be used here; name the characters", names.Quote(name))
		case word > 0 && items > 1:
			r.fail(v, "%s cannot be part of a list; give it alone, or name the characters", names.Quote(name))
		case word > 0:
			everyone, pick, r.IsAdventure = true, word, true
		case ok && strings.Contains(name, ","):
			r.fail(v, "%s is not one character; put a list of names in square brackets, as in [%s]", names.Quote(name), name)
		case ok && len(r.Characters) > 0:
			_, err := r.seatOf(name)
			r.note(v, err)
		}
	})
	if items == 0 {
		r.fail(m.values[key], "the list is empty; name someone, or remove the key")
	}
	if everyone {
		return nil, pick
	}
	return who, pick
}

func (r *scenarioReader) expectation(v value) {
	m := r.mapping(v, expectKeys)
	m.require("metric", "ran_dry")
	if !m.has("at_least") {
		m.require("at_most", "25%")
	}
	who, _ := r.who(m, "who")
	bounded := metric.Count
	if set(m, "metric", &bounded, metric.ParseName); bounded == metric.Count {
		return
	}
	if bounded.Is(metric.Party) && who != nil {
		r.fail(m.values["who"], "%s is about the whole party; remove \"who\", or use a metric of one character", bounded)
	}
	r.note(m.values["metric"], r.Offers(bounded))
	limit := func(text string) (float64, error) { return metric.ParseLimit(bounded, text) }
	lowest, highest := math.Inf(-1), math.Inf(1)
	set(m, "at_least", &lowest, limit)
	set(m, "at_most", &highest, limit)
	if lowest > highest {
		r.fail(v, "nothing is at least %v and at most %v; swap them", lowest, highest)
	}
	for _, b := range []metric.Bound{{Metric: bounded, Relation: metric.AtLeast, Limit: lowest}, {Metric: bounded, Relation: metric.AtMost, Limit: highest}} {
		if !math.IsInf(b.Limit, 0) {
			r.Expect = append(r.Expect, Expectation{b, who, v.line})
		}
	}
}
