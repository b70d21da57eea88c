package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A strikeMode is a way to attack in Song of Heroic Lands.
type strikeMode struct {
	Type, Name, LengthBase loose
	ImpactBase             struct{ NumDice, Die, Modifier, Aspect loose }
	Attack                 struct{ Spread, Modifier loose }
	Traits                 map[string]loose
}

// strikeModes are a weapon's, in order. A file has them as a list, or by their ids.
type strikeModes []*strikeMode

func (all *strikeModes) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, _ := decoder.Token() // The JSON is known to be valid.
	for _, isGroup := opening.(json.Delim); isGroup && decoder.More(); {
		if opening == json.Delim('{') {
			_, _ = decoder.Token()
		}
		mode := &strikeMode{}
		_ = decoder.Decode(mode) // What is of another type is passed over.
		*all = append(*all, mode)
	}
	return nil
}

// melee is the first of that type, or nil.
func (all strikeModes) melee() *strikeMode {
	if i := slices.IndexFunc(all, func(m *strikeMode) bool { return m.Type.folded() == "melee" }); i >= 0 {
		return all[i]
	}
	return nil
}

const usualZoneDie, usualReach = 6, 5

var grabs = regexp.MustCompile(`\b(grab|grapple|press|trip|limb block)\b`)

// weaponOf gives a weapon the figures of a strike mode. It reports whether that deals a blow.
func (r *actorReader) weaponOf(i item, mode *strikeMode, w arms.Weapon) (_ arms.Weapon, harms bool) {
	if mode == nil || grabs.MatchString(cmp.Or(mode.Name, i.Name).folded()) || mode.Traits["noAttack"] == "true" {
		return w, false
	}
	dice := mode.ImpactBase
	aspect := map[string]string{"blunt": "b", "edged": "e", "piercing": "p"}[dice.Aspect.folded()]
	impact, err := arms.ParseImpact(fmt.Sprintf("%sd%s%+d%s", dice.NumDice, dice.Die,
		r.number(i.Name, dice.Modifier), aspect))
	if err != nil {
		return w, false
	}
	take := func(into *int, text loose, least, most int) {
		if text != "" {
			*into = min(max(r.number(i.Name, text), least), most)
		}
	}
	if impact.Aspect != w.Impact.Aspect || w.ImpactPerStar == 0 {
		w.ImpactPerStar = impact.Aspect.PerStar()
	}
	w.Impact = impact
	take(&w.ZoneDie, mode.Attack.Spread, 1, format.MaxZoneDie)
	take(&w.Reach, mode.LengthBase, 0, format.MaxGearFigure)
	take(&w.ArmourReduction, mode.Traits["armorReduction"], 0, format.MaxGearFigure)
	return w, true
}

// ownWeapon reads a weapon by its strike mode, starting from any that its name means.
// It has the game's name where it has the game's figures.
func (r *actorReader) ownWeapon(i item) (h held[arms.Weapon], harms bool) {
	like, err := findWeaponIn(i.Name.shown())
	if err != nil {
		like = arms.Weapon{ZoneDie: usualZoneDie, Reach: usualReach, StrikesFrom: 1}
	}
	mode := i.System.StrikeModes.melee()
	w, harms := r.weaponOf(i, mode, like)
	if !harms {
		return h, false
	}
	h = held[arms.Weapon]{gear: w, item: i, modifier: r.number(i.Name, mode.Attack.Modifier), like: like}
	for _, known := range append([]arms.Weapon{like}, arms.Game().Weapons...) {
		if known.Impact == w.Impact && known.ZoneDie == w.ZoneDie && known.Reach == w.Reach &&
			known.ArmourReduction == w.ArmourReduction {
			h.gear, h.like = known, known
			return h, true
		}
	}
	// Brackets would end the name of its speciality.
	h.gear.Name = cmp.Or(names.OneLine(strings.NewReplacer("(", "", ")", "").Replace(string(i.Name))),
		w.Impact.String())
	return h, true
}
