//go:build !(amd64 || arm64 || js) || purego

package kernel

func vectorKernels() []*Kernel { return nil }
