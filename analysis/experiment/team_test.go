package experiment_test

import (
	"bytes"
	"context"
	"encoding/json"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// asTeam has so many members ask one question together, and returns the first one's answer.
func asTeam(t *testing.T, size int, ask func(experiment.Settings) ([]byte, error)) []byte {
	// inboxes is by receiver, and then by sender.
	inboxes := make([][]chan []byte, size)
	for i := range inboxes {
		for range size {
			inboxes[i] = append(inboxes[i], make(chan []byte, 2))
		}
	}
	answers := make([][]byte, size)
	var members errgroup.Group
	for member := range size {
		exchange := func(ctx context.Context, own []byte) (parts [][]byte, _ error) {
			for _, inbox := range inboxes {
				inbox[member] <- own
			}
			for _, from := range inboxes[member] {
				parts = append(parts, <-from)
			}
			return parts, ctx.Err()
		}
		members.Go(func() (err error) {
			s := experiment.Settings{Trials: 4500, Seed: 1, Workers: 1, Limits: experiment.StandardLimits}
			s.Limits.Haste = 200
			s.Team = experiment.Team{Member: member, Size: size, Exchange: exchange}
			answers[member], err = ask(s)
			return err
		})
	}
	fixture.Must(t, members.Wait())
	return answers[0]
}

func marshalled[T run.Result | fairness.Result | improve.Result](result T, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

func TestVariantsThatPlayAlikeHaveThePlainRunsFigures(t *testing.T) {
	s := fixture.Scenario(t, "ambush")
	for _, workers := range []int{1, 2, 5} {
		settings := experiment.Settings{Trials: 3000, Seed: 1, Workers: workers}
		e := experiment.New(settings)
		all := []*experiment.PartyStats{e.Case(s).PartyStats(), e.Case(s).PartyStats(), e.Case(s).PartyStats()}
		fixture.Must(t, e.Run(t.Context(), 1))
		want := played.Outcome(t, settings.Trials, s).WithFate.Goal.Estimate
		for i, stats := range all {
			if stats.Goal.Estimate != want {
				t.Errorf("on %d workers, case %d has a goal of %v, want %v", workers, i, stats.Goal.Estimate, want)
			}
		}
	}
}

func TestATeamOfAnySizeGivesTheSameBytes(t *testing.T) {
	for name, ask := range map[string]func(experiment.Settings) ([]byte, error){
		"run": func(s experiment.Settings) ([]byte, error) {
			return marshalled(analysis.Run(t.Context(), s, fixture.Scenario(t, "manhunt", "version: 1", "sessions: 2")))
		},
		"improve": func(s experiment.Settings) ([]byte, error) {
			return marshalled(improve.Improve(t.Context(), s, fixture.Scenario(t, "heist"),
				model.Variant{}, metric.Goal))
		},
		"fairness": func(s experiment.Settings) ([]byte, error) {
			q := fairness.Question{
				Scenarios: []*model.Scenario{fixture.Scenario(t, "duel")}, Variants: [][]model.Variant{{{}}},
				Auras: fairness.AuraChances(nil),
			}
			return marshalled(fairness.Fairness(t.Context(), s, q))
		},
	} {
		if alone := asTeam(t, 1, ask); !bytes.Equal(asTeam(t, 3, ask), alone) || len(alone) < 1000 {
			t.Errorf("%s differs among three", name)
		}
	}
}
