// Command gen writes the vector kernels. Each operation is described once, for
// an instruction set whose few differences are in isa.go. It is a module of its
// own so that the product does not depend on avo.
package main

import (
	. "github.com/mmcloughlin/avo/build"

	_ "github.com/fateroll/fateroll/sim/kernel" // for the types in signatures
)

func main() {
	Package("github.com/fateroll/fateroll/sim/kernel")
	ConstraintExpr("!purego")
	for _, x := range []isa{avx2, avx512} {
		x.roll()
		x.lookup()
		x.add()
		x.compare()
		x.count()
		x.dot()
		x.widen()
		x.drain()
	}
	Generate()
}
