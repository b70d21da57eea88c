package arms

import (
	"cmp"
	"fmt"
	"slices"
)

// A Suit is a whole harness, or a hide. What it stops is by location.
type Suit struct {
	Name        string     `json:"name"`
	Encumbrance int        `json:"encumbrance"`
	Perception  int        `json:"perception"`
	Blunt       []int      `json:"blunt"`
	Edge        []int      `json:"edge"`
	Point       []int      `json:"point"`
	Rigid       []Location `json:"rigid"`
}

// A Hide stops the same all over, and does not encumber.
type Hide struct {
	Stops [Aspects]int
	Rigid bool
}

// Suit gives the hide as one.
func (h Hide) Suit() Suit {
	all := func(a Aspect) []int { return slices.Repeat(h.Stops[a:a+1], Locations) }
	s := Suit{
		Name: fmt.Sprintf("%d/%d/%d", h.Stops[Blunt], h.Stops[Edge], h.Stops[Point]), Blunt: all(Blunt),
		Edge: all(Edge), Point: all(Point),
	}
	if h.Rigid {
		s.Name += " rigid"
		for l := range Location(Locations) {
			s.Rigid = append(s.Rigid, l)
		}
	}
	return s
}

// IsHide reports whether the suit fits any body.
func (s Suit) IsHide() bool { return len(s.Blunt) == Locations }

// A Material is what articles are made of.
type Material struct {
	Name  string     `json:"name"`
	Blunt int        `json:"blunt"`
	Edge  int        `json:"edge"`
	Point int        `json:"point"`
	Rigid []Location `json:"rigid"`
}

// An Article is one piece of armour or clothing.
type Article struct {
	Name        string     `json:"name"`
	Material    string     `json:"material"`
	Covers      []Location `json:"covers"`
	Encumbrance int        `json:"encumbrance"`
	ArmPiece    bool       `json:"arm_piece"`
	Perception  int        `json:"perception"`
	// Stops, if set, replaces what the material stops, by aspect.
	Stops *[Aspects]int `json:"stops,omitempty"`
}

// Armour is the sum of all that someone wears.
type Armour struct {
	Stops [Aspects][Locations]int
	Rigid [Locations]bool
	// Encumbrance is before strength is allowed for, and Perception the penalty of headgear.
	Encumbrance, Perception int
}

// Distinct parts some articles into those that count, and the names that are listed again.
// Two that were described, and not named, may be two layers.
func Distinct(articles []Article) (worn []Article, repeated []string) {
	for _, article := range articles {
		isNamed := article.Name != article.Material
		if isNamed && slices.ContainsFunc(worn, func(a Article) bool { return a.Name == article.Name }) {
			repeated = append(repeated, article.Name)
		} else {
			worn = append(worn, article)
		}
	}
	return worn, repeated
}

// Wear adds up a suit and the articles on top of it.
func Wear(suit Suit, articles ...Article) Armour {
	a := Armour{Encumbrance: suit.Encumbrance, Perception: suit.Perception}
	for aspect, stops := range [Aspects][]int{suit.Blunt, suit.Edge, suit.Point} {
		copy(a.Stops[aspect][:], stops)
	}
	for _, at := range suit.Rigid {
		a.Rigid[at] = true
	}
	armPieces := 0
	worn, _ := Distinct(articles)
	for _, article := range worn {
		m, _ := FindMaterial(article.Material) // An article is made only of what was found.
		for _, at := range article.Covers {
			for aspect, stops := range cmp.Or(article.Stops, &[Aspects]int{m.Blunt, m.Edge, m.Point}) {
				a.Stops[aspect][at] += stops
			}
			a.Rigid[at] = a.Rigid[at] || slices.Contains(m.Rigid, at)
		}
		a.Encumbrance += article.Encumbrance
		a.Perception += article.Perception
		if article.ArmPiece {
			armPieces++
		}
	}
	if armPieces >= 3 {
		a.Encumbrance += 5
	}
	return a
}
