package scenarios

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
)

var (
	characterKeys = append([]string{
		"name", "aura", "sunsign", "birthday", "sunsign_modifiers", "fate_points",
		"policy", "on_critical", "attunement", "skills", "bonuses", "pools", "age", "folk", "keep_back", "fate_on",
	}, armsKeys...)
	masteryKeys  = []string{"ml", "group"}
	poolKeys     = []string{"points", "skills", "groups"}
	modifierKeys = harn.GroupNames[:len(harn.MundaneGroups)]
	// bonusKeys are in the order of Character.Bonuses.
	bonusKeys = append([]string{"all"}, harn.GroupNames...)
)

func (r *scenarioReader) character(v value) {
	m, seat := r.mapping(v, characterKeys), len(r.Characters)
	c := Character{Name: fmt.Sprint("Character ", seat+1), Seat: seat}
	set(m, "name", &c.Name, parseName)
	if _, taken := r.seats[names.Fold(c.Name)]; taken {
		r.fail(v, "there is already a character named %s; give each a name of their own", names.Quote(c.Name))
	}
	r.seats[names.Fold(c.Name)] = seat

	m.require("aura", "12")
	set(m, "aura", &c.Aura, AuraRange.Whole)
	c.Age, c.Folk, c.OwnPoints = m.word("age"), m.word("folk"), m.has("fate_points")
	c.Points, _ = r.Rules.Starting.For(c.Age.Text, c.Folk.Text) // Check refuses an unknown word.
	set(m, "fate_points", &c.Points, PointsRange.Whole)
	set(m, "keep_back", &c.KeepBack, PointsRange.Whole)
	c.Arms = r.arms(m)
	c.FateOn, r.IsAdventure = r.uses(m), r.IsAdventure || m.has("keep_back")
	r.members = append(r.members, m)
	set(m, "policy", &c.Policy, ParsePolicy)
	set(m, "on_critical", &c.OnCritical, ParseOnCritical)
	c.Sunsign = readSunsign(m)
	r.skills(m, &c)
	c.Attunement = optional(m, "attunement", AttunementRange.Whole)
	m.with("bonuses", func(v value) { r.modifiers(v, bonusKeys, c.Bonuses[:]) })
	m.each("pools", func(v value) {
		if len(c.Pools) == harn.MaxPools {
			r.fail(v, "this is past the limit of %d pools for a character; merge or remove some", harn.MaxPools)
			return
		}
		c.Pools = append(c.Pools, r.pool(v))
	})
	r.Characters = append(r.Characters, c)
}

func (r *scenarioReader) skills(m mapping, c *Character) {
	c.Skills = map[harn.Skill]Mastery{}
	m.with("skills", func(v value) {
		for _, entry := range r.entries(v, func(name string) string { return fmt.Sprint(harn.SkillOf(name)) }, 0) {
			r.mastery(c, entry)
		}
	})
}

func (m mapping) word(key string) (w Word) {
	if set(m, key, &w.Text, parseName); w.Text != "" {
		w.File, w.Line = m.file, m.values[key].line
	}
	return w
}

func readSunsign(m mapping) (sign harn.Sunsign) {
	given := slices.DeleteFunc([]string{"sunsign", "birthday", "sunsign_modifiers"}, func(key string) bool { return !m.has(key) })
	if len(given) > 1 {
		m.fail(m.values[given[1]], "%s each set the sunsign; keep one of them", names.Join(given, "and"))
	}
	set(m, "sunsign", &sign, harn.ParseSunsign)
	set(m, "birthday", &sign, harn.ParseBirthday)
	m.with("sunsign_modifiers", func(v value) {
		sign.Name = "own modifiers"
		m.modifiers(v, modifierKeys, sign.Modifiers[:])
	})
	return sign
}

func (r *reader) modifiers(v value, keys []string, into []int) {
	m := r.mapping(v, keys)
	for i, key := range keys {
		set(m, key, &into[i], ModifierRange.Whole)
	}
}

// IsCharacterKey reports whether a name is one of a character's keys that could not be a skill too.
func IsCharacterKey(name string) bool {
	return names.Find(name, characterKeys) >= 0 && names.Find(name, []string{"aura", "shield", "weapon", "armour", "defence", "morale"}) < 0
}

func (r *scenarioReader) mastery(c *Character, v value) {
	if IsCharacterKey(v.key) && v.Kind != yaml.MappingNode {
		r.fail(v, "this belongs to the character, and is not a skill; move it out of \"skills\", in line with \"aura\"")
		return
	}
	mastery := Mastery{Name: v.key}
	if v.Kind == yaml.MappingNode {
		m := r.mapping(v, masteryKeys)
		m.require("ml", "40")
		set(m, "ml", &mastery.ML, MLRange.Whole)
		set(m, "group", &mastery.Group, harn.ParseGroup)
	} else {
		mastery.ML, _ = scalar(r.reader, v, MLRange.Whole)
	}
	skill := r.skill(mention{
		at: value{key: "skills", file: v.file, line: v.line}, name: v.key, onSheet: true, cure: fmt.Sprintf("give its group, as in {ml: %d, group: GROUP}", mastery.ML),
	}, mastery.Group)
	c.Skills[skill] = mastery
}

func (r *scenarioReader) pool(v value) (p Pool) {
	m := r.mapping(v, poolKeys)
	m.require("points", "2")
	set(m, "points", &p.Points, PoolRange.Whole)
	m.each("skills", func(v value) {
		if name, ok := r.text(v); ok {
			skill := r.skill(mention{at: v, name: name, cure: "list it under the character's skills with its group"}, harn.NoGroup)
			p.Skills, r.specialities = append(p.Skills, skill), append(r.specialities, speciality{v, name, Who{len(r.Characters)}, true})
		}
	})
	m.each("groups", func(v value) {
		group, _ := scalar(r.reader, v, harn.ParseGroup)
		p.Groups = append(p.Groups, group)
	})
	return p
}
