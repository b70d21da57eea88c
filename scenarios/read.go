// Package scenarios opens scenario and house-rules files, and holds the built-in
// ones. It reads the keys that refer to other parts of a file; package format reads the rest.
package scenarios

import (
	"path/filepath"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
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
	// Foes are scenarios whose foes come before the file's.
	// If no fight names any of them, every fight is against them all.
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
	edits   []*edit
	// hasFight is known before the steps are read.
	hasFight bool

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
	// guestCounts has how many of each foe that was brought in its own file fights.
	guestCounts []source.Node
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
	for _, e := range r.edits {
		r.Edits = append(r.Edits, e.Edit)
	}
	return r.Scenario, nil
}

func (o *Opener) readScenario(file File, changes Changes, replacesFoes bool) (r *reader, err error) {
	name := file.Name
	if name == "-" {
		name = "stdin"
	}
	err = source.Read(name, file.Text, "give it \"characters\" and \"steps\", as the built-in scenarios have",
		func(text *source.Reader, root source.Node) {
			r = newReader(text, changes)
			r.Source = name
			r.Name = name
			r.FoesReplaced = replacesFoes
			r.read(format.Scenario.Open(text, root), func(rules string) (harn.Rules, error) {
				return o.rules(filepath.Dir(file.Name), rules, Changes{
					Values: text.Values, Edits: changes.Edits, Used: changes.Used,
				})
			})
		})
	return r, err
}

func newReader(text *source.Reader, changes Changes) *reader {
	text.Used = changes.Used
	var edits []*edit
	for _, e := range changes.Edits {
		edits = append(edits, &edit{Edit: e})
	}
	return &reader{
		Reader: text, Scenario: &Scenario{Rules: harn.Preview, Endings: slices.Clone(adventure.UsualEndings)},
		changes: changes, edits: edits,
		seats: map[string]int{}, ownGroups: map[string]harn.Group{}, asked: map[int]source.Node{},
		isSet: map[int]bool{},
	}
}

func (r *reader) read(m source.Mapping, findRules func(string) (harn.Rules, error)) {
	r.ReadValues(m, r.changes.Values)
	r.Given = slices.Clip(r.changes.Values)
	r.editTop(m)
	r.Scenario.Values = r.Reader.Values
	r.Branches = format.Scenario.Branches(m)
	r.hasFight = m.At.HasKey("fight")
	format.Scenario.Read(m, r.Scenario)
	r.Rules = readRules(m, r.changes.Edits, findRules)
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
	r.checkEdits()
	if r.IsSound() {
		r.Note(m.Nodes["steps"], r.Check())
	}
}

// include reads part of another scenario, by the same path as any file and with that one's values.
func (r *reader) include(file File, read func(source.Mapping)) {
	own, first := r.Reader, true
	defer func() { r.Reader = own }()
	own.Note(source.Node{},
		source.Read(file.Name, file.Text, "give it \"characters\"", func(other *source.Reader, root source.Node) {
			m := format.Scenario.Open(other, root)
			other.ReadValues(m, r.changes.Values)
			if first { // Any later reading only tries out a repair.
				r.Reader = other
				other.Used = own.Used
				first = false
				read(m)
			} else {
				other.Note(root, fault.Syntax.New("the file is not sound"))
			}
		}))
}
