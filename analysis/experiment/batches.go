package experiment

import (
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim"
)

// A plan divides the simulating among the workers. The figures are the same however it is divided.
type plan struct {
	// A batch's cases are in memory together, and cases counts those of all.
	batches [][]want
	cases   int64
	// Each batch's trials are played in so many shares, by so many workers each.
	// settings has the workers that take shares.
	shares, workersEach int
	settings            Settings
}

func (e *Experiment) plan(trials int64) plan {
	const mostCases, fewestTrials, blocksPerWorker = 64, 512, 6
	workers := e.Settings.workers() * e.Settings.teamSize()
	cases := len(casesOf(e.toSimulate))
	p := plan{shares: e.Settings.teamSize(), workersEach: e.Settings.workers(), settings: e.Settings}
	p.settings.Workers = 1
	size := mostCases
	switch {
	case cases > 2*mostCases*workers || trials < int64(workers*fewestTrials) && cases > 2*workers:
		// Each worker takes whole batches, since compiling is much of the work.
		p = plan{shares: 1, workersEach: 1, settings: e.Settings}
		size = min(mostCases, cases/(2*workers)+2)
	case trials < int64(workers*blocksPerWorker*sim.BlockSize):
		// Whole blocks would not share out evenly.
		p = plan{shares: workers, workersEach: 1, settings: e.Settings}
	}
	p.shares = int(max(1, min(int64(p.shares), trials)))
	p.batches = batched(e.toSimulate, size)
	for _, batch := range p.batches {
		p.cases += int64(len(casesOf(batch)))
	}
	return p
}

// batched groups wants so that few cases are in memory together. A want joins the first batch that has all its cases.
func batched(wants []want, mostCases int) (batches [][]want) {
	const mostParts = 4000
	batchesOf := map[*Case][]int{}
	var cases, parts int64
	for _, w := range wants {
		lacking := func(batch int) []*Case {
			return slices.DeleteFunc(w.cases(), func(c *Case) bool { return slices.Contains(batchesOf[c], batch) })
		}
		rarest := slices.MinFunc(w.cases(), func(a, b *Case) int { return len(batchesOf[a]) - len(batchesOf[b]) })
		if i := slices.IndexFunc(batchesOf[rarest], func(batch int) bool { return len(lacking(batch)) == 0 }); i >= 0 {
			home := batchesOf[rarest][i]
			batches[home] = append(batches[home], w)
			continue
		}
		if batches == nil || cases >= int64(mostCases) || parts >= mostParts {
			batches = append(batches, nil)
			cases, parts = 0, 0
		}
		last := len(batches) - 1
		for _, c := range lacking(last) {
			batchesOf[c] = append(batchesOf[c], last)
			cases++
			parts += c.Parts()
		}
		batches[last] = append(batches[last], w)
	}
	return batches
}

// Parts is the size of a case: its steps, for each character and once more.
func (c *Case) Parts() int64 {
	return int64(len(c.Scenario.AllSteps()) * (1 + len(c.Scenario.Characters)))
}

func (e *Experiment) admit(cases []*Case) error {
	var parts int64
	for _, c := range cases {
		parts += c.Parts()
		if most := e.Settings.Bounds().Parts; parts > most {
			return fault.PastLimit.New("this is past the limit of %d steps over all characters and variants", most).
				Fix("shorten a list, or pick some characters with %s", fault.Field("who"))
		}
	}
	return nil
}
