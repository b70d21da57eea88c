package sheets

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// coverage is the locations of a piece of armour: one list, or a flexible and a rigid one.
type coverage []loose

// UnmarshalJSON leaves out what covers only the back, since a fighter faces their foe.
func (c *coverage) UnmarshalJSON(data []byte) error {
	var parts struct {
		Flexible, Rigid []loose
		Facing          []struct{ Location, Side loose }
	}
	if json.Unmarshal(data, (*[]loose)(c)) == nil {
		return nil
	}
	_ = json.Unmarshal(data, &parts) // What is of another type is passed over.
	*c = append(append(coverage{}, parts.Flexible...), parts.Rigid...)
	for _, facing := range parts.Facing {
		if i := slices.Index(*c, facing.Location); i >= 0 && facing.Side.folded() == "back" {
			(*c)[i] = "back"
		}
	}
	return nil
}

var (
	locationCode  = regexp.MustCompile(`^(?:left |right |[lr])?(.*?)(?:loc)?$`)
	locationCodes = map[string]string{
		"thrx": "thorax", "abdmn": "abdomen", "plvis": "pelvis", "hip": "pelvis", "groin": "pelvis", "shld": "shoulder",
		"upa": "upper arm", "elb": "elbow", "fra": "forearm", "thgh": "thigh", "cheek": "face", "chk": "face",
	}
)

// locations lists the human ones that are covered on either side. Of the face, only the cheeks count.
func (c coverage) locations() (all []arms.Location) {
	for _, code := range c {
		name := locationCode.ReplaceAllString(code.folded(), "$1")
		if i := names.Find(cmp.Or(locationCodes[name], name), arms.LocationNames()); i >= 0 {
			all = append(all, arms.Location(i))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// dress takes the armour that is worn, piece by piece.
func (r *actorReader) dress(isWorn func(item) bool) {
	var unworn, unknown []string
	for _, i := range r.items("armorgear", "armourgear") {
		article, known := r.article(i)
		switch {
		case !i.isCarried() || i.isStowed() || !isWorn(i):
			unworn = append(unworn, i.Name.shown())
		case !known:
			unknown = append(unknown, i.Name.shown())
		case article.Covers != nil:
			r.Wears = append(r.Wears, article)
		}
	}
	if unknown != nil {
		r.note(grave, "armour of no known material is left out: %s", names.Few(unknown))
	}
	if unworn != nil {
		r.note(notable, "not being worn: %s", names.Few(unworn))
	}
	if r.Wears == nil && r.Weapon != "" {
		r.note(notable, "no armour is worn, so they fight in %s", arms.Clothing)
	}
}

// stockProtection is what Song of Heroic Lands gives every article that has not been altered, whatever its material.
var stockProtection = [arms.Aspects]int{4, 8, 5}

// article has the item's own figures, and for the rest those of the game's article of that name.
func (r *actorReader) article(i item) (a arms.Article, known bool) {
	a, unnamed := lookUp(i.Name.shown(), findArticle)
	material, err := findMaterial(cmp.Or(string(i.System.Material), a.Material))
	if err != nil {
		return a, unnamed == nil
	}
	a.Material = material.Name
	if len(i.System.Locations) > 0 {
		a.Covers = i.System.Locations.locations()
	}
	figure := func(text loose) int {
		n := r.number(i.Name, text)
		return min(max(n, -n), format.MaxGearFigure)
	}
	if i.System.Encumbrance != "" {
		a.Encumbrance = figure(i.System.Encumbrance)
		a.ArmPiece = false
	} else if unnamed != nil {
		for _, at := range a.Covers {
			if (at.String() == "thorax" || at.String() == "thigh") && slices.Contains(material.Rigid, at) {
				a.Encumbrance += 5
			}
		}
	}
	if stops := r.aspects(i.Name, i.System.ProtectionBase); stops != stockProtection && stops != [arms.Aspects]int{} {
		a.Stops = &stops
	}
	if i.System.PerceptionPenaltyBase != "" {
		a.Perception = figure(i.System.PerceptionPenaltyBase)
	}
	a.ArmPiece = a.ArmPiece || !slices.Contains([]string{"", "false", "none"}, i.System.EncumbranceGroup.folded())
	return a, true
}

// gameName is that of the game's article with just the same figures, or "".
func gameName(a arms.Article) (name string) {
	for _, known := range arms.Game().Articles {
		same := known.Material == a.Material &&
			slices.Equal(slices.Sorted(slices.Values(known.Covers)), slices.Sorted(slices.Values(a.Covers))) &&
			known.Encumbrance == a.Encumbrance && known.ArmPiece == a.ArmPiece &&
			known.Perception == a.Perception && a.Stops == nil
		if same && (name == "" || known.Name == a.Name) {
			name = known.Name
		}
	}
	return name
}
