package sheets

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// readHeroicLands reads an actor of Song of Heroic Lands, in its current form or its older one.
func (r *actorReader) readHeroicLands() {
	scores := map[string]int{}
	for _, i := range r.items("attribute", "trait") {
		name := string(i.Name)
		code := names.Fold(string(i.System.Shortcode))
		switch {
		case i.Type == "attribute" || names.Fold(string(i.System.Intensity)) == "attribute":
			name = cmp.Or(attributeCodes[code], name)
			score := r.number(i.Name, cmp.Or(i.System.ScoreBase, i.System.TextValue))
			if names.Fold(name) == "aura" && r.Aura != 0 {
				r.err = cmp.Or[error](r.err, fault.Duplicate.New("the actor has two Auras").Fix("remove one"))
			}
			scores[code] = score
			scores[names.Fold(name)] = score
			r.addAttribute(name, score)
		case names.Fold(name) == "sunsign":
			r.setSunsign(string(i.System.TextValue))
		}
	}
	byCode := map[string]string{}
	mls := map[loose]int{}
	skills := r.items("skill", "mysticalability")
	var unread []string
	for _, i := range skills {
		group := heroicGroup(i)
		ml, known := r.heroicML(parentOr(i, skills), scores)
		if !known {
			unread = append(unread, names.OneLine(string(i.Name)))
		}
		mls[i.Name] = ml
		r.addKnown(string(i.Name), ml, group)
		byCode[names.Fold(string(i.System.Shortcode))] = skillName(string(i.Name), group)
	}
	if unread != nil {
		r.note(slight, "skills with no ML are left out: %s", names.Few(unread))
	}
	r.readMysteries(byCode)
	r.readMovement()
	if r.isHeroicCreature() {
		r.readHeroicCreature(mls)
		return
	}
	r.readHeroicArms()
	r.dress(func(i item) bool { return i.System.IsWorn != "false" })
}

func (r *actorReader) readHeroicArms() {
	a := r.armouryOf(r.toHand("weapongear"))
	r.rate(a.weapons)
	r.takeWeapon(a)
	r.noteStowed()
	if _, throws := r.masteries().ML(harn.SkillOf("Throwing")); throws {
		a.addThrown(r.toHand("weapongear"), r.Weapon)
	}
	for n, m := range a.missiles {
		a.missiles[n].ml = r.fighter(combat.Kit{Missiles: m.gear}).MLs[combat.Shooting]
	}
	if a.missiles != nil {
		r.arm(a.bestMissile(), r.carried("projectilegear"))
	}
}

// parentOr is the skill whose ML a skill adopts, or else the skill itself.
func parentOr(skill item, all []item) item {
	for range 10 { // Parents may be in a circle.
		code := skill.System.ParentSkillCode
		parent := slices.IndexFunc(all, func(i item) bool { return i.System.Shortcode == code })
		if skill.System.AdoptParentMasteryLevel != "true" || code == "" || parent < 0 {
			break
		}
		skill = all[parent]
	}
	return skill
}

func heroicGroup(i item) harn.Group {
	subType := names.Fold(string(i.System.SubType))
	if i.Type == "mysticalability" {
		subType = "mystical"
	}
	group, err := harn.ParseGroup(
		cmp.Or(map[string]string{"combattechnique": "combat", "mystical": "esoterica"}[subType], subType))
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
	multiplier, err := typed.ParseNumber(string(cmp.Or(i.System.InitSkillMult, "0")))
	if err != nil || math.Abs(multiplier) > float64(format.MLRange.Highest) {
		return 0, false
	}
	parts := skillBase.FindStringSubmatch(names.Fold(string(i.System.SkillBaseFormula)))
	if parts == nil {
		return 0, multiplier == 0 && i.System.InitSkillMult != ""
	}
	score := func(code string) int { return cmp.Or(scores[code], scores[names.Fold(attributeCodes[code])]) }
	first := score(parts[1])
	second := score(parts[2])
	if first == 0 || second == 0 {
		return 0, false
	}
	if first > second {
		first++ // This rounds the mean up.
	}
	return int(float64((first+second)/2) * multiplier), true
}

// heroicSigns are that system's own names for the twelve signs, in order.
var heroicSigns = strings.Fields("arnos bourax diplos chelyx thyron korith stathmos kentros belos tragyx nalos opsar")

// gameSigns puts the game's names for signs in place of the system's.
func gameSigns(text string) string {
	pairs := []string{"sunsign", "", "birthsign", "", "cusp", "", "feniri", "feneri", ":", ""}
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
	r.setSunsign(strings.Join(slices.Compact(signs), "-"))
	if others != nil {
		r.note(slight, "these mysteries are left out: %s", names.Few(others))
	}
	if r.Points == nil {
		r.note(aboutFate, "Fate Points are not tracked, so the rules give them")
	}
}

func (r *actorReader) readFate(i item, byCode map[string]string) {
	points := r.number(i.Name, i.System.Charges.Value)
	code := names.Fold(string(i.System.AssocSkillCode))
	listed := slices.ContainsFunc(r.Skills, func(s Skill) bool {
		return s.Name == byCode[code] && s.Group != harn.NoGroup
	})
	switch {
	case i.System.Charges.Value == "":
	case code == "":
		r.Points = new(*cmp.Or(r.Points, new(0)) + points)
	case points == 0:
	case !listed && harn.SkillOf(byCode[code]).Group() == harn.NoGroup:
		r.note(aboutFate, "the Fate Points of %s are left out, as their skill is not known",
			names.Quote(string(i.Name)))
	case len(r.Pools) == harn.MaxPools:
		r.note(aboutFate, "the Fate Points of %s are left out, being past the limit of %d pools",
			names.Quote(string(i.Name)), harn.MaxPools)
	default:
		r.Pools = append(r.Pools, Pool{min(points, harn.MaxPoolPoints), byCode[code]})
		if points > harn.MaxPoolPoints {
			r.note(aboutFate, "the %d Fate Points of %s are cut to a pool's limit of %d", points,
				names.Quote(string(i.Name)), harn.MaxPoolPoints)
		}
	}
}

// readMovement takes the pace on land, or else the first that they have.
func (r *actorReader) readMovement() {
	for _, profile := range r.actor.System.MovementProfiles {
		feet := r.number("the move", profile.FeetPerRound)
		if feet > 0 && profile.Disabled != "true" && (r.Move == 0 || profile.Medium.folded() == "terrestrial") {
			r.Move = min(feet, format.MaxMove)
		}
	}
}
