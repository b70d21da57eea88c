package scenarios

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

func (r *reader) readParty(m source.Mapping) {
	m.Require("characters", "[{name: Kessa, aura: 12, skills: {Stealth: 70}}]")
	m.With("characters", func(v source.Node) {
		r.NotEmpty(v)
		if len(r.Characters)+len(r.List(v)) > model.MaxCharacters {
			r.Note(v, fault.PastLimit.New("there are %d, past the limit of %d characters",
				len(r.Characters)+len(r.List(v)), model.MaxCharacters).
				Fix("split the party between files"))
			return
		}
		m.Each("characters", r.character)
	})
}

func (r *reader) character(v source.Node) {
	m := format.Character.Open(r.Reader, v)
	s := sheet{Mapping: m, table: format.Character, name: fmt.Sprint("Character ", len(r.Characters)+1)}
	m.With("name", func(v source.Node) { s.name = v.Value })
	r.editSheet(s, combat.Character)
	c := r.readSheet(s)
	c.Seat = len(r.Characters)
	c.Pools = r.pools(m)
	if _, taken := r.seats[names.Fold(c.Name)]; taken {
		r.Note(v, fault.Duplicate.New("there is already a character named %s", names.Quote(c.Name)).
			Fix("give each a name of their own"))
	}
	if given := slices.DeleteFunc(slices.Clone(format.SignKeys),
		func(key string) bool { return !m.Has(key) }); len(given) > 1 {
		r.Note(m.Nodes[given[1]], fault.Conflict.New("%s each set the sunsign", names.Join(given, "and")).
			Fix("keep one of them"))
	}
	for _, wound := range c.Wounds {
		if !c.Body.Has(wound.Place.Location()) {
			r.Note(m.Nodes["wounds"], fault.Lacking.New("%s has no %s", c.Name, wound.Place.Location()).
				Fix("name a place that a %s has", c.Body))
		}
	}
	r.seats[names.Fold(c.Name)] = c.Seat
	r.Branches = r.Branches || format.Character.Branches(m)
	r.Characters = append(r.Characters, c)
	r.members = append(r.members, m)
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

func (r *reader) pool(v source.Node) (p model.Pool) {
	m := format.Pool.Open(r.Reader, v)
	format.Pool.Read(m, &p)
	m.Each("skills", func(v source.Node) {
		if name, ok := r.Text(v); ok {
			skill := r.skill(mention{at: v, name: name, cure: "list it under the character's skills with its group"},
				harn.NoGroup)
			p.Skills = append(p.Skills, skill)
			r.specialities = append(r.specialities, speciality{v, name, model.Who{len(r.Characters)}, true})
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
