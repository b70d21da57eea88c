package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// readHeroicLands reads an actor of Song of Heroic Lands, in its current form or its older one.
func (r *actorReader) readHeroicLands() {
	scores := map[string]int{}
	for _, i := range r.items("attribute", "trait") {
		name, code := string(i.Name), names.Fold(string(i.System.Shortcode))
		switch {
		case i.Type == "attribute" || names.Fold(string(i.System.Intensity)) == "attribute":
			name = cmp.Or(attributeCodes[code], name)
			score := r.number(i.Name, cmp.Or(i.System.ScoreBase, i.System.TextValue))
			if names.Fold(name) == "aura" && r.Aura != 0 {
				r.err = cmp.Or(r.err, errors.New("the actor has two Auras; remove one"))
			}
			scores[code], scores[names.Fold(name)] = score, score
			r.addAttribute(name, score)
		case names.Fold(name) == "sunsign":
			r.setSunsign(gameSigns(string(i.System.TextValue)))
		}
	}
	byCode := map[string]string{}
	var unread []string
	for _, i := range r.items("skill", "mysticalability") {
		group := heroicGroup(i)
		ml, known := r.heroicML(i, scores)
		if !known {
			unread = append(unread, names.OneLine(string(i.Name)))
		}
		r.addSkill(string(i.Name), ml, group)
		byCode[names.Fold(string(i.System.Shortcode))] = skillName(string(i.Name), group)
	}
	if unread != nil {
		r.note("these have no ML, and a Skill Base that cannot be worked out, so they are left out: %s", names.Join(unread, "and"))
	}
	r.readMysteries(byCode)
	r.arm(r.items("weapongear"), func(_ item, w melee.Weapon) float64 { return w.Impact.Mean() })
}

func heroicGroup(i item) harn.Group {
	subType := names.Fold(string(i.System.SubType))
	if i.Type == "mysticalability" {
		subType = "mystical"
	}
	group, err := harn.ParseGroup(cmp.Or(map[string]string{"combattechnique": "combat", "mystical": "esoterica"}[subType], subType))
	if err != nil {
		return harn.NoGroup
	}
	return group
}

var skillBase = regexp.MustCompile(`^sb\( ?attr\.(\w+) ?, ?attr\.(\w+) ?\)$`)

// heroicML is the ML given, or else the Skill Base times the multiplier that opens it.
func (r *actorReader) heroicML(i item, scores map[string]int) (ml int, known bool) {
	if i.System.MasteryLevelBase != "" {
		return r.number(i.Name, i.System.MasteryLevelBase), true
	}
	multiplier := r.number(i.Name, i.System.InitSkillMult)
	parts := skillBase.FindStringSubmatch(names.Fold(string(i.System.SkillBaseFormula)))
	if parts == nil {
		return 0, multiplier == 0 && i.System.InitSkillMult != ""
	}
	score := func(code string) int { return cmp.Or(scores[code], scores[names.Fold(attributeCodes[code])]) }
	first, second := score(parts[1]), score(parts[2])
	if first == 0 || second == 0 {
		return 0, false
	}
	return (first + second + harn.OneIf(first > second)) / 2 * multiplier, true
}

// heroicSigns are that system's own names for the twelve signs, in order.
var heroicSigns = strings.Fields("arnos bourax diplos chelyx thyron korith stathmos kentros belos tragyx nalos opsar")

// gameSigns puts the game's names for signs in place of the system's.
func gameSigns(text string) string {
	pairs := []string{"sunsign", "", "birthsign", "", "cusp", "", ":", ""}
	for i, name := range heroicSigns {
		pairs = append(pairs, name, harn.Sunsigns[i].Name, fmt.Sprintf("star%02d", i+1), harn.Sunsigns[i].Name)
	}
	return strings.NewReplacer(pairs...).Replace(names.Fold(text))
}

// readMysteries reads the signs and the Fate Points. byCode names the skills by their shortcodes.
func (r *actorReader) readMysteries(byCode map[string]string) {
	var signs, others []string
	for _, i := range r.items("mystery") {
		sign, err := harn.ParseSunsign(gameSigns(string(i.Name)))
		switch {
		case names.Fold(string(i.System.SubType)) == "fate":
			r.readFate(i, byCode)
		case err == nil && sign.Name != "":
			signs = append(signs, sign.Name)
		default:
			others = append(others, names.OneLine(string(i.Name)))
		}
	}
	if r.setSunsign(strings.Join(slices.Compact(signs), "-")); others != nil {
		r.note("these mysteries are neither Fate nor a known sign, and are left out: %s", names.Join(others, "and"))
	}
	if r.Points == nil {
		r.note("Fate Points are not tracked, so the rules' starting amount is used")
	}
}

func (r *actorReader) readFate(i item, byCode map[string]string) {
	points, code := r.number(i.Name, i.System.Charges.Value), names.Fold(string(i.System.AssocSkillCode))
	listed := slices.ContainsFunc(r.Skills, func(s Skill) bool { return s.Name == byCode[code] && s.Group != harn.NoGroup })
	switch {
	case i.System.Charges.Value == "":
	case code == "":
		r.Points = new(*cmp.Or(r.Points, new(0)) + points)
	case points == 0:
	case !listed && harn.SkillOf(byCode[code]).Group() == harn.NoGroup:
		r.note("the Fate Points of %s are left out, as their skill is not known", names.Quote(string(i.Name)))
	case len(r.Pools) == harn.MaxPools:
		r.note("the Fate Points of %s are left out, being past the limit of %d pools", names.Quote(string(i.Name)), harn.MaxPools)
	default:
		if r.Pools = append(r.Pools, Pool{min(points, harn.MaxPoolPoints), byCode[code]}); points > harn.MaxPoolPoints {
			r.note("the %d Fate Points of %s are cut to a pool's limit of %d", points, names.Quote(string(i.Name)), harn.MaxPoolPoints)
		}
	}
}
