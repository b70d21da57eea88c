//go:build js && wasm

// Command wasm is the explorer's engine, for a browser's worker.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/cmd/explorer/engine"
)

func post(m engine.Message) {
	text, err := json.Marshal(m)
	if err != nil {
		panic(err)
	}
	js.Global().Call("postMessage", string(text))
}

// listen gives the worker's script a function of that name, and returns the arguments of its calls.
func listen(name string) <-chan []js.Value {
	calls := make(chan []js.Value, 1)
	js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { // This signature is the library's.
		calls <- args
		return nil
	}))
	return calls
}

// exchange sends the page this worker's part of some work, and waits for everyone's.
func exchange(own []byte, deliveries <-chan []js.Value) (parts [][]byte) {
	array := js.Global().Get("Uint8Array").New(len(own))
	js.CopyBytesToJS(array, own)
	js.Global().Call("postMessage", array)
	for _, array := range <-deliveries {
		part := make([]byte, array.Length())
		js.CopyBytesToGo(part, array)
		parts = append(parts, part)
	}
	return parts
}

func main() {
	deliveries := listen("deliver")
	for args := range listen("answer") {
		var request engine.Request
		if err := json.Unmarshal([]byte(args[0].String()), &request); err != nil {
			panic(err)
		}
		team := experiment.Team{Member: args[1].Int(), Size: args[2].Int()}
		team.Exchange = func(_ context.Context, own []byte) ([][]byte, error) { return exchange(own, deliveries), nil }
		post(engine.Message{Reply: new(engine.AnswerAsTeam(context.Background(), request, engine.Paced(post), team))})
	}
}
