package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/web"
	"github.com/fateroll/fateroll/scenarios"
)

func serveCommand() *cobra.Command {
	listen := "127.0.0.1:8377"
	c := &cobra.Command{
		Use: "serve", Short: "The same questions, in a browser", Args: question{}.checkArgs,
		Long:              "Starts the explorer on this computer. Open the address that it prints, and press\nCtrl-C to stop it.",
		Example:           "  fateroll serve\n  fateroll serve --listen 127.0.0.1:9000",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	newFlags(c).add("listen", "ADDRESS: where to listen (default "+listen+")", into(&listen, parseAddress))
	c.RunE = func(c *cobra.Command, _ []string) error {
		listener, err := new(net.ListenConfig).Listen(c.Context(), "tcp", listen)
		if err != nil {
			return failure{fmt.Errorf("%w; try another address, as in --listen 127.0.0.1:8378", err)}
		}
		if !web.IsLoopback(listener.Addr().String()) {
			say(c.ErrOrStderr(), "anyone who can reach this address can use the explorer; it has no password")
		}
		if _, err := fmt.Fprintf(c.OutOrStdout(), "The explorer is at http://%s/ (Ctrl-C stops it)\n", listener.Addr()); err != nil {
			return failure{err}
		}
		return asFailure(web.Serve(c.Context(), listener, answerRequest))
	}
	return c
}

// parseAddress keeps a bare port on this computer.
func parseAddress(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = "", text
	}
	number, err := scenarios.Range{Highest: 65535}.Whole(port)
	if err != nil {
		return "", fmt.Errorf("%q is not an address; write a host and a port, as in 127.0.0.1:8377", text)
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), strconv.Itoa(number)), nil
}

// explorerLimits keep one request to a few seconds.
var explorerLimits = analysis.Limits{Cells: 3000, Tests: 2e9, CharacterWork: 2e6, RunWork: 2e7, Lines: 5000}

// answerRequest puts the explorer's request to the command of the same name.
// Its inputs have no way to open a file, and it has no output flags.
func answerRequest(ctx context.Context, r web.Request) (*report.Document, error) {
	questions := slices.Concat(testQuestions(), scenarioQuestions())
	for _, q := range d10Questions() {
		q.use = "d10 " + q.use
		questions = append(questions, q)
	}
	i := slices.IndexFunc(questions, func(q question) bool { return strings.TrimSuffix(q.use, " SCENARIO") == r.Command })
	if i < 0 {
		return nil, fmt.Errorf("the explorer cannot answer %q", r.Command)
	}
	f := newFlags(&cobra.Command{Use: r.Command})
	answer := questions[i].prepare(f)
	for _, field := range r.Fields {
		if err := f.Set(field.Name, field.Value); err != nil {
			return nil, explainFlagError(f.command, err)
		}
	}
	var args []string
	if questions[i].least > 0 {
		args = []string{r.ScenarioName}
	}
	d, err := answer(ctx, inputs{
		scenario: func(name string) (*scenarios.Scenario, error) { return scenarios.Parse(name, r.Scenario) },
		rules:    scenarios.Edition,
		settings: analysis.Settings{Limits: explorerLimits},
	}, args)
	if err != nil {
		return nil, err
	}
	d.Command = f.commandLine("fateroll "+r.Command, args)
	return d, nil
}
