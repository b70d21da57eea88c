// Package benchmarks holds the Go benchmarks and their workloads. The command
// in race compares them with other simulators, and the one in gate with a git revision.
package benchmarks
