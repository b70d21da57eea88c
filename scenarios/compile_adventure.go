package scenarios

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// Adventure compiles the scenario for its party to play together.
func (s *Scenario) Adventure() *adventure.Adventure {
	a := &adventure.Adventure{Sessions: s.Sessions, Shared: s.PartyPool, Marks: s.Marks, Endings: s.Endings, Goal: s.Goal}
	party := slices.Clone(s.Characters)
	for seat := range party {
		c := &party[seat]
		c.Attunement = new(c.attunement())
		m := &adventure.Member{Start: c.start(), Ends: s.Rules.Recovery.Ends(c.Points), Fate: c.fightFate(s.Rules)}
		m.Fighter, _ = c.fighter(false)
		a.Party, a.FateOn[seat] = append(a.Party, m), *cmp.Or(c.FateOn, new(melee.UsualUses))
	}
	a.Steps = adventureCompiler{a, party, s.Rules}.steps(s.Steps, nil)
	return a
}

type adventureCompiler struct {
	*adventure.Adventure
	party []Character
	rules harn.Rules
}

func (a adventureCompiler) steps(steps []Step, parent *adventure.Step) (compiled []*adventure.Step) {
	for i := range steps {
		compiled = append(compiled, a.step(&steps[i], parent))
	}
	return compiled
}

func (a adventureCompiler) step(from *Step, parent *adventure.Step) *adventure.Step {
	step := &adventure.Step{ID: len(a.All), Line: from.Line, Times: from.Times, Kind: from.Kind, Label: from.Label, Flow: from.Flow, Parent: parent}
	if parent != nil {
		step.Depth = parent.Depth + 1
	}
	var keepBack [adventure.MaxParty]uint8
	for seat := range a.party {
		c := &a.party[seat]
		if !from.Who.Includes(*c) || !slices.Contains(kindKeys[from.Kind], "who") {
			continue
		}
		step.Seats = append(step.Seats, seat)
		keep, given := from.KeepBack[seat]
		if from.Kind == harn.KindTest {
			step.Takers = append(append(step.Takers, make([]adventure.Taker, seat-len(step.Takers))...), a.taker(c, from))
			keep += c.KeepBack * harn.OneIf(!given)
		}
		keepBack[seat] = uint8(keep)
	}
	if from.Kind >= harn.KindGrant && from.Kind <= harn.KindAstromancy {
		step.Gift = new(from.gift())
	}
	a.All, a.KeepBack, a.FightFateOn = append(a.All, step), append(a.KeepBack, keepBack), append(a.FightFateOn, from.FateOn)
	branches := map[string]*[]*adventure.Step{"else": &step.Else, "steps": &step.Body, "on_win": &step.OnWin, "on_fail": &step.OnFail}
	for _, key := range from.Written {
		*branches[key] = a.steps(*from.branch(key), step)
	}
	return step
}

func (a adventureCompiler) taker(c *Character, step *Step) adventure.Taker {
	t := adventure.Taker{
		Action: c.test(step, a.rules), ML: c.ML(step), Zones: melee.Impairing(step.Skill, c.group(step)),
		Policy: *cmp.Or(step.Policy, &c.Policy), OnCritical: c.OnCritical,
	}
	t.Sum = t.ML + step.Modifier - a.Party[c.Seat].Encumbrance()*harn.OneIf(melee.Encumbers(step.Skill))
	for i := 0; step.Helpers != nil && i < len(a.party); i++ {
		helper := &a.party[i]
		ml, lists := helper.listed(step.Skill)
		t.Helpers = append(t.Helpers, adventure.Help(ml, t.ML)*harn.OneIf(lists && helper != c && step.Helpers.Includes(*helper)))
	}
	return t
}

// meleeSkill is Melee, or else the highest of its specialities.
func (c *Character) meleeSkill() (best harn.Skill, has bool) {
	general := harn.SkillOf(melee.SkillNames[melee.Melee])
	if _, has := c.Skills[general]; has {
		return general, true
	}
	best = general
	for skill, m := range c.Skills {
		if general.Covers(skill) && (!has || cmp.Or(m.ML-c.Skills[best].ML, cmp.Compare(best.Speciality, skill.Speciality)) > 0) {
			best, has = skill, true
		}
	}
	return best, has
}

func (c *Character) fightSkill(which melee.Skill) harn.Skill {
	if which == melee.Melee {
		skill, _ := c.meleeSkill()
		return skill
	}
	return harn.SkillOf(melee.SkillNames[which])
}

// fighter also names the skills, and "armour", for which defaults stand in.
func (c *Character) fighter(morale bool) (f melee.Fighter, defaults []string) {
	f = melee.Fighter{Name: c.Name, Shield: c.Shield, OwnEncumbrance: c.Encumbrance, Defence: c.Defence, Morale: *cmp.Or(c.Morale, &morale)}
	for which := range melee.Skills {
		mastery, has := c.Skills[c.fightSkill(which)]
		if f.MLs[which] = mastery.ML; !has && melee.DefaultMLs[which] > 0 {
			f.MLs[which], defaults = melee.DefaultMLs[which], append(defaults, melee.SkillNames[which])
		}
	}
	if c.Armour == nil {
		f.Armour, _ = melee.FindArmour(melee.Clothing) // It is one of the game's.
		defaults = append(defaults, "armour")
	}
	override(&f.Armour, c.Armour)
	override(&f.Weapon, c.Weapon)
	return f, defaults
}

// Fighter gives a character's figures in a fight, and names the skills, and "armour", for which defaults stand in.
func (c *Character) Fighter() (melee.Fighter, []string) { return c.fighter(false) }

// Fighter is [Character.Fighter] for one who tests morale, and treats nobody.
func (f *Foe) Fighter() (melee.Fighter, []string) {
	fighter, defaults := f.fighter(true)
	return fighter, slices.DeleteFunc(defaults, func(name string) bool { return name == melee.SkillNames[melee.Physician] })
}

func (c *Character) fightFate(rules harn.Rules) *melee.Fate {
	if c.Policy == harn.Never {
		return nil
	}
	f := &melee.Fate{FatedWinsTies: rules.FatedWinsTies}
	for which := range melee.FatedSkills {
		skill := c.fightSkill(which)
		f.Actions[which] = c.test(&Step{Skill: skill, UsualGroup: skill.Group()}, rules)
	}
	return f
}

// MostUsable is a number of points that a character can never hold more than, the party's included, or else the most that can be kept back.
func (s *Scenario) MostUsable(c Character) int {
	gives := slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Kind == harn.KindGrant || step.Kind == harn.KindAstromancy })
	if gives || s.Rules.Earn.UpTo > 0 || s.Sessions > 1 && s.Rules.Recovery != (harn.Recovery{}) {
		return harn.MaxPoints
	}
	return min(c.start().Usable(harn.PoolSet{true, true, true})+s.PartyPool, harn.MaxPoints)
}
