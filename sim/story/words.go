package story

import "github.com/fateroll/fateroll/sim/harn/combat"

var deedWords = [...]string{
	combat.Rises: "gets up", combat.Rearms: "takes up their weapon", combat.DrawsWeapon: "gives up shooting",
	combat.Loads: "loads",
	combat.Waits: "waits", combat.Flees: "gets away", combat.Yields: "yields", combat.Falls: "falls prone",
	combat.Drops:         "drops their weapon",
	combat.ShakesOffStun: "is no longer stunned", combat.ComesRound: "comes round",
	combat.StaysDown: "does not come round",
	combat.WardsOff:  "wards off the attack, and cuts back at the head", combat.ShieldStops: "takes it on the shield",
	combat.IsDown:     "is down, and out of play",
	combat.CoverStops: "is sheltered by their cover",
	combat.IsUnaware:  "is taken unawares, and will not defend in the first round",
	combat.Breaks:     "is broken, and will try to get away", combat.IsCornered: "is cornered, and cannot get away",
	combat.IsCaught:       "fails to get away, and has their back to the enemy",
	combat.ClosesIn:       "gets in close, where the shorter weapon has the better of it",
	combat.TakesAdvantage: "has earned an advantage", combat.IsThrown: "is thrown from the saddle",
}

var purposeWords = [...]string{
	combat.ForShock: "Shock", combat.ForReroll: "Shock, to come round",
	combat.ForMorale: "Initiative, to keep their nerve",
	combat.ForStun:   "Shock, to shake off the stun", combat.ForStumble: "Agility, to keep their feet",
	combat.ForFumble:      "Dexterity, to keep their grip",
	combat.ForKeepingSeat: "Riding, to keep their seat", combat.ForKick: "Riding, to make the horse kick",
	combat.ForClosing: "Initiative, to attack on arriving", combat.ForGettingAway: "their chance to get away",
	combat.ForSurprise:  "Awareness, against surprise",
	combat.ForStanching: "Physician", combat.ForBloodLoss: "Strength, for blood loss",
	combat.ForCourse:    "their Healing Base",
	combat.ForTreatment: "Physician", combat.ForGrimWound: "Shock, for a grim wound",
	combat.ForHealing: "their Healing Base", combat.ForBlood: "Endurance, to regain blood",
}

var harmWords = [...]string{
	combat.Unshocked: "fights off the shock", combat.Stun: "is stunned", combat.Incapacitation: "is incapacitated",
	combat.Unconsciousness: "is knocked unconscious",
}

// CauseWords say what someone died of, by cause.
var CauseWords = [...]string{
	combat.OfTheBlow: "the blow itself", combat.BleedingDespiteHealer: "bleeding, despite a healer",
	combat.BleedingUntreated: "bleeding, with nobody to treat it",
	combat.FinishedOff:       "the victors' knives", combat.OfShock: "shock, in the hours after",
	combat.OfTheWound: "a grim wound, in the days after", combat.OfInfection: "infection",
}

// OrdersWords say what one who has some orders is to do.
var OrdersWords = [...]string{
	combat.ToFight: "fight", combat.StayBack: "stay back", combat.Escape: "escape",
	combat.Subdue: "take the enemy alive",
}

// EndingWords say how a fight ended.
var EndingWords = [...]string{
	combat.FoesFell: "won: every foe fell or yielded", combat.FoesFled: "won: some foes fled",
	combat.PartyFell: "lost: the party fell",
	combat.PartyFled: "lost: some fled", combat.TimeRanOut: "lost: the rounds ran out",
	combat.Stalemate: "lost: nobody could reach or hurt anybody",
}

func pick(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}
