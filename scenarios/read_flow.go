package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// adventureReader is what the reader keeps while it reads an adventure's keys.
type adventureReader struct {
	depth, written int
	// members are the characters' mappings, and ownFoes the file's foes.
	members []mapping
	ownFoes []Foe
	// asked has the first condition on each mark, and isSet the marks that some step sets.
	asked map[int]value
	isSet map[int]bool
}

// adventureStepKeys make a scenario an adventure.
var adventureStepKeys = []string{
	"if", "chance", "else", "until", "scene", "mark", "fatigue", "hurt", "fight", "end",
	"needs", "on_win", "on_fail", "helped_by", "tries", "retry_modifier", "opponents", "keep_back",
}

func (r *scenarioReader) readAdventureTop(m mapping) {
	r.Endings, r.asked, r.isSet = slices.Clone(adventure.UsualEndings), map[int]value{}, map[int]bool{}
	r.IsAdventure = r.IsAdventure || m.has("goal") || m.has("party_pool")
	set(m, "party_pool", &r.PartyPool, PointsRange.Whole)
	m.each("foes", func(v value) {
		const maxFoeKinds = 1000
		switch foe := r.foe(v); {
		case len(r.ownFoes) >= maxFoeKinds:
			r.fail(v, "this is past the limit of %d foes in a file; remove some", maxFoeKinds)
		case findFoe(r.ownFoes, foe.Name) >= 0:
			r.fail(v, "there is already a foe named %s; give each a name of their own", names.Quote(foe.Name))
		default:
			r.ownFoes = append(r.ownFoes, foe)
		}
	})
}

func foeNames(foes []Foe) (all []string) {
	for _, f := range foes {
		all = append(all, f.Name)
	}
	return all
}

func findFoe(foes []Foe, name string) int { return names.Find(name, foeNames(foes)) }

// flow reads the keys of a step that belong to adventures.
func (r *scenarioReader) flow(m mapping, step *Step) {
	r.written++
	if !slices.ContainsFunc(adventureStepKeys, m.has) {
		return
	}
	r.IsAdventure = true
	step.If, step.Until, step.Chance = r.conditions(m, "if"), r.conditions(m, "until"), optional(m, "chance", parseChance)
	if m.has("else") && !m.has("chance") {
		m.require("if", "alarm")
	}
	if m.has("until") {
		m.require("times", "10")
	}
	switch step.Kind {
	case harn.KindTest:
		r.groupTest(m, step)
	case harn.KindScene:
		set(m, "scene", &step.Label, parseName)
		m.require("steps", "[{test: Stealth}]")
		m.with("steps", r.notEmpty)
	case harn.KindMark:
		step.Mark, step.By = r.intern(m.values["mark"], &r.Marks, "marks", adventure.MaxMarks), 1
		set(m, "by", &step.By, ModifierRange.Whole)
		r.isSet[step.Mark], step.Label = true, fmt.Sprintf("%s %+d", r.Marks[step.Mark], step.By)
	case harn.KindEnd:
		step.Ending = r.intern(m.values["end"], &r.Endings, "endings", adventure.MaxEndings+len(adventure.UsualEndings))
		step.Label = "End: " + r.Endings[step.Ending]
	case harn.KindFatigue:
		set(m, "fatigue", &step.By, ModifierRange.Whole)
		step.Label = fmt.Sprintf("Fatigue %+d", step.By)
	case harn.KindHurt:
		step.Setting.Hurt = optional(m, "hurt", melee.ParseImpact)
		step.Label = "Hurt " + step.Setting.Hurt.String()
	case harn.KindFight:
		r.fight(m, step)
	}
	step.Setting.Physician = optional(m, "physician", MLRange.Whole)
	m.with("keep_back", func(v value) { step.KeepBack = r.keepBack(v) })
	r.branches(m, step)
}

func (r *scenarioReader) branches(m mapping, step *Step) {
	step.Written = slices.DeleteFunc([]string{"steps", "on_win", "on_fail", "else"}, func(key string) bool { return !m.has(key) })
	slices.SortStableFunc(step.Written, func(a, b string) int {
		return cmp.Or(m.values[a].line-m.values[b].line, m.values[a].Column-m.values[b].Column)
	})
	step.HasOnFail = m.has("on_fail")
	r.depth++
	for _, key := range step.Written {
		switch {
		case r.depth > adventure.MaxDepth:
			r.fail(m.values[key], "this is past the limit of %d levels of steps within steps; set a mark here, and ask for it with \"if\" further out", adventure.MaxDepth)
		case r.written <= adventure.MaxSteps && (key != "on_fail" || !isEmpty(m.values[key].Node)):
			*step.branch(key) = r.steps(m, key)
		}
	}
	r.depth--
}

// intern gives the position of a name in a list, to which it adds a new one.
func (r *scenarioReader) intern(v value, list *[]string, plural string, limit int) int {
	name, _ := scalar(r.reader, v, parseName)
	return r.internName(v, name, list, plural, limit)
}

func (r *scenarioReader) internName(v value, name string, list *[]string, plural string, limit int) int {
	if i := names.Find(name, *list); i >= 0 {
		return i
	}
	if len(*list) >= limit {
		r.fail(v, "this is past the limit of %d %s; use fewer", adventure.MaxMarks, plural)
		return 0
	}
	*list = append(*list, name)
	return len(*list) - 1
}

func parseChance(text string) (float64, error) {
	x, _, err := typed.ParsePercent(text)
	if err == nil && (x < 0 || x > 1) {
		return 0, fmt.Errorf("%s is not a chance; write it as 30%% or 0.3", names.Quote(text))
	}
	return x, err
}

var condition = regexp.MustCompile(`^((?i:not) +)?([^<>=≤≥!]+?) *(?:(<=|>=|==|[<>=≤≥]) *([^<>=]+))?$`)

func (r *scenarioReader) conditions(m mapping, key string) (all []adventure.Condition) {
	m.with(key, r.notEmpty)
	m.each(key, func(v value) {
		text, ok := scalar(r.reader, v, parseName)
		parts := condition.FindStringSubmatch(text)
		if ok && (parts == nil || parts[1] != "" && parts[3] != "") {
			r.fail(v, "%s is not a condition; write a mark, \"not\" and a mark, or as in \"lead >= 3\", and put several in square brackets", names.Quote(text))
		} else if ok {
			all = append(all, r.condition(v, parts[1] != "", parts[2], parts[3], parts[4]))
		}
	})
	return all
}

func (r *scenarioReader) condition(v value, negated bool, mark, relation, number string) adventure.Condition {
	c := adventure.Condition{Mark: r.internName(v, mark, &r.Marks, "marks", adventure.MaxMarks), Lowest: math.MinInt, Highest: math.MaxInt}
	if _, known := r.asked[c.Mark]; !known {
		r.asked[c.Mark] = v
	}
	switch c.Text = mark; {
	case negated:
		c.Highest, c.Text = 0, "not "+mark
		return c
	case relation == "":
		c.Lowest = 1
		return c
	}
	number, err := r.substitute(number)
	n, rangeErr := ModifierRange.Whole(number)
	r.note(v, cmp.Or(err, rangeErr))
	if !strings.ContainsAny(relation, "<≤") {
		c.Lowest = n + harn.OneIf(relation == ">")
	}
	if !strings.ContainsAny(relation, ">≥") {
		c.Highest = n - harn.OneIf(relation == "<")
	}
	c.Text = fmt.Sprint(mark, " ", relation, " ", n)
	return c
}

func (r *scenarioReader) groupTest(m mapping, step *Step) {
	tries := 1
	set(m, "needs", &step.Needs, parseNeeds)
	set(m, "tries", &tries, typed.Between(1, adventure.MaxTries).Whole)
	set(m, "retry_modifier", &step.RetryModifier, ModifierRange.Whole)
	if step.Retries = tries - 1; m.has("retry_modifier") {
		m.require("tries", "3")
	}
	if opponents := optional(m, "opponents", typed.OneOf[int]("number of opponents", []string{"each", "one"})); opponents != nil && *opponents == 1 {
		step.OneOpponent = true
		m.require("against", "60")
	}
	if m.has("helped_by") {
		helpers, _ := r.who(m, "helped_by")
		step.Helpers = &helpers
	}
}

func parseNeeds(text string) (adventure.Needs, error) {
	if i := names.Find(text, adventure.NeedsNames); i >= 0 {
		return adventure.Needs(-i), nil
	}
	n, err := typed.Between(1, MaxCharacters).Whole(text)
	if err != nil {
		return 0, fmt.Errorf("%s is not a number of winners; use all, any, most, or a number from 1", names.Quote(text))
	}
	return adventure.Needs(n), nil
}

// keepBack reads a number for everyone, or names with numbers. It is by seat.
func (r *scenarioReader) keepBack(v value) map[int]int {
	bySeat := map[int]int{}
	if v.Kind != yaml.MappingNode {
		n, _ := scalar(r.reader, v, PointsRange.Whole)
		for seat := range r.Characters {
			bySeat[seat] = n
		}
		return bySeat
	}
	for _, entry := range r.entries(v, names.Fold, 0) {
		if seat, err := r.seatOf(entry.key); r.note(entry, err) {
			bySeat[seat], _ = scalar(r.reader, entry, PointsRange.Whole)
		}
	}
	return bySeat
}

func (r *scenarioReader) fight(m mapping, step *Step) {
	s := &step.Setting
	s.Rounds, step.FateOn = melee.UsualRounds, r.uses(m)
	set(m, "rounds", &s.Rounds, typed.Between(1, melee.MaxRounds).Whole)
	s.FirstStrike = optional(m, "first_strike", typed.OneOf[melee.Side]("side", melee.SideNames))
	var kinds []string
	counts := map[string]int{}
	add := func(v value, name string, count int) {
		foe, ok := r.fought(v, name)
		if len(s.Foes)+count > melee.MaxFoes {
			r.fail(v, "this is past the limit of %d foes in a fight; use fewer, or several fights", melee.MaxFoes)
		} else if ok {
			fighter, _ := foe.Fighter()
			if !slices.Contains(kinds, foe.Name) {
				kinds = append(kinds, foe.Name)
			}
			s.Foes, counts[foe.Name] = append(s.Foes, slices.Repeat([]melee.Fighter{fighter}, count)...), counts[foe.Name]+count
		}
	}
	m.with("fight", r.notEmpty)
	m.each("fight", func(v value) {
		if v.Kind != yaml.MappingNode {
			if name, ok := r.text(v); ok {
				add(v, name, 1)
			}
			return
		}
		for _, entry := range r.entries(v, names.Keyword, 0) {
			count, _ := scalar(r.reader, entry, typed.Between(0, melee.MaxFoes).Whole)
			add(entry, entry.key, count)
		}
	})
	numbered := map[string]int{}
	for i, foe := range s.Foes {
		if numbered[foe.Name]++; counts[foe.Name] > 1 {
			s.Foes[i].Name = fmt.Sprint(foe.Name, " ", numbered[foe.Name])
		}
	}
	step.Label = "Fight: " + names.Join(kinds, "and")
}

// fought finds a foe, the file's own first, and lists it among those that are fought.
func (r *scenarioReader) fought(v value, name string) (Foe, bool) {
	all := slices.Concat(r.ownFoes, StockFoes())
	i := findFoe(all, name)
	if i < 0 {
		r.note(v, names.Unknown("foe", name, foeNames(all)))
		return Foe{}, false
	}
	if findFoe(r.Foes, name) < 0 {
		r.Foes = append(r.Foes, all[i])
	}
	return all[i], true
}
