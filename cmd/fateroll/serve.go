package main

import (
	"cmp"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/cmd/explorer"
	"github.com/fateroll/fateroll/cmd/explorer/engine"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
)

func serveCommand() *cobra.Command {
	listen := "127.0.0.1:8377"
	c := &cobra.Command{
		Use: "serve", Short: "The same questions, in a browser", Args: checkArguments("", nil),

		Long: "Starts the explorer on this computer. Open the address that it prints, " +
			"and press\nCtrl-C to stop it.",
		Example:           "  fateroll serve\n  fateroll serve --listen 127.0.0.1:9000",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	declareOwn(c, "listen", "ADDRESS", "where to listen (default "+listen+")", ask.Into(&listen, parseAddress))
	c.RunE = func(c *cobra.Command, _ []string) error {
		listener, err := new(net.ListenConfig).Listen(c.Context(), "tcp", listen)
		if err != nil {
			return failure{fault.NotAllowed.New("%v", err).Fix("try another address, as in --listen 127.0.0.1:8378")}
		}
		if !explorer.IsLoopback(listener.Addr().String()) {
			say(c.ErrOrStderr(), "anyone who can reach this address can use the explorer; it has no password")
		}
		if _, err := fmt.Fprintf(c.OutOrStdout(), "The explorer is at http://%s/ (Ctrl-C stops it)\n",
			listener.Addr()); err != nil {
			return failure{err}
		}
		return asFailure(explorer.Serve(c.Context(), listener, engine.Answer))
	}
	return c
}

// parseAddress keeps a bare port on this computer.
func parseAddress(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = "", text
	}
	number, err := typed.Between(0, 65535).Whole(port)
	if err != nil {
		return "", fault.BadValue.New("%q is not an address", text).
			Fix("write a host and a port, as in 127.0.0.1:8377")
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), strconv.Itoa(number)), nil
}
