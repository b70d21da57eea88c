package scenarios

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

func (r *reader) readParty(m source.Mapping) {
	m.Require("characters", "[{name: Kessa, aura: 12, skills: {Stealth: 70}}]")
	m.With("characters", func(v source.Node) {
		if r.NotEmpty(v); len(r.Characters)+len(r.List(v)) > model.MaxCharacters {
			r.Note(v, fault.PastLimit.New("there are %d, past the limit of %d characters", len(r.Characters)+len(r.List(v)), model.MaxCharacters).
				Fix("split the party between files"))
			return
		}
		m.Each("characters", r.character)
	})
}

func (r *reader) character(v source.Node) {
	m := format.Character.Open(r.Reader, v)
	c := r.editedSheet(m, format.Character, model.WholeParty, fmt.Sprint("Character ", len(r.Characters)+1), nil)
	c.Seat, c.Pools = len(r.Characters), r.pools(m)
	if _, taken := r.seats[names.Fold(c.Name)]; taken {
		r.Note(v, fault.Duplicate.New("there is already a character named %s", names.Quote(c.Name)).
			Fix("give each a name of their own"))
	}
	if given := slices.DeleteFunc(slices.Clone(format.SignKeys), func(key string) bool { return !m.Has(key) }); len(given) > 1 {
		r.Note(m.Nodes[given[1]], fault.Conflict.New("%s each set the sunsign", names.Join(given, "and")).
			Fix("keep one of them"))
	}
	for _, wound := range c.Wounds {
		if !c.Body.Has(wound.Place.Location()) {
			r.Note(m.Nodes["wounds"], fault.Lacking.New("%s has no %s", c.Name, wound.Place.Location()).
				Fix("name a place that a %s has", c.Body))
		}
	}
	r.seats[names.Fold(c.Name)], r.Branches = c.Seat, r.Branches || format.Character.Branches(m)
	r.Characters, r.members = append(r.Characters, c), append(r.members, m)
}

func (r *reader) pools(m source.Mapping) (all []model.Pool) {
	m.Each("pools", func(v source.Node) {
		if len(all) == harn.MaxPools {
			r.Note(v, fault.PastLimit.New("this is past the limit of %d pools for a character", harn.MaxPools).
				Fix("merge or remove some"))
			return
		}
		all = append(all, r.pool(v))
	})
	return all
}

// sheet reads the keys of a character or a foe, whose skills are laid over any that they inherit.
func (r *reader) sheet(m source.Mapping, table format.Table[model.Character], name string, inherited harn.Masteries) model.Character {
	c := model.Character{Name: name, Skills: harn.Masteries{}}
	table.Read(m, &c)
	if c.OwnPoints = m.Has("fate_points"); !c.OwnPoints {
		c.Points, _ = r.Rules.Starting.For(c.Age.Text, c.Folk.Text) // Check refuses an unknown word.
	}
	maps.Copy(c.Skills, inherited)
	m.With("skills", func(v source.Node) {
		for _, entry := range m.Entries(v, skillKey) {
			r.mastery(m.Reader, &c, entry)
		}
	})
	if m.IsSound() { // Otherwise a skill or a weapon may only have been mistyped.
		key, err := c.Fighter().Check(c.Skills)
		m.Note(m.Nodes[key], err)
	}
	return c
}

func skillKey(name string) string { return fmt.Sprint(harn.SkillOf(name)) }

// lowestAttributeML is that of a score of 4. Nobody has less, so a lower number is a score.
const lowestAttributeML = 20

// IsScore reports whether a bare number beside a skill is read as a score.
func IsScore(skill harn.Skill, n int) bool { return skill.IsScored() && n < lowestAttributeML }

func (r *reader) mastery(text *source.Reader, c *model.Character, v source.Node) {
	if !v.IsMapping() && format.IsCharacterKey(v.Key) {
		text.Note(v, fault.Misplaced.New("this belongs to the character, and is not a skill").
			Fix("move it out of `skills`, in line with `aura`"))
		return
	}
	mastery, _ := format.Mastery.Read(text, v)
	at := source.Node{Key: "skills", File: v.File, Line: v.Line, Edit: v.Edit}
	skill := r.skill(mention{at: at, name: v.Key, onSheet: true, cure: fmt.Sprintf("give its group, as in {ml: %d, group: GROUP}", mastery.ML)}, mastery.Group)
	if mastery.Name = v.Key; !v.IsMapping() && IsScore(skill, mastery.ML) {
		mastery.ML, mastery.WasScore = harn.MLPerScore*mastery.ML, mastery.ML > 0
	}
	c.Skills[skill] = mastery
}

func (r *reader) pool(v source.Node) (p model.Pool) {
	m := format.Pool.Open(r.Reader, v)
	format.Pool.Read(m, &p)
	m.Each("skills", func(v source.Node) {
		if name, ok := r.Text(v); ok {
			skill := r.skill(mention{at: v, name: name, cure: "list it under the character's skills with its group"}, harn.NoGroup)
			p.Skills, r.specialities = append(p.Skills, skill), append(r.specialities, speciality{v, name, model.Who{len(r.Characters)}, true})
		}
	})
	return p
}

// SkillFor reads the name of a skill to be tested, and refuses a near miss of one of a character's specialities.
func SkillFor(c model.Character, name string) (harn.Skill, error) {
	skill, err := harn.ParseSkill(name)
	if near := specialityTypos(c.Skills)(skill); near != "" {
		err = fault.Ambiguous.New("%s is nearly %s, which %s has", names.Quote(name), names.Quote(near), c.Name).
			Fix("spell the two alike")
	}
	return skill, err
}
