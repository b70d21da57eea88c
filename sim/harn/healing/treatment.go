package healing

import (
	"regexp"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A remedy is how an injury takes to treatment.
type remedy struct {
	modifier int
	// festersAt is the best result after which it can still become infected.
	festersAt harn.Level
}

const never, always = harn.CF - 1, harn.CS

// remedies is by what made an injury, and then by its severity.
var remedies = [combat.Sources][3]remedy{
	arms.Blunt:       {{+30, never}, {+10, never}, {0, harn.CF}},
	arms.Edge:        {{+20, harn.CF}, {+10, harn.F}, {0, harn.S}},
	arms.Point:       {{+10, harn.CF}, {0, harn.F}, {-10, harn.S}},
	combat.Bodkin:    {{+10, harn.CF}, {0, harn.S}, {-10, always}},
	combat.Broadhead: {{0, harn.CF}, {-20, harn.S}, {-30, always}},
}

func remedyFor(i *combat.Injury) remedy { return remedies[i.Source][combat.Severity(int(i.Level))] }

// grimRate is the healing rate of a grim wound.
const grimRate = 2

// Dress gives an injury the result of its treatment. A minor one may be healed outright.
func Dress(i *combat.Injury, result harn.Level) {
	result = min(result, harn.CS)
	rate := 4 - combat.Severity(int(i.Level)) + int(result)
	i.Rate, i.Festers = uint8(rate), result <= remedyFor(i).festersAt
	if rate > combat.BestRate {
		i.Level = 0
	}
}

// leastSurgeon is the Physician ML below which surgery would only do harm.
const leastSurgeon = 30

// bestSurgery is the best that a healer can make of a grievous injury.
func bestSurgery(ml int) harn.Level { return min(harn.Level(harn.Index(ml)-2), harn.CS) }

func canOperate(u *combat.Unit) bool { return canNurse(u) && u.MLs[combat.Physician] >= leastSurgeon }

// treat gives an injury its healing rate, by the best healer for it. outsider may be nil.
func treat(t *combat.Trial, patient *combat.Unit, i *combat.Injury, outsider *combat.Unit) {
	use, able := combat.OnHealing, canNurse
	if i.Level < combat.Serious {
		use = combat.Unfated
	}
	surgery := i.IsGrievous()
	if surgery {
		able = canOperate
	}
	healer := t.BestHealer(use, outsider, able)
	result, before := harn.CF, *i
	if healer != nil {
		best := harn.CS
		if surgery {
			best = bestSurgery(healer.MLs[combat.Physician])
		}
		roll := t.Test(healer, combat.ForTreatment, healer.Net(combat.Physician)+remedyFor(i).modifier)
		r := combat.FateRequest{Who: healer, Use: use, Skill: combat.Physician, Roll: roll}
		// Fate is for a failure, and only as far as the healer's Index lets it help.
		result = min(best, t.CallOnFate(r, harn.IfBestHelps, func(l harn.Level) int {
			return int(min(l, best, harn.S))
		}))
	}
	Dress(i, result)
	combat.Emit(t, Treated{patient, healer, before, *i})
	if surgery && healer != nil && !result.Succeeds() {
		t.Stanch(patient, healer, arms.Only(i.Place))
	}
}

var woundText = regexp.MustCompile(`^([msg]) ?([1-5]) ?([bep]),? (?:(left|right) )?(.+)$`)

// ParseWound reads an injury as the game writes it, such as "S2e left thigh". It has been treated, with an S.
func ParseWound(text string) (combat.Injury, error) {
	parts := woundText.FindStringSubmatch(names.Fold(text))
	if parts == nil {
		return combat.Injury{}, fault.BadValue.New("%s is not a wound", names.Quote(text)).
			Fix("write M, S or G, the level, b, e or p, and the place, as in \"S2e thorax\" or \"M1b left hand\"")
	}
	level := int(parts[2][0] - '0')
	at, err := arms.ParseLocation(parts[5])
	switch severity := combat.SeverityNames[combat.Severity(level)]; {
	case err != nil:
		return combat.Injury{}, err
	case severity[:1] != parts[1]:
		return combat.Injury{}, fault.NotAllowed.New("a wound of level %d is %s", level, severity).
			Fix("write %s%d, or change the level", strings.ToUpper(severity[:1]), level)
	case parts[4] != "" && !arms.Anatomy[at].Paired:
		return combat.Injury{}, fault.Lacking.New("the %s has no sides", at).Fix("leave out %q", parts[4])
	}
	i := combat.Injury{
		Place: at.On(parts[4] == "right"), Level: uint8(level), Source: combat.Source(strings.Index("bep", parts[3])),
	}
	Dress(&i, harn.S)
	return i, nil
}

// Better is the more skilled of two outsiders, either of whom may be nil.
func Better(a, b *combat.Unit) *combat.Unit {
	if a == nil || b != nil && b.MLs[combat.Physician] > a.MLs[combat.Physician] {
		return b
	}
	return a
}
