package compile

import (
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// ruleSettings each put one setting of a rule set back as another has it.
var ruleSettings = []func(r *harn.Rules, base harn.Rules){
	func(r *harn.Rules, base harn.Rules) { r.FateML = base.FateML },
	func(r *harn.Rules, base harn.Rules) { r.Recovery = base.Recovery },
	func(r *harn.Rules, base harn.Rules) { r.FatedWinsTies = base.FatedWinsTies },
	func(r *harn.Rules, base harn.Rules) { r.AttributeTests = base.AttributeTests },
	func(r *harn.Rules, base harn.Rules) { r.SignTable = base.SignTable },
	func(r *harn.Rules, base harn.Rules) { r.SignScale = base.SignScale },
	func(r *harn.Rules, base harn.Rules) { r.Sunsigns = base.Sunsigns },
	func(r *harn.Rules, base harn.Rules) { r.LongShots = base.LongShots },
	func(r *harn.Rules, base harn.Rules) { r.FateRoll = base.FateRoll },
	func(r *harn.Rules, base harn.Rules) { r.Earn = base.Earn },
	func(r *harn.Rules, base harn.Rules) { r.Starting = base.Starting },
	func(r *harn.Rules, base harn.Rules) { r.CheatDeath = base.CheatDeath },
	func(r *harn.Rules, base harn.Rules) { r.PartyPool = base.PartyPool },
}

// ActingRules gives the rules that some scenarios share, without the changes from their edition that act
// in none of them.
func ActingRules(all []*model.Scenario) harn.Rules {
	acting := all[0].Rules
	prints := make([]Print, len(all))
	for _, restore := range ruleSettings {
		plainer := acting
		restore(&plainer, acting.Edition())
		acts := false
		for i := 0; !acts && !plainer.Equal(acting) && i < len(all); i++ {
			if prints[i] == (Print{}) {
				prints[i] = PrintOf(all[i])
			}
			acts = PrintOf(all[i].With(model.Variant{Rules: &plainer})) != prints[i]
		}
		if !acts {
			acting = plainer
		}
	}
	return acting
}
