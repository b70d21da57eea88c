package kernel

import _ "embed"

//go:generate go run -C gen ./wasm ../vector.wasm

// WasmModule is the SIMD kernel for a browser. It imports the Go program's memory as
// "go" "memory", and the program imports its functions from "kernel".
//
//go:embed vector.wasm
var WasmModule string
