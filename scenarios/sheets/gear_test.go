package sheets

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func thirdEdition(kind string, items ...string) string {
	return `{"name": "A", "type": "` + kind +
		`", "system": {"abilities": {"aura": {"base": 10}, "strength": {"base": 14}}}, "items": [` +
		strings.Join(items, ",") + "]}"
}

func heroic(system string, items ...string) string {
	return `{"name": "A", "system": {` + system + `}, "items": [` +
		strings.Join(append(items, entry("attribute", "Aura", `"scoreBase": 10`)), ",") + "]}"
}

func entry(kind, name, system string) string {
	return fmt.Sprintf(`{"type": %q, "name": %q, "system": {%s}}`, kind, name, system)
}

func skill(name string, ml int) string {
	return entry("skill", name,
		fmt.Sprintf(`"type": "Combat", "subType": "combat", "masteryLevel": %d, "masteryLevelBase": %[1]d`, ml))
}

func weapon(name, system string) string { return entry("weapongear", name, system) }

func TestWhatAnImportHolds(t *testing.T) {
	const wolf = `"body": {"structure": {"zones": [{"probWeight": 4}, {"probWeight": 3}], "locations": ` +
		`[{"shortcode": "headloc"}, {"shortcode": "thrxloc", "protectionBase": {"blunt": 3, "edged": ` +
		`2, "piercing": 1}}]}}`
	bite := func(name string, ml int) string {
		return entry("skill", name, fmt.Sprint(`"subType": "combattechnique", "masteryLevelBase": `, ml,
			`, "strikeMode": {"impactBase": {"numDice": 1, "die": 8, "modifier": -1, "aspect": "piercing"}, `+
				`"attack": {"spread": 2}, "lengthBase": 1, "traits": {"armorReduction": 2}}`))
	}
	// Each file's YAML, on one line, must have all of some texts, and none of those after a !.
	for file, want := range map[string][]string{
		thirdEdition("character", skill("Dagger", 70), skill("Falchion (Sword)", 65),
			weapon("Dagger", `"assocSkill": "Dagger"`), weapon("Falchion", `"assocSkill": "Falchion (Sword)"`)): {
			"weapon: Falchion", "Melee (Dagger): 70", "Melee: 65", "and not the Dagger",
		},
		thirdEdition("character", skill("Sword", 80), weapon("Broadsword", `"assocSkill": "None"`),
			weapon("Battlesword", `"isCarried": false`), weapon("Battleaxe", `"container": "pack"`),
			weapon("Knight Shield", ""), weapon("Lance", "")): {
			"weapon: Broadsword", "Melee: 80", "Knight's", "arms: Lance", "!weapon: Battle",
			"stowed or not carried: Battlesword and Battleaxe",
		},
		thirdEdition("character", skill("Longbow (Bow)", 60), weapon("Longbow", `"assocSkill": "Longbow (Bow)"`),
			entry("missilegear", "Arrow (Longbow)", `"quantity": 20`)): {
			"missile: Longbow 125", "Archery: 60", "ammunition: 20",
		},
		thirdEdition("character", skill("Spear", 60), weapon("Spear", ""), entry("missilegear", "Spear (thrown)", ""),
			entry("missilegear", "Javelin (thrown)", `"assocSkill": "Spear"`)): {"missile: Javelin", "Throwing: 60"},
		thirdEdition("character",
			entry("armorgear", "Quilt Cowl", `"material": "Quilt", "locations": ["Skull", "Neck"]`), entry("armorgear",
				"Plate Helm", `"material": "Plate", "isEquipped": false`),
			entry("armorgear", "Ring Hauberk", `"material": "Ring", "locations": ["Thorax", "Hip", "Groin", "Thigh"]`),
			entry("injury", "Cut", "")): {
			"- Quilted Cowl - {material: Kûrbúl, covers: [thorax, pelvis, thigh], encumbrance: 10}",
			"not being worn: Plate Helm", "unhurt (left out: Cut)",
		},
		thirdEdition("creature", skill("Bite", 50), skill("Claw", 65), weapon("Bite", `"piercing": 9`),
			weapon("Claw", `"edged": 4, "blunt": 1`), entry("armorlocation", "Head", `"blunt": 9`),
			entry("armorlocation", "Thorax", `"blunt": 5, "edged": 2`)): {
			"foes: - name: A", "body: boar armour: {blunt: 5, edge: 2, point: 0}",
			"weapon: {name: Claw, impact: d6+4e, reach: 1, zone_die: 4, natural: true", "Melee: 65",
		},
		heroic("", skill("Melee", 50), skill("Archery", 60), weapon("Mace, Steel Handle", ""),
			weapon("Roundshield", ""), weapon("Bow, Composite 80", ""), entry("projectilegear", "Arrow, Light Broad",
				""), entry("mystery", "Feniri", "")): {
			"sunsign: Fenéri", "weapon: Mace shield: Round missile: Composite Bow 80 arrows: light broad",
		},
		heroic("", weapon("Ball & Chain Flail", ""), weapon("Staff, Long", ""), weapon("Glaive/Bill", ""),
			weapon("Hand/Arm", ""), weapon("Longbow 175", "")): {"!this tool's arms", "as they have no Archery"},
		heroic("", entry("armorgear", "Odd Sleeve",
			`"isWorn": true, "material": "Mail", "encumbrance": 0, "encumbranceGroup": "arm", `+
				`"perceptionPenaltyBase": -5, "locations": {"flexible": ["lelbloc", "jawloc"], "rigid": `+
				`["rfraloc", "lcheekloc"]}`)): {
			"{material: Mail, covers: [face, elbow, forearm], perception: 5, arm_piece: true}",
		},
		heroic("", entry("attribute", "Agility", `"shortcode": "agl", "scoreBase": 13`), entry("skill", "Dodge",
			`"shortcode": "dge", "skillBaseFormula": "sb(attr.agl, attr.agl)", "initSkillMult": 2.5`),
			entry("skill", "Dodge (Low)",
				`"parentSkillCode": "dge", "adoptParentMasteryLevel": true`)): {"Dodge: 32 Dodge (Low): 32"},
		heroic(wolf, bite("Nip", 40), bite("Bite", 70)): {
			"body: dog armour: {blunt: 3, edge: 2, point: 1}",
			"weapon: {name: Bite, impact: d8-1p, reach: 1, zone_die: 2, ", "armour_reduction: 2",
			"natural: true", "Melee: 70",
		},
		heroic(`"movementProfiles": [{"feetPerRound": 90}], `+wolf,
			entry("attribute", "Strength", `"shortcode": "str", "scoreBase": 24`), bite("Bite", 60),
			entry("skill", "Grab", `"subType": "combattechnique", "masteryLevelBase": 90, "strikeMode": `+
				`{"impactBase": {"numDice": 0}}`)): {"name: Bite", "move: 90", "Strength: 120"},

		heroic("", skill("Melee", 50), weapon("Club", ""), weapon("Spear", `"containerId": "chest"`)): {"weapon: Club"},
		heroic(`"body": {"structure": {"parts": [{"heldItemId": "c"}]}}`, skill("Melee", 50), weapon("Spear", ""),
			`{"_id": "c", "type": "weapongear", "name": "Club", "system": {}}`): {"weapon: Club"},
		heroic("", skill("Melee", 50),
			weapon("Dawnbringer", `"strikeModes": [{"type": "melee", "lengthBase": 5, "attack": {"spread": 6, `+
				`"modifier": 5}, "impactBase": {"numDice": 1, "die": 10, "modifier": 5, "aspect": "edged"}}]`)): {
			"name: Dawnbringer, impact: d10+5e", ": 55",
		},
		heroic("", entry("armorgear", "Cape", `"isWorn": true, "material": "Leather", "locations": {"flexible": `+
			`["lshldloc", "thrxloc"], "facing": [{"location": "thrxloc", "side": "back"}]}`)): {"covers: [shoulder]"},
		strings.Replace(thirdEdition("character", skill("Sword", 80), weapon("Broadsword", `"quantity": 0`),
			weapon("Falchion", `"isEquipped": false`), weapon("Dagger", `"isEquipped": true`)),
			`"strength"`, `"agility": {"base": 13}, "strength"`, 1): {"weapon: Dagger", "Dodge: 65", "!Broadsword"},
		"Name;Aura;Weapon;Swords;Shield\nA;9;Knife, Falchion;78;64": {
			"weapon: Falchion", "Melee (Swords): 78", "!shield: 64",
		},
		"Name,Aura,Fate Pts,Climb,Sneak,Lockpicking,Dodge ML,Init,Str,Missile,Archery,Armor\n" +
			"A,9,2,60,70,50,0,45,14,Shortbow,40,Mail Vest + Quilt Cowl": {
			"fate_points: 2", "Climbing: 60 Stealth: 70 Lockcraft: 50 Dodge: 0 Initiative: 45 Strength: 70",
			"missile: Longbow 50 wears: - Mail Vest - Quilted Cowl", "Sneak as Stealth",
		},
	} {
		p, err := imported(file)
		got := strings.Join(strings.Fields(strings.ReplaceAll(string(p.Scenario()), "#", "")), " ")
		for _, text := range want {
			if text, unwanted := strings.CutPrefix(text, "!"); err != nil || strings.Contains(got, text) == unwanted {
				t.Errorf("%q, unwanted %v (%v), in %s", text, unwanted, err, got)
			}
		}
	}
}

func TestASheetOfFoesHasTheirNumbers(t *testing.T) {
	if p, err := read("Name,Number,Weapon\nThug,3,Club", true); err != nil ||
		!strings.Contains(string(p.Scenario()), "fight: {Thug: 3}") {
		t.Errorf("%v\n%s", err, p.Scenario())
	}
}

func TestAFoeWithNoWeaponIsTheStockOneOfThatName(t *testing.T) {
	p, err := read("Name,Number,Weapon,Melee\nwolf,2,,70\nGuard,1,Club,\nBrawler,1,,40", true)
	if err != nil {
		t.Fatal(err)
	}
	var like []string
	for _, s := range p.Sheets {
		like = append(like, s.Like)
	}
	if !slices.Equal(like, []string{"Wolf", "", ""}) || !strings.Contains(string(p.Lists()), "like: Wolf") {
		t.Errorf("they are like %q:\n%s", like, p.Lists())
	}
}

func TestARemarkUnderATableIsNoFoe(t *testing.T) {
	_, err := read("Name,Number\nWolf,2\nThey flee at dawn,", true)
	if err == nil || !strings.Contains(err.Error(), `f:3: "They flee at dawn" has no weapon or skill`) {
		t.Error(err)
	}
}
