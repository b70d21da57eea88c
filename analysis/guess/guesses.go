// Package guess finds what an answer rests on. It plays each of the tool's guesses about a fight the other way.
package guess

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Kind is something that the tool must guess, where a file does not say.
type Kind string

// The kinds.
const (
	Nerve         Kind = "nerve"
	GangingUp     Kind = "gang_up"
	StockFoes     Kind = "stock_foes"
	PartyDefaults Kind = "party_defaults"
	FoeDefaults   Kind = "foe_defaults"
	FateSpending  Kind = "fate_on"
	Retreat       Kind = "retreat"
	Pursuit       Kind = "pursue"
	Room          Kind = "in_close"
	Distance      Kind = "distance"
	Holding       Kind = "hold"
	Care          Kind = "physician"
)

// A Guess is one of those, played another way.
type Guess struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Set is the argument of --set that makes it.
	Set string `json:"set"`
	// Difference is from the file as written, with Fate.
	Difference *experiment.Headlines `json:"difference"`
	Changes    []model.Change        `json:"-"`
}

// assumed has what the tool takes each key to be, where a file does not say.
// A party that never runs has no number to run at.
var assumed = map[Kind]string{
	Nerve: "0", GangingUp: "none", FateSpending: strings.Join(combat.UseNames, "+"), Retreat: "never", Pursuit: "true",
	Room: "false", Distance: "0", Holding: "none", Care: "0",
}

// AsAssumed settles the guess in a file, and changes no figure.
func (g *Guess) AsAssumed() []model.Write {
	all := model.Writes(g.Changes...)
	for i := range all {
		all[i].Value = cmp.Or(all[i].Was, assumed[g.Kind])
	}
	return all
}

// How far the guesses are moved.
const (
	nerveShift, stockShift, defaultShift = 20, 10, 15
	shootingDistance                     = 60
	// GoodPhysician is the ML of the one who is tried.
	GoodPhysician = 60
)

// All lists the guesses that a scenario leaves open. It has none unless someone can be hurt.
func All(s *model.Scenario) (all []*Guess) {
	if !s.Wounds() {
		return nil
	}
	add := func(kind Kind, name string, changes []model.Change) {
		if changes != nil {
			all = append(all, &Guess{Name: name, Kind: kind, Set: model.Argument(changes...), Changes: changes})
		}
	}
	g := guesser{s, compile.Adventure(s)}
	add(Nerve, "The foes break sooner", g.nerve(-nerveShift))
	add(Nerve, "The foes are steadier", g.nerve(nerveShift))
	add(GangingUp, "The foes gang up", g.gangUp(combat.FoeSide))
	add(GangingUp, "The party gangs up", g.gangUp(combat.PartySide))
	add(StockFoes, "The stock foes are worse", g.stockSkills(-stockShift))
	add(StockFoes, "The stock foes are better", g.stockSkills(stockShift))
	add(PartyDefaults, "The party's unlisted skills are lower", g.defaults(combat.PartySide, -defaultShift))
	add(PartyDefaults, "The party's unlisted skills are higher", g.defaults(combat.PartySide, defaultShift))
	add(FoeDefaults, "The foes' unlisted skills are lower", g.defaults(combat.FoeSide, -defaultShift))
	add(FoeDefaults, "The foes' unlisted skills are higher", g.defaults(combat.FoeSide, defaultShift))
	add(FateSpending, "No Fate is spent on attacks", g.noFateOnAttack())
	add(Retreat, "The party runs when half are down", g.retreat())
	add(Pursuit, "The foes do not pursue", g.noPursuit())
	add(Room, "There is no room to swing", g.inClose())
	add(Distance, "It begins at bowshot", g.distance())
	add(Holding, "The party holds its ground", g.hold(combat.PartySide))
	add(Holding, "The foes hold their ground", g.hold(combat.FoeSide))
	add(Care, "A physician is at hand afterwards", g.physician())
	return all
}

type guesser struct {
	*model.Scenario
	compiled *adventure.Adventure
}

// eachFight sets a key in the fights that leave it open, and where it can act. value is "" where it cannot.
func (g guesser) eachFight(
	key string, value func(*combat.Encounter) string, apply func(*combat.Encounter, *model.Fight),
) (changes []model.Change) {
	for nth, step := range g.AllSteps() {
		e := g.compiled.All[nth].Encounter
		if e != nil && !step.Gives(key) && value(e) != "" {
			changes = append(changes,
				g.ChangeStep(nth, key, value(e), func(step *model.Step) { apply(e, &step.Fight) }))
		}
	}
	return changes
}

// headcount is the most fighters that a side has at the start, or else at any time.
func headcount(e *combat.Encounter, side combat.Sides, events ...combat.Event) (n int) {
	for _, event := range events {
		groups := event.Foes
		if side == combat.PartySide {
			groups = event.Allies
		}
		for _, group := range groups {
			n += group.Count
		}
	}
	for _, character := range e.Party {
		if character != nil && side == combat.PartySide {
			n++
		}
	}
	return n
}

func when(acts bool, value string) string {
	if acts {
		return value
	}
	return ""
}

func (g guesser) gangUp(side combat.Sides) []model.Change {
	return g.eachFight("gang_up", func(e *combat.Encounter) string {
		return when(headcount(e, side, e.Events()...) > 1 && headcount(e, side.Other(), e.Events()...) > 1,
			side.String())
	}, func(_ *combat.Encounter, f *model.Fight) { f.GangUp = side })
}

func (g guesser) retreat() []model.Change {
	half := func(e *combat.Encounter) int { return (headcount(e, combat.PartySide, e.Start) + 1) / 2 }
	return g.eachFight("retreat", func(e *combat.Encounter) string {
		return when(headcount(e, combat.PartySide, e.Start) > 1, strconv.Itoa(half(e)))
	}, func(e *combat.Encounter, f *model.Fight) { f.Retreat = new(half(e)) })
}

func (g guesser) inClose() []model.Change {
	return g.eachFight("in_close", func(e *combat.Encounter) string {
		for _, ours := range e.Fighters(combat.PartySide) {
			for _, theirs := range e.Fighters(combat.FoeSide) {
				if gap := ours.Weapon.Reach - theirs.Weapon.Reach; max(gap, -gap) >= combat.ClosingReach {
					return "true"
				}
			}
		}
		return ""
	}, func(_ *combat.Encounter, f *model.Fight) { f.InClose = true })
}

func (g guesser) distance() []model.Change {
	return g.eachFight("distance", func(e *combat.Encounter) string {
		everyone := slices.Concat(e.Fighters(combat.PartySide), e.Fighters(combat.FoeSide))
		shoots := slices.ContainsFunc(everyone, func(f *combat.Fighter) bool { return f.Missile != nil })
		return when(shoots && !e.InClose, strconv.Itoa(shootingDistance))
	}, func(_ *combat.Encounter, f *model.Fight) { f.Distance = shootingDistance })
}

func (g guesser) hold(side combat.Sides) []model.Change {
	return g.eachFight("hold", func(e *combat.Encounter) string { return when(e.Distance > 0, side.String()) },
		func(_ *combat.Encounter, f *model.Fight) { f.Hold = side })
}

func (g guesser) physician() []model.Change {
	if g.Care.Physician != nil || g.Care.Instant {
		return nil
	}
	return []model.Change{{
		Edits:  []model.Edit{model.Set("", "physician", strconv.Itoa(GoodPhysician))},
		Writes: []model.Write{{Key: "physician", Value: strconv.Itoa(GoodPhysician)}},
		Apply:  func(s *model.Scenario) { s.Care.Physician = new(GoodPhysician) },
	}}
}
