package harn

// A Way is a situation, and how many of AllWays throws of the dice lead to it.
type Way struct {
	Situation Situation
	Throws    int
}

// AllWays is the number of throws of two d100 and a coin.
const AllWays = D100 * D100 * Coin

// LevelWays counts the faces of a d100 by their level.
func LevelWays(eml int) (faces [RolledLevels]int) {
	for roll := 1; roll <= D100; roll++ {
		faces[Grade(roll, eml)]++
	}
	return faces
}

// Ways lists the situations that a test can meet, in order of Index.
// It walks up the character's die, keeping count of the opponent's faces below.
func (t Test) Ways() []Way {
	var pairs [RolledLevels][RolledLevels][3]int // by own level, the opponent's, and dice lead + 1
	var below [RolledLevels]int
	above := LevelWays(t.OpponentEML)
	for roll := 1; roll <= D100; roll++ {
		own := Grade(roll, t.EML)
		equal := Grade(roll, t.OpponentEML)
		above[equal]--
		pairs[own][equal][1]++
		for opponent := range RolledLevels {
			pairs[own][opponent][0] += above[opponent]
			pairs[own][opponent][2] += below[opponent]
		}
		below[equal]++
	}
	var all [Situations]Way
	for own := CF; own <= CS; own++ {
		for opponent := CF; opponent <= CS; opponent++ {
			for lead, throws := range pairs[own][opponent] {
				for coin := 1; coin <= Coin; coin++ {
					s := t.Situation(own, opponent, t.Ahead(lead-1, coin))
					all[s.Index()] = Way{s, all[s.Index()].Throws + throws}
				}
			}
		}
	}
	var ways []Way
	for _, w := range all {
		if w.Throws > 0 {
			ways = append(ways, w)
		}
	}
	return ways
}

// A FateWay is how many throws lead to some dice of the Fate Roll.
type FateWay struct {
	Dice   FateDice
	Throws int
}

// FateWays lists how the Fate Roll can fall with a bonus waiting, and the number of throws in all.
func (t Test) FateWays(waiting int) (ways []FateWay, all int) {
	var faces [RolledLevels]int
	for roll := 1; roll <= D100; roll++ {
		faces[t.FateLevel(roll, waiting)]++
	}
	again := [RolledLevels]int{1}
	if t.Table.Rerolls() {
		again = LevelWays(t.EML)
	}
	for fate := CF; fate <= CS; fate++ {
		for level, n := range again {
			if throws := faces[fate] * n; throws > 0 {
				ways = append(ways, FateWay{FateDice{fate, Level(level)}, throws})
				all += throws
			}
		}
	}
	return ways, all
}
