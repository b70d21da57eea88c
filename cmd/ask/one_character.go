package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// takeCharacter fills in what the test leaves out, from one of a party.
func (t *OneTest) takeCharacter(env Env, rules harn.Rules) (notes []string, err error) {
	if err := cmp.Or(required(t.Party != nil, "party", "party.csv"),
		required(t.Circumstances.Skill != "", "skill", "stealth")); err != nil {
		return nil, err
	}
	cast := Cast{Party: t.Party}
	if t.Who != "" {
		cast.Who = []string{t.Who}
	}
	p, err := cast.bringIn(env)
	if err != nil {
		return nil, err
	}
	s, err := scenarios.PartyOf(p.party, rules)
	if err == nil {
		s, err = p.narrow(s)
	}
	if err != nil {
		return nil, fault.In("who", err)
	}
	if len(s.Cast()) > 1 {
		return nil, fault.NotAllowed.New("the party has %d characters", len(s.Cast())).
			Fix("name one, such as %s", names.Quote(s.Cast()[0].Name)).In("who")
	}
	who, c := s.Cast()[0], &t.Circumstances
	skill, err := scenarios.SkillFor(who, c.Skill)
	own := compile.Attempt(who, skill, *cmp.Or(t.Group, new(harn.NoGroup)))
	if _, listed := who.Skills.ML(skill); err != nil || !listed && t.ML == nil {
		return nil, fault.In("skill",
			cmp.Or(err, error(fault.Lacking.New("%s has no ML in %s", who.Name, names.Quote(c.Skill)).
				Fix("check the name, or give %s", fault.Field("ml")))))
	}
	t.ML = cmp.Or(t.ML, &own.ML)
	t.Aura = cmp.Or(t.Aura, &own.Aura)
	c.Points = cmp.Or(c.Points, own.Points)
	c.Sunsign = own.Sunsign
	c.Group = own.Group
	c.Bonus += own.Bonus
	c.Attempt.Policy = own.Policy
	c.Attempt.OnCritical = own.OnCritical
	notes = []string{
		fmt.Sprintf("The character is %s. Their points include any rune pool for this skill, "+
			"and their Fate bonus any attunement.", who.Name),
	}
	c.Modifier += own.Modifier
	if own.Modifier != 0 {
		notes = append(notes, fmt.Sprintf("The modifier includes %+d for their armour.", own.Modifier))
	}
	for _, note := range p.notes {
		if strings.HasPrefix(note, who.Name+":") || !slices.ContainsFunc(s.Characters,
			func(c model.Character) bool { return strings.HasPrefix(note, c.Name+":") }) {
			notes = append(notes, note)
		}
	}
	return notes, nil
}
