package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Afterwards brings the party round after a fight or a hurt, and stops its
// bleeding. outsider is one who will help with that, or nil.
func (t *Trial) Afterwards(outsider *Unit) {
	for _, u := range t.Party {
		u.state &= out | incapacitated
		for unfelt := u.untreated &^ u.felt; unfelt != 0; unfelt &= unfelt - 1 {
			u.note(unfelt.First(), Minor, true)
		}
	}
	for _, u := range t.Party {
		if u.is(incapacitated) && u.Lives() {
			t.TurnTo(u, comingRound)
			t.shockReroll(u, incapacitated)
		}
	}
	for _, patient := range t.Party {
		if patient.bleeding != 0 && patient.Lives() {
			t.TurnTo(patient, beingTended)
			t.Stanch(patient, t.BestHealer(OnBleeding, outsider, func(u *Unit) bool {
				return u.InPlay() && (!u.is(out) || u == patient && u.state&out == maimed)
			}), patient.bleeding)
		}
	}
	for _, u := range t.Party {
		if u.is(unconscious) && u.Lives() {
			t.TurnTo(u, waking)
			t.shockReroll(u, unconscious)
		}
		if u.is(out) && u.Lives() {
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
	return &Unit{Fighter: f, Label: f.Name}
}

// Unfated is the use of a test on which Fate cannot be called.
const Unfated = UseCount

// BestHealer finds the one most likely to succeed, among the able and any outsider: the first if equal. It may be nobody.
func (t *Trial) BestHealer(use Use, outsider *Unit, able func(*Unit) bool) (best *Unit) {
	highest := math.MinInt
	consider := func(u *Unit) {
		net := u.Net(Physician)
		skill := harn.D100 * net
		if t.May(Plea{u, use, Physician, Roll{Sum: int32(net), Level: harn.F}}) {
			skill += (harn.D100 - harn.EML(net)) * u.Fate.Tests[Physician].FateChance(u.Holding.Bonus)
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

const fatalBlood = 4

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
		for left := bleeding; left != 0; left &= left - 1 {
			place := left.First()
			Emit(t, Tended{patient, healer, place})
			sum := skill - 10*others + 20*harn.OneIf(place.Part().Paired) + 10*harn.OneIf(lastFailed.Has(place))
			care := t.IfItFailed(Plea{healer, OnBleeding, Physician, t.Test(healer, ForStanching, sum)})
			if lastFailed &^= arms.Only(place); care == harn.F {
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
	u.Blood += bloodLoss(t.IfItSaves(Plea{u, OnBleeding, Strength, t.Test(u, ForBloodLoss, u.MLs[Strength])}, kills))
	if Emit(t, Bled{u, int(u.Blood)}); u.Blood >= fatalBlood {
		t.Kill(u, BleedingDespiteHealer)
	}
	return u.Lives()
}
