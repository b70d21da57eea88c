package melee

import "github.com/fateroll/fateroll/sim/harn"

// fateTables are a character's choices, worked out ahead.
type fateTables struct {
	Fate
	// exchanges is by whether they attack, and by the clash.
	exchanges [2][clashes]exchangeCall
	upshots   [2][clashes]upshot
	skills    [FatedSkills]fatedSkill
	// blows is by the shock before the test, its level, being stunned and a grievous injury.
	blows [16][harn.RolledLevels][2][2]uint8
}

type fatedSkill struct {
	harn.Action
	// effects is by the choice, the test's level, and those of the Fate Roll's d100 and the test's second.
	effects [4][harn.RolledLevels][harn.RolledLevels][harn.RolledLevels]struct{ raise, cost int8 }
}

type exchangeCall struct {
	choice, use, skill uint8
	// raised is by the levels that Fate adds, from the least.
	raised [harn.RolledLevels - harn.MinRaise]upshot
}

func newFateTables(f *Fate) *fateTables {
	t := &fateTables{Fate: *f}
	eachClash(func(c clash, d Defence, attackers harn.Situation) {
		for role, s := range [...]harn.Situation{{Own: attackers.Opponent, Opponent: attackers.Own, Ahead: !attackers.Ahead}, attackers} {
			attacking, call := role == 1, &t.exchanges[role][c]
			use, choice := f.InExchange(d, attacking, s)
			call.use, call.choice, call.skill = uint8(use), uint8(choice), uint8(d.skill(attacking))
			t.upshots[role][c] = upshots[c] | callsOnFate*upshot(harn.OneIf(choice != harn.Pass))
			for i := 0; choice != harn.Pass && i < len(call.raised); i++ {
				o := d.Exchange(attacking, f.FatedWinsTies).Resolve(s, i+harn.MinRaise)
				if call.raised[i] = upshotOf(d, o.Stars-o.LostStars, o.Level, s.Opponent); !attacking {
					call.raised[i] = upshotOf(d, o.LostStars-o.Stars, s.Opponent, o.Level)
				}
			}
		}
	})
	for base := 0; f.On.Has(OnShock) && base < len(t.blows); base++ {
		for i := range harn.RolledLevels * 4 {
			level, stunned, grievous := i/4, i/2%2, i%2
			t.blows[base][level][stunned][grievous] = uint8(OnBlow(f.Actions[Shock].Test.Table, base, harn.Level(level), stunned == 1, grievous == 1))
		}
	}
	for skill := range FatedSkills {
		t.skills[skill].tabulate(f.Actions[skill])
	}
	return t
}

func (t *fatedSkill) tabulate(a harn.Action) {
	t.Action = a
	test := &a.Test
	for _, choice := range []harn.Choice{harn.Keep, harn.Spend} {
		for i := range harn.Level(harn.RolledLevels * harn.RolledLevels * harn.RolledLevels) {
			own, fate, again := i>>4, i>>2&3, i&3
			effect, into := test.Table.Apply(own, choice, harn.FateDice{Fate: test.FateResult(fate), Again: again}), &t.effects[choice][own][fate][again]
			into.raise, into.cost = int8(effect.Raise), int8(effect.Cost)
		}
	}
}
