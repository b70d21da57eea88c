package lanes

import (
	"fmt"
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A broken promise makes the kernels disagree, and nothing else would show it.
// The build tag lanescheck makes it a panic, at a great cost in speed.

func (m *Machine) checkReads(r *Routine) {
	for _, n := range r.reads {
		if v := slices.Max(m.rows[n.row]); int(v) >= n.size {
			panic(fmt.Sprintf("lanes: register %d holds %d, past its stated highest of %d", n.row, v, n.size-1))
		}
	}
}

func (m *Machine) addChecked(src []byte, terms []kernel.Term) {
	for i, t := range terms {
		for lane, v := range src {
			if sum := int(m.memory[t.Base+lane]) + int(t.Scale)*int(v>>t.Shift&t.Mask); sum < 0 || sum > math.MaxUint8 {
				panic(fmt.Sprintf("lanes: an addition takes register %d to %d", t.Dst/rowStride, sum))
			}
		}
		m.kernel.Add(m.memory, src, terms[i:i+1])
	}
}
