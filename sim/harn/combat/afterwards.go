package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// afterwards brings the party round after a fight or a hurt, and stops its bleeding.
// outsider is one who will help with that, or nil.
func (t *Trial) afterwards(outsider *Unit) {
	for _, u := range t.Party {
		u.Review()
		if u.stunned() {
			u.shock = unshocked
		}
	}
	for _, u := range t.Party {
		if u.shock == incapacitated && u.Lives() {
			t.TurnTo(u, comingRound)
			t.shockReroll(u)
		}
	}
	for _, patient := range t.Party {
		if patient.bleeding != 0 && patient.Lives() {
			t.TurnTo(patient, beingTended)
			healer := t.BestHealer(OnBleeding, outsider, func(u *Unit) bool {
				return u.InPlay() && u.shock == unshocked && (!u.maimed || u == patient)
			})
			t.Stanch(patient, healer, patient.bleeding)
		}
	}
	for _, u := range t.Party {
		if !u.Lives() {
			continue
		}
		if u.shock == unconscious || u.lostBlood && u.Blood >= faintingBlood && u.shock != failedReroll {
			t.TurnTo(u, waking)
			t.shockReroll(u)
		}
		if u.isOut() {
			u.Down, u.WasDown = true, true
			Emit(t, Did{u, IsDown})
		}
	}
}

// NewPhysician is an outsider of that ML, or nil for none.
func NewPhysician(ml *int) *Unit {
	if ml == nil {
		return nil
	}
	f := &Fighter{Name: "The physician"}
	f.MLs[Physician] = *ml
	return NewUnit(f, f.Name)
}

// Unfated is the use of a test on which Fate cannot be called.
const Unfated = UseCount

// BestHealer finds the one most likely to succeed, among the able and any outsider: the first if equal.
// It may be nobody.
func (t *Trial) BestHealer(use Use, outsider *Unit, able func(*Unit) bool) (best *Unit) {
	highest := math.MinInt
	consider := func(u *Unit) {
		net := u.Net(Physician)
		skill := harn.D100 * net
		if t.canPay(u, use, Physician) && u.Fate.Tests[Physician].Allows(net, harn.F) {
			skill += (harn.D100 - harn.EML(net)) * u.fateChance(Physician)
		}
		if skill > highest {
			best, highest = u, skill
		}
	}
	for _, u := range t.Party {
		if able(u) {
			consider(u)
		}
	}
	if outsider != nil && able(outsider) {
		consider(outsider)
	}
	return best
}

// So many blood points call for a Shock reroll, and so many kill.
const faintingBlood, fatalBlood = 2, 4

// bloodLoss is the points lost on a test of Strength.
func bloodLoss(l harn.Level) uint8 { return uint8(harn.CS - min(l, harn.CS)) }

// Stanch treats some bleeding places until they stop, or the patient dies. healer may be nil.
func (t *Trial) Stanch(patient, healer *Unit, bleeding arms.Places) {
	if healer == nil {
		t.Kill(patient, BleedingUntreated)
		return
	}
	// Blood lost now weakens the patient only once it has stopped, which matters if they treat themselves.
	skill := healer.Net(Physician)
	var lastFailed arms.Places
	for bleeding != 0 {
		others := bleeding.Count() - 1
		for place := range bleeding.All() {
			Emit(t, Tended{patient, healer, place})
			sum := skill - 10*others
			if place.Part().Paired {
				sum += 20
			}
			if lastFailed.Has(place) {
				sum += 10
			}
			care := t.FateOnFailure(FateRequest{healer, OnBleeding, Physician, t.Test(healer, ForStanching, sum)})
			lastFailed &^= arms.Only(place)
			if care == harn.F {
				lastFailed |= arms.Only(place)
			}
			if care < harn.CS && !t.bleed(patient) {
				return
			}
			if care.Succeeds() {
				bleeding &^= arms.Only(place)
			}
		}
	}
}

// bleed costs a patient some blood, and reports whether they live.
func (t *Trial) bleed(u *Unit) bool {
	kills := func(l harn.Level) bool { return u.Blood+bloodLoss(l) >= fatalBlood }
	roll := t.Test(u, ForBloodLoss, u.MLs[Strength])
	lost := bloodLoss(t.FateIfItSaves(FateRequest{u, OnBleeding, Strength, roll}, kills))
	u.Blood += lost
	u.lostBlood = u.lostBlood || lost > 0
	Emit(t, Bled{u, int(u.Blood)})
	if u.Blood >= fatalBlood {
		t.Kill(u, BleedingDespiteHealer)
	}
	return u.Lives()
}
