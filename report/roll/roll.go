// Package roll reports on one roll, die by die.
package roll

import (
	"fmt"
	"strconv"

	"github.com/fateroll/fateroll/analysis/roll"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/harn"
)

var levelWords = []string{
	"a critical failure (CF)", "a failure (F)", "a success (S)", "a critical success (CS)",
	"one level past a critical success (CS+1)", "two levels past a critical success (CS+2)",
}

// Document tells one test step by step.
func Document(s roll.Result) *render.Document {
	d := &render.Document{
		Title: "One test, step by step", Setting: report.DescribeAttempt(s.Attempt) + ".", Result: s,
		Reading: []string{
			fmt.Sprintf("Result: %s. %s %s left.", s.Final, verdict(s.Attempt, s.Turn.Final),
				prose.Count(int64(s.FatePoints), "Fate Point")),
		},
		Records: func(emit func(...string)) {
			emit("rules", "eml", "fate_eml", "initial", "fate", "final", "won", "stars", "fate_points", "seed")
			emit(render.Cell(s.Rules), prose.Itoa(s.EML), tidy.OptionalInt(s.FateEML), s.Initial,
				tidy.OptionalCell(s.Fate), s.Final,
				strconv.FormatBool(s.Won), prose.Itoa(s.Stars), prose.Itoa(s.FatePoints),
				strconv.FormatUint(s.Seed, 10))
		},
	}
	lines := append(testLines(s), fateLines(s)...)
	if s.Earned {
		lines = append(lines, "Under these rules, that result earns you a point.")
	}
	d.Add(render.Section{Heading: "What happened", Lines: lines})
	report.StateRules(d, s.Attempt.Rules)
	if s.Thrown {
		d.Notes = []string{fmt.Sprintf("Dice were thrown from seed %d; --seed %[1]d throws them again.", s.Seed)}
	}
	return d
}

func verdict(a harn.Attempt, o harn.Outcome) string {
	switch {
	case o.Stars > 0:
		return fmt.Sprintf("You win, with %s.", prose.Count(int64(o.Stars), "star"))
	case o.Defeated():
		return fmt.Sprintf("The opponent wins, with %s.", prose.Count(int64(o.LostStars), "star"))
	case o.Won:
		return "Nobody wins, which is all that you needed."
	case a.Opposed:
		return "Nobody wins."
	default:
		return "The test fails."
	}
}

func readDie(roll, eml int, level harn.Level) string {
	why := "over"
	if level.Succeeds() {
		why = "at or under"
	}
	why += " EML " + prose.Itoa(eml)
	if level == harn.CF || level == harn.CS {
		why += " and a multiple of 5"
	}
	return fmt.Sprintf("%d, which is %s: %s.", roll, why, levelWords[level])
}

func testLines(s roll.Result) []string {
	t := s.Attempt.Test()
	lines := []string{"You roll " + readDie(s.Dice.Own, t.EML, s.Situation.Own)}
	if t.Opposed {
		lines = append(lines, "The opponent rolls "+readDie(s.Dice.Opponent, t.OpponentEML, s.Situation.Opponent))
	}
	return append(lines, tie(s, s.Turn.Plain, 0)+"As the dice stand: "+prose.Lowered(verdict(s.Attempt, s.Turn.Plain)))
}

// tie explains how equal levels were settled, if they were equal.
func tie(s roll.Result, o harn.Outcome, raise int) string {
	t := s.Attempt.Test()
	switch {
	case !t.Opposed || !o.Level.Succeeds() || o.Level != s.Situation.Opponent:
		return ""
	case !t.BreaksTies():
		return fmt.Sprintf("The levels are equal, and ties are set to %q. ", t.Ties)
	case t.FatedWinsTies && raise > 0:
		return "The levels are equal, and a fated test wins the tie. "
	case s.Dice.Own != s.Dice.Opponent:
		return "The levels are equal, so the higher d100 wins. "
	case t.NeedsCoin():
		return "The levels, dice and MLs are equal, so a coin decides. "
	default:
		return "The levels and dice are equal, so the higher ML wins. "
	}
}

func fateLines(s roll.Result) []string {
	t, turn := s.Attempt.Test(), s.Turn
	switch {
	case s.Barred != "" && s.Called:
		return []string{fmt.Sprintf("Fate is barred, so the Fate die that you gave is not used: %s.", s.Barred)}
	case s.Barred != "":
		return []string{fmt.Sprintf("Fate is barred: %s.", s.Barred)}
	case !turn.Rolled:
		return []string{fmt.Sprintf("Your policy (%s) makes no Fate Roll here.", s.Attempt.Policy)}
	}
	lines := []string{"You call on Fate, which under these rules needs no die: it counts as a success (S)."}
	if !t.Automatic {
		lines = []string{
			fmt.Sprintf("You call on Fate, at EML %d (%s).", t.FateEML(0), report.FateSum(s.Attempt)),
			"The Fate Roll is " + readDie(s.Dice.Fate, t.FateEML(0), s.FateDice.Fate),
		}
	}
	if table := s.Attempt.Rules.FateRoll; s.FateDice.Fate == harn.CS && table[harn.CS] != table[harn.SpentCS] {
		lines = append(lines, fmt.Sprintf("Kept, a CS %s; spent, it %s. Your choice is set to %q.",
			report.RowWords(table[harn.CS]), report.RowWords(table[harn.SpentCS]), s.Attempt.OnCritical))
	}
	if s.Dice.Again > 0 {
		lines = append(lines,
			"The test is rolled again, and the higher level stands: "+readDie(s.Dice.Again, t.EML, s.FateDice.Again))
	}
	effect := "The test is unchanged"
	if turn.Raise != 0 {
		effect = fmt.Sprintf("The test %s by %s to %s", prose.Either(turn.Raise > 0, "rises", "falls"),
			prose.Count(int64(max(turn.Raise, -turn.Raise)), "level"), levelWords[turn.Final.Level])
	}
	lines = append(lines, effect+", and you "+
		[]string{"keep the point.", "lose a point.", "lose 2 points.", "lose 3 points."}[turn.Cost])
	if turn.Raise != 0 {
		lines = append(lines, tie(s, turn.Final, turn.Raise)+verdict(s.Attempt, turn.Final))
	}
	return lines
}
