package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
)

func validator(t *testing.T) func(text []byte) error {
	compiler := jsonschema.NewCompiler()
	text, schemaErr := format.Schema()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	err = errors.Join(schemaErr, err)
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
	stored, err := os.ReadFile("../testdata/version1.yaml")
	if err = errors.Join(err, validate(stored)); err != nil {
		t.Error(err)
	}
	for _, name := range scenarios.BuiltinNames {
		text, _ := scenarios.BuiltinText(name)
		if err := validate(text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// Every number of a file that uses every key is pushed to either side of each limit.
func TestTheSchemaAndTheReaderAgreeOnEveryNumber(t *testing.T) {
	validate := validator(t)
	stored, err := os.ReadFile("../testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	body, _, _ := strings.Cut(string(stored), "expect:")
	numbers := regexp.MustCompile(`: (-?[\d.]+)[,}\n]`).FindAllStringSubmatchIndex(body, -1)
	if len(numbers) < 40 {
		t.Fatalf("only %d numbers were found", len(numbers))
	}
	for _, at := range numbers {
		for _, x := range []float64{
			-1000001, -1001, -1000, -1, 0, 0.5, 1, 2, 5, 6, 20, 21, 30, 31, 99, 100, 200, 201, 1000, 1001, 1000001,
		} {
			text := fmt.Appendf(nil, "%s%s%s", body[:at[2]], strconv.FormatFloat(x, 'f', -1, 64), body[at[3]:])
			if _, err := scenarios.Parse("f", text); (err == nil) != (validate(text) == nil) {
				t.Errorf("%v after %q: the reader says %v, the schema %v", x, body[at[2]-12:at[2]], err, validate(text))
			}
		}
	}
}

func TestTheSchemaAcceptsEveryKeyOfAFight(t *testing.T) {
	validate := validator(t)
	seeded.Check(t, func(t *rapid.T) {
		fixture.Must(t, validate([]byte(fixture.DrawEncounter(t).Text())))
	})
}
