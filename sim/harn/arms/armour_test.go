package arms

import (
	"strings"
	"testing"
)

func TestArticlesAddUpToASuit(t *testing.T) {
	var pieces []Article
	for name := range strings.SplitSeq("Plate Helm, Padded Cap, Mail Habergeon, Padded Coat, Cloth Breeches, "+
		"Kûrbúl Kneecops, Padded Leggings, Leather Boots", ", ") {
		piece, err := FindArticle(name)
		if err != nil {
			t.Fatal(err)
		}
		pieces = append(pieces, piece)
	}
	suit, err := FindSuit("Mail Habergeon")
	if got, want := Wear(Suit{}, pieces...), Wear(suit); got != want || err != nil {
		t.Errorf("got %+v, want %+v (%v)", got, want, err)
	}
}
