package engine

import (
	"sync"
	"time"
)

// A Message goes to the page: some with the share of the work that is done, and then one with the reply.
type Message struct {
	Done  float64 `json:"done"`
	Reply *Reply  `json:"reply,omitempty"`
}

// Paced sends progress a few times a second, one message at a time.
func Paced(send func(Message)) Progress {
	const pause = 150 * time.Millisecond
	var turn sync.Mutex
	last := time.Now()
	return func(done, total int64) {
		turn.Lock()
		defer turn.Unlock()
		if time.Since(last) >= pause {
			last = time.Now()
			send(Message{Done: float64(done) / float64(max(1, total))})
		}
	}
}
