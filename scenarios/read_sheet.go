package scenarios

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A sheet is a character or a foe, as written.
type sheet struct {
	source.Mapping
	table format.Table[model.Character]
	// name serves if it gives none.
	name string
	// inherited are the skills of the foe that it is like.
	inherited harn.Masteries
	isStock   bool
}

func (r *reader) readSheet(s sheet) model.Character {
	c := model.Character{Name: s.name, Given: s.Given(), Skills: harn.Masteries{}}
	s.table.Read(s.Mapping, &c)
	c.TakeStartingPoints(r.Rules)
	maps.Copy(c.Skills, s.inherited)
	maps.Copy(c.Skills, r.skills(s, c.Name))
	c.Mount = r.mount(s.Mapping)
	if c.Lance && !s.Has("mount") {
		s.Note(s.Nodes["lance"], errLanceOnFoot(c.Name))
	}
	if s.IsSound() { // Otherwise a skill or a weapon may only have been mistyped.
		key, err := c.Fighter().Check(c.Skills)
		s.Note(s.Nodes[key], err)
	}
	return c
}

func errLanceOnFoot(name string) error {
	return fault.CannotAct.New("%s has a lance, which is only for a rider's charge", name).
		Fix("give them a `mount`, or remove this")
}

// mount is nil for none.
func (r *reader) mount(m source.Mapping) *combat.Mount {
	if !m.Has("mount") || m.Nodes["mount"].IsNone() {
		return nil
	}
	mount, ok := source.Scalar(m.Reader, m.Nodes["mount"], arms.FindMount)
	if !ok {
		return nil
	}
	stock := stockSheets()
	beast := stock[slices.IndexFunc(stock, func(s foeSheet) bool { return s.name == mount.Name })]
	horse := r.peek(sheet{Mapping: beast.m, table: format.Foe})
	horse.Role = combat.Foe
	horse.Morale = false
	return &combat.Mount{Mount: mount, Horse: horse.Fighter()}
}

func skillKey(name string) string { return fmt.Sprint(harn.SkillOf(name)) }

// skills reads those that a sheet lists itself.
func (r *reader) skills(s sheet, owner string) harn.Masteries {
	all := harn.Masteries{}
	var bare []harn.Skill
	s.With("skills", func(v source.Node) {
		for _, entry := range s.Entries(v, skillKey) {
			if !entry.IsMapping() && format.IsCharacterKey(entry.Key) {
				s.Note(entry, fault.Misplaced.New("this belongs to the character, and is not a skill").
					Fix("move it out of `skills`, in line with `aura`"))
				continue
			}
			mastery, _ := format.Mastery.Read(s.Reader, entry)
			mastery.Name = entry.Key
			mastery.IsStock = s.isStock && entry.Node.Line > 0
			skill := r.skill(mention{
				at: source.Node{
					Key: "skills", File: entry.File, Line: entry.Line, Edit: entry.Edit, Node: entry.Node,
				},
				name: entry.Key, onSheet: true, cure: "give its group",
			}, mastery.Group)
			all[skill] = mastery
			if skill.IsScored() && !entry.IsMapping() && mastery.ML > 0 {
				bare = append(bare, skill)
			}
		}
	})
	r.readScores(owner, all, bare)
	return all
}

// An attribute's ML is at least that of a score of 4, and a score is at most 30.
const lowestAttributeML, highestScore = 20, 30

// MayBeScore reports whether a bare number beside a skill could be read as a score.
func MayBeScore(skill harn.Skill, n int) bool { return skill.IsScored() && n <= highestScore }

// readScores reads one sheet's attributes in one way. bare has those that are given as plain numbers.
func (r *reader) readScores(owner string, all harn.Masteries, bare []harn.Skill) {
	hasScore, hasML := false, false
	for _, skill := range bare {
		hasScore = hasScore || all[skill].ML < lowestAttributeML
		hasML = hasML || all[skill].ML > highestScore
	}
	for _, skill := range bare {
		m := all[skill]
		switch asML := harn.MLPerScore * m.ML; {
		case m.ML > highestScore:
		case hasScore:
			m.ML, m.WasScore = asML, true
			all[skill] = m
		case hasML:
		default:
			r.note("Is %s's %s %d a score? It is read as an ML, which is a score of %d. For a score of %[3]d, "+
				"write %[5]d; to keep it, {ml: %[3]d}.",
				owner, m.Name, m.ML, m.ML/harn.MLPerScore, asML)
		}
	}
}

// note adds to what every report says of the file.
func (r *reader) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}
