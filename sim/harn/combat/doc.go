// Package combat holds HârnMaster's rules for fights, injury and bleeding, and plays them with dice.
//
// A fight has one path, which a replay also takes. Follow it from fight.go through turn.go,
// exchange.go or shot.go, blow.go and shock.go, to afterwards.go.
package combat
