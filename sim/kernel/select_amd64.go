//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var avx2 = &Kernel{
	Name:    "avx2",
	Roll:    rollAVX2,
	Lookup:  lookupAVX2,
	Add:     addAVX2,
	Compare: compareAVX2,
	Count:   countAVX2,
	Dot:     dotAVX2,
	Widen:   widenAVX2,
	Drain:   drainAVX2,
}

var avx512 = &Kernel{
	Name:    "avx512",
	Roll:    rollAVX512,
	Lookup:  lookupAVX512,
	Add:     addAVX512,
	Compare: compareAVX512,
	Count:   countAVX512,
	Dot:     dotAVX512,
	Widen:   widenAVX512,
	Drain:   drainAVX512,
}

func vectorKernels() []*Kernel {
	x := &cpu.X86
	switch {
	case !x.HasAVX2:
		return nil
	case x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VBMI:
		return []*Kernel{avx2, avx512}
	default:
		return []*Kernel{avx2}
	}
}
