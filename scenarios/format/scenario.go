package format

import (
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

type scenario = model.Scenario

var (
	version = Shape{Kind: Whole, Range: typed.Between(1, source.Version), Default: "1"}
	values  = Shape{Entries: &Shape{Kind: Share}}
	weight  = number(WeightRange).or("0")
)

// Scenario is the table of a scenario file's top level.
var Scenario = table("scenario",
	linked[scenario]("$schema", text.Shape, "Schema", "For an editor's completion."),
	linked[scenario]("version", version, "Version", "That of the file format."),
	key("name", text, func(s *scenario) *string { return &s.Name }, "Title",
		"What the answers call this scenario.").main(),
	linked[scenario]("rules", Shape{
		Kind: Name, Choices: choices(harn.EditionNames, "Preview", "Published"), Table: "rules",
		Default: harn.Preview.Name,
	},
		"Its own rules", "Published is the finished game, and Preview the Fate Roll as it was first shown.").main(),
	key("sessions", whole(SessionsRange).or("1"), func(s *scenario) *int { return &s.Sessions }, "Game sessions",
		"How many times the steps are played. Fate Points may recover in between.").main(),
	linked[scenario]("goal", Shape{Kind: Text, List: true, Default: adventure.UsualEndings[adventure.Finished]}, "Goal",
		"The endings that count as success. Without one, it is getting through all the steps.").main().branching(),
	key("party_pool", optional(points).hint("as the rules have it"), func(s *scenario) **int { return &s.PartyPool },
		"The party's pool", "Fate Points that anyone may use. They never recover.").branching(),
	key("healing", second("way of healing", []string{"rolled", "instant"}, "Followed to the end", "Wiped at each rest"),
		func(s *scenario) *bool { return &s.Care.Instant },
		"Wounds are", "Followed wounds can kill in the weeks after."),
	key("physician", optional(ml).hint("nobody"), func(s *scenario) **int { return &s.Care.Physician },
		"A physician in town",
		"The ML of an outsider who treats wounds and nurses the sick, but comes too late for bleeding."),
	key("downtime", optional(days(0)).hint("until all are healed"), func(s *scenario) **int { return &s.Care.Downtime },
		"Days between game sessions", "Wounds that have not healed by then are carried into the next."),
	key("scoring", mapping(scoringTable, nil), func(s *scenario) *harn.Scoring { return &s.Scoring }, "Scoring",
		"What counts beyond a win, in a straight list of tests."),
	linked[scenario]("values", values, "Named numbers", "Wherever the scenario says $name, it means that number."),
	linked[scenario]("characters", Shape{Table: "character", List: true}, "The party", "The player characters."),
	linked[scenario]("foes", Shape{Table: "foe", List: true}, "Foes of your own", "They can be allies too."),
	linked[scenario]("steps", steps, "The steps", "They are played in order, once in every game session."),
	linked[scenario]("expect", Shape{Table: "expectation", List: true}, "Expectations",
		"Bounds that a balance check judges."),
).hinting(map[string]string{
	"rest": "that is a step: put \"- rest: 7\" among the steps, " +
		"or give the days between game sessions as \"downtime: 7\"",
	"heal": "wounds heal by default; write \"healing: instant\" to wipe them instead, " +
		"or put \"- rest: 7\" among the steps",
})

var scoringTable = table("scoring",
	key("extra_star", weight, func(s *harn.Scoring) *float64 { return &s.ExtraStar }, "An extra star",
		"For each star past the first.").main(),
	key("lost_star", weight, func(s *harn.Scoring) *float64 { return &s.LostStar }, "An opponent's star",
		"For each star of an opponent who wins.").main(),
	key("critical_failure", weight, func(s *harn.Scoring) *float64 { return &s.CriticalFailure }, "A critical failure",
		"For each test that ends so.").main(),
	key("leftover_point", weight, func(s *harn.Scoring) *float64 { return &s.LeftoverPoint }, "A point left over",
		"For each held at the end.").main(),
)

// Expectation is the table of an expect line.
var Expectation = table("expectation",
	key("metric", word(metric.ParseName, metric.AllNames), func(m *metric.Metric) *metric.Metric { return m }, "Figure",
		"What is bounded.").needed("ran_dry"),
	linked[metric.Metric]("who", list(text).Shape, "Who", "The characters whom it is about.").main(),
	linked[metric.Metric]("at_most", Shape{Kind: Share}, "At most", "A number, or a percentage.").main(),
	linked[metric.Metric]("at_least", Shape{Kind: Share}, "At least", "A number, or a percentage.").main(),
)
