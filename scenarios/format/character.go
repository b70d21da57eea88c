package format

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/harn/healing"
)

type character = model.Character

var (
	skills = Shape{Entries: &Shape{Kind: Whole, Range: MLRange, Table: "mastery"}}
	uses   = as(list(oneOf[combat.Use]("use of Fate", append(slices.Clip(combat.UseNames), "none"), "Attacks",
		"Defences", "Shock", "Bleeding", "Healing", "Nothing")),
		func(listed []combat.Use) combat.Uses {
			return combat.UsesOf(listed...)
		})
	orders = oneOf[combat.Orders]("orders", combat.OrdersNames, "Fight", "Stay back", "Escape", "Take them alive")
	fateOn = key("fate_on", uses.or(strings.Join(combat.UseNames, "+")),
		func(c *character) *combat.Uses { return &c.FateOn }, "In a fight, Fate is for",
		"What they will risk a point on.")
	policyLabels = []string{
		"After any failure", "Never", "After a critical failure", "After every test", "As well as can be",
	}
)

// fighterKeys are those that characters and foes share.
func fighterKeys(morale string) []binding[character] {
	return []binding[character]{
		key("weapon", optional(weapon).hint("bare hands"), func(c *character) **arms.Weapon { return &c.Weapon },
			"Weapon", "What they strike with in melee.").main(),
		key("shield", name(ParseShield, arms.Names(arms.Game().Shields)).hint("none"),
			func(c *character) *arms.Shield { return &c.Shield }, "Shield",
			"It adds to blocks, and may stop a missile.").main(),
		key("armour", optional(suit).hint("Clothing, or just the pieces"),
			func(c *character) **arms.Suit { return &c.Suit }, "Armour",
			"A whole suit. Heavy ones hinder Melee, Dodge and moving.").main(),
		key("wears", list(article), func(c *character) *[]arms.Article { return &c.Wears }, "Pieces of armour",
			"They are worn on top of any suit, and all that covers a place adds up.").main(),
		key("missile", name(arms.FindMissiles, missileNames()).hint("none"),
			func(c *character) *[]arms.Missile { return &c.Missiles },
			"Missile", "It is used when a fight starts at a distance, and needs Archery, Slings or Throwing.").main(),
		key("arrows", word(parseArrows, arms.ArrowNames).or("heavy bodkin"),
			func(c *character) *arms.Arrows { return &c.Arrows }, "Arrows",
			"A bodkin pierces armour, and a broad head makes wounds bleed."),
		key("ammunition", optional(within(0, MaxShots)).hint("12, or 1 if thrown"),
			func(c *character) **int { return &c.Ammunition }, "Shots", "How many they begin each fight with."),
		key("defence", oneOf[combat.Defence]("defence", combat.DefenceNames, "The better of block and dodge", "Block",
			"Dodge", "Counterstrike").or("best"),
			func(c *character) *combat.Defence { return &c.Defence }, "Defence", "How they meet an attack."),
		key("aim", oneOf[combat.Aim]("aim", combat.AimNames, "As the weapon does", "The head", "The arms", "The torso",
			"The legs").or("none"),
			func(c *character) *combat.Aim { return &c.Aim }, "Aims at",
			"To aim elsewhere than the weapon does costs 10 in melee."),
		linked[character]("target", list(text).Shape, "Goes first for", "The names of enemies."),
		key("orders", orders.hint("fight, or stay back if unarmed"),
			func(c *character) *combat.Orders { return &c.Orders }, "Orders", "What they try to do in a fight.").main(),
		key("morale", yesOrNo.or(morale), func(c *character) *bool { return &c.Morale }, "May break",
			"They test Initiative after a serious wound, or when their leader or half their side is down."),
		key("nerve", gearBonus, func(c *character) *int { return &c.Nerve }, "Nerve",
			"Added to those tests: +20 for fanatics, and −20 for a rabble."),
		key("leader", yesOrNo.or("false"), func(c *character) *bool { return &c.Leader }, "Leader",
			"Their side takes heart from their Initiative, and is shaken by their fall.").main(),
		key("pursue", yesOrNo.hint("only foes do"), func(c *character) *bool { return &c.Pursue }, "Gives chase",
			"Whether they go after one who runs."),
		key("modifier", gearBonus, func(c *character) *int { return &c.Modifier }, "Modifier in a fight",
			"Added to attacks, shots and defences, for darkness, mud or high ground."),
		key("cover", yesOrNo.or("false"), func(c *character) *bool { return &c.Cover }, "Behind cover",
			"A low wall shelters them from shots below the chest, until they advance or fight."),
		linked[character]("mount", Shape{Kind: Name, Choices: choices(arms.Names(arms.Game().Mounts)), Hint: "none"},
			"Mount", "The horse that they ride into a fight. It needs Riding.").main(),
		key("lance", yesOrNo.or("false"), func(c *character) *bool { return &c.Lance }, "Lance",
			"A rider's charge is made with one."),
		key("move", within(0, MaxMove).or("50"), func(c *character) *int { return &c.Move }, "Move", "Feet in a turn."),
		key("encumbrance", optional(ml).hint("from the armour"), func(c *character) **int { return &c.OwnEncumbrance },
			"Encumbrance", "It replaces the armour's. Give 0 if the MLs already allow for it."),
		key("body", oneOf[arms.Body]("body", arms.BodyNames()).or("human"),
			func(c *character) *arms.Body { return &c.Body }, "Body",
			"The shape of creature, which settles where blows fall."),
		linked[character]("skills", skills, "Skills",
			"Mastery Levels. An attribute's is five times its score, and one below 20 is read as the score, "+
				"as is any up to 30 beside it.").main(),
	}
}

// Character is the table of one of the party.
var Character = table("character", slices.Concat([]binding[character]{
	key("name", text, func(c *character) *string { return &c.Name }, "Name", "What the answers call them.").main(),
	key("aura", whole(AuraRange), func(c *character) *int { return &c.Aura }, "Aura score",
		"The attribute that sets the chance of a Fate Roll. Most characters have 8 to 16.").needed("12"),
	key("sunsign", name(harn.ParseSunsign, harn.SunsignNames(slices.Concat(harn.Sunsigns, harn.Cusps()))),
		func(c *character) *harn.Sunsign { return &c.Sunsign },
		"Sunsign", "It adds to Fate Rolls on some groups of skills, and takes from others.").main(),
	key("birthday", single(text.Shape, harn.ParseBirthday), func(c *character) *harn.Sunsign { return &c.Sunsign },
		"Birthday", "A day and a month, which settle the sunsign.").main(),
	key("sunsign_modifiers", as(mapping(modifierTable, nil), func(m [6]int) harn.Sunsign {
		return harn.Sunsign{Name: "own modifiers", Modifiers: m}
	}),
		func(c *character) *harn.Sunsign { return &c.Sunsign }, "Own sunsign modifiers", "In place of a sign."),
	key("fate_points", points.hint("usually 5"), func(c *character) *int { return &c.Points }, "Fate Points",
		"The points held at the start. A Fate Roll needs one, and may cost it.").main(),
}, fighterKeys("false"), []binding[character]{
	key("wounds", list(single(text.Shape, healing.ParseWound)), func(c *character) *[]combat.Injury {
		return &c.Wounds
	}, "Wounds", "Those that they begin with, as in S2e thorax.").branching(),
	key("policy", word(ParsePolicy, harn.PolicyNames, policyLabels...).or("failures"),
		func(c *character) *harn.Policy { return &c.Policy },
		"Calls on Fate", "When they make a Fate Roll on a test. In a fight, only never counts."),
	key("on_critical", word(ParseOnCritical, harn.OnCriticalNames, "Spend if needed", "Keep the point", "Always spend").
		or("needed"), func(c *character) *harn.OnCritical { return &c.OnCritical },
		"On a critical Fate Roll", "A critical success gives one level for free, or two for a point."),
	fateOn,
	key("keep_back", points.or("0"), func(c *character) *int { return &c.KeepBack }, "Points kept back",
		"They call on Fate in tests only while they hold more than this.").branching(),
	key("attunement", optional(within(0, harn.Index(MLRange.Highest))).hint("from their skills"),
		func(c *character) **int { return &c.Attunement }, "Attunement", "Added to every Fate Roll."),
	key("bonuses", mapping(bonusTable, nil), func(c *character) *[harn.Attribute + 1]int { return &c.Bonuses },
		"Fate bonuses", "Standing bonuses to Fate Rolls, by skill group."),
	linked[character]("pools", Shape{Table: "pool", List: true}, "Rune pools",
		"Fate Points held in an engraved object."),
	key("age", placed, func(c *character) *model.Word { return &c.Age }, "Age",
		"A word such as young, for house rules that give starting points by age."),
	key("folk", placed, func(c *character) *model.Word { return &c.Folk }, "Folk",
		"For house rules that give starting points by folk."),
})...).hinting(map[string]string{"unique": "every character keeps their wounds already, so remove it"})

// SignKeys each set a character's sunsign.
var SignKeys = []string{"sunsign", "birthday", "sunsign_modifiers"}

// Foe is the table of anyone else who fights.
var Foe = table("foe", slices.Concat([]binding[character]{
	key("name", text, func(c *character) *string { return &c.Name }, "Name",
		"Fights pick the foe by this name.").needed("Guard"),
	linked[character]("like", text.Shape, "Like", "Another foe, who supplies all that is left out here.").main(),
	key("unique", yesOrNo.or("false"), func(c *character) *bool { return &c.Unique }, "One person",
		"Later fights find them as the last one left them.").main(),
}, fighterKeys("true"))...).hinting(map[string]string{"fate on": "only player characters have Fate, so remove it"})

// With is the table of what holds for some fighters in one fight. A key that it leaves out stays as it is.
var With = table("with", func() (keys []binding[character]) {
	for _, b := range append(fighterKeys("false"), fateOn) {
		b.Main = b.Key == "orders"
		b.Default, b.Hint = "", "as usual"
		if b.Key == "mount" {
			b.Choices = append(slices.Clip(b.Choices), Choice{"none", "On foot"})
		}
		if b.Key != "body" {
			keys = append(keys, b)
		}
	}
	return keys
}()...).hinting(map[string]string{
	"body":   "nobody changes shape for one fight, so give it to a foe of its own",
	"unique": "that holds in every fight, so give it to the foe under \"foes\"",
})

// IsCharacterKey reports whether a name is one of a character's keys that could not be a skill too.
func IsCharacterKey(name string) bool {
	f, isKey := Character.Find(name)
	_, isFighters := Foe.Find(name)
	return isKey && (f.Key == "name" || f.Key == "skills" || !isFighters && f.Key != "aura" && f.Key != "wounds")
}

var placed = Type[model.Word]{Shape: text.Shape, Read: func(r *source.Reader, v source.Node) (model.Word, bool) {
	w, ok := text.Read(r, v)
	return model.Word{Text: w, File: v.File, Line: v.Line}, ok
}}

// byGroup has a modifier for each of some names, in the order of an array.
func byGroup[A [6]int | [harn.Attribute + 1]int](name string, groups []string, at func(*A, int) *int) Table[A] {
	var keys []binding[A]
	for i, g := range groups {
		keys = append(keys, key(g, modifier.hint("0"), func(a *A) *int { return at(a, i) },
			strings.ToUpper(g[:1])+g[1:], "Added to Fate Rolls on those skills.").main())
	}
	return table(name, keys...)
}

var (
	modifierTable = byGroup("sunsign_modifiers", harn.GroupNames[:len(harn.MundaneGroups)],
		func(a *[6]int, i int) *int { return &a[i] })
	bonusTable = byGroup("bonuses", append([]string{"all"}, harn.GroupNames...),
		func(a *[harn.Attribute + 1]int, i int) *int { return &a[i] })
)

var masteryTable = table("mastery",
	key("ml", ml, func(m *harn.Mastery) *int { return &m.ML }, "ML",
		"The Mastery Level: a d100 at or under it succeeds.").needed("40"),
	key("group", group, func(m *harn.Mastery) *harn.Group { return &m.Group }, "Skill group",
		"Needed only for a skill that the game does not have."),
)

// Mastery is a skill's ML, with or without its group.
var Mastery = either(as(ml, func(ml int) harn.Mastery { return harn.Mastery{ML: ml} }), mapping(masteryTable, nil))

// Pool is the table of a rune pool.
var Pool = table("pool",
	key("points", whole(PoolRange), func(p *model.Pool) *int { return &p.Points }, "Points",
		"They never recover.").needed("2"),
	linked[model.Pool]("skills", list(text).Shape, "For the skills",
		"With no skill and no group, it serves any test.").main(),
	key("groups", list(group), func(p *model.Pool) *[]harn.Group { return &p.Groups }, "For the groups",
		"Whole groups of skills.").main(),
)
