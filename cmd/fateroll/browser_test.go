package main

import (
	"context"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fateroll/fateroll/report/web"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the explorer's pages")

// A tab is a browser in front of a real explorer.
type tab struct {
	*testing.T
	ctx  context.Context
	site string
}

func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("FATEROLL_REQUIRE_BROWSER") != "" {
		t.Fatal("there is no Chromium on the PATH")
	}
	// go test hides a passing package's output, but not what goes to the terminal itself.
	const note = "skipping the browser tests: there is no Chromium on the PATH\n"
	_ = os.WriteFile("/dev/tty", []byte(note), 0)
	t.Skip(note)
	return ""
}

func TestExplorer(t *testing.T) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	server := httptest.NewServer(web.Handler(web.Ask, false))
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	for _, c := range []struct {
		name string
		test func(tab)
	}{
		{"odds", oddsFollowTheForm}, {"compare", compareShowsBothEditions}, {"scenario", scenarioFromFileToDownload},
		{"d10", d10ShowsWhatApplies}, {"layout", pagesFitAndAreLabelled}, {"print", advicePrintsAPageEach},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(tab{t, ctx, server.URL}) })
	}
}

func (t tab) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.must(chromedp.Do(t.ctx, steps...))
}

func (t tab) eval(expression string) string {
	t.Helper()
	text, err := chromedp.Run(t.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	t.must(err)
	return text
}

// until waits for something to be true of the page.
func (t tab) until(what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s on:\n%s", what, t.eval("document.body.innerText"))
		}
	}
}

func (t tab) sees(text string) {
	t.Helper()
	t.until(text, func() bool {
		return strings.Contains(t.eval(`document.querySelector("[aria-busy=true]") ? "" : document.body.innerText`), text)
	})
}

func (t tab) open(address string) {
	t.Helper()
	t.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// types replaces a control's value from the keyboard; in a menu, that picks by the first letters.
func (t tab) types(id, keys string) {
	t.Helper()
	t.do(chromedp.Focus(chromedp.ID(id)))
	t.eval("document.activeElement.select?.()")
	t.do(chromedp.KeyEvent(keys))
}

func (t tab) presses(selector string) {
	t.Helper()
	t.do(chromedp.Focus(chromedp.CSS(selector)), chromedp.KeyEvent(kb.Enter))
}

func oddsFollowTheForm(t tab) {
	t.open(t.site)
	t.sees("from 70.0% to 86.4%")
	t.types("ml", "50")
	t.types("birthday", "8 Azura")
	t.types("rules", "pub")
	t.sees("Fate Roll at EML 70 (55 from Aura 12, +15 from Hîrin)")
	t.open(t.eval("location.href"))
	t.sees("from 50.0% to 79.4%")
	t.presses("#simulate")
	t.sees("1,000,000 simulated trials")
	t.types("aura", "99")
	t.sees(`Aura: "99" is out of range`)
	if t.eval(`document.querySelector("[aria-invalid]").id + document.querySelectorAll("#answer *").length`) != "aura0" {
		t.Error("the faulty control is not marked, or an old answer still shows")
	}
	t.open(t.site + "/odds?rules=testdata/reference.json")
	t.sees(`Rules: unknown rule set`)
}

func compareShowsBothEditions(t tab) {
	t.open(t.site + "/compare")
	t.sees("published less preview")
	const pair = `[...document.querySelectorAll("figure")].slice(0, 2)`
	t.do(chromedp.EmulateViewport(1280, 800))
	if got := t.eval(pair + `.map((f) => [f.offsetTop == document.querySelector("figure").offsetTop, f.querySelectorAll("td").length])`); got != "true,56,true,56" {
		t.Errorf("the first heat maps are not side by side with their numbers: %s", got)
	}
}

func scenarioFromFileToDownload(t tab) {
	t.open(t.site + "/scenario")
	t.sees("Night at the toll bridge")
	t.types("builtin", "duel")
	t.types("command", "Advise")
	t.sees("When to call on Fate: Duel at dawn")

	dir := t.TempDir()
	file := filepath.Join(dir, "mine.yaml")
	t.must(os.WriteFile(file, []byte("\ufeffcharacters: [{name: <img src=x id=injected>, aura: 12}]\r\nsteps:\r\n  - {test: Stealth, ml: 70.5}\r\n"), 0o666))
	t.do(chromedp.SetUploadFiles(chromedp.ID("file"), []string{file}))
	t.sees(`Line 3 ml: "70.5" is not a whole number`)
	t.presses("[data-line]")
	t.do(chromedp.KeyEvent("  - {test: Stealth, ml: 70}"))
	t.types("command", "Budget")
	t.types("target", "ran_dry<=1%")
	const advice = "<img src=x id=injected>: start with 2 Fate Points"
	t.sees(advice)
	t.open(t.eval("location.href"))
	t.sees(advice)
	if t.eval(`document.getElementById("injected")`) != "null" {
		t.Error("a name became markup")
	}

	_, err := chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	t.must(err)
	for format, want := range map[string]string{"csv": "rules,policy,", "html": "<!doctype html>"} {
		t.presses("[data-download=" + format + "]")
		t.until("the "+format+" file", func() bool {
			text, _ := os.ReadFile(filepath.Join(dir, "fateroll-budget."+format))
			return strings.HasPrefix(string(text), want)
		})
	}
	t.types("scenario", "rules: testdata/reference.json")
	t.sees("Line 1 rules: unknown rule set")
}

func d10ShowsWhatApplies(t tab) {
	t.open(t.site + "/d10")
	t.sees("The chance to succeed is 60.0%")
	if strings.Contains(t.eval("document.body.innerText"), "Successes needed") {
		t.Error("a single roll asks for the successes needed")
	}
	t.types("command", "Contest")
	t.sees("Attribute 6, against 5, need 3 within 10 rounds")
}

func pagesFitAndAreLabelled(t tab) {
	saved := filepath.Join(t.TempDir(), "report.html")
	fateroll(t.T, "", "run", "duel", "--trials", "1000", "--output", saved)
	for name, address := range map[string]string{
		"odds": t.site + "/odds", "compare": t.site + "/compare", "scenario": t.site + "/scenario?who=Kessa",
		"d10": t.site + "/d10?command=d10+task&criticals=all", "report": "file://" + saved,
	} {
		backgrounds := map[string]bool{}
		for scheme, width := range map[string]int64{"light": 1280, "dark": 375} {
			_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			})
			t.must(err)
			t.do(chromedp.EmulateViewport(width, 800))
			t.open(address)
			t.sees("unofficial")
			t.until("every chart", func() bool { return t.eval(`[...document.images].every((i) => i.naturalWidth && i.alt)`) == "true" })
			const unlabelled = `[...document.querySelectorAll("input:not([type=hidden]), select, textarea")].filter((c) => !c.labels.length).length`
			if got := t.eval(`[document.documentElement.scrollWidth <= innerWidth, ` + unlabelled + `]`); got != "true,0" {
				t.Errorf("%s at %d pixels: fits, unlabelled controls: %s", name, width, got)
			}
			backgrounds[t.eval("getComputedStyle(document.body).backgroundColor")] = true
			if *screenshots != "" {
				picture, err := chromedp.Run(t.ctx, chromedp.FullScreenshot(100))
				t.must(err)
				t.must(os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%s-%d.png", name, width)), picture, 0o666))
			}
		}
		if len(backgrounds) != 2 {
			t.Errorf("%s looks the same in light and dark", name)
		}
	}
}

func advicePrintsAPageEach(t tab) {
	saved := filepath.Join(t.TempDir(), "crib.html")
	for scenario, characters := range map[string]int{"session": 4, "duel": 2, "campaign": 3, "divination": 2} {
		fateroll(t.T, "", "advise", scenario, "--output", saved)
		t.open("file://" + saved)
		pdf, err := chromedp.Call(t.ctx, page.PrintToPDF, page.PrintToPDFParams{})
		t.must(err)
		if pages := strings.Count(string(pdf.Data), "/Type /Page\n"); pages != characters {
			t.Errorf("%s: %d pages for %d characters", scenario, pages, characters)
		}
	}
}
