package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fateroll/fateroll/cmd/explorer"
	"github.com/fateroll/fateroll/cmd/explorer/engine"
	"github.com/fateroll/fateroll/cmd/internal/build"
)

const laptop, phone = 1280, 375

func TestExplorer(t *testing.T) {
	t.Parallel()
	ctx := startBrowser(t)
	handler, err := explorer.Handler(engine.Answer, false)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	// A plain "go test" runs the quick ones, on the server.
	// CI runs them all, and as a file too, where each load compiles the engine.
	isThorough := os.Getenv("FATEROLL_REQUIRE_BROWSER") != ""
	sites := map[string]string{"": server.URL}
	if isThorough {
		sites[" as a file"] = "file://" + buildPage(t)
	}
	for suffix, site := range sites {
		for _, c := range browserTests {
			if !isThorough && c.is&quick == 0 || site != server.URL && c.is&alsoAsFile == 0 {
				continue
			}
			t.Run(c.name+suffix, func(t *testing.T) {
				tab := tab{t, ctx, site}
				tab.emulates(laptop, "light")
				c.test(tab)
				tab.eval(`(() => { try { localStorage.clear(); sessionStorage.clear(); } catch {} })()`)
			})
		}
	}
}

func buildPage(t *testing.T) (file string) {
	page, err := build.Page(t.Context())
	file = filepath.Join(t.TempDir(), "fateroll.html")
	if err := errors.Join(err, os.WriteFile(file, page, 0o666)); err != nil {
		t.Fatal(err)
	}
	return file
}

const (
	quick = 1 << iota
	// alsoAsFile is for a test that depends on the page's engine or its address.
	alsoAsFile
)

var browserTests = []struct {
	name string
	test func(tab)
	is   int
}{
	{"keyboard", theKeyboardAloneGetsAnAnswer, quick},
	{"odds", oddsFollowTheForm, quick | alsoAsFile},
	{"mistakes", mistakesAreMarkedOnAPhone, 0},
	{"compare", compareShowsBothEditions, 0},
	{"files", scenarioFromFileToDownload, alsoAsFile},
	{"work", noWorkIsLost, 0},
	{"form", theFormBuildsAnAdventure, 0},
	{"fight", aPartyTakesAFight, 0},
	{"table", theTableIsToldWhetherToRoll, 0},
	{"rules", houseRulesAreCompared, 0},
	{"slow", slowWorkCanBeCancelled, alsoAsFile},
	{"json", theJSONIsTheCommands, alsoAsFile},
	{"undo", undoTakesBackOneEdit, quick},
	{"bookmark", aBookmarkSparesOwnWork, 0},
	{"cards", cardsKeepTheirIdentity, 0},
	{"names", namesAreFollowed, 0},
	{"texts", theFormReadsWhatTheEngineDoes, 0},
	{"drops", droppedActorsJoin, 0},
	{"rows", rowsKeepTheirCosts, 0},
	{"blank", aBlankScenarioGrows, 0},
	{"keys", everyKeyHasAControl, 0},
	{"plan", theTableFollowsTheCommandsPlan, 0},
	{"help", aChangeIsApplied, 0},
	{"one fight", everyPageAsksAboutMyFight, alsoAsFile},
	{"one rule", everyPagePlaysByMyRules, quick | alsoAsFile},
	{"imports", importsInventNobody, quick | alsoAsFile},
	{"module", actorsOfAModuleAreTicked, quick | alsoAsFile},
	{"taps", tapsBelongToTheirStep, quick | alsoAsFile},
	{"last point", aLastPointIsPlannedFor, quick | alsoAsFile},
	{"alike", identicalCardsAreToldApart, quick | alsoAsFile},
	{"comments", anEditChangesOnlyItself, quick | alsoAsFile},
	{"places", faultsAreBesideTheirCause, quick | alsoAsFile},
	{"cancel", cancelKeepsTheLastAnswer, quick | alsoAsFile},
	{"thorough", aThoroughAnswerStays, alsoAsFile},
	{"guess", aGuessIsSettled, alsoAsFile},
	{"orders", theFormGivesOrders, alsoAsFile},
	{"search", aFairRuleIsFoundAndKept, alsoAsFile},
	{"released", releasedWorkOpens, quick | alsoAsFile},
	{"d10", d10ShowsWhatApplies, quick},
	{"layout", pagesFitAndAreLabelled, 0},
	{"print", reportsPrintWhole, 0},
}

func theKeyboardAloneGetsAnAnswer(t tab) {
	t.afresh("", "")
	t.sees("HârnMaster")
	t.sees("from 70.0% to 86.4%")
	t.tabsTo(".tasks [data-page=fight]")
	t.do(chromedp.KeyEvent(kb.Enter))
	t.sees("Against Bandit ×4")
	t.tabsTo("[aria-label='Help: Bandit']")
	t.do(chromedp.KeyEvent(kb.Enter))
	t.sees("stock foes or beasts")
	t.do(chromedp.KeyEvent(kb.Tab + "2"))
	t.sees("Against Bandit ×2")
	t.sees("The party wins in")
	t.holds("other hosts were asked",
		`performance.getEntriesByType("resource").filter(({name}) => !/^(blob|data):/.test(name) && name !== `+
			`location.origin + "/answer").length`, "0")
}

func oddsFollowTheForm(t tab) {
	t.afresh("odds", "")
	t.sees("from 70.0% to 86.4%")
	t.types("ml", "50")
	t.types("birthday", "8 Azura")
	t.picks("rules", "published")
	t.sees("Fate Roll at EML 70 (55 from Aura 12, +15 from Hîrin)")
	t.until("the birthday's sign", func() bool { return t.eval("sunsign.value + group.value") == "Hîrinphysical" })
	t.reopens("rules=published")
	t.sees("from 50.0% to 79.4%")
	t.presses("simulate")
	t.sees("1,000,000 simulated trials")
	t.holds("the estimates", `/with Fate: win\s+0\.7940\s+0\.79\d\d\s+0\.79\d\d to 0\.79\d\d/.test(answer.innerText)`,
		"true")
	t.picks("sunsign", "Tai")
	t.sees("+5 from Tai")
	t.holds("the birthday, once a sign is picked", "birthday.value", "")
	t.pastes("modifier", "−20")
	t.sees("EML 30")
	t.open(t.address("odds", "rules=testdata/reference.json"))
	t.sees(`Rules: Unknown rule set`)
}

func mistakesAreMarkedOnAPhone(t tab) {
	t.emulates(phone, "light")
	t.afresh("odds", "")
	for _, c := range [][3]string{
		{"modifier", "60+10", `"60+10" is not a number`}, {"modifier", "10-", `"10-" is not a number`},
		{"aura", "99", `"99" is out of range`},
		{"ml", " ", "“Mastery Level (ML)” is missing"}, {"skill", "Skiing", "add “Skill group”"},
	} {
		t.focuses(c[0])
		before := t.eval("document.activeElement.value") + " "
		t.pastes(c[0], c[1])
		t.sees(c[2])
		t.holds(c[1]+": the marked box, its message and any old answer",
			fmt.Sprintf(`[document.querySelector("[aria-invalid=true]").id, `+
				`document.getElementById("%s-problem").innerText.includes(%q), answer.children.length]`, c[0],
				c[2]), c[0]+",true,0")
		t.pastes(c[0], before)
	}
}

func compareShowsBothEditions(t tab) {
	t.emulates(1500, "light")
	t.afresh("compare", "")
	t.sees("published less preview")
	t.holds("the first heat maps, side by side with their numbers",
		`[...document.querySelectorAll("figure")].slice(0, 2).map((f) => [f.offsetTop == `+
			`document.querySelector("figure").offsetTop, f.querySelectorAll("td").length])`, "true,56,true,56")
}

func scenarioFromFileToDownload(t tab) {
	t.afresh("scenario", "builtin=session")
	t.sees("Night at the toll bridge")
	t.picks("builtin", "duel")
	t.picks("command", "advise")
	t.sees("When to call on Fate: Duel at dawn")

	t.uploads("file", "old.yaml", "name: B\xf3rin")
	t.sees("This is not Unicode text")
	const faulty = "\ufeffcharacters: [{name: <img src=x id=injected>, aura: 12}]\r\nsteps:\r\n  - {test: " +
		"Stealth, ml: 70.5}\r\n"
	file := filepath.Join(t.TempDir(), "mine.yaml")
	t.must(os.WriteFile(file, []byte(faulty), 0o666))
	for range 2 {
		t.do(chromedp.SetUploadFiles(chromedp.ID("file"), []string{file}))
		t.sees(`Line 3 A test: Stealth › ML if they lack the skill: "70.5" is not a whole number`)
		t.presses("Line 3")
		t.until("the line", func() bool { return t.eval("document.activeElement.id") == "scenario" })
		t.do(chromedp.KeyEvent("  - {test: Stealth, ml: 70}"))
		t.sees("When to call on Fate: mine.yaml")
	}
	t.picks("command", "budget")
	t.types("target", "1%")
	const advice = "<img src=x id=injected>: start with 2 Fate Points"
	t.sees(advice)
	t.reopens("1%25")
	t.sees(advice)
	t.holds("a name as markup", `document.getElementById("injected")`, "null")
	for format, want := range map[string]string{"csv": "\ufeffrules,policy,", "html": "<!doctype html>"} {
		if got := t.downloads("download-"+format, "fateroll-budget."+format); !strings.HasPrefix(got, want) {
			t.Errorf("the %s begins %.20q", format, got)
		}
	}
	t.presses("Text")
	t.pastes("scenario", "rules: testdata/reference.json")
	t.sees("Line 1 Its own rules: Unknown rule set")
}

const ownScenario = "name: My own\nrules: {base: published, recovery: refill}\ncharacters: [{aura: 12}]\nsteps: " +
	"[{test: Dodge, ml: 50}]"

func noWorkIsLost(t tab) {
	t.afresh("scenario", "")
	t.presses("Text")
	t.pastes("scenario", ownScenario)
	t.presses("Odds")
	t.sees("from 70.0% to 86.4%")
	t.do(chromedp.Reload())
	t.presses("Scenario")
	t.sees("My own")
	t.picks("rules", "preview,published")
	t.sees("preview / published / published with house rules")

	t.picks("builtin", "duel")
	t.sees("Sir Aldric")
	t.do(chromedp.Reload())
	t.presses("Undo")
	t.sees("My own")
	t.open(t.address("scenario", "#scenario="+url.QueryEscape(strings.Replace(ownScenario, "My own", "A friend's", 1))))
	t.presses("Open the link’s")
	t.sees("A friend's")
	t.presses("Undo")
	t.sees("My own")
}

func theFormBuildsAnAdventure(t tab) {
	const written = `# First comment
Characters:
  name: Wren # on a name
  Aura: 012
  fate_points: 3 # on the points
  pools: [{points: 1, groups: combat}]
  weapon: {impact: 2d6e}
  skills: {Melee: 70}
steps:
  # Before a step
  - &first {test: Stealth, ml: 60}
  - *first
`
	t.afresh("scenario", "#scenario="+url.QueryEscape(written))
	t.presses("Wren")
	t.types("Fate Points", kb.Backspace)
	t.types("Aura score", "14+")
	t.sees(`"14+" is not a number`)
	t.holds("the marked box", `document.querySelector("[aria-invalid=true]").labels[0].textContent`, "Aura score")
	t.do(chromedp.KeyEvent(kb.Backspace))
	t.types("Add a skill", "Stealth"+kb.Enter)
	t.types("Stealth", "80")
	t.picks("Add a step", "fight")
	t.presses("Add")
	t.focuses("Add foes")
	t.types("Bandit", "1")
	t.eval(`document.querySelector("[data-branch=on_fail] select").id = "lost"`)
	t.picks("lost", "end")
	t.do(chromedp.KeyEvent(kb.Tab + kb.Enter))
	t.types("Name of the ending", "robbed, no less")
	t.details("lost: End: robbed, no less")
	t.presses("Add a character")
	t.sees("Wren and Character 2, against 1 Bandit")
	t.poses("form")

	t.presses("Text")
	t.focuses("scenario")
	text := t.eval("document.activeElement.value")
	for _, kept := range []string{
		"# First comment", "# on a name", "# on the points", "# Before a step", "Aura: 14",
		"{points: 1, groups: combat}", "{impact: 2d6e}", "- *first", "Stealth: 80",
	} {
		if !strings.Contains(text, kept) || strings.Contains(text, "fate_points") {
			t.Errorf("%q is not in:\n%s", kept, text)
		}
	}
	t.picks("builtin", "ambush")
	t.focuses("bandits, as a slider")
	t.do(chromedp.KeyEvent(kb.ArrowRight))
	t.sees("bandits 6.")
}

func aPartyTakesAFight(t tab) {
	t.afresh("fight", "")
	t.presses("Bring in characters from Foundry VTT or a spreadsheet")
	t.pastes("cells", "Name\tAura\tMelee\nWren\t12\t60")
	t.presses("Use these cells")
	t.sees("Wren has no weapon")
	t.picks("Weapon", "Spear")
	t.sees("Someone dies in")
	t.holds("a policy is offered", `document.querySelector(".form").textContent.includes("Calls on Fate")`, "false")
	t.picks("Pieces of armour: add", "Plate Helm")
	t.presses("What the armour covers")
	t.until("the helm's cover", func() bool {
		return t.eval(`/skull\s+\d+\s+\d\d.*yes/.test(document.querySelector(".cover").innerText)`) == "true"
	})
	t.types("Bandit", "many")
	t.sees(`"many" is not a number`)

	t.presses("Remove Bandit")
	t.picks("Add foes", "Wolf")
	t.picks("Add allies", "Guard")
	t.types("Distance, in feet", "60")
	t.sees("with 1 Guard on their side")
	t.poses("encounter")
	t.open(t.address("fight", ""))
	t.sees("Against Wolf")
	t.picks("question", "most")
	t.types("risk", "lots")
	t.sees("Risk of a death, at most (%): This is not a percentage")
	t.types("risk", "50")
	t.types("win", "50%")
	t.sees("They can face up to ")
	t.picks("question", "death")
	t.sees("Dead: Wren")
}

func theTableIsToldWhetherToRoll(t tab) {
	const lonePoint = "characters: [{aura: 10, fate_points: 1}]\nsteps:\n- {test: Stealth, ml: 50, times: 6}\n" +
		"- {test: Stealth, ml: 50, label: The door, "
	t.emulates(phone, "light")
	for _, ending := range []string{"stakes: 9}", "on_fail: [{end: lost}]}"} {
		t.afresh("table", "#scenario="+url.QueryEscape(lonePoint+ending))
		t.presses("Failure")
		t.sees("Do not roll.")
		t.presses("3")
		t.presses("The door")
		t.sees("Tap the result.")
		t.presses("Failure")
		t.sees("Roll.")
		t.holds("the verdict is in view", "verdict.getBoundingClientRect().bottom <= innerHeight", "true")
		t.presses("0")
		t.sees("no Fate Point")
	}
}

func houseRulesAreCompared(t tab) {
	t.afresh("rules", "")
	t.types("Name", "Flat")
	t.picks("The Fate Roll's chance", "{}")
	t.types("Plus, for each Aura", "0")
	t.picks("A failure (F)", "-1")
	t.sees("against 44% under Flat")
	t.sees("The Fate ML is Aura × 0.")
	t.presses("Compare")
	t.picks("rules", "published,my-rules")
	t.sees("Flat less published")
	t.reopens("#house=")
	t.sees("A Fate F lowers the test")
	t.presses("Scenario")
	t.picks("rules", "as-written,my-rules")
	t.sees("Rules: published / Flat")
	if chart := t.downloads("Save chart", "sweep-lives-saved.svg"); !strings.Contains(chart, "<svg") {
		t.Errorf("the chart is %.40q", chart)
	}
}

func slowWorkCanBeCancelled(t tab) {
	t.afresh("scenario", "builtin=frontier&command=advise")
	t.presses("Run more trials")
	t.until("progress", func() bool { return t.eval(`document.querySelector("progress")?.value > 0`) == "true" })
	t.holds("the answer is being worked on", "answer.ariaBusy", "true")
	t.presses("Cancel")
	t.sees("When to call on Fate")
	t.holds("the quick answer", "answer.children.length > 0 && deepen.disabled", "false")
	t.picks("command", "replay")
	t.sees("This is trial 1 of seed 1")
}

func theJSONIsTheCommands(t tab) {
	t.afresh("odds", "")
	t.presses("simulate")
	t.sees("simulated trials")
	same := func(command, line string) {
		t.Helper()
		got := t.downloads("Save JSON", "fateroll-"+command+".json")
		var asked struct{ Trials json.Number }
		decode(t.T, []byte(got), &asked)
		if want := fateroll(t.T, "",
			strings.Fields(command+" "+line+" --format json --trials "+asked.Trials.String())...); got != want {
			t.Errorf("%s %s: the page's JSON is not the command's", command, line)
		}
	}
	same("odds", "--skill stealth --ml 70 --aura 12 --sunsign tai")
	t.presses("Scenario")
	for _, name := range []string{"frontier", "chase", "divination"} {
		t.picks("builtin", name)
		t.sees(map[string]string{
			"frontier": "of campaigns with Fate", "chase": "Pick the way", "divination": "takes the score",
		}[name])
		same("run", name)
	}
}

func d10ShowsWhatApplies(t tab) {
	t.afresh("d10", "")
	t.sees("The chance to succeed is 60.0%")
	t.holds("a single roll asks for the successes needed",
		`document.body.innerText.includes("Successes needed")`, "false")
	for command, line := range map[string]string{"d10 task": "", "d10 contest": " --against 5"} {
		t.picks("command", command)
		t.sees(strings.Split(fateroll(t.T, "", strings.Fields(command+line+" --attribute 6 --trials 0")...), "\n")[1])
	}
	t.picks("command", "d10 roll")
	t.pastes("attribute", "2..10:2")
	t.pastes("modifier", "-2..2")
	t.picks("criticals", "own")
	t.sees("runs from 2.0% (attribute 2, modifier -2)")
	t.poses("grid")
}

func pagesFitAndAreLabelled(t tab) {
	saved := filepath.Join(t.TempDir(), "report.html")
	fateroll(t.T, "", "run", "duel", "--trials", "1000", "--output", saved)
	for name, address := range map[string]string{
		"start": t.address("", ""), "fight": t.address("fight", "builtin=ambush"),
		"scenario": t.address("scenario", "builtin=heist"),
		"linear":   t.address("scenario", "builtin=session&who=Kessa"),
		"table":    t.address("table", "builtin=duel&result=F&opponent=S&tiebreak=ahead"),
		"odds":     t.address("odds", ""), "compare": t.address("compare", ""), "rules": t.address("rules", ""),
		"d10": t.address("d10", "command=d10+task&criticals=all"), "report": "file://" + saved,
	} {
		backgrounds := map[string]bool{}
		for scheme, width := range map[string]int64{"light": laptop, "dark": phone} {
			t.emulates(width, scheme)
			t.open(address)
			t.sees(cmp.Or(map[string]string{"table": "you can expect"}[name], "unofficial"))
			t.until("every chart", func() bool {
				return t.eval(`[...document.images].every((i) => i.naturalWidth && i.alt)`) == "true"
			})
			const unlabelled = `[...document.querySelectorAll("input, select, ` +
				`textarea")].filter((c) => !c.labels.length && !c.ariaLabel).length`
			t.holds(fmt.Sprintf("%s at %d pixels: fits, unlabelled controls", name, width),
				`[document.documentElement.scrollWidth <= innerWidth, `+unlabelled+`]`, "true,0")
			if name != "report" {
				t.holds(name+": a chart is shrunk past reading",
					`[...document.images].some((i) => i.width < 0.66 * i.naturalWidth)`, "false")
				t.holds(name+": a flag or a command is named",
					`/ --[a-z]|fateroll (run|odds|rules|serve)/.test(document.body.innerText)`, "false")
			}
			backgrounds[t.eval("getComputedStyle(document.body).backgroundColor")] = true
			t.poses(fmt.Sprint(name, "-", width))
		}
		if len(backgrounds) != 2 {
			t.Errorf("%s looks the same in light and dark", name)
		}
	}
}

func reportsPrintWhole(t tab) {
	const sheetWidth = 700
	t.afresh("compare", "aura=12&ml=5..200:5&rules=preview")
	t.sees("unofficial")
	_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	t.must(err)
	t.do(chromedp.EmulateViewport(sheetWidth, 800))
	t.holds("cells are cut off",
		`[...document.querySelectorAll("section > .scroll td")].map((cell) => cell.getBoundingClientRect().right <= `+
			`innerWidth).reduce((a, b) => a && b)`, "true")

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
