package sheets

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

func (s *Sheet) setArms(key, text string) {
	var err error
	switch {
	case names.Fold(text) == "none":
	case key == "weapon":
		s.weapons = text
	case key == "shield":
		var shield arms.Shield
		if shield, err = format.ParseShield(text); err != nil {
			shield, err = lookUp(text, findShield)
		}
		s.Shield = shield.Name
	case key == "missile":
		s.Missile = text
	default:
		s.setArmour(text, key == "wears")
	}
	if err != nil {
		s.note(grave, "the %s is left out (%s)", key, err)
	}
}

// shieldSkill is a skill in an earlier edition. In a fight a shield's block is made with Melee.
const shieldSkill = "Shield"

// isShieldSkill reports whether a number is too high for a shield's bonus.
func (c cell) isShieldSkill() bool {
	const highestBonus = 20
	n, err := c.whole(format.WeightRange)
	return err == nil && n > highestBonus
}

var listSeparator = regexp.MustCompile(`(?i)[,;+/]| and | or `)

// settleWeapons takes the best of those in the Weapon cell, once all the skills are read.
func (s *Sheet) settleWeapons() {
	if s.weapons == "" {
		return
	}
	a := s.sortWeapons(listSeparator.Split(s.weapons, maxSkills))
	// A name may have a comma of its own, as in "Mace, Steel Handle".
	if whole, err := lookUp(s.weapons, arms.FindWeapon); err == nil && len(a.weapons) < 2 {
		a.weapons = []held[arms.Weapon]{{gear: whole, like: whole}}
		a.unknown = nil
	} else if a.weapons == nil && a.unknown != nil {
		s.note(grave, "the weapon is left out (%s)", err)
		return
	}
	if a.weapons != nil || a.shields != nil {
		s.rate(a.weapons)
		s.takeWeapon(a)
	}
}

func (s *Sheet) sortWeapons(all []string) (a armoury) {
	for _, name := range all {
		name = strings.TrimSpace(name)
		weapon, noWeapon := lookUp(name, arms.FindWeapon)
		shield, noShield := lookUp(name, findShield)
		switch _, noMissile := findMissiles(name); {
		case name == "":
		case noWeapon == nil:
			a.weapons = append(a.weapons, held[arms.Weapon]{gear: weapon, like: weapon})
		case noMissile == nil:
			s.Missile = cmp.Or(s.Missile, name)
		case noShield == nil && s.Shield == "":
			a.shields = append(a.shields, held[arms.Shield]{gear: shield})
		default:
			a.unknown = append(a.unknown, name)
		}
	}
	return a
}

// settleMissile holds the missile's name against the skills, once all are read.
func (s *Sheet) settleMissile() {
	if name := s.Missile; name != "" {
		s.Missile = ""
		if missiles, err := findMissiles(name); err == nil {
			s.takeMissile(missiles)
		} else {
			s.note(notable, "the missile is left out (%s)", err)
		}
	}
}

// setArmour reads a suit, articles, or a suit with articles on top.
// A name that is both is an article, unless it stands alone.
func (s *Sheet) setArmour(text string, piecesOnly bool) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("+;,", r) })
	for _, part := range parts {
		suit, noSuit := lookUp(part, arms.FindSuit)
		article, noArticle := lookUp(part, findArticle)
		switch {
		case names.Fold(part) == "":
		case noSuit == nil && s.Armour == "" && (noArticle != nil || len(parts) == 1 && !piecesOnly):
			s.Armour = suit.Name
		case noArticle == nil:
			s.Wears = append(s.Wears, article)
		case len(parts) == 1:
			s.note(grave, "the armour is left out (%s)", cmp.Or(noSuit, noArticle))
		default:
			s.note(grave, "some armour is left out (%s)", noArticle)
		}
	}
}
