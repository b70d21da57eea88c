package scenarios

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
)

// who reads a name or a list of names. Where some picks are allowed, it may be one of those instead.
func (r *reader) who(m source.Mapping, key string, picks ...adventure.Pick) (who model.Who, pick adventure.Pick) {
	if !m.Has(key) {
		return nil, pick
	}
	who = model.Who{}
	everyone := false
	items := len(r.List(m.Nodes[key]))
	m.Each(key, func(v source.Node) {
		name, ok := r.Text(v)
		seat, known := r.seats[names.Fold(name)]
		switch word := adventure.Pick(names.Find(name, adventure.PickNames)); {
		case known:
			who = append(who, seat)
		case word == adventure.Everyone || names.Fold(name) == "all":
			everyone = true
		case word > 0 && !slices.Contains(picks, word):
			r.Note(v, fault.NotAllowed.New("%s cannot be used here", names.Quote(name)).
				Fix("name the characters"))
		case word > 0 && items > 1:
			r.Note(v, fault.NotAllowed.New("%s cannot be part of a list", names.Quote(name)).
				Fix("give it alone, or name the characters"))
		case word > 0:
			everyone = true
			pick = word
			r.Branches = true
		case ok && strings.Contains(name, ","):
			r.Note(v, fault.NotAllowed.New("%s is not one character", names.Quote(name)).
				Fix("put a list of names in square brackets").Like("[%s]", name))
		case ok && len(r.Characters) > 0:
			_, err := r.SeatOf(name)
			r.Note(v, err)
		}
	})
	if items == 0 {
		r.Note(m.Nodes[key], fault.Lacking.New("the list is empty").
			Fix("name someone, or remove the key"))
	}
	if everyone {
		return nil, pick
	}
	return who, pick
}
