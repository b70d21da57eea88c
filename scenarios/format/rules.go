package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

type rules = harn.Rules

var (
	rolledLevels = harn.LevelNames[:harn.RolledLevels]
	levelLabels  = []string{"A critical failure (CF)", "A failure (F)", "A success (S)", "A critical success (CS)"}
	asInBase     = yesOrNo.hint("as in the base")
)

// Edition returns the built-in rule set of that name.
func Edition(name string) (harn.Rules, error) {
	i, err := names.Pick[int]("rule set", name, harn.EditionNames)
	return harn.Editions[i], err
}

// changing binds a key whose value changes part of what the base has.
func changing(
	name string, shape Shape, change func(source.Mapping, source.Node, *rules), label, help string,
) binding[rules] {
	b := linked[rules](name, shape, label, help)
	b.read = func(m source.Mapping, r *rules) { m.With(name, func(v source.Node) { change(m, v, r) }) }
	return b
}

// Rules is the table of house rules. The base comes first, since the rest change it.
var Rules = table("rules",
	key("base", word(Edition, harn.EditionNames, "Preview", "Published").or("preview"),
		func(r *rules) *rules { return r }, "Base", "Whatever is not changed comes from these rules.").main(),
	key("name", text, func(r *rules) *string { return &r.Name }, "Name", "What the answers call these rules.").main(),
	key("fate_ml",
		either(word(parseFormula, []string{"preview", "published", "automatic"}, "Preview", "Published",
			"It always succeeds").hint("as in the base"), mapping(formulaTable, finishFormula)),
		func(r *rules) *harn.FateML { return &r.FateML },
		"The Fate Roll's chance", "Preview is Aura × 5, and Published is 25 + 5 for every 2 Aura.").main(),
	changing("lose_point_on", costlyLevels.Shape, readCosts, "Costs a point on",
		"The results of the Fate Roll that do."),
	changing("fate_roll", Shape{Table: fateRollTable.Name}, readFateRoll, "The Fate Roll's results",
		"Each replaces the base's whole row.").main(),
	key("recovery",
		either(as(oneOf[int]("recovery", harn.RecoveryNames, "None return", "The published d10", "All return").
			hint("as in the base"), func(i int) harn.Recovery { return harn.Recoveries[i] }), mapping(recoveryTable,
			finishRecovery)),
		func(r *rules) *harn.Recovery { return &r.Recovery }, "After a game session", "How Fate Points return.").main(),
	key("earn", mapping(earnTable, func(m source.Mapping, _ *harn.Earning) { m.With("level", m.NotEmpty) }),
		func(r *rules) *harn.Earning { return &r.Earn }, "Earning points",
		"A test that ends at some level gives a point."),
	key("starting_points", either(as(points.hint("5"),
		func(n int) harn.StartingPoints { return harn.StartingPoints{Base: &n} }), mapping(startingTable, nil)),
		func(r *rules) *harn.StartingPoints { return &r.Starting }, "Starting points",
		"For characters who have no number of their own.").main(),
	key("party_pool", points.or("0"), func(r *rules) *int { return &r.PartyPool }, "The party's pool",
		"Fate Points that anyone may use, where a scenario names none. They never recover."),
	key("cheat_death", within(1, harn.MaxPoints).hint("not allowed"), func(r *rules) *int { return &r.CheatDeath },
		"Points to cheat death", "One who would die loses so many personal points, and lives."),
	key("fated_wins_ties", asInBase, func(r *rules) *bool { return &r.FatedWinsTies }, "Fate wins ties",
		"Whether a test that Fate has raised wins a tie."),
	key("attribute_tests", asInBase, func(r *rules) *bool { return &r.AttributeTests }, "Fate on attributes",
		"Whether tests of attributes, such as Will, can be fated."),
	key("long_shots", asInBase, func(r *rules) *bool { return &r.LongShots }, "Fate on long shots",
		"Whether a failure at the lowest chance, 5, can be fated."),
	changing("sunsigns", Shape{Kind: Switch, Entries: &Shape{Table: modifierTable.Name}, Hint: asInBase.Hint},
		readSigns, "Sunsigns count", "Whether they modify the Fate Roll."),
	changing("sunsign_scale", signScale.Shape, readSignScale, "Strength of sunsigns",
		"Every sunsign modifier is multiplied by this: 0.5 halves them."),
)

// RulesFile has the keys of a house-rules file, which may also wrap its settings as a scenario does.
var RulesFile = source.Keys{
	Known: append([]string{"version", "rules", "$schema", "values"}, Rules.Keys.Known...), Lists: Rules.Keys.Lists,
}

var formulaTable = table("formula",
	key("base", number(ModifierRange).or("0"), func(f *harn.FateML) *float64 { return &f.Base }, "Starts at",
		"The Fate ML before Aura is counted.").main(),
	key("per_aura", number(ModifierRange), func(f *harn.FateML) *float64 { return &f.PerAura }, "Plus, for each Aura",
		"It may be a fraction. The sum is rounded down.").main(),
	key("by_aura", auraTable(ModifierRange), func(f *harn.FateML) *harn.AuraTable { return &f.ByAura },
		"Or a table by Aura", "Each Fate ML holds from its Aura up to the next.").main(),
)

func finishFormula(m source.Mapping, _ *harn.FateML) {
	switch {
	case !m.Has("by_aura"):
		m.Require("per_aura", "2.5")
	case m.Has("base") || m.Has("per_aura"):
		m.Note(m.Nodes["by_aura"],
			fault.Conflict.New("a table and a formula both give the Fate ML").Fix("keep one of the two"))
	}
}

// auraTable has a number for each of some Auras.
func auraTable(within typed.Range) Type[harn.AuraTable] {
	value := whole(within)
	read := func(r *source.Reader, v source.Node) (table harn.AuraTable, ok bool) {
		r.NotEmpty(v)
		for _, entry := range r.Entries(v, func(key string) string { return strings.TrimLeft(names.Fold(key), "+0") }) {
			aura, err := AuraRange.Whole(entry.Key)
			r.Note(entry, fault.About("this is a table by Aura", err))
			n, _ := value.Read(r, entry)
			table = append(table, harn.AuraRow{Aura: aura, Value: n})
		}
		slices.SortFunc(table, func(a, b harn.AuraRow) int { return a.Aura - b.Aura })
		return table, true
	}
	return Type[harn.AuraTable]{Shape: Shape{Entries: &value.Shape}, Read: read}
}

func parseFormula(text string) (harn.FateML, error) {
	if names.Fold(text) == "automatic" {
		return harn.FateML{Automatic: true}, nil
	}
	if edition, err := Edition(text); err == nil {
		return edition.FateML, nil
	}
	return harn.FateML{}, fault.BadValue.New("%s is not a formula", names.Quote(text)).
		Fix("use preview, published, automatic, or as in {base: 20, per_aura: 2.5}")
}

var costlyLevels = list(word(func(text string) (int, error) {
	if level := names.Find(text, rolledLevels[:harn.CS]); level >= 0 {
		return level, nil
	}
	return 0, fault.NotAllowed.New("%s cannot be listed", names.Quote(text)).
		Fix("write a list of CF, F and S, as in [CF, S], or [] for none")
}, rolledLevels[:harn.CS]))

func readCosts(m source.Mapping, v source.Node, r *rules) {
	listed, _ := costlyLevels.Read(m.Reader, v)
	for level := range int(harn.CS) {
		r.FateRoll[level].Cost = 0
		if slices.Contains(listed, level) {
			r.FateRoll[level].Cost = 1
		}
	}
	if m.Has("fate_roll") {
		m.Note(v, fault.Conflict.New("this and fate_roll both say what a Fate Roll costs").
			Fix("remove it, and give each row of fate_roll its cost"))
	}
}

var rowTable = table("row",
	key("raise", within(harn.MinRaise, harn.MaxRaise).or("0"), func(r *harn.Row) *int { return &r.Raise },
		"Levels raised", "What this result does to the test.").main(),
	key("reroll", yesOrNo.or("false"), func(r *harn.Row) *bool { return &r.Reroll }, "Rerolls the test",
		"The better of the two levels stands.").main(),
	key("cost", within(0, harn.MaxCost).or("0"), func(r *harn.Row) *int { return &r.Cost }, "Points it costs",
		"From 0 to 3.").main(),
)

var rows = list(mapping(rowTable, func(m source.Mapping, row *harn.Row) {
	if row.Reroll && m.Has("raise") {
		m.Note(m.Nodes["raise"], fault.Conflict.New("a row cannot both reroll and raise").
			Fix("keep one of the two"))
	}
}))

var fateRollTable = func() Table[[harn.RolledLevels][]harn.Row] {
	var keys []binding[[harn.RolledLevels][]harn.Row]
	for level, name := range rolledLevels {
		keys = append(keys, key(name, rows, func(all *[harn.RolledLevels][]harn.Row) *[]harn.Row { return &all[level] },
			levelLabels[level], "What it does, and costs.").main())
	}
	return table("fate_roll", keys...)
}()

// readFateRoll replaces the rows that are given.
func readFateRoll(outer source.Mapping, v source.Node, r *rules) {
	var given [harn.RolledLevels][]harn.Row
	m := fateRollTable.Open(outer.Reader, v)
	fateRollTable.Read(m, &given)
	for level, rows := range given {
		switch v, isCS := m.Nodes[rolledLevels[level]], harn.Level(level) == harn.CS; {
		case v.Node == nil:
		case len(rows) != 1 && !isCS:
			m.Note(v, fault.NotAllowed.New("only a CS offers a choice").
				Fix("give this row one effect, as in {raise: 1, cost: 1}, or {} for none"))
		case len(rows) != 1 && len(rows) != 2:
			m.Note(v, fault.NotAllowed.New("a CS has one effect, or two to choose from").
				Fix("list the one for keeping, then the one for spending"))
		case len(rows) == 2 && (rows[0].Reroll || rows[1].Reroll):
			m.Note(v, fault.NotAllowed.New("a reroll cannot be one of a pair").
				Fix("use raise in both, or give the reroll alone"))
		case isCS:
			r.FateRoll[harn.CS] = rows[0]
			r.FateRoll[harn.SpentCS] = rows[len(rows)-1]
		default:
			r.FateRoll[level] = rows[0]
		}
	}
}

var usualPoints = points.or(strconv.Itoa(harn.DefaultPoints))

var recoveryTable = table("recovery",
	key("die", within(harn.Coin, harn.D100), func(r *harn.Recovery) *int { return &r.Die }, "Sides of the die",
		"A roll above the points held adds one."),
	key("below", usualPoints, func(r *harn.Recovery) *int { return &r.Below }, "Rolled while below",
		"Only those who hold fewer roll the die."),
	key("add", points, func(r *harn.Recovery) *int { return &r.Add }, "Points added", "In place of a die."),
	key("up_to", usualPoints, func(r *harn.Recovery) *int { return &r.UpTo }, "Up to", "None are added past this."),
	key("every", as(whole(SessionsRange), func(n int) int { return n - 1 }).or("1"),
		func(r *harn.Recovery) *int { return &r.Skipped }, "Sessions between", "2 is every second game session."),
)

func finishRecovery(m source.Mapping, r *harn.Recovery) {
	others := []string{"add", "up_to"}
	if m.Has("die") {
		r.UpTo = 0
	} else {
		others = []string{"below"}
		r.Below = 0
		m.Require("add", "1")
	}
	for _, key := range others {
		m.With(key, func(v source.Node) {
			m.Note(v, fault.Conflict.New("this belongs to the other kind of recovery").
				Fix("use {die, below} or {add, up_to}, not parts of both"))
		})
	}
}

var earningLevels = as(list(oneOf[harn.Level]("level", rolledLevels, levelLabels...)),
	func(listed []harn.Level) (earns [harn.RolledLevels]bool) {
		for _, level := range listed {
			earns[level] = true
		}
		return earns
	})

var earnTable = table("earn",
	key("level", earningLevels, func(e *harn.Earning) *[harn.RolledLevels]bool { return &e.Levels }, "Earn one after",
		"The levels at which a test ends.").needed("CF"),
	key("up_to", usualPoints, func(e *harn.Earning) *int { return &e.UpTo }, "Up to", "None are earned past this."),
)

var allowance = within(-harn.MaxPoints, harn.MaxPoints)

var allowances = Type[[]harn.Allowance]{Shape: Shape{Entries: &allowance.Shape},
	Read: func(r *source.Reader, v source.Node) (all []harn.Allowance, ok bool) {
		for _, entry := range r.Entries(v, names.Keyword) {
			points, _ := allowance.Read(r, entry)
			all = append(all, harn.Allowance{Word: entry.Key, Points: points})
		}
		return all, true
	}}

var startingTable = table("starting_points",
	key("base", optional(points).hint("5"), func(s *harn.StartingPoints) **int { return &s.Base }, "To start with",
		"Before Aura, age and folk are counted.").main(),
	key("aura", auraTable(allowance.Range), func(s *harn.StartingPoints) *harn.AuraTable { return &s.Aura }, "By Aura",
		"Each amount is added from its Aura up to the next."),
	key("age", allowances, func(s *harn.StartingPoints) *[]harn.Allowance { return &s.Age }, "By age",
		"What each word adds."),
	key("folk", allowances, func(s *harn.StartingPoints) *[]harn.Allowance { return &s.Folk }, "By folk",
		"What each word adds."),
)

func readSigns(m source.Mapping, v source.Node, r *rules) {
	if !v.IsMapping() {
		r.Sunsigns, _ = yesOrNo.Read(m.Reader, v)
		return
	}
	r.SignTable = harn.SignTable()
	signName := func(text string) string {
		sign, _ := harn.ParseSunsign(text)
		return cmp.Or(sign.Name, text)
	}
	for _, entry := range m.Entries(v, signName) {
		sign, err := harn.ParseSunsign(entry.Key)
		if i := slices.Index(harn.Sunsigns, sign); i >= 0 {
			modifierTable.Read(modifierTable.Open(m.Reader, entry), &r.SignTable[i])
		} else if m.Note(entry, err) {
			m.Note(entry, fault.NotAllowed.New("only the twelve signs have values, and cusps follow them").
				Fix("name one sign"))
		}
	}
}

var signScale = optional(number(typed.Between(0, 4))).hint("1")

func readSignScale(m source.Mapping, v source.Node, r *rules) {
	r.SignScale, _ = signScale.Read(m.Reader, v)
	if !r.Sunsigns {
		m.Note(v, fault.CannotAct.New("sunsigns are off, so there is nothing to scale").
			Fix("remove this, or turn them on"))
	}
}
