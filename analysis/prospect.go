package analysis

import "github.com/fateroll/fateroll/sim/harn"

// A testModel is a test of a campaign with its dice summed out.
type testModel struct {
	options  []option
	payments []payment
	barred   bool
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
	win, loss, defeat, criticalFailure, denied float64
	// gain is the score that Fate adds, and gross the size of its terms.
	gain, gross float64
	// No Fate Roll is made, or one is and the point is kept, or lost. They are
	// summed separately so that what cannot happen comes to exactly 0.
	passed, kept, lost float64
}

func (p *prospect) add(q *prospect, weight float64) {
	p.win += float64(weight * q.win)
	p.loss += float64(weight * q.loss)
	p.gross += float64(weight * q.gross)
	p.defeat += float64(weight * q.defeat)
	p.criticalFailure += float64(weight * q.criticalFailure)
	p.denied += float64(weight * q.denied)
	p.gain += float64(weight * q.gain)
	p.passed += float64(weight * q.passed)
	p.kept += float64(weight * q.kept)
	p.lost += float64(weight * q.lost)
}

func oneIf(condition bool) float64 { return float64(harn.OneIf(condition)) }

func (m *model) testFor(a *harn.Action) *testModel {
	if m.tests[a] != nil {
		return m.tests[a]
	}
	t := a.Test
	tm := &testModel{payments: m.paymentsFor(a.Pools), barred: t.Bar != harn.NotBarred, prospects: map[planned]*prospect{}}
	var fateFaces [][harn.RolledLevels]int
	for _, bonus := range m.space.Bonuses {
		fateFaces = append(fateFaces, levelWays(t.FateEML(bonus)))
	}
	ways := situationWays(t)
	tm.options = make([]option, len(ways))
	for i, w := range ways {
		o := &tm.options[i]
		*o = option{
			situation: w.situation, chance: float64(w.throws) / allWays,
			barred:    t.BarIn(w.situation) != harn.NotBarred,
			baseScore: a.Stakes * m.Scoring.Score(t.Resolve(w.situation, 0)),
			choices:   make([][harn.Spend + 1]prospect, len(fateFaces)),
		}
		for choice := harn.Pass; choice <= harn.Spend; choice++ {
			for fate := harn.CF; fate <= harn.CS; fate++ {
				certain := m.prospectOf(a, t.Turn(w.situation, choice, fate))
				for bonus, faces := range fateFaces {
					o.choices[bonus][choice].add(&certain, float64(faces[fate])/harn.D100)
				}
			}
		}
		tm.baseScore += float64(o.chance * o.baseScore)
		tm.baseGross += float64(o.chance * a.Stakes * m.Scoring.Gross(t.Resolve(w.situation, 0)))
		tm.unaided.add(&o.choices[0][harn.Pass], o.chance)
		tm.unaided.denied += float64(o.chance * oneIf(t.WantsPoint(w.situation)))
	}
	m.tests[a] = tm
	return tm
}

func (m *model) prospectOf(a *harn.Action, t harn.Turn) prospect {
	p := prospect{
		win: oneIf(t.Final.Won), loss: oneIf(!t.Final.Won), defeat: oneIf(t.Final.Defeated()), criticalFailure: oneIf(t.Final.Level == harn.CF),
		passed: oneIf(!t.Rolled), kept: oneIf(t.Rolled && !t.Lost), lost: oneIf(t.Lost),
	}
	if t.Raise > 0 {
		p.gain = a.Stakes * (m.Scoring.Score(t.Final) - m.Scoring.Score(t.Plain))
		if p.gain != 0 {
			p.gross = a.Stakes * (m.Scoring.Gross(t.Final) + m.Scoring.Gross(t.Plain))
		}
	}
	return p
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
