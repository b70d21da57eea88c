// Package scenarios opens scenario and house-rules files, and holds the built-in
// ones. It reads the keys that refer to other parts of a file; package format reads the rest.
package scenarios

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Scenario is a party, and the steps that it plays in every game session.
type Scenario = model.Scenario

// Changes are made to a file as it is read.
type Changes struct {
	// Values replace the file's own of the same names.
	Values []source.Value
	Edits  []model.Edit
	// Party, if set, are scenarios whose characters replace the file's.
	Party []File
	// Foes are scenarios whose foes come before the file's. If no fight names any of them, every fight is against them all.
	Foes []File
	// Used, if set, gains the folded name of each value that is used.
	Used map[string]bool
}

// Parse reads a scenario. It never touches a file, so the rules cannot be a
// path. name names the text in faults, which are returned as [fault.List].
func Parse(name string, data []byte) (*Scenario, error) {
	return (&Opener{Sealed: true}).parse(File{Name: name, Text: data}, Changes{})
}

// A reader is the state of one reading of a scenario.
type reader struct {
	*source.Reader
	*Scenario
	changes Changes
	seats   map[string]int
	// members are the characters' mappings.
	members []source.Mapping
	// applied says which of the edits have found their place.
	applied []bool

	// ownGroups has the groups that the file gives its own skills, by base name; NoGroup where it gives several.
	ownGroups map[string]harn.Group
	ownSkills []string
	// mentions are skills to be recognised once the whole file has been read.
	mentions []mention
	// specialities are those that tests and pools name, to be held against the characters' own.
	specialities []speciality

	depth, written int
	// marks names them, asked has the first condition on each, and isSet those that some step sets.
	marks []string
	asked map[int]source.Node
	isSet map[int]bool

	foeSheets []foeSheet
	// foughtGuest says that a fight names one of the foes that were brought in.
	foughtGuest bool
}

func (o *Opener) parse(file File, changes Changes) (*Scenario, error) {
	r, err := o.readScenario(file, changes, false)
	if changes.Foes != nil && r != nil && !r.foughtGuest {
		r, err = o.readScenario(file, changes, true)
	}
	if err != nil {
		return nil, err
	}
	if changes.Foes != nil && !r.Has(harn.KindFight) {
		return nil, fault.CannotAct.New("the scenario has no fight for them").
			Fix("leave this out, or pick one that has, such as ambush").In("foes")
	}
	r.Edits, r.Reread = changes.Edits, func(edits []model.Edit) (*Scenario, error) {
		return o.parse(file, Changes{Values: changes.Values, Edits: edits, Party: changes.Party, Foes: changes.Foes})
	}
	return r.Scenario, nil
}

func (o *Opener) readScenario(file File, changes Changes, replacesFoes bool) (r *reader, err error) {
	name := file.Name
	if name == "-" {
		name = "stdin"
	}
	err = source.Read(name, file.Text, "give it \"characters\" and \"steps\", as the built-in scenarios have", func(text *source.Reader, root source.Node) {
		r = newReader(text, changes)
		r.Source, r.Name, r.FoesReplaced = name, name, replacesFoes
		r.read(format.Scenario.Open(text, root), func(rules string) (harn.Rules, error) {
			return o.rules(filepath.Dir(file.Name), rules, Changes{Values: text.Values, Used: changes.Used})
		})
	})
	return r, err
}

func newReader(text *source.Reader, changes Changes) *reader {
	text.Used = changes.Used
	return &reader{
		Reader: text, Scenario: &Scenario{Rules: harn.Preview, Endings: slices.Clone(adventure.UsualEndings)}, changes: changes, applied: make([]bool, len(changes.Edits)),
		seats: map[string]int{}, ownGroups: map[string]harn.Group{}, asked: map[int]source.Node{}, isSet: map[int]bool{},
	}
}

func (r *reader) read(m source.Mapping, findRules func(string) (harn.Rules, error)) {
	r.ReadValues(m, r.changes.Values)
	r.Scenario.Values, r.Given, r.Branches = r.Reader.Values, r.changes.Values, format.Scenario.Branches(m)
	format.Scenario.Read(m, r.Scenario)
	m.With("rules", func(v source.Node) { r.Rules = readRules(r.Reader, v, findRules) })
	m.Require("steps", "[{test: Stealth}]")
	m.With("steps", r.NotEmpty)
	if r.changes.Party == nil {
		r.readParty(m)
	}
	for _, file := range r.changes.Party {
		r.include(file, r.readParty)
	}
	r.readFoes(m)
	for seat, sheet := range r.members {
		r.Characters[seat].Targets = r.targets(sheet)
	}
	r.Steps = r.steps(m, "steps")
	r.recogniseSkills()
	r.checkSpecialities()
	r.checkSteps(r.Steps, nil)
	r.checkFlow(m)
	m.Each("expect", r.expectation)
	r.HasExpectations = r.Expect != nil
	if r.checkEdits(); r.IsSound() {
		r.Note(m.Nodes["steps"], r.Check())
	}
}

// include reads part of another scenario, by the same path as any file and with that one's values.
func (r *reader) include(file File, read func(source.Mapping)) {
	own, first := r.Reader, true
	defer func() { r.Reader = own }()
	own.Note(source.Node{}, source.Read(file.Name, file.Text, "give it \"characters\"", func(other *source.Reader, root source.Node) {
		m := format.Scenario.Open(other, root)
		if other.ReadValues(m, r.changes.Values); first { // Any later reading only tries out a repair.
			r.Reader, other.Used, first = other, own.Used, false
			read(m)
		} else {
			other.Note(root, fault.Syntax.New("the file is not sound"))
		}
	}))
}

// who reads a name or a list of names. Where some picks are allowed, it may be one of those instead.
func (r *reader) who(m source.Mapping, key string, picks ...adventure.Pick) (who model.Who, pick adventure.Pick) {
	if !m.Has(key) {
		return nil, pick
	}
	who, everyone, items := model.Who{}, false, len(r.List(m.Nodes[key]))
	m.Each(key, func(v source.Node) {
		name, ok := r.Text(v)
		seat, known := r.seats[names.Fold(name)]
		switch word := adventure.Pick(names.Find(name, adventure.PickNames)); {
		case known:
			who = append(who, seat)
		case word == adventure.Everyone || names.Fold(name) == "all":
			everyone = true
		case word > 0 && !slices.Contains(picks, word):
			r.Note(v, fault.NotAllowed.New("%s cannot be used here", names.Quote(name)).
				Fix("name the characters"))
		case word > 0 && items > 1:
			r.Note(v, fault.NotAllowed.New("%s cannot be part of a list", names.Quote(name)).
				Fix("give it alone, or name the characters"))
		case word > 0:
			everyone, pick, r.Branches = true, word, true
		case ok && strings.Contains(name, ","):
			r.Note(v, fault.NotAllowed.New("%s is not one character", names.Quote(name)).
				Fix("put a list of names in square brackets").Like("[%s]", name))
		case ok && len(r.Characters) > 0:
			_, err := r.SeatOf(name)
			r.Note(v, err)
		}
	})
	if items == 0 {
		r.Note(m.Nodes[key], fault.Lacking.New("the list is empty").
			Fix("name someone, or remove the key"))
	}
	if everyone {
		return nil, pick
	}
	return who, pick
}

func (r *reader) expectation(v source.Node) {
	m, bounded := format.Expectation.Open(r.Reader, v), metric.Count
	if format.Expectation.Read(m, &bounded); !m.Has("at_least") {
		m.Require("at_most", "25%")
	}
	who, _ := r.who(m, "who")
	if bounded == metric.Count {
		return
	}
	if bounded.Is(metric.Party) && who != nil {
		r.Note(m.Nodes["who"], fault.NotAllowed.New("%s is about the whole party", bounded).
			Fix("remove `who`, or use a metric of one character"))
	}
	r.Note(m.Nodes["metric"], r.Offers(bounded))
	var limits []float64
	for i, key := range []string{"at_least", "at_most"} {
		m.With(key, func(limit source.Node) {
			if x, ok := source.Scalar(r.Reader, limit, func(text string) (float64, error) { return metric.ParseLimit(bounded, text) }); ok {
				bound := metric.Bound{Metric: bounded, Relation: []metric.Relation{metric.AtLeast, metric.AtMost}[i], Limit: x}
				limits, r.Expect = append(limits, x), append(r.Expect, model.Expectation{Bound: bound, Who: who, Line: v.Line})
			}
		})
	}
	if !slices.IsSorted(limits) {
		r.Note(v, fault.Conflict.New("nothing is at least %v and at most %v", limits[0], limits[1]).
			Fix("swap them"))
	}
}
