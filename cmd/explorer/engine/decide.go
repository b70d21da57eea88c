package engine

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
	advisereport "github.com/fateroll/fateroll/report/advise"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// decide answers a live question for one character: by advise, or in an adventure by the request's plan.
func decide(ctx context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	if !s.Solvable() {
		return followPlan(s, r)
	}
	r.Command = "advise"
	d, err := put(ctx, env, r)
	if err != nil {
		return Reply{}, err
	}
	if result, is := d.Result.(advise.Result); is && result.Characters[0].Decision != nil {
		decision := *result.Characters[0].Decision
		return Reply{Reading: []string{advisereport.OptimalRoll(decision)}, Roll: decision.Roll}, nil
	}
	return Reply{}, errNoRoll
}

var errNoRoll = fault.NotAllowed.New("there is no roll to judge").Fix("pick a test and its result")

func followPlan(s *model.Scenario, r Request) (Reply, error) {
	var q ask.Advise
	var fight advise.FightRoll
	fields := append(q.Fields(),
		ask.Field{
			Name: "defence", Set: ask.Into(&fight.Defence, typed.OneOf[combat.Defence]("defence", combat.DefenceNames)),
		},
		ask.Field{Name: "shock", Set: ask.Into(&fight.Shock, typed.Between(1, 11).Whole)},
		ask.Field{Name: "stunned", Set: ask.Into(&fight.Stunned, typed.ParseSwitch)},
		ask.Field{Name: "grievous", Set: ask.Into(&fight.Grievous, typed.ParseSwitch)})
	if err := ask.Fill(fields, r.Fields); err != nil || q.Result == nil {
		return Reply{}, cmp.Or[error](err, errNoRoll)
	}
	s, whoErr := s.Only([]string{r.field("who")})
	step, stepErr := format.TimesRange.Whole(q.Step)
	if err := cmp.Or(fault.In("who", whoErr), fault.In("step", stepErr)); err != nil {
		return Reply{}, err
	}
	q.Live.Step = step
	q.Live.Result = *q.Result
	planned, err := advise.FollowPlan(s, q.Live, fight)
	return Reply{Reading: []string{advisereport.PlannedRoll(planned)}, Roll: planned.Roll}, err
}
