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
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// most finds how many of a foe can be faced within the targets. The field "step" labels the fight, and "foe" names one of its foes.
func most(ctx context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	foe, others := r.field("foe"), 0
	for _, g := range s.Steps[0].Fight.Groups() {
		if f := s.Foes[g.Foe]; f.Role == combat.Foe && names.Keyword(f.Name) != names.Keyword(foe) {
			others += g.Count
		}
	}
	setting := fmt.Sprintf("%s.%s=", r.field("step"), foe)
	fields := slices.DeleteFunc(slices.Clone(r.Fields), func(e ask.Entry) bool { return e.Name == "foe" || e.Name == "step" })
	with := func(counts string) Request {
		run := r
		run.Command, run.Fields = "run", append(slices.Clip(fields), ask.Entry{Name: "set", Value: setting + counts})
		return run
	}
	// The search is quicker than the answer, which then looks on both sides of what it found.
	quick, limit := env, combat.MaxFoes-others
	quick.Limits.Haste = 4 * max(1, env.Limits.Haste)
	fails := func(count int) bool {
		d, runErr := put(ctx, quick, with(strconv.Itoa(count)))
		if err = cmp.Or(err, runErr); err != nil {
			return true
		}
		result, _ := d.Result.(run.Result)
		return missesTargets(result.Outcome)
	}
	tooMany := 1
	for tooMany <= limit && !fails(tooMany) {
		tooMany *= 2
	}
	found := tooMany/2 + sort.Search(min(tooMany, limit+1)-tooMany/2-1, func(i int) bool { return fails(tooMany/2 + 1 + i) })
	if err != nil {
		return Reply{}, err
	}
	from := max(1, found-1)
	d, err := put(ctx, env, with(fmt.Sprint(from, "..", min(from+3, limit))))
	if err != nil {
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

func missesTargets(o *run.Outcome) bool { return o.Verdict == nil || !o.Met }

func mostWords(foe string, count, limit int) string {
	switch count {
	case 0:
		return fmt.Sprintf("Not even one %s is within those bounds.", foe)
	case limit:
		return fmt.Sprintf("They can face %d %s, which is as many as a fight can hold.", count, names.Plural(foe, count))
	}
	return fmt.Sprintf("They can face up to %d %s.", count, names.Plural(foe, count))
}
