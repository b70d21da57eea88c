package branching

import (
	"context"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

var adventureNames = []string{"heist", "chase", "ambush", "archers", "hunt", "frontier", "manhunt"}

func builtinAdventure(t *testing.T, name string) *adventure.Adventure {
	return compile.Adventure(fixture.Scenario(t, name))
}

func TestAdventuresStayOnTheKernelsAndAllocateNothing(t *testing.T) {
	for _, name := range adventureNames {
		s := fixture.Scenario(t, name)
		scripts := []*adventureScript{
			newAdventureScript(t.Context(), compile.Adventure(s), false),
			newAdventureScript(t.Context(), compile.Adventure(s.WithoutFate(nil)), false),
		}
		// Only the choice of the best among the wounded is left to plain Go: a lookup for each pair of them.
		if n := scripts[0].program.ScalarLookups(); n != map[string]int{"frontier": 3}[name] {
			t.Errorf("%s has %d lookups too large for a kernel", name, n)
		}
		for _, k := range kernel.Available() {
			p := newAdventurePlayer(scripts, []int{0, 1}, [][]Term{{{Metric: metric.Goal, Weight: 1}}}, k,
				newWorkspace(sim.Options{Trials: sim.BlockSize}))
			if n := testing.AllocsPerRun(3, func() { p.Play(t.Context(), sim.Block{Seed: 1, Trials: 300}) }); n != 0 {
				t.Errorf("%s on %s: %v allocations in a block", name, k.Name, n)
			}
		}
	}
}

// A change here that no change to a built-in explains changes what seeds produce, and belongs in CHANGELOG.md.
func TestAdventureSeedsAreFrozenOnEveryKernel(t *testing.T) {
	const want = 0xaa673518
	for i, k := range kernel.Available() {
		var counted []byte
		for _, name := range adventureNames {
			played, err := Adventures(t.Context(), sim.Options{
				Trials: sim.BlockSize + 301, Seed: 1, Workers: 1 + i, Kernel: k,
			}, 1, []*adventure.Adventure{builtinAdventure(t, name)}, nil)
			if err != nil {
				t.Fatal(err)
			}
			counted = fmt.Append(counted, played.Tallies[0].Totals, played.Tallies[0].Lengths)
		}
		if got := crc32.ChecksumIEEE(counted); got != want {
			t.Errorf("%s: checksum %#x, want %#x", k.Name, got, want)
		}
	}
}

// eachLog tells every trial of a block.
func eachLog(ctx context.Context, a *adventure.Adventure, block sim.Block, read func([]story.Line)) {
	r := newAdventureScript(ctx, a, true).newRun(kernel.Best(), newWorkspace(sim.Options{Trials: int64(block.Trials)}))
	for lane := range block.Trials {
		r.follow(lane)
		r.play(ctx, block)
		r.drain()
		read(r.log.Lines)
	}
}

func TestTheReplaysAddUpToTheSimulatorsTally(t *testing.T) {
	spending := regexp.MustCompile(`Points spent: (\d)`)
	for _, name := range adventureNames {
		a := builtinAdventure(t, name)
		counts := map[string]int{}
		eachLog(t.Context(), a, sim.Block{Seed: 5, Trials: 400}, func(lines []story.Line) {
			for _, l := range lines {
				counts[l.Kind+" "+l.Who]++
				counts[l.Text]++
				if spent := spending.FindStringSubmatch(l.Text); spent != nil {
					counts["spent "+l.Who] += int(spent[1][0] - '0')
				}
			}
		})
		played, err := Adventures(t.Context(), sim.Options{Trials: 400, Seed: 5}, 1, []*adventure.Adventure{a}, nil)
		if err != nil {
			t.Fatal(err)
		}
		tally := played.Tallies[0]
		same := func(what string, c Counter) {
			if sum, _, _ := tally.Sums(c); int(sum) != counts[what] {
				t.Errorf("%s: %q is told %d times, and counted %v", name, what, counts[what], sum)
			}
		}
		for i, ending := range a.Endings {
			same("The game session ends: "+ending+".", tally.Endings[i])
		}
		for seat, m := range a.Party {
			same("death "+m.Name, tally.Characters[seat].Of[metric.Died])
			same("spent "+m.Name, tally.Characters[seat].Of[metric.PointsSpent])
		}
	}
}

func TestTheReplaysOfAnyFightAddUpToo(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		const trials = 8
		a := compile.Adventure(fixture.Scenario(t, fixture.DrawEncounter(t).Text()))
		rounds := 0
		eachLog(t.Context(), a, sim.Block{Seed: 5, Trials: trials}, func(lines []story.Line) {
			for _, l := range lines {
				if ended := fightEnded.FindStringSubmatch(l.Text); ended != nil {
					n, _ := strconv.Atoi(strings.ReplaceAll(ended[1], ",", ""))
					rounds += n
				}
			}
		})
		played, err := Adventures(t.Context(), sim.Options{Trials: trials, Seed: 5}, 1, []*adventure.Adventure{a}, nil)
		fixture.Must(t, err)
		for _, step := range played.Tallies[0].Steps {
			sum, _, _ := played.Tallies[0].Sums(step.Rounds)
			rounds -= int(sum)
		}
		if rounds != 0 {
			t.Fatalf("the replays have %d more rounds", rounds)
		}
	})
}

var fightEnded = regexp.MustCompile(`^After ([\d,]+) rounds?, the fight`)

func TestTheDeadDoNothingAndPointsStayAboveZero(t *testing.T) {
	text, _ := scenarios.BuiltinText("frontier")
	deadly := strings.NewReplacer("raiders: 3", "raiders: 7", "rules: published",
		"rules: {base: published, starting_points: 2, fate_roll: {S: {raise: 1, cost: 3}}}")
	s, err := scenarios.Parse("deadly", []byte(deadly.Replace(string(text))))
	if err != nil {
		t.Fatal(err)
	}
	deaths := 0
	calls := 0
	points := regexp.MustCompile(`personal points left: [0-5]\.$`)
	eachLog(t.Context(), compile.Adventure(s), sim.Block{Seed: 1, Trials: 300}, func(lines []story.Line) {
		var dead []string
		for _, l := range lines {
			switch {
			case slices.ContainsFunc(dead, func(name string) bool {
				return l.Who == name || strings.Contains(l.Text, "attacks "+name)
			}):
				t.Fatalf("after death: %s", l.Text)
			case l.Kind == "death":
				dead = append(dead, l.Who)
				deaths++
			case l.Kind == "fate":
				calls++
				if !points.MatchString(l.Text) {
					t.Fatal(l.Text)
				}
			}
		}
	})
	if deaths < 100 || calls < 100 {
		t.Errorf("only %d deaths and %d Fate Rolls were looked at", deaths, calls)
	}
}
