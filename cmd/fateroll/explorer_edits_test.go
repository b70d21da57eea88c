package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fateroll/fateroll/scenarios/format"
)

const watch = `name: The watch
characters:
  # About Wren
  - {name: Wren, aura: 12, weapon: Spear, skills: {Melee: 60}}
  # About Tam
  - {name: Tam, aura: 10, weapon: Club, skills: {Melee: 50}}
  - {name: Odo, aura: 10, weapon: Club, skills: {Melee: 50}}
foes: [{name: Reeve, like: Guard}]
steps:
  # About the wall
  - {test: Climbing, ml: 50, who: Wren, helped_by: Tam}
  - {test: Stealth, ml: 50}
  # About the reeve
  - {fight: {Reeve: 1}, keep_back: {Wren: 1}}
expect: [{metric: died, who: Wren, at_most: 90%}]
`

func (t tab) edits(text string) {
	t.Helper()
	t.afresh("scenario", "#scenario="+url.QueryEscape(text))
	t.sees("unofficial")
}

// kept is the scenario's text, as the browser has stored it.
func (t tab) kept() string { return t.eval(`JSON.parse(sessionStorage["fateroll scenario"]).now.text`) }

func (t tab) keeps(patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(t.kept()) {
			t.Errorf("%s is not in:\n%s", pattern, t.kept())
		}
	}
}

// doubleTaps clicks twice where a control is at first.
func (t tab) doubleTaps(name string) {
	t.Helper()
	t.focuses(name)
	var at [2]float64
	decode(t.T, []byte(
		t.eval(`((e) => (e.scrollIntoView({block: "center"}), JSON.stringify([e.getBoundingClientRect().x + 9, `+
			`e.getBoundingClientRect().y + 9])))(document.activeElement)`)), &at)
	t.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1]))
}

func undoTakesBackOneEdit(t tab) {
	t.afresh("fight", "")
	t.presses("Bring in characters from Foundry VTT or a spreadsheet")
	t.pastes("cells", "Name\tAura\tMelee\tWeapon\nWren\t12\t60\tSpear")
	t.presses("Use these cells")
	t.presses("Wren")
	t.picks("Shield", "Round")
	t.types("Melee", "75")
	t.presses("Undo")
	t.keeps("Melee: 60", "Round")
	t.presses("Redo")
	t.keeps("Melee: 75")

	t.presses("Scenario")
	t.presses("Text")
	t.types("scenario", kb.Backspace)
	t.keeps("^$")
	t.presses("Undo")
	t.keeps("Melee: 75")
}

func aBookmarkSparesOwnWork(t tab) {
	t.edits(watch)
	t.types("Title", "Mine")
	for _, page := range []string{"fight", "table", "scenario"} {
		t.open(t.address(page, "builtin=duel"))
		t.presses("Keep mine")
		t.keeps("name: Mine")
	}
	t.sees("unofficial")
	t.until("the party", func() bool { return t.eval(`document.getElementById("who").length`) == "4" })
	t.eval(`document.querySelector(".form .more:has(#who)").open = true`)
	t.picks("who", "Tam")
	t.presses("Odds")
	t.sees("from 70.0%")
	t.do(chromedp.Reload())
	t.presses("Scenario")
	t.until("the other page's form", func() bool { return t.eval(`document.getElementById("who")?.value`) == "Tam" })
	t.types("set", "Tam.Melee=40,50")
	t.picks("builtin", "duel")
	t.sees("Sir Aldric")
	t.holds("the settings of the last scenario", "who.value + set.value", "")
}

func cardsKeepTheirIdentity(t tab) {
	t.edits(watch)
	t.presses("A fight: Reeve")
	t.doubleTaps("Move up")
	t.keeps(`(?s)steps:\s+# About the reeve\s+- \{fight.*# About the wall\s+- \{test: Climbing`)
	t.holds("the open card", `[...document.querySelectorAll(".card[open] > summary")].map((e) => e.innerText)`,
		"A fight: Reeve")
	t.presses("Remove Reeve")
	t.picks("Add foes", "Ruffian")
	t.presses("A fight: Ruffian")

	t.presses("Odo")
	t.presses("Tam")
	t.presses("Wren")
	t.do(chromedp.Sleep(time.Second))
	t.doubleTaps("Remove Wren")
	t.keeps(`characters:\s+# About Wren\s+# About Tam\s+- \{name: Tam.*\s+- \{name: Odo`)
}

func namesAreFollowed(t tab) {
	t.edits(watch)
	t.presses("Wren")
	t.types("Name", "Tamsin")
	t.presses("Foes of your own (1)")
	t.presses("Reeve")
	t.focuses("Like")
	t.types("Name", "Guard captain")
	t.keeps("who: Tamsin, helped_by: Tam}", "keep_back: {Tamsin: 1}", "who: Tamsin, at_most",
		"fight: {Guard captain: 1}", "like: Guard}")
	t.sees("Someone dies in")
}

func theFormReadsWhatTheEngineDoes(t tab) {
	t.edits(`characters:
  - &first {name: Wren, aura: 12, fate_points: 2, skills: {Stealth: 70, Dodge: 60}}
  - <<: *first
    name: Tam
steps: [{test: Stealth}]
`)
	t.presses("Tam")
	t.types("Stealth", "55")
	t.types("Fate Points", kb.Backspace)
	t.keeps(`fate_points: 2, skills: \{Stealth: 70, Dodge: 60\}`, `(?s)Tam.*Stealth: 55, Dodge: 60`)
	t.sees("Tam: Fate takes the score from 0.55")

	t.edits("characters:\n  - name: Wren # A scribe\n    aura: 12\n    skills:\n      Language: Harnic: 70\nsteps: " +
		"[{test: Language (Harnic)},\n]\n---\n")
	t.presses("Wren")
	t.types("Language (Harnic)", "40")
	t.sees("Wren: Fate takes the score from 0.40")
	t.keeps("# A scribe")
}

func droppedActorsJoin(t tab) {
	t.afresh("fight", "")
	t.sees("Against Bandit")
	for _, name := range []string{"Wren", "Tam"} {
		t.eval(fmt.Sprintf(`((files) => (files.items.add(new File(["Name,Aura,Weapon\n%s,12,Club"], "a.csv")), `+
			`document.querySelector("#cards .card").dispatchEvent(new DragEvent("drop", {bubbles: true, `+
			`dataTransfer: files}))))(new DataTransfer())`, name))
		t.sees("Note that " + name)
	}
	t.holds("the party", `[...document.querySelectorAll("#cards .card > summary")].map((e) => e.innerText)`, "Wren,Tam")
}

func rowsKeepTheirCosts(t tab) {
	for _, edition := range []string{"published", "preview"} {
		t.afresh("rules", "command=compare")
		t.picks("builtin", edition)
		t.picks("A success (S)", "2")
		t.sees("A Fate S raises")
		text := t.eval(`JSON.parse(sessionStorage["fateroll house rules"]).now.text`)
		if !regexp.MustCompile(`S: \{raise: 2, cost: 1\}`).MatchString(text) ||
			regexp.MustCompile(`(?m)^ *lose_point_on`).MatchString(text) {
			t.Errorf("from %s:\n%s", edition, text)
		}
	}
	t.holds("a reroll is offered",
		`[...document.querySelectorAll(".pair select")].map((menu) => menu.innerText.includes("Rerolls"))`,
		"true,true,true,false,false")
}

func aBlankScenarioGrows(t tab) {
	t.afresh("scenario", "")
	t.presses("New")
	t.sees("My scenario")
	t.presses("Add a named number")
	t.types("Its name", "hard"+kb.Enter)
	t.presses("A test: Awareness")
	t.types("Modifier to the test", "$hard")
	t.types("hard", "-20")
	t.sees("from 0.30")
	t.presses("Remove hard")
	t.keeps("modifier: -20\n$")

	t.picks("Add a step", "end")
	t.presses("Add")
	t.sees("name the ending that is the goal")
	t.holds("the marked control",
		`document.querySelector("[aria-invalid=true]").innerText.split(/\s+/).join(" ").trim()`, "finished caught")
	t.holds("a file is spoken of", `/yaml|defeated|"goal/.test(document.body.innerText)`, "false")
	t.presses("caught")
	t.picks("command", "budget")
	t.types("target", "70%")
	t.sees("Give everyone 0")
	t.presses("Compare")
	t.picks("bed", "mine")
	t.picks("figure", "goal")
	t.sees("Chance of the goal")
}

func everyKeyHasAControl(t tab) {
	t.edits("characters: [{name: Wren, aura: 12, weapon: Club}]\nsteps: [{test: Dodge, ml: 50, chance: " +
		"50%}, {fight: Ruffian}]")
	for _, card := range []string{"Wren", "A test: Dodge", "A fight: Ruffian"} {
		t.presses(card)
	}
	for _, table := range []string{"scenario", "character", "test", "fight"} {
		for _, f := range format.Listings[table].Fields {
			if !slices.Contains([]string{"$schema", "version", "values", "scoring", "stakes", "skills", "allies",
				"with", "weight"}, f.Key) && f.Label != "Goal" {
				t.until(f.Label, func() bool {
					return t.eval(fmt.Sprintf(`document.querySelector(".form").textContent.includes(%q)`,
						f.Label)) == "true"
				})
			}
		}
	}
}

func theTableFollowsTheCommandsPlan(t tab) {
	t.emulates(phone, "light")
	t.afresh("table", "#scenario="+url.QueryEscape(watch))
	t.sees("Tap the result.")
	t.presses("Tam")
	t.presses("Fight: Reeve")
	t.presses("2")
	t.presses("Shock, after a blow")
	t.presses("9")
	t.presses("Failure")
	t.sees("Roll.")
	t.poses("shock")
	t.presses("Odo")
	t.sees("Tap the result.")
	t.presses("Tam")
	t.holds("what is still tapped",
		`[...document.querySelectorAll(":checked")].map((e) => e.labels?.[0].innerText.trim()).filter(Boolean)`,
		"Tam,Fight: Reeve,Shock, after a blow,No,No,2")
	var command struct{ Trials json.Number }
	decode(t.T, []byte(fateroll(t.T, watch, "advise", "-", "--format", "json")), &command)
	t.holds("the trials of the plan for the starting points",
		`JSON.parse(localStorage["fateroll plans"]).find(({key}) => `+
			`!key.includes("fate_points=")).reply.reduced ?? 1e6`, command.Trials.String())
}

func aChangeIsApplied(t tab) {
	t.afresh("fight", "question=improve#scenario="+url.QueryEscape(watch))
	t.sees("What would help most is for")
	t.poses("improve")
	t.eval(`[...document.querySelectorAll(".offers button")].find((b) => /Tam: Melee/.test(b.ariaLabel)).click()`)
	t.keeps(`name: Tam.*Melee: 55`)
	t.holds("a flag is named", `/ --[a-z]/.test(document.body.innerText)`, "false")
}
