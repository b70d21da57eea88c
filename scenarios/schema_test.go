package scenarios

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/metric"
)

func validator(t *testing.T) func(text []byte) error {
	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema))
	if err != nil || compiler.AddResource("schema.json", document) != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("schema.json")
	return func(text []byte) error {
		var instance any // The validator takes JSON of any shape.
		if err := yaml.Load(text, &instance); err != nil {
			return err
		}
		return schema.Validate(instance)
	}
}

func TestTheSchemaAcceptsGoodFiles(t *testing.T) {
	validate := validator(t)
	stored, err := os.ReadFile("testdata/version1.yaml")
	if err = errors.Join(err, validate(stored)); err != nil {
		t.Error(err)
	}
	for _, name := range BuiltinNames {
		text, _ := BuiltinText(name)
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

type schemaObject struct {
	Properties map[string]schemaObject
	AnyOf      []schemaObject
	Defs       map[string]schemaObject `json:"$defs"`
	Enum       []string
}

func TestTheSchemaHasTheReadersKeysAndWords(t *testing.T) {
	var root schemaObject
	if err := json.Unmarshal(Schema, &root); err != nil {
		t.Fatal(err)
	}
	same := func(what string, got, want []string) {
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the schema has %v, the reader %v", what, got, want)
		}
	}
	defs := root.Defs
	defs["root"] = root
	keys := map[string][]string{
		"root": scenarioKeys, "rules": rulesKeys, "formula": formulaKeys, "scoring": scoringKeys, "character": characterKeys,
		"sunsign_modifiers": modifierKeys, "bonuses": bonusKeys, "mastery": masteryKeys, "pool": poolKeys, "expectation": expectKeys,
		"foe": foeKeys, "weapon": weaponKeys, "armour": armourKeys, "fate_roll": rolledLevels, "row": rowKeys, "recovery": recoveryKeys, "earn": earnKeys, "starting_points": startingKeys,
	}
	for _, kind := range kindKeys {
		keys[kind[0]] = slices.Concat(kind, commonStepKeys)
	}
	for name, want := range keys {
		same(name, slices.Collect(maps.Keys(defs[name].Properties)), want)
	}
	same("group", defs["group"].Enum, append(slices.Clip(harn.GroupNames), "language", "script", "ritual"))
	same("defence", defs["defence"].Enum, melee.DefenceNames)
	for path, want := range map[string][]string{
		"rules.base": harn.EditionNames, "rules.recovery": harn.RecoveryNames, "character.policy": harn.PolicyNames,
		"character.on_critical": harn.OnCriticalNames, "test.policy": harn.FixedPolicyNames, "test.ties": harn.TiesNames,
		"test.goal": harn.GoalNames, "test.needs": adventure.NeedsNames, "fight.first_strike": melee.SideNames, "expectation.metric": metric.AllNames,
	} {
		def, key, _ := strings.Cut(path, ".")
		words := defs[def].Properties[key]
		if words.AnyOf != nil {
			words = words.AnyOf[0]
		}
		same(path, words.Enum, want)
	}
}

// Every number of a file that uses every key is pushed to either side of each limit.
func TestTheSchemaAndTheReaderAgreeOnEveryNumber(t *testing.T) {
	validate := validator(t)
	stored, err := os.ReadFile("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	body, _, _ := strings.Cut(string(stored), "expect:")
	numbers := regexp.MustCompile(`: (-?[\d.]+)[,}\n]`).FindAllStringSubmatchIndex(body, -1)
	if len(numbers) < 40 {
		t.Fatalf("only %d numbers were found", len(numbers))
	}
	for _, at := range numbers {
		for _, x := range []float64{-1000001, -1001, -1000, -1, 0, 0.5, 1, 2, 5, 6, 20, 21, 30, 31, 99, 100, 200, 201, 1000, 1001, 1000001} {
			text := fmt.Appendf(nil, "%s%s%s", body[:at[2]], strconv.FormatFloat(x, 'f', -1, 64), body[at[3]:])
			if _, err := Parse("f", text); (err == nil) != (validate(text) == nil) {
				t.Errorf("%v after %q: the reader says %v, the schema %v", x, body[at[2]-12:at[2]], err, validate(text))
			}
		}
	}
}
