package engine

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/analysis/run"
	improvereport "github.com/fateroll/fateroll/report/improve"
	"github.com/fateroll/fateroll/report/prose"
	runreport "github.com/fateroll/fateroll/report/run"
	"github.com/fateroll/fateroll/scenarios/model"
)

// An Offer is a change to the scenario, for a control to make.
type Offer struct {
	Words  string        `json:"words"`
	Writes []model.Write `json:"writes"`
}

// A Doubt is something that the tool had to guess, and the ways to settle it.
type Doubt struct {
	Words  string  `json:"words"`
	Offers []Offer `json:"offers"`
}

// offersOf lists the changes that a report shows, the best first.
func offersOf(r improve.Result) (offers []Offer) {
	var shortlisted []*improve.Change
	for _, who := range r.Scenario.Cast() {
		shortlisted = append(shortlisted, improvereport.Shortlist(r, who.Name)...)
	}
	for _, c := range r.Changes {
		if slices.Contains(shortlisted, c) {
			offers = append(offers, Offer{improvereport.ChangeWords(r, c), model.Writes(c.Changes...)})
		}
	}
	return offers
}

func doubtsOf(r run.Result) (doubts []Doubt) {
	figure, all := runreport.Doubts(r)
	for _, d := range all {
		offers := []Offer{{"As the tool assumed", d.Guesses[0].AsAssumed()}}
		for _, g := range d.Guesses {
			offers = append(offers, Offer{g.Name, model.Writes(g.Changes...)})
		}
		doubts = append(doubts, Doubt{
			fmt.Sprintf("%s (%s: %s)", prose.Capital(d.Words), prose.Lowered(figure.Title()), d.Range()), offers,
		})
	}
	return doubts
}
