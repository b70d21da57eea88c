package exact

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A testModel is a test of a campaign with its dice summed out.
type testModel struct {
	action  *harn.Action
	options []option
	// charges lists those that can occur, in order of Index, and payments their effect on each state.
	charges  []harn.Charge
	payments [][]payment
	// passed and rolled are the payments of the charges that at most use up a bonus; unusual has the
	// positions of the rest.
	passed, rolled []payment
	unusual        []int
	// unaided is the prospect of a character with no usable point.
	unaided              prospect
	baseScore, baseGross float64
	prospects            map[planned]*prospect
}

// An option is a situation, and what each choice would make of it.
type option struct {
	situation harn.Situation
	chance    float64
	barred    bool
	baseScore float64
	// choices is indexed by the position of the waiting bonus, then by Choice.
	choices [][harn.Spend + 1]prospect
}

// A prospect holds the chances and means of a test.
type prospect struct {
	results
	// charges has the chance of each of the test's. They are summed separately so
	// that what cannot happen comes to exactly 0.
	charges [harn.Charges]float64
}

type results struct {
	win, loss, defeat, criticalFailure, denied float64
	// gain is the score that Fate adds, and gross the size of its terms.
	gain, gross float64
}

func (r *results) add(q *results, weight float64) {
	r.win += float64(weight * q.win)
	r.loss += float64(weight * q.loss)
	r.defeat += float64(weight * q.defeat)
	r.criticalFailure += float64(weight * q.criticalFailure)
	r.denied += float64(weight * q.denied)
	r.gain += float64(weight * q.gain)
	r.gross += float64(weight * q.gross)
}

func (p *prospect) add(q *prospect, weight float64) {
	p.results.add(&q.results, weight)
	for charge, chance := range &q.charges {
		p.charges[charge] += float64(weight * chance)
	}
}

func oneIf(condition bool) float64 { return float64(harn.OneIf(condition)) }

func (m *Model) testFor(a *harn.Action) *testModel {
	if m.tests[a] != nil {
		return m.tests[a]
	}
	t, ways := a.Test, a.Test.Ways()
	tm := &testModel{
		action: a, options: make([]option, len(ways)), charges: a.Charges(), prospects: map[planned]*prospect{},
	}
	tm.passed = m.paymentsFor(dueToll{Funding: a.Funding})
	tm.rolled = m.paymentsFor(dueToll{a.Funding, harn.Charge{Rolled: true}})
	for i, charge := range tm.charges {
		tm.payments = append(tm.payments, m.paymentsFor(dueToll{a.Funding, charge}))
		if charge != (harn.Charge{Rolled: charge.Rolled}) {
			tm.unusual = append(tm.unusual, i)
		}
	}
	for i, w := range ways {
		plain := t.Resolve(w.Situation, 0)
		tm.options[i] = option{
			situation: w.Situation, chance: float64(w.Throws) / harn.AllWays,
			barred:    t.BarIn(w.Situation) != harn.NotBarred,
			baseScore: a.Stakes * m.Scoring.Score(plain),
			choices:   make([][harn.Spend + 1]prospect, len(m.space.Bonuses)),
		}
		tm.baseGross += float64(tm.options[i].chance * a.Stakes * m.Scoring.Gross(plain))
	}
	for position, bonus := range m.space.Bonuses {
		fateWays, all := t.FateWays(bonus)
		for i := range tm.options {
			o := &tm.options[i]
			for choice := harn.Pass; choice <= harn.Spend; choice++ {
				for _, w := range fateWays {
					m.addTurn(&o.choices[position][choice], tm, t.Turn(o.situation, choice, w.Dice),
						float64(w.Throws)/float64(all))
				}
			}
		}
	}
	for i := range tm.options {
		o := &tm.options[i]
		tm.baseScore += float64(o.chance * o.baseScore)
		tm.unaided.add(&o.choices[0][harn.Pass], o.chance)
		tm.unaided.denied += float64(o.chance * oneIf(t.WantsPoint(o.situation)))
	}
	m.tests[a] = tm
	return tm
}

func (m *Model) addTurn(p *prospect, tm *testModel, t harn.Turn, chance float64) {
	a := tm.action
	r := results{
		win: oneIf(t.Final.Won), loss: oneIf(!t.Final.Won), defeat: oneIf(t.Final.Defeated()),
		criticalFailure: oneIf(t.Final.Level == harn.CF),
	}
	if t.Raise != 0 {
		r.gain = a.Stakes * (m.Scoring.Score(t.Final) - m.Scoring.Score(t.Plain))
	}
	if r.gain != 0 {
		r.gross = a.Stakes * (m.Scoring.Gross(t.Final) + m.Scoring.Gross(t.Plain))
	}
	p.results.add(&r, chance)
	p.charges[slices.Index(tm.charges, a.Charge(t.Effect, t.Final.Level))] += chance
}

type planned struct {
	plan  harn.Plan
	bonus int
}

// prospect is that of a character who has a usable point and follows a plan.
func (tm *testModel) prospect(key planned) *prospect {
	if tm.prospects[key] == nil {
		p := &prospect{}
		for i := range tm.options {
			o := &tm.options[i]
			p.add(&o.choices[key.bonus][key.plan.Choice(o.situation)], o.chance)
		}
		tm.prospects[key] = p
	}
	return tm.prospects[key]
}
