//go:build js && wasm

// Command wasm is the explorer's engine, for a browser's worker.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/fateroll/fateroll/cmd/explorer/engine"
)

func post(m engine.Message) {
	text, err := json.Marshal(m)
	if err != nil {
		panic(err)
	}
	js.Global().Call("postMessage", string(text))
}

func main() {
	requests := make(chan string, 1)
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any { // This signature is the library's.
		requests <- args[0].String()
		return nil
	}))
	for text := range requests {
		var request engine.Request
		if err := json.Unmarshal([]byte(text), &request); err != nil {
			panic(err)
		}
		post(engine.Message{Reply: new(engine.Answer(context.Background(), request, engine.Paced(post)))})
	}
}
