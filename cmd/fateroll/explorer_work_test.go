package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/url"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These tests are of what the pages share, and of what must outlast an edit.

func (t tab) marked() string {
	return t.eval(`[...document.querySelectorAll("[aria-invalid=true]")].map((e) => e.labels?.[0].textContent ?? ` +
		`e.parentNode.querySelector("span").textContent)`)
}

func everyPageAsksAboutMyFight(t tab) {
	t.afresh("fight", "")
	t.types("Bandit", "2")
	t.presses("Ysolde")
	t.presses("Remove Ysolde")
	const mine = "Borin and Kessa, against 2 Bandits."
	t.sees(mine + " Rules: published")
	for _, page := range []string{"At the table", "Compare", "House rules", "Scenario"} {
		t.presses(page)
		t.shows(mine)
	}

	t.presses("Fight")
	t.types("Bandit", "9")
	t.sees("against 9 Bandits")
	t.holds("the summary's chance is the report's",
		`answer.innerText.includes("wins in about " + /Win `+
			`(\d+%)/.exec(document.querySelector(".gist").textContent)[1])`, "true")
}

func everyPagePlaysByMyRules(t tab) {
	t.afresh("fight", "")
	t.holds("house rules are offered before there are any", `rules.innerText.includes("My house rules")`, "false")
	t.presses("House rules")
	t.types("Name", "Sure")
	t.picks("The Fate Roll's chance", "automatic")
	for _, page := range []string{"Fight", "At the table", "Odds"} {
		t.presses(page)
		t.shows("ules: Sure")
	}
	t.presses("Scenario")
	t.picks("rules", "preview")
	t.presses("Fight")
	t.shows("Rules: preview")
	t.picks("rules", "my-rules")
	t.reopens("rules=my-rules")
	t.shows("Rules: Sure")
}

func actor(name, kind string) string {
	return fmt.Sprintf(`{"name": %q, "type": %q, "system": {"abilities": {"aura": {"base": 10}, "strength": `+
		`{"base": 14}}}, "items": [`+
		`{"type": "skill", "name": "Club", "system": {"type": "Combat", "masteryLevel": 60}},`+
		`{"type": "weapongear", "name": "Club", "system": {"assocSkill": "Club", "blunt": 3}}]}`, name, kind)
}

func importsInventNobody(t tab) {
	party := func() { t.uploads("party-files", "orla.json", actor("Orla", "character")) }
	foe := func() { t.uploads("foe-party-files", "bruin.json", actor("Bruin", "creature")) }
	misdropped := func() { t.uploads("party-files", "bruin.json", actor("Bruin", "creature")) }
	for _, order := range [][2]func(){{party, foe}, {foe, party}, {party, misdropped}} {
		t.afresh("fight", "")
		order[0]()
		t.shows(" is now ")
		order[1]()
		t.shows("Orla, against 1 Bruin.")
	}
	party()
	t.shows("Nothing has changed")
	t.eval(`((files) => (files.items.add(new File([""], "a.csv")), document.querySelector("nav").dispatchEvent(new ` +
		`DragEvent("drop", {bubbles: true, dataTransfer: files}))))(new DataTransfer())`)
	t.shows("Nothing was opened")

	t.afresh("scenario", "builtin=manhunt")
	party()
	t.shows("Some steps still name Borin and Kessa")
}

func actorsOfAModuleAreTicked(t tab) {
	var module bytes.Buffer
	w := zip.NewWriter(&module)
	pack, err := w.Create("module/packs/actors.db")
	t.must(err)
	_, err = fmt.Fprintln(pack, strings.Join([]string{
		actor("Orla", "character"), actor("Dunn", "character"), actor("Spare", "character"), actor("Bruin", "creature"),
	}, "\n"))
	t.must(err)
	t.must(w.Close())
	t.afresh("fight", "")
	t.uploads("party-files", "module.zip", module.String())
	for _, box := range []string{"Orla: one of the party", "Dunn: a foe", "Bruin: a foe"} {
		t.presses(box)
	}
	t.poses("module")
	t.presses("Bring them in")
	t.shows("Orla, against 1 Dunn and 1 Bruin.")
}

func tapsBelongToTheirStep(t tab) {
	const tapped = `[...document.querySelectorAll(":checked")].map((e) => ` +
		`e.labels?.[0].innerText.trim()).filter(Boolean)`
	const text = "characters: [{name: Wren, aura: 12, fate_points: 6}]\nsteps:\n- {test: Stealth, ml: 50, label: " +
		"The door, on_fail: [{end: lost}]}\n"
	t.afresh("table", "#scenario="+url.QueryEscape(text))
	t.presses("Failure")
	t.presses("8")
	t.sees("Roll.")
	retype := func(text string) {
		t.presses("Scenario")
		t.presses("Text")
		t.pastes("scenario", text)
		t.presses("At the table")
	}
	longer := strings.Replace(text, "steps:\n", "steps:\n- {test: Dodge, ml: 50}\n", 1)
	retype(longer)
	t.sees("Roll.")
	t.holds("after a step is added", tapped, "Wren,The door,Failure,8")
	retype(strings.Replace(longer, "points: 6", "points: 0", 1))
	t.sees("Do not roll.")
	t.holds("after the points are changed", tapped, "Wren,The door,Failure,0")
	retype(strings.Replace(longer, "The door", "The gate", 1))
	t.sees("Tap the result.")
	retype(strings.Replace(text, "Stealth", "Stelth", 1))
	t.sees("A test: The door › Skill:")
	t.presses("Mend it on the Scenario page")
	t.until("the marked skill", func() bool { return t.marked() == "Skill" })
}

func aLastPointIsPlannedFor(t tab) {
	const text = "characters: [{aura: 12, fate_points: 5}]\nsteps:\n- {test: Dodge, ml: 50, on_fail: [{fatigue: " +
		"1}]}\n- {test: Stealth, ml: 40, on_fail: [{end: lost}]}\n"
	t.afresh("table", "#scenario="+url.QueryEscape(text))
	t.presses("Failure")
	t.sees("Roll.")
	t.presses("1")
	t.sees("Do not roll.")
}

func identicalCardsAreToldApart(t tab) {
	t.edits("characters: [{aura: 12}]\nsteps:\n" + strings.Repeat("  - {test: Dodge, ml: 50}\n", 3))
	const cards = `[...document.querySelectorAll(".card")].slice(1)`
	const typed = cards + `.map((card) => card.querySelector(".adder input").value)`
	for i, word := range []string{"a", "b", "c"} {
		t.eval(fmt.Sprintf(`%s[%d].open = true`, cards, i))
		t.until("the card", func() bool {
			return t.eval(fmt.Sprintf(`((box) => box && (box.closest("details").open = true, box.focus(), `+
				`true))(%s[%d].querySelector(".adder input"))`, cards, i)) == "true"
		})
		t.do(chromedp.KeyEvent(word))
	}
	press := func(card int, words string) {
		t.eval(fmt.Sprintf(`[...%s[%d].querySelectorAll("button")].findLast((b) => b.innerText === %q).click()`,
			cards, card, words))
	}
	press(0, "Move down")
	t.until("the move", func() bool { return t.eval(typed) == "b,a,c" })
	press(0, "Remove")
	t.until("the removal", func() bool { return t.eval(typed) == "a,c" })
}

const commented = `# The opening

characters:
  - name: Wren
    fate_points: 3   # few
    aura: 12
    weapon: Spear
    skills:
      Language: Hârnic: 70

steps:
  # - {test: Old}
  - {test: Dodge, ml: 50}
  - {test: Climbing, ml: 50, on_fail: [{test: Stealth, ml: 40}]}
  - fight: {Ruffian: 1}

# The close
`

func anEditChangesOnlyItself(t tab) {
	t.edits(commented)
	t.presses("Wren")
	t.types("Fate Points", kb.Backspace+"4")
	t.presses("A test: Dodge")
	t.presses("Remove A test: Dodge")
	want := strings.NewReplacer("points: 3", "points: 4", "  - {test: Dodge, ml: 50}\n", "").Replace(commented)
	t.until(want, func() bool { return t.kept() == want })
}

func faultsAreBesideTheirCause(t tab) {
	for _, c := range []struct{ right, wrong, marked, heading string }{
		{"Ruffian", "Rufian", "Rufian", "A fight: Rufian › Rufian:"},
		{"test: Stealth", "test: Stelth", "Skill", "A test: Stelth › Skill:"},
		{"# The close", "goal: rch", "Goal", "Goal: No step can reach the ending \"rch\"; add a step that ends so"},
		{"Language: Hârnic", "Dogde", "Dogde", "Wren › Dogde:"},
	} {
		t.afresh("scenario", "#scenario="+url.QueryEscape(strings.Replace(commented, c.right, c.wrong, 1)))
		t.sees(c.heading)
		t.until(c.marked+" marked", func() bool { return t.marked() == c.marked })
	}
	t.poses("fault")
	t.types("Rename Dogde", "Dodge"+kb.Enter)
	t.keeps("      Dodge: 70\n")
}

func cancelKeepsTheLastAnswer(t tab) {
	t.afresh("odds", "")
	t.sees("from 70.0%")
	// The button is pressed as it appears, before the engine can answer.
	t.eval(`window.watcher = new MutationObserver(() => document.getElementById("cancel")?.click()), ` +
		`watcher.observe(document.body, {childList: true, subtree: true})`)
	t.pastes("ml", "50")
	t.sees("This answer is for the earlier input.")
	t.sees("from 70.0%")
	t.eval("watcher.disconnect()")
	t.pastes("ml", "60")
	t.sees("from 60.0%")
	t.pastes("ml", "50")
	t.sees("from 50.0%")
}

func aThoroughAnswerStays(t tab) {
	t.afresh("fight",
		"#scenario="+url.QueryEscape("characters: [{aura: 12, weapon: Club}]\nsteps: [{fight: {Ruffian: 2}}]"))
	t.sees("unofficial")
	const trials = `/From [\d,]+ trials/.exec(answer.innerText)`
	usual := t.eval(trials)
	t.presses("Run more trials")
	t.until("more trials", func() bool { return t.eval(trials) != usual })
	thorough := t.eval(trials)
	t.presses("Odds")
	t.sees("from 70.0%")
	t.presses("Fight")
	t.sees("unofficial")
	t.holds("the trials", trials, thorough)

	t.eval(`document.querySelector(".result").scrollTop = 300`)
	t.types("Ruffian", "1")
	t.shows("against 1 Ruffian")
	t.until("the headline", func() bool { return t.eval(`document.querySelector(".result").scrollTop`) == "0" })
}

func aGuessIsSettled(t tab) {
	t.afresh("fight", "")
	t.sees("The tool had to guess")
	t.poses("guesses")
	settle := func(doubt, choice string) {
		label := t.eval(fmt.Sprintf(
			`[...document.querySelectorAll(".doubts label")].find((l) => l.innerText.startsWith(%q)).innerText`, doubt))
		t.picks(label, choice)
		t.until("the guess to go", func() bool {
			return t.eval(fmt.Sprintf(`answer.ariaBusy === "false" && !answer.innerText.includes(%q)`,
				doubt+" (")) == "true"
		})
	}
	settle("How good the bandits are", "The stock foes are better")
	settle("Whether either side gangs up", "As the tool assumed")
	t.keeps(`(?s)name: Bandit\s+like: Bandit\s+skills: \{Melee: 60`, `fight: \{Bandit: 4\}\n    gang_up: none`)
}

func theFormGivesOrders(t tab) {
	t.afresh("fight", "")
	t.picks("Orders or gear, in this fight only, for", "Ysolde")
	t.picks("Orders", "stay_back")
	t.presses("In later rounds")
	t.presses("Add one")
	t.picks("Add later allies", "Guard")
	t.picks("New orders for", "foes")
	t.presses("Borin")
	t.picks("Leader", "true")
	t.picks("Mount", "Courser")
	t.types("Add a skill", "Riding"+kb.Enter)
	t.sees("against 4 Bandits, with more to come")
	t.poses("orders")
	t.keeps(`Ysolde: \{orders: stay_back\}`, `round: 3\s+allies: \{Guard: 1\}\s+orders: \{foes: escape\}`,
		`leader: true\s+mount: Courser`)

	t.presses("Scenario")
	t.picks("builtin", "manhunt")
	t.presses("Foes of your own (1)")
	t.presses("Corik")
	t.types("Name", "Red Wat")
	t.shows("Red Wat is taken alive in")
	t.presses("Fight")
	t.eval(`window.confirm = (question) => window.asked = question`)
	t.presses("Keep only this fight")
	t.holds("it asks before it drops comments", `asked.includes("drop some comments")`, "true")
	t.shows("against Red Wat and 2 Bandits. Rules")
}

func aFairRuleIsFoundAndKept(t tab) {
	t.afresh("rules", "")
	t.picks("command", "search")
	t.sees("The best design is fate_ml.base=55, fate_ml.per_aura=0.")
	t.poses("search")
	t.presses("Keep this design as my house rules")
	t.sees("The fairer is My rules")
	t.holds("the rules", `JSON.parse(sessionStorage["fateroll house rules"]).now.text`,
		"name: My rules\nbase: published\nfate_ml: {base: 55, per_aura: 0}\n")
}

func releasedWorkOpens(t tab) {
	const fight = "steps:\n  - label: The fight\n    fight: {Wolf: 2}\n"
	t.afresh("fight", "builtin=ambush#fight="+url.QueryEscape(fight))
	t.shows("Borin, Kessa and Ysolde, against 2 Wolves.")

	stored := fmt.Sprintf(`JSON.stringify({now: {name: "scenario.yaml", text: %q, fight: %q}, earlier: [], later: []})`,
		watch, fight)
	t.eval(`sessionStorage.clear(), localStorage["fateroll scenario"] = ` + stored)
	t.open(t.address("fight", ""))
	t.shows("against 1 Reeve")
	t.presses("Open it, in place of the steps")
	t.shows("Wren, Tam and Odo, against 2 Wolves.")
	t.presses("Undo")
	t.shows("against 1 Reeve")
}
