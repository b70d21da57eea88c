package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// A loose is a JSON string, number or boolean, as text. Anything else is "".
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var text string
	if data[0] == '"' && json.Unmarshal(data, &text) == nil {
		*l = loose(text)
	} else if !bytes.ContainsAny(data[:1], "{[n") {
		*l = loose(data)
	}
	return nil
}

// An actor has only the fields that are read. Its HTML is never among them.
type actor struct {
	Name, Type loose
	System     struct {
		Sunsign   loose
		Abilities map[string]struct{ Base loose }
	}
	Items *[]item
}

type item struct {
	Name, Type loose
	System     struct {
		Shortcode, ScoreBase, Intensity, TextValue                 loose
		SubType, MasteryLevelBase, SkillBaseFormula, InitSkillMult loose
		AssocSkillCode                                             loose
		Charges                                                    struct{ Value loose }
		Type, MasteryLevel, AssocSkill, IsEquipped                 loose
	}
}

func (p *Party) addActors(file, text string) error {
	var actors []actor
	data := []byte(text)
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	// A field of another type than expected belongs to another sort of item, and is passed over.
	if syntax, is := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &actors)); is {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fault.At(file, line, "this JSON is damaged or cut short; export the actor again, with \"Export Data\"")
	}
	for i, a := range actors[:min(len(actors), scenarios.MaxCharacters+1)] {
		r := actorReader{Sheet: &Sheet{Name: names.OneLine(string(a.Name)), file: file}, actor: a}
		if err := r.read(); err != nil {
			f := fault.At(file, 0, "%s", err)
			f.Key = cmp.Or(strings.Trim(names.Quote(r.Name), `"`), fmt.Sprint("entry ", i+1))
			return f
		}
		p.Sheets = append(p.Sheets, r.Sheet)
	}
	return nil
}

// An actorReader keeps the first thing that it finds wrong.
type actorReader struct {
	*Sheet
	actor actor
	err   error
}

func (r *actorReader) read() error {
	switch {
	case r.actor.Items == nil:
		return errors.New("this is not an actor, but perhaps an item or a journal; in Foundry's Actors tab, right-click the character and choose \"Export Data\"")
	case len(*r.actor.Items) > 10*maxSkills:
		return fmt.Errorf("the actor is past the limit of %d items; remove some", 10*maxSkills)
	case names.Fold(r.Name) == "":
		return errors.New("the actor has no name; give it one, and export it again")
	case r.actor.System.Abilities != nil:
		r.readThirdEdition()
	default:
		r.readHeroicLands()
	}
	if _, err := scenarios.AuraRange.Whole(strconv.Itoa(r.Aura)); err != nil {
		return cmp.Or(r.err, errors.New("the actor has no Aura from 1 to 30; set it, and export again from Song of Heroic Lands or HârnMaster 3"))
	}
	if r.Sunsign == "" {
		r.note("no sunsign is set, so none modifies Fate")
	}
	if worn := r.items("armorgear", "armourgear"); len(worn) > 0 {
		r.note("armour comes piece by piece (%d here) and is not converted, so fights take them to be in Clothing; add a suit, as in \"armour: Quilted Coat\"", len(worn))
	}
	return r.err
}

// items lists those of some types.
func (r *actorReader) items(types ...loose) (found []item) {
	for _, i := range *r.actor.Items {
		if slices.Contains(types, loose(names.Fold(string(i.Type)))) && len(found) < maxSkills {
			found = append(found, i)
		}
	}
	return found
}

// number reads a whole number, or 0 if there is none.
func (r *actorReader) number(of, text loose) int {
	if strings.TrimSpace(string(text)) == "" {
		return 0
	}
	n, err := cell{text: string(text)}.whole(scenarios.WeightRange)
	if err != nil {
		r.err = cmp.Or(r.err, fmt.Errorf("%s: %w", names.Quote(string(of)), err))
	}
	return n
}

// arm takes the best shield among some gear, and the weapon that rates highest. It returns that weapon's item.
func (r *actorReader) arm(gear []item, rate func(item, melee.Weapon) float64) (chosen item) {
	var others []string
	best, bestShield := math.Inf(-1), 0
	for _, i := range gear {
		name := names.OneLine(string(i.Name))
		if shield, err := melee.FindShield(name); err == nil {
			if shield.Bonus > bestShield {
				r.Shield, bestShield = shield.Name, shield.Bonus
			}
			continue
		}
		w, err := melee.FindWeapon(name)
		if others = append(others, name); err == nil && rate(i, w) > best {
			r.Weapon, chosen, best = w.Name, i, rate(i, w)
		}
	}
	others = slices.DeleteFunc(others, func(name string) bool { return name == names.OneLine(string(chosen.Name)) })
	switch {
	case r.Weapon == "" && len(others) == 0:
		r.note("there is no weapon, which a fight needs")
	case r.Weapon == "":
		r.note("there is no known melee weapon, which a fight needs (left out: %s)", names.Join(others, "and"))
	case len(others) > 0:
		r.note("the weapon taken is the %s (left out: %s)", r.Weapon, names.Join(others, "and"))
	}
	return chosen
}
