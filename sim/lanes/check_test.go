//go:build lanescheck

package lanes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/kernel"
)

func TestBrokenPromisesAreCaught(t *testing.T) {
	for want, describe := range map[string]func(*Builder, Register){
		"past its stated highest": func(b *Builder, r Register) { Output(Read(b, r, 2)) },
		"to -1": func(b *Builder, r Register) {
			Add(r, Roll(b, 1, 4), func(n int) int { return -n })
		},
	} {
		var p Program
		r := p.NewRegister()
		routine := p.Build(func(b *Builder) { describe(b, r) })
		m := NewMachine(&p, kernel.Best())
		m.Begin(sim.Block{Trials: 100}, 0)
		m.Set(r, 3)
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			m.Run(routine)
		}()
	}
}
