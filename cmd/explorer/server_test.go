package explorer

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/fateroll/fateroll/cmd/explorer/engine"
)

func echo(_ context.Context, r engine.Request, _ engine.Progress) engine.Reply {
	return engine.Reply{Text: r.Command}
}

func handler(t *testing.T, answer Answer, shared bool) http.Handler {
	h, err := Handler(answer, shared)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func post(ctx context.Context, body string) *http.Request {
	return httptest.NewRequestWithContext(ctx, http.MethodPost, "http://127.0.0.1:8377/answer", strings.NewReader(body))
}

func respond(h http.Handler, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestOnlyThisComputersNamesAreServed(t *testing.T) {
	for _, c := range []struct {
		host   string
		shared bool
		want   int
	}{
		{"127.0.0.1:8377", false, 200}, {"LOCALHOST:9", false, 200}, {"[::1]:8377", false, 200},
		{"192.0.2.7:8377", true, 200},
		{"192.0.2.7:8377", false, 403}, {"example.com", false, 403}, {"localhost.example.com", false, 403},
		{"example.com", true, 403}, {"", false, 403},
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/odds", nil)
		r.Host = c.host
		if w := respond(handler(t, echo, c.shared), r); w.Code != c.want ||
			!strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: status %d, headers %v", c, w.Code, w.Header())
		}
	}
}

func TestPosts(t *testing.T) {
	for _, c := range []struct {
		body, header, value string
		want                int
	}{
		{"{}", "Sec-Fetch-Site", "same-origin", 200},
		{"{}", "Sec-Fetch-Site", "cross-site", 403},
		{"{}", "Origin", "http://example.com", 403},
		{strings.Repeat(" ", maxBody) + "{}", "Accept", "*/*", 413},
		{"command=odds", "Accept", "*/*", 400},
	} {
		r := post(t.Context(), c.body)
		r.Header.Set(c.header, c.value)
		if w := respond(handler(t, echo, false), r); w.Code != c.want {
			t.Errorf("%.20s with %s: status %d, want %d", c.body, c.value, w.Code, c.want)
		}
	}
}

func TestWorkIsBoundedAndStopsWhenTheClientLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var working atomic.Int32
		h := handler(t, func(ctx context.Context, _ engine.Request, _ engine.Progress) engine.Reply {
			working.Add(1)
			defer working.Add(-1)
			<-ctx.Done()
			return engine.Refusal(ctx.Err())
		}, false)
		client, leave := context.WithCancel(t.Context())
		for range maxAtOnce {
			go respond(h, post(client, "{}"))
		}
		synctest.Wait()
		if w := respond(h, post(t.Context(), "{}")); !strings.Contains(w.Body.String(), "busy") ||
			working.Load() != maxAtOnce {
			t.Errorf("with %d at work, one more got: %s", working.Load(), w.Body)
		}
		leave()
		synctest.Wait()
		if working.Load() != 0 {
			t.Error("work went on after the clients left")
		}
		if w := respond(h, post(t.Context(), "{}")); !strings.Contains(w.Body.String(), "takes too long") {
			t.Errorf("endless work got: %s", w.Body)
		}
	})
}

func TestServeStopsCleanlyInTheMiddleOfWork(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		r := post(t.Context(), "{}")
		r.RequestURI = ""
		r.URL.Host = listener.Addr().String()
		if response, err := http.DefaultClient.Do(r); err == nil {
			_ = response.Body.Close()
		}
	}()
	err = Serve(ctx, listener, func(work context.Context, _ engine.Request, _ engine.Progress) engine.Reply {
		stop()
		<-work.Done()
		return engine.Refusal(work.Err())
	})
	if err != nil {
		t.Error(err)
	}
}

func TestStalledUploadsBlockNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := handler(t, echo, false)
		for range 2 * maxAtOnce {
			r := post(t.Context(), "{}")
			body, stalled := io.Pipe()
			defer func() { _ = stalled.Close() }()
			r.Body = body
			go respond(h, r)
		}
		synctest.Wait()
		if w := respond(h, post(t.Context(), "{}")); w.Code != http.StatusOK {
			t.Errorf("status %d: %s", w.Code, w.Body)
		}
	})
}
