// Package explorer is the browser explorer: forms in front of the commands' own
// analysis and reports. It holds no state, and reads no files.
package explorer

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const gracePeriod = 2 * time.Second

// paths are those of the explorer's pages, which are all one file.
var paths = []string{"{$}", "fight", "scenario", "table", "rules", "odds", "compare", "d10"}

// Serve runs the explorer until ctx is done.
func Serve(ctx context.Context, listener net.Listener, answer Answer) error {
	handler, err := Handler(answer, !IsLoopback(listener.Addr().String()))
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:     handler,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 2 * maxTime, WriteTimeout: 2 * maxTime, ReadHeaderTimeout: 10 * time.Second,
		MaxHeaderBytes: 64 << 10,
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
func Handler(answer Answer, shared bool) (http.Handler, error) {
	page, policy, err := Page(nil)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	for _, path := range paths {
		mux.HandleFunc("GET /"+path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			_, _ = w.Write(page) // This fails only when the client has left.
		})
	}
	mux.Handle("POST /answer", newAnswerer(answer))

	guarded := http.NewCrossOriginProtection().Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy+"; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		// Another site can point a name of its own at this computer, but not an address.
		if _, isAddress := addressOf(r.Host); !IsLoopback(r.Host) && (!shared || !isAddress) {
			http.Error(w, "This host name is not the explorer's. Open the address that fateroll serve printed.",
				http.StatusForbidden)
			return
		}
		guarded.ServeHTTP(w, r)
	}), nil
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
