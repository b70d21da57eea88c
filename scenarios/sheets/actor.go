package sheets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
)

// An actorReader keeps the first thing that it finds wrong.
type actorReader struct {
	*Sheet
	actor document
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
	r.noteUnmodelled()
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

func readActor(file string, d document, nth int, asFoe bool) *Sheet {
	d.System = *cmp.Or(d.Data, &d.System)
	for i := 0; d.Items != nil && i < len(*d.Items); i++ {
		one := &(*d.Items)[i]
		one.System = *cmp.Or(one.Data, &one.System)
	}
	r := actorReader{Sheet: &Sheet{Name: d.Name.shown(), IsFoe: asFoe, file: file}, actor: d}
	if err := r.read(); err != nil {
		f := fault.All(err)[0].At(file, 0)
		f.Key = cmp.Or(strings.Trim(names.Quote(r.Name), `"`), fmt.Sprint("entry ", nth))
		r.fault = f
	}
	return r.Sheet
}

// isStowed reports whether an item is in a container.
func (i item) isStowed() bool {
	return i.System.ContainerID != "" || cmp.Or(i.System.Container, "on-person") != "on-person"
}

func (i item) isCarried() bool { return i.System.IsCarried != "false" && i.System.Quantity != "0" }

// toHand lists the gear of some types that is carried, and not stowed.
func (r *actorReader) toHand(types ...string) []item {
	return slices.DeleteFunc(r.items(types...), func(i item) bool { return !i.isCarried() || i.isStowed() })
}

// carried also lists what is in a container that is carried, as arrows are in a quiver.
func (r *actorReader) carried(types ...string) []item {
	containers := r.items("containergear")
	return slices.DeleteFunc(r.items(types...), func(i item) bool {
		for range 10 { // Containers may be in a circle.
			if !i.isCarried() || !i.isStowed() {
				return !i.isCarried()
			}
			id := cmp.Or(i.System.ContainerID, i.System.Container)
			in := slices.IndexFunc(containers, func(c item) bool { return c.ID == id })
			if in < 0 {
				break
			}
			i = containers[in]
		}
		return true
	})
}

var venom = regexp.MustCompile(`venom|poison|toxi[nc]`)

// noteUnmodelled names what bears on a fight, and has no part in this tool's.
func (r *actorReader) noteUnmodelled() {
	var venoms []item
	for _, i := range r.items("skill", "weapongear", "missilegear", "projectilegear", "trait", "mystery",
		"concoctiongear") {
		words := []string{string(i.Name)}
		if i.Type != "skill" || i.System.StrikeMode != nil {
			words = append(words, string(i.System.Notes))
		}
		for _, mode := range append(i.System.StrikeModes, cmp.Or(i.System.StrikeMode, &strikeMode{})) {
			for trait, value := range mode.Traits {
				if !slices.Contains([]loose{"", "0", "false"}, value) {
					words = append(words, trait)
				}
			}
		}
		if venom.MatchString(names.Fold(strings.Join(words, " "))) {
			venoms = append(venoms, i)
		}
	}
	if venoms != nil {
		r.note(grave, "venom and poison are left out (%s)", names.Few(namesOf(venoms)))
	}
	if powers := namesOf(r.items("spell", "invocation", "psionic", "mysticalability",
		"mysticaldevice")); powers != nil {
		r.note(notable, "spells and powers play no part in a fight (%s)", names.Few(powers))
	}
}
