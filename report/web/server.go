// Package web is the browser explorer: forms in front of the commands' own
// analysis and reports. It holds no state, and reads no files.
package web

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
)

//go:embed assets
var assets embed.FS

const (
	policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	gracePeriod = 2 * time.Second
)

// Serve runs the explorer until ctx is done.
func Serve(ctx context.Context, listener net.Listener, answer Answer) error {
	server := &http.Server{
		Handler:     Handler(answer, !IsLoopback(listener.Addr().String())),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 2 * maxTime, WriteTimeout: 2 * maxTime, ReadHeaderTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10,
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), gracePeriod)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// Handler serves the explorer to this computer, or if shared to any that calls it by its IP address.
func Handler(answer Answer, shared bool) http.Handler {
	mux := http.NewServeMux()
	for _, p := range pages {
		mux.HandleFunc("GET "+p.Path, p.serve)
	}
	mux.Handle("GET /{$}", http.RedirectHandler(pages[0].Path, http.StatusFound))
	mux.Handle("GET /assets/{file}", http.FileServerFS(assets))
	mux.HandleFunc("GET /assets/report.css", func(w http.ResponseWriter, _ *http.Request) {
		send(w, http.StatusOK, "text/css", []byte(render.Style))
	})
	mux.HandleFunc("GET /builtin/{name}", func(w http.ResponseWriter, r *http.Request) {
		text, err := scenarios.BuiltinText(r.PathValue("name"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		send(w, http.StatusOK, "text/plain", text)
	})
	mux.Handle("POST /answer", newAnswerer(answer))

	guarded := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		// Another site can point a name of its own at this computer, but not an address.
		if _, isAddress := addressOf(r.Host); !IsLoopback(r.Host) && (!shared || !isAddress) {
			http.Error(w, "This host name is not the explorer's. Open the address that fateroll serve printed.", http.StatusForbidden)
			return
		}
		guarded.ServeHTTP(w, r)
	})
}

func hostOf(hostPort string) string { return (&url.URL{Host: hostPort}).Hostname() }

func addressOf(hostPort string) (netip.Addr, bool) {
	address, err := netip.ParseAddr(hostOf(hostPort))
	return address, err == nil
}

// IsLoopback reports whether a host, with or without a port, is this computer.
func IsLoopback(hostPort string) bool {
	address, _ := addressOf(hostPort)
	return address.IsLoopback() || strings.EqualFold(hostOf(hostPort), "localhost")
}

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(body) // This fails only when the client has left.
}
