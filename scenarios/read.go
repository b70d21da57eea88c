package scenarios

import (
	"math"
	"strings"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/names"
)

// Version is the newest version of the file format.
const Version = 1

var (
	scenarioKeys = []string{"version", "name", "rules", "sessions", "scoring", "characters", "steps", "expect", "$schema"}
	scoringKeys  = []string{"extra_star", "lost_star", "critical_failure", "leftover_point"}
	expectKeys   = []string{"who", "metric", "at_most", "at_least"}
)

// Parse reads a scenario. It never touches a file, so the rules cannot be a
// path. source names the text in faults, which are returned as [fault.List].
func Parse(source string, data []byte) (*Scenario, error) { return parse(source, data, Edition) }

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
}

func parse(source string, data []byte, findRules func(string) (harn.Rules, error)) (s *Scenario, err error) {
	err = readFile(source, data, "give it \"characters\" and \"steps\", as the built-in scenarios have", func(r *reader, root value) {
		s = &Scenario{Source: source, Name: source, Rules: harn.Preview, Sessions: 1}
		whole := scenarioReader{reader: r, Scenario: s, seats: map[string]int{}, ownGroups: map[string]harn.Group{}}
		whole.read(r.mapping(root, scenarioKeys), findRules)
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
		if version, ok := scalar(peek, entry, ParseNumber); ok && version > Version {
			r.fail(entry, "the file is version %v, and this fateroll reads up to version %d; install a newer fateroll", version, Version)
			return false
		}
		scalar(r, entry, Range{1, Version}.Whole)
	}
	return true
}

func (r *scenarioReader) read(m mapping, findRules func(string) (harn.Rules, error)) {
	set(m, "name", &r.Name, parseName)
	set(m, "sessions", &r.Sessions, SessionsRange.Whole)
	m.with("rules", func(v value) { r.Rules = r.rules(v, findRules) })
	m.with("scoring", func(v value) {
		scoring, s := r.mapping(v, scoringKeys), &r.Scoring
		for i, weight := range []*float64{&s.ExtraStar, &s.LostStar, &s.CriticalFailure, &s.LeftoverPoint} {
			set(scoring, scoringKeys[i], weight, WeightRange.Decimal)
		}
	})

	m.require("characters", "[{name: Kessa, aura: 12, skills: {Stealth: 70}}]")
	m.require("steps", "[{test: Stealth}]")
	for _, key := range []string{"characters", "steps"} {
		m.with(key, func(v value) {
			if n := len(r.list(v)); n == 0 {
				r.fail(v, "the list is empty; add at least one")
			} else if key == "characters" && n > MaxCharacters {
				r.fail(v, "there are %d, past the limit of %d characters; split the party between files", n, MaxCharacters)
				delete(m.values, key)
			}
		})
	}
	m.each("characters", r.character)
	var places []value
	m.each("steps", func(v value) {
		r.Steps, places = append(r.Steps, r.step(v)), append(places, v)
	})
	r.recogniseSkills()
	r.checkSpecialities()
	for i := 0; i < len(r.Steps) && !r.stopped(); i++ {
		r.checkTest(&r.Steps[i], places[i])
	}
	m.each("expect", r.expectation)
	r.note(m.values["steps"], r.CheckLength())
}

// who reads a name or a list of names.
func (r *scenarioReader) who(m mapping) Who {
	if !m.has("who") {
		return nil
	}
	who, everyone, items := Who{}, false, 0
	m.each("who", func(v value) {
		items++
		name, ok := r.text(v)
		folded := names.Fold(name)
		seat, known := r.seats[folded]
		switch {
		case known:
			who = append(who, seat)
		case folded == "everyone" || folded == "all":
			everyone = true
		case ok && strings.Contains(name, ","):
			r.fail(v, "%s is not one character; put a list of names in square brackets, as in [%s]", names.Quote(name), name)
		case ok && len(r.Characters) > 0:
			_, err := r.seatOf(name)
			r.note(v, err)
		}
	})
	if items == 0 {
		r.fail(m.values["who"], "the list is empty; name someone, or remove the key to mean everyone")
	}
	if everyone {
		return nil
	}
	return who
}

func (r *scenarioReader) expectation(v value) {
	m := r.mapping(v, expectKeys)
	m.require("metric", "ran_dry")
	if !m.has("at_least") {
		m.require("at_most", "25%")
	}
	who, bounded := r.who(m), metric.Count
	if set(m, "metric", &bounded, ParseMetric); bounded == metric.Count {
		return
	}
	if bounded.Is(metric.Party) && who != nil {
		r.fail(m.values["who"], "%s is about the whole party; remove \"who\", or use a metric of one character", bounded)
	}
	limit := func(text string) (float64, error) { return parseLimit(bounded, text) }
	lowest, highest := math.Inf(-1), math.Inf(1)
	set(m, "at_least", &lowest, limit)
	set(m, "at_most", &highest, limit)
	if lowest > highest {
		r.fail(v, "nothing is at least %v and at most %v; swap them", lowest, highest)
	}
	for _, b := range []Bound{{bounded, AtLeast, lowest}, {bounded, AtMost, highest}} {
		if !math.IsInf(b.Limit, 0) {
			r.Expect = append(r.Expect, Expectation{b, who, v.line})
		}
	}
}
