package analysis

import "github.com/fateroll/fateroll/sim/harn"

// A way is a situation, and how many of allWays throws of the dice lead to it.
type way struct {
	situation harn.Situation
	throws    int
}

const allWays = harn.D100 * harn.D100 * harn.Coin

// levelWays counts the faces of a d100 by their level.
func levelWays(eml int) (faces [harn.RolledLevels]int) {
	for roll := 1; roll <= harn.D100; roll++ {
		faces[harn.Grade(roll, eml)]++
	}
	return faces
}

// situationWays lists the situations that a test can meet, in order of Index.
// It walks up the character's die, keeping count of the opponent's faces below.
func situationWays(t harn.Test) []way {
	var pairs [harn.RolledLevels][harn.RolledLevels][3]int // by own level, the opponent's, and dice lead + 1
	var below [harn.RolledLevels]int
	above := levelWays(t.OpponentEML)
	for roll := 1; roll <= harn.D100; roll++ {
		own, equal := harn.Grade(roll, t.EML), harn.Grade(roll, t.OpponentEML)
		above[equal]--
		pairs[own][equal][1]++
		for opponent := range harn.RolledLevels {
			pairs[own][opponent][0] += above[opponent]
			pairs[own][opponent][2] += below[opponent]
		}
		below[equal]++
	}
	var all [harn.Situations]way
	for own := harn.CF; own <= harn.CS; own++ {
		for opponent := harn.CF; opponent <= harn.CS; opponent++ {
			for lead, throws := range pairs[own][opponent] {
				for coin := 1; coin <= harn.Coin; coin++ {
					s := t.Situation(own, opponent, t.Ahead(lead-1, coin))
					all[s.Index()] = way{s, all[s.Index()].throws + throws}
				}
			}
		}
	}
	var ways []way
	for _, w := range all {
		if w.throws > 0 {
			ways = append(ways, w)
		}
	}
	return ways
}
