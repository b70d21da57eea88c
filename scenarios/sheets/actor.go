package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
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

func (l loose) folded() string { return names.Fold(string(l)) }
func (l loose) shown() string  { return names.OneLine(string(l)) }

// An actor has only the fields that are read. Its HTML is never among them.
type actor struct {
	Name, Type loose
	System     struct {
		Sunsign, Fatigue loose
		Abilities        map[string]struct{ Base loose }
		Move             struct{ Base loose }
		Body             struct{ Structure structure }
	}
	Items *[]item
}

type item struct {
	Name, Type loose
	System     struct {
		Shortcode, ScoreBase, Intensity, TextValue                 loose
		SubType, MasteryLevelBase, SkillBaseFormula, InitSkillMult loose
		AssocSkillCode, ParentSkillCode, AdoptParentMasteryLevel   loose
		Type, MasteryLevel, AssocSkill                             loose
		IsEquipped, IsCarried, IsWorn, Container, Quantity         loose
		Material, Encumbrance, EncumbranceGroup                    loose
		PerceptionPenaltyBase                                      loose
		Charges                                                    struct{ Value loose }
		Locations                                                  coverage
		StrikeMode                                                 *strikeMode
		byAspect
	}
}

func (i item) isCarried() bool {
	return i.System.IsCarried != "false" && i.System.Quantity != "0" && cmp.Or(i.System.Container, "on-person") == "on-person"
}

func (p *Party) addActors(file, text string, asFoes bool) error {
	var actors []actor
	data := []byte(text)
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	// A field of another type than expected belongs to another sort of item, and is passed over.
	if syntax, is := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &actors)); is {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fault.NotAllowed.New("this JSON is damaged or cut short").
			Fix("export the actor again, with \"Export Data\"").At(file, line)
	}
	for i, a := range actors[:min(len(actors), model.MaxCharacters+1)] {
		r := actorReader{Sheet: &Sheet{Name: a.Name.shown(), IsFoe: asFoes, file: file}, actor: a}
		if err := r.read(); err != nil {
			f := fault.All(err)[0].At(file, 0)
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
		return fault.BadValue.New("this is not an actor, but perhaps an item or a journal").
			Fix("in Foundry's Actors tab, right-click the character and choose \"Export Data\"")
	case len(*r.actor.Items) > 10*maxSkills:
		return fault.PastLimit.New("the actor is past the limit of %d items", 10*maxSkills).
			Fix("remove some")
	case names.Fold(r.Name) == "":
		return fault.Lacking.New("the actor has no name").Fix("give it one, and export it again")
	case r.actor.System.Abilities != nil:
		r.readThirdEdition()
	default:
		r.readHeroicLands()
	}
	if hurts := namesOf(r.items("injury", "trauma", "affliction")); hurts != nil {
		r.note(grave, "they are taken to be unhurt (left out: %s)", names.Few(hurts))
	}
	if fatigue := r.number("fatigue", r.actor.System.Fatigue); fatigue > 0 {
		r.note(notable, "their fatigue of %d is left out", fatigue)
	}
	if _, err := format.AuraRange.Whole(strconv.Itoa(r.Aura)); err != nil && !r.IsFoe {
		return cmp.Or[error](r.err, fault.Lacking.New("the actor has no Aura from 1 to 30").
			Fix("set it, and export again from Song of Heroic Lands or HârnMaster 3"))
	}
	if r.Sunsign == "" {
		r.note(aboutFate, "no sunsign is set")
	}
	return r.err
}

// items lists those of some types.
func (r *actorReader) items(types ...string) (found []item) {
	for _, i := range *r.actor.Items {
		if slices.Contains(types, i.Type.folded()) && len(found) < maxSkills {
			found = append(found, i)
		}
	}
	return found
}

// carried lists the gear of some types that is to hand.
func (r *actorReader) carried(types ...string) []item {
	return slices.DeleteFunc(r.items(types...), func(i item) bool { return !i.isCarried() })
}

func namesOf(items []item) (all []string) {
	for _, i := range items {
		all = append(all, i.Name.shown())
	}
	return all
}

// number reads a whole number, or 0 if there is none.
func (r *actorReader) number(of, text loose) int {
	if strings.TrimSpace(string(text)) == "" {
		return 0
	}
	n, err := cell{text: string(text)}.whole(format.WeightRange)
	if err != nil {
		r.err = cmp.Or(r.err, fault.About(names.Quote(string(of)), err))
	}
	return n
}
