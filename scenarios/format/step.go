package format

import (
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

type step = model.Step

// StepsTable is the name of the shape of a step of any kind.
const StepsTable = "step"

var (
	steps      = Shape{Table: StepsTable, List: true}
	conditions = list(text).Shape
	fighters   = Shape{Kind: Text, Entries: &Shape{Kind: Whole, Range: typed.Between(0, combat.MaxFoes)}, List: true}
	oneSide    = oneOf[combat.Sides]("side", combat.SideNames[:3], "Neither", "The party", "The foes").or("none")
)

var (
	who = linked[step]("who", list(text).Shape, "Who",
		"Who takes part. Those who lost or won are of the test that this step follows from.").main()
	onWin    = linked[step]("on_win", steps, "If it is won", "Steps to play next.").branching()
	onFail   = linked[step]("on_fail", steps, "If it is lost", "Steps to play next.").branching()
	keepBack = linked[step]("keep_back", Shape{Kind: Whole, Range: PointsRange, Entries: &points.Shape, Default: "0"},
		"Points kept back", "They call on Fate here only while they hold more than this.").branching()
	physician = key("physician", optional(ml).hint("nobody"), func(s *step) **int { return &s.Physician },
		"A healer on hand", "The Physician ML of someone outside the party, who tends the wounded afterwards.")
	reading = key("modifier", modifier.or("0"), func(s *step) *int { return &s.Reader.Modifier }, "Modifier",
		"Added to the reader's ML.")
)

func reader(kind string) binding[step] {
	return key(kind, ml, func(s *step) *int { return &s.Reader.ML }, "The reader's ML",
		"The Mastery Level of whoever does the reading.")
}

// A StepTable is that of one kind of step. Its first key names the kind.
type StepTable struct {
	Table[step]
	// Title is what a form calls the kind, and First a new step's value for its key.
	Title, First string
}

func kind(title, first string, keys ...binding[step]) StepTable {
	keys[0].Main = true
	return StepTable{table(keys[0].Key, append(keys,
		key("label", text, func(s *step) *string { return &s.Label }, "Call it",
			"A name for this step in the answer.").main(),
		key("times", whole(TimesRange).or("1"), func(s *step) *int { return &s.Times }, "Times",
			"How often the step is played in a row."),
		key("chance", optional(single(Shape{Kind: Share, Default: "100%"}, parseChance)),
			func(s *step) **float64 { return &s.Chance }, "Chance that it happens", "As in 30%.").branching(),
		linked[step]("if", conditions, "Only if", "A mark, as in alarm, not alarm, or session = 2.").branching(),
		linked[step]("until", conditions, "Until", "A condition that stops the repeats.").branching(),
		key("weight", within(0, 1_000_000).or("1"), func(s *step) *int { return &s.Weight }, "Weight",
			"How often it is drawn, among the steps of a one_of."),
		linked[step]("else", steps, "If it does not happen", "Steps to play instead.").branching(),
	)...), title, first}
}

// Steps has a table for each kind of step.
var Steps = []StepTable{
	harn.KindTest: kind("A test", "Stealth",
		key("test", name(source.ParseName, harn.SkillNames()), func(s *step) *string { return &s.SkillName }, "Skill",
			"Its group decides what a sunsign adds, and whether Fate is allowed."), who,
		key("modifier", modifier.or("0"), func(s *step) *int { return &s.Modifier }, "Modifier to the test",
			"Added to the Mastery Level, as in 10 or −20.").main(),
		key("against", optional(ml).hint("unopposed"), func(s *step) **int { return &s.Against },
			"Opponent's Mastery Level", "For an opposed test, in which the better result wins.").main(),
		key("ml", optional(ml), func(s *step) **int { return &s.ML }, "ML if they lack the skill",
			"The Mastery Level for anyone who does not list it.").main(),
		key("needs", name(parseNeeds, adventure.NeedsNames).or("all"),
			func(s *step) *adventure.Needs { return &s.Needs }, "Winners needed",
			"How many takers must win: all, any, most or a number.").branching(),
		linked[step]("helped_by", list(text).Shape, "Helped by",
			"Names, or everyone. A helper with at least half the taker's ML adds a tenth of their own, to 10 in all.").
			branching(),
		key("tries", as(within(1, adventure.MaxTries), func(n int) int { return n - 1 }).or("1"),
			func(s *step) *int { return &s.Retries }, "Tries",
			"Those who fail may roll again. Only the last try can be fated.").branching(),
		key("retry_modifier", modifier.or("0"), func(s *step) *int { return &s.RetryModifier },
			"Modifier for each retry", "Added once for the second try, twice for the third, and so on.").branching(),
		key("ties", word(ParseTies, harn.TiesNames, "The higher d100", "The character", "The opponent",
			"Nobody").or("break"), func(s *step) *harn.Ties { return &s.Ties }, "A tie goes to",
			"Who wins when both sides succeed equally well."),
		key("goal", word(ParseGoal, harn.GoalNames, "Win", "Not be beaten").or("win"),
			func(s *step) *harn.Goal { return &s.Goal }, "The character must",
			"A defender or a sneak need not win: it is enough that the opponent does not."),
		key("opponents", second("number of opponents", []string{"each", "one"}, "Against each", "Once for all"),
			func(s *step) *bool { return &s.OneOpponent }, "The opponent rolls",
			"One sentry would roll once against the whole party.").branching(),
		key("stakes", number(typed.Between(0, 1_000_000)).or("1"), func(s *step) *float64 { return &s.Stakes },
			"Stakes", "How much this test counts in the score of a straight list of tests."),
		key("policy", optional(word(parseStepPolicy, harn.FixedPolicyNames, policyLabels...)).hint("their own"),
			func(s *step) **harn.Policy { return &s.Policy }, "Calls on Fate",
			"It replaces the characters' own habit here."),
		key("aural_shock", yesOrNo.or("false"), func(s *step) *bool { return &s.AuralShock }, "In Aural Shock",
			"That bars Fate."),
		key("group", group, func(s *step) *harn.Group { return &s.Group }, "Skill group",
			"Needed only for a skill that the game does not have."),
		keepBack, onWin, onFail),
	harn.KindGrant: kind("A gift of Fate Points", "1", key("grant", within(0, 1000),
		func(s *step) *int { return &s.Points }, "Points given", "Added to each one's own."), who),
	harn.KindRunecasting: kind("A runecasting", "60", reader("runecasting"), who, reading),
	harn.KindAstromancy: kind("A reading of the stars", "60", reader("astromancy"), who, reading,
		key("mathematics", ml.or("0"), func(s *step) *int { return &s.Reader.Mathematics }, "The reader's Mathematics",
			"It can improve a good reading."),
		key("will", ml.or("50"), func(s *step) *int { return &s.Reader.Will }, "The reader's Will",
			"It can save a critical failure."),
		key("empathy", ml.or("50"), func(s *step) *int { return &s.Reader.Empathy }, "The reader's Empathy",
			"It can make something of a weak reading.")),
	harn.KindScene: kind("A scene of several steps", "A scene",
		key("scene", text, func(s *step) *string { return &s.Label }, "Name of the scene",
			"Its steps share its condition, its chance and its repeats.").branching(),
		linked[step]("steps", steps, "Its steps", "They are played in order.").needed("[{test: Stealth}]")),
	harn.KindMark: kind("A mark to remember", "alarm",
		linked[step]("mark", text.Shape, "Name of the mark",
			"A counter, such as alarm. Later steps can ask for it.").branching(),
		key("by", whole(MarkRange).or("1"), func(s *step) *int { return &s.By }, "Changes by",
			"Added to the counter, which starts at 0 and stays within 99 either way.").main()),
	harn.KindFatigue: kind("Fatigue", "5", key("fatigue", modifier, func(s *step) *int { return &s.By },
		"Fatigue gained", "It comes off later tests. A negative number is a breather.").branching(), who),
	harn.KindHurt: kind("An injury", "2d6b",
		key("hurt", impact, func(s *step) *arms.Impact { return &s.Hurt }, "Impact",
			"Dice, then b for blunt, e for edge or p for point, as in 2d6b for a fall.").branching(), who,
		physician.main()),
	harn.KindFight: kind("A fight", "Bandit",
		linked[step]("fight", fighters, "The foes",
			"Your own, stock foes or beasts, and how many of each.").branching(), who,
		linked[step]("allies", fighters, "Allies", "They fight beside the party, and have no Fate.").main(),
		key("distance", within(0, 10_000).or("0"), func(s *step) *int { return &s.Fight.Distance }, "Distance, in feet",
			"Above 0, those with missiles begin by shooting.").main(),
		key("first_strike", oneSide, func(s *step) *combat.Sides { return &s.Fight.FirstStrike }, "Strikes first",
			"That side has the first round to itself. The other still defends."),
		key("unaware", oneSide, func(s *step) *combat.Sides { return &s.Fight.Unaware }, "Taken unawares",
			"In the first round that side neither acts nor defends."),
		key("surprise", oneSide, func(s *step) *combat.Sides { return &s.Fight.Surprise }, "Surprised",
			"That side has no turns in the first round. Each who fails Awareness does not defend either.").main(),
		linked[step]("with", Shape{Entries: &Shape{Table: With.Name}}, "In this fight only",
			"Orders and gear for the party, the allies, the foes, or someone by name.").main(),
		linked[step]("later", Shape{Table: Later.Name, List: true}, "In later rounds",
			"Reinforcements, and changes of orders.").main(),
		key("in_close", yesOrNo.or("false"), func(s *step) *bool { return &s.Fight.InClose }, "No room to swing",
			"Everyone is in close, where the shorter weapon has the better of it."),
		key("retreat", retreat.hint("never"), func(s *step) **int { return &s.Fight.Retreat },
			"Retreat once so many fall", "The party's side then runs, and the fight is lost. It may be never."),
		physician,
		key("hold", oneSide, func(s *step) *combat.Sides { return &s.Fight.Hold }, "Holds its ground",
			"That side does not advance, except on an enemy who is near."),
		key("gang_up", oneOf[combat.Sides]("side", combat.SideNames, "Neither", "The party", "The foes",
			"Both").or("none"), func(s *step) *combat.Sides { return &s.Fight.GangUp }, "Gangs up",
			"That side goes for whoever is already attacked."),
		key("at_once", within(1, adventure.MaxParty+combat.MaxFoes).or("4"),
			func(s *step) *int { return &s.Fight.AtOnce }, "Most on one", "How many can go for one fighter in melee."),
		key("yield_at", oneOf[int]("wound", []string{"none", "minor", "serious"}, "Nobody yields", "Any wound",
			"A serious wound").or("none"), func(s *step) *int { return &s.Fight.YieldAt }, "Fighters yield at",
			"For a brawl, or a duel to first blood."),
		key("no_quarter", yesOrNo.or("false"), func(s *step) *bool { return &s.Fight.NoQuarter }, "No quarter",
			"If the fight is lost, the fallen are killed."),
		key("line_up", second("line-up", []string{"random", "as-written"}, "Shuffled", "As written"),
			func(s *step) *bool { return &s.Fight.AsWritten }, "Line-up", "It settles who faces whom."),
		key("rounds", within(1, combat.MaxRounds).or("1000"), func(s *step) *int { return &s.Fight.Rounds },
			"Most rounds", "A fight that is still on after so many is lost."),
		key("fate_on", optional(uses).hint("their own"), func(s *step) **combat.Uses { return &s.FateOn },
			"Fate is for", "It replaces the characters' own choice here."),
		keepBack, onWin, onFail),
	harn.KindEnd: kind("An ending", "caught",
		linked[step]("end", text.Shape, "Name of the ending", "The game session stops here.").branching()),
	harn.KindRest: kind("Days of rest", "7", key("rest", days(1), func(s *step) *int { return &s.By }, "Days",
		"Fatigue passes, and wounds heal or fester.").branching()),
	harn.KindOneOf: kind("One of several steps, at random", "[{test: Stealth}, {test: Awareness}]",
		linked[step]("one_of", steps, "The steps", "One of them is drawn, by their weights.").branching()),
}

// Later is the table of what happens as a later round of a fight begins.
var Later = table("later",
	key("round", within(2, combat.MaxRounds), func(e *model.Event) *int { return &e.Round }, "In round",
		"If the fight is still on.").needed("3"),
	linked[model.Event]("fight", fighters, "More foes", "They come from the fight's starting distance.").main(),
	linked[model.Event]("allies", fighters, "More allies", "So do they.").main(),
	linked[model.Event]("orders", Shape{Entries: &orders.Shape}, "New orders",
		"For the party, the allies, the foes, or someone by name.").main(),
)

// ParseOrders reads a fighter's.
var ParseOrders = typed.OneOf[combat.Orders]("orders", combat.OrdersNames)

// KindKeys has the key that names each kind of step.
var KindKeys = func() (kinds []string) {
	for _, t := range Steps {
		kinds = append(kinds, t.Name)
	}
	return kinds
}()

// AnyStep has the keys of every kind of step.
var AnyStep = func() (all source.Keys) {
	const toHeal = "to let wounds heal between steps, add a step such as \"rest: 7\", in days"
	all.Hints = map[string]string{
		"heal": toHeal, "recover": toHeal, "days": toHeal, "wait": toHeal, "sleep": toHeal, "camp": toHeal,
		"healing":  "that belongs at the top level of the file. Or, " + toHeal,
		"downtime": "that belongs at the top level of the file. Or, " + toHeal,
	}
	for _, t := range Steps {
		all.Known = append(all.Known, t.Keys.Known...)
		all.Lists = append(all.Lists, t.Keys.Lists...)
	}
	all.Known = slices.Compact(slices.Sorted(slices.Values(all.Known)))
	return all
}()

// retreat is a number of the fallen, or never, which says that the default is meant.
var retreat = single(Shape{Kind: Name}, func(text string) (*int, error) {
	if names.Find(text, []string{"never", "none"}) >= 0 {
		return nil, nil
	}
	n, err := typed.Between(0, adventure.MaxParty+combat.MaxFoes).Whole(text)
	return &n, err
})

func parseChance(text string) (float64, error) {
	x, _, err := typed.ParsePercent(text)
	if err == nil && (x < 0 || x > 1) {
		return 0, fault.BadValue.New("%s is not a chance", names.Quote(text)).Fix("write it as 30%% or 0.3")
	}
	return x, err
}

func parseNeeds(text string) (adventure.Needs, error) {
	if i := names.Find(text, adventure.NeedsNames); i >= 0 {
		return adventure.Needs(-i), nil
	}
	n, err := typed.Between(1, model.MaxCharacters).Whole(text)
	if err != nil {
		return 0, fault.BadValue.New("%s is not a number of winners", names.Quote(text)).
			Fix("use all, any, most, or a number from 1")
	}
	return adventure.Needs(n), nil
}

func parseStepPolicy(text string) (harn.Policy, error) {
	policy, err := ParsePolicy(text)
	if policy == harn.Optimal {
		return 0, fault.NotAllowed.New("optimal plans a whole campaign, so a step cannot have it").
			Fix("set it on the character")
	}
	return policy, err
}
