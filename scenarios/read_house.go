package scenarios

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/harn"
)

var (
	rowKeys      = []string{"raise", "reroll", "cost"}
	recoveryKeys = []string{"die", "below", "add", "up_to", "every"}
	earnKeys     = []string{"level", "up_to"}
	startingKeys = []string{"base", "age", "folk"}
	rolledLevels = harn.LevelNames[:harn.RolledLevels]
)

// fateTable replaces the rows that are given.
func (r *reader) fateTable(v value, table *harn.FateTable) {
	m := r.mapping(v, rolledLevels)
	for level, key := range rolledLevels {
		m.with(key, func(v value) {
			var rows []harn.Row
			for _, item := range r.list(v) {
				rows = append(rows, r.row(item))
			}
			switch isCS := harn.Level(level) == harn.CS; {
			case len(rows) != 1 && !isCS:
				r.fail(v, "only a CS offers a choice; give this row one effect, as in {raise: 1, cost: 1}, or {} for none")
			case len(rows) != 1 && len(rows) != 2:
				r.fail(v, "a CS has one effect, or two to choose from; list the one for keeping, then the one for spending")
			case len(rows) == 2 && (rows[0].Reroll || rows[1].Reroll):
				r.fail(v, "a reroll cannot be one of a pair; use raise in both, or give the reroll alone")
			case isCS:
				table[harn.CS], table[harn.SpentCS] = rows[0], rows[len(rows)-1]
			default:
				table[level] = rows[0]
			}
		})
	}
}

func (r *reader) row(v value) (row harn.Row) {
	m := r.mapping(v, rowKeys)
	set(m, "raise", &row.Raise, typed.Between(harn.MinRaise, harn.MaxRaise).Whole)
	set(m, "cost", &row.Cost, typed.Between(0, harn.MaxCost).Whole)
	if set(m, "reroll", &row.Reroll, typed.ParseSwitch); row.Reroll && m.has("raise") {
		r.fail(m.values["raise"], "a row cannot both reroll and raise; keep one of the two")
	}
	return row
}

func (r *reader) recovery(v value) (recovery harn.Recovery) {
	if v.Kind != yaml.MappingNode {
		named, _ := scalar(r, v, typed.OneOf[int]("recovery", harn.RecoveryNames))
		return harn.Recoveries[named]
	}
	m, every := r.mapping(v, recoveryKeys), 1
	set(m, "every", &every, SessionsRange.Whole)
	others := []string{"add", "up_to"}
	if m.has("die") {
		recovery.Below = harn.DefaultPoints
		set(m, "die", &recovery.Die, typed.Between(harn.Coin, harn.D100).Whole)
		set(m, "below", &recovery.Below, PointsRange.Whole)
	} else {
		others, recovery.UpTo = []string{"below"}, harn.DefaultPoints
		m.require("add", "1")
		set(m, "add", &recovery.Add, PointsRange.Whole)
		set(m, "up_to", &recovery.UpTo, PointsRange.Whole)
	}
	for _, key := range others {
		m.with(key, func(v value) {
			r.fail(v, "this belongs to the other kind of recovery; use {die, below} or {add, up_to}, not parts of both")
		})
	}
	recovery.Skipped = every - 1
	return recovery
}

func (r *reader) earning(v value) harn.Earning {
	m, e := r.mapping(v, earnKeys), harn.Earning{UpTo: harn.DefaultPoints}
	m.require("level", "CF")
	set(m, "level", &e.Level, typed.OneOf[harn.Level]("level", rolledLevels))
	set(m, "up_to", &e.UpTo, PointsRange.Whole)
	return e
}

func readSignRules(m mapping, rules *harn.Rules) {
	if v := m.values["sunsigns"]; !m.has("sunsigns") || v.Kind != yaml.MappingNode {
		set(m, "sunsigns", &rules.Sunsigns, typed.ParseSwitch)
	} else {
		rules.SignTable = m.signTable(v)
	}
	if rules.SignScale = optional(m, "sunsign_scale", typed.Between(0, 4).Decimal); rules.SignScale != nil && !rules.Sunsigns {
		m.fail(m.values["sunsign_scale"], "sunsigns are off, so there is nothing to scale; remove this, or turn them on")
	}
}

func (r *reader) signTable(v value) *[12][6]int {
	table := harn.SignTable()
	signName := func(text string) string {
		sign, _ := harn.ParseSunsign(text)
		return cmp.Or(sign.Name, text)
	}
	for _, entry := range r.entries(v, signName, 0) {
		sign, err := harn.ParseSunsign(entry.key)
		if i := slices.Index(harn.Sunsigns, sign); i >= 0 {
			r.modifiers(entry, modifierKeys, table[i][:])
		} else if r.note(entry, err) {
			r.fail(entry, "only the twelve signs have values, and cusps follow them; name one sign")
		}
	}
	return table
}

func (r *reader) startingPoints(v value) (s harn.StartingPoints) {
	if v.Kind != yaml.MappingNode {
		base, _ := scalar(r, v, PointsRange.Whole)
		return harn.StartingPoints{Base: &base}
	}
	m := r.mapping(v, startingKeys)
	s.Base = optional(m, "base", PointsRange.Whole)
	for key, table := range map[string]*[]harn.Allowance{"age": &s.Age, "folk": &s.Folk} {
		m.with(key, func(v value) {
			for _, entry := range r.entries(v, names.Keyword, 0) {
				points, _ := scalar(r, entry, typed.Between(-harn.MaxPoints, harn.MaxPoints).Whole)
				*table = append(*table, harn.Allowance{Word: entry.key, Points: points})
			}
		})
	}
	return s
}
