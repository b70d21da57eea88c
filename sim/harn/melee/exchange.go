package melee

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// A posture is the states that bear on a defence.
const (
	posture     = stunned | prone | disarmed
	postureBits = 3
	postures    = 64 << postureBits
)

// hindrances is added to a defender's nets: by the upright enemies who target them, and by their posture.
var hindrances = func() (all [postures]nets) {
	for i := range all {
		c := stance{state: condition(i) & posture}
		both := stunnedAim*c.has(stunned) - pronePenalty*c.has(prone) - outnumberedPenalty*max(0, i>>postureBits-1)
		all[i] = pack(both-unarmed*c.has(disarmed), both, 0, 0)
	}
	return all
}()

// exchange plays an attack and its defence.
func (f *Fight) exchange(a, d *combatant, p *pair) {
	attackDie, rest := f.dice.Throw(dice.WaysOf(harn.D100 * harn.D100 * harn.Coin)).Die(harn.D100)
	guardDie, rest := rest.Die(harn.D100)
	c := clash(harn.OneIf(attackDie > guardDie))
	if attackDie == guardDie {
		c = p.ahead[rest.Coin()]
	}
	guards := d.nets + p.guards + hindrances[d.threats<<postureBits&(postures-1)|threat(d.state&posture)]
	guardML := uint16(guards >> netMelee)
	if dodge := uint16(guards >> netDodge); int(dodge)-int(guardML) > p.dodgesAbove {
		guardML, c = dodge, c|dodgeBit
	}
	attack := roll{a.aimWith(netMelee, p.strike), attackDie}
	guard := roll{aims[guardML%aimCount], guardDie}
	c += attack.grade(attackDie)<<attackShift + guard.grade(guardDie)<<defenceShift

	// Dice decide these branches, so the CPU often guesses them wrong. The commonest sequel has one to itself.
	u := p.upshots[c%counterBit] | f.told
	if u&unusual != 0 {
		f.sequel(a, d, p, c, attack, guard)
	} else if u&attackLands != 0 {
		f.blow(p.blows, d, u.stars())
	}
}

// sequel plays all that comes of an exchange.
func (f *Fight) sequel(a, d *combatant, p *pair, c clash, attack, guard roll) {
	u := p.upshots[c%counterBit]
	if f.Log != nil {
		f.tellExchange(a, d, defenceOf(c|p.armedBit), attack, guard)
	}
	if u&callsOnFate != 0 {
		caller, r, attacking := a, attack, 1
		if a.side == Foes {
			caller, r, attacking = d, guard, 0
		}
		call := &caller.fate.exchanges[attacking][(c|p.armedBit)%clashes]
		u = call.raised[f.callOnFate(caller, Skill(call.skill), Use(call.use), harn.Choice(call.choice), r)-harn.MinRaise]
	}
	if f.Log != nil {
		f.tellHit(a, d, u)
	}
	if u&attackLands != 0 {
		f.blow(p.blows, d, u.stars())
	} else if u&counterLands != 0 {
		f.blow(d.pairs[a.index].blows, a, -u.stars())
	}
	if u&attackerBlunders != 0 {
		f.mishap(a, mishapOf(false, attack.die+1))
	}
	if u&defenderBlunders != 0 {
		f.mishap(d, mishapOf(c&dodgeBit != 0, guard.die+1))
	}
	if u&bonusAttack != 0 && p.bonus != nil && !d.is(prone|disarmed) && d.lastBonus != uint16(f.round) {
		if d.lastBonus = uint16(f.round); f.Log != nil {
			f.Log.Tell("bonus attack", d.Name, nil, "%s has earned a bonus attack.", d.Name)
		}
		f.exchange(d, a, d.pairs[a.index].bonus)
	}
}

var mishapRules = [4]struct {
	what   string
	net    uint8
	result condition
}{stumble: {"Agility, for a stumble", netFooting, prone}, fumble: {"Dexterity, for a fumble", netGrip, disarmed}}

func (f *Fight) mishap(c *combatant, m mishap) {
	if c.is(inactive) || f.over() {
		return
	}
	rule := &mishapRules[m&3]
	r := roll{c.aimWith(rule.net, 0), f.dice.Below(harn.D100)}
	if f.become(c, c.state|rule.result.when(harn.OneIf(!r.Succeeds()))); f.Log != nil {
		f.tellMishap(c, rule.what, r)
	}
}
