package format

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/scenarios/source"
)

// A schema is the part of JSON Schema that the format needs.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Others      json.RawMessage    `json:"additionalProperties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Defs        map[string]*schema `json:"$defs,omitempty"`
}

// Schema is a JSON Schema of the scenario file, for editors.
func Schema() ([]byte, error) {
	defs := map[string]*schema{StepsTable: {}}
	for name, l := range Listings {
		defs[name] = l.schema()
	}
	for _, name := range KindKeys {
		defs[name].Required = append(defs[name].Required, name)
		defs[StepsTable].AnyOf = append(defs[StepsTable].AnyOf, &schema{Ref: "#/$defs/" + name})
	}
	root := defs[Scenario.Name]
	delete(defs, Scenario.Name)
	root.Dialect = "https://json-schema.org/draft/2020-12/schema"
	root.Title = fmt.Sprint("fateroll scenario, version ", source.Version)
	root.Required = []string{"characters", "steps"}
	root.Defs = defs
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func (l *Listing) schema() *schema {
	s := &schema{Type: []string{"object"}, Properties: map[string]*schema{}, Others: json.RawMessage("false")}
	for _, f := range l.Fields {
		own := f.schema()
		own.Description = f.Label + ". " + f.Help
		if f.Default != "" {
			own.Description += " Default: " + f.Default + "."
		}
		s.Properties[f.Key] = own
		if f.Example != "" {
			s.Required = append(s.Required, f.Key)
		}
	}
	return s
}

func (s Shape) schema() *schema {
	const namedNumber = `^[+-]?\$.+$`
	var forms []*schema
	if len(s.Choices) > 0 {
		words := &schema{}
		for _, c := range s.Choices {
			words.Enum = append(words.Enum, c.Word)
		}
		forms = append(forms, words)
	}
	switch s.Kind {
	case Whole, Number:
		forms = append(forms, &schema{
			Type: []string{map[Kind]string{Whole: "integer", Number: "number"}[s.Kind], "string"}, Pattern: namedNumber,
			Minimum: &s.Range.Lowest, Maximum: &s.Range.Highest,
		})
	case Share:
		forms = append(forms, &schema{Type: []string{"number", "string"}, Pattern: namedNumber + "|%$"})
	case Switch:
		forms = append(forms, &schema{Type: []string{"boolean"}})
	case Name, Text:
		forms = append(forms, &schema{Type: []string{"string", "number"}})
	}
	if s.Table != "" {
		forms = append(forms, &schema{Ref: "#/$defs/" + s.Table})
	}
	if s.Entries != nil {
		entries, _ := json.Marshal(s.Entries.schema()) // It has only text and numbers.
		forms = append(forms, &schema{Type: []string{"object"}, Others: entries})
	}
	one := &schema{AnyOf: forms}
	if len(forms) == 1 {
		one = forms[0]
	}
	if s.List {
		return &schema{AnyOf: append(slices.Clip(forms), &schema{Type: []string{"array"}, Items: one})}
	}
	return one
}
