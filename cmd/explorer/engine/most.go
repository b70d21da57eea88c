package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// most finds how many of a foe can be faced within the targets.
// The field "foe" names one, of the fight whose line and column are in "place".
func most(ctx context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	nth := slices.IndexFunc(s.AllSteps(), func(step *model.Step) bool {
		return step.Kind == harn.KindFight && fmt.Sprint(step.Line, ":", step.Column) == r.field("place")
	})
	if nth < 0 {
		return Reply{}, fault.Lacking.New("there is no such fight").Fix("add one")
	}
	foe := r.field("foe")
	limit := combat.MaxFoes
	for _, g := range s.AllSteps()[nth].Fight.Groups() {
		if f := s.Foes[g.Foe]; f.Role == combat.Foe && names.Keyword(f.Name) != names.Keyword(foe) {
			limit -= g.Count
		}
	}
	r.Command = "run"
	r.Fields = slices.DeleteFunc(slices.Clone(r.Fields), func(e ask.Entry) bool {
		return e.Name == "foe" || e.Name == "place"
	})
	against := func(counts string) Request {
		return r.with("set", model.Set(s.StepName(nth), foe, counts).String()).with("no-guesses", "true")
	}
	found, err := searchCount(ctx, env, against, limit)
	if err != nil {
		return Reply{}, err
	}
	// The search is quicker than the answer, which looks on both sides of what it found.
	from := max(1, found-1)
	d, err := put(ctx, env, against(fmt.Sprint(from, "..", min(from+3, limit))))
	if err != nil || env.Team.Member > 0 {
		return Reply{}, err
	}
	result, _ := d.Result.(run.Result)
	outcomes := result.Outcomes()
	met := slices.IndexFunc(outcomes, missesTargets)
	if met < 0 {
		met = len(outcomes)
	}
	d.Reading = slices.Insert(d.Reading, 0, mostWords(foe, from+met-1, limit))
	return r.replyWith(ctx, d)
}

// searchCount doubles a count until it misses the targets, and then halves the gap.
func searchCount(
	ctx context.Context, env ask.Env, against func(counts string) Request, limit int,
) (found int, err error) {
	env.Limits.Haste = 4 * max(1, env.Limits.Haste)
	fails := func(count int) bool {
		d, runErr := put(ctx, env, against(strconv.Itoa(count)))
		err = cmp.Or(err, runErr)
		if err != nil {
			return true
		}
		result, _ := d.Result.(run.Result)
		return missesTargets(result.Outcome)
	}
	tooMany := 1
	for tooMany <= limit && !fails(tooMany) {
		tooMany *= 2
	}
	found = tooMany / 2
	found += sort.Search(min(tooMany, limit+1)-found-1, func(i int) bool { return fails(found + 1 + i) })
	return found, err
}

func missesTargets(o *run.Outcome) bool { return o.Verdict == nil || !o.Met }

func mostWords(foe string, count, limit int) string {
	switch count {
	case 0:
		return fmt.Sprintf("Not even one %s is within those bounds.", foe)
	case limit:
		return fmt.Sprintf("They can face %d %s, which is as many as a fight can hold.",
			count, names.Plural(foe, count))
	}
	return fmt.Sprintf("They can face up to %d %s.", count, names.Plural(foe, count))
}
