package sheets

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A loose is a JSON string, number or boolean, as text. Anything else is "".
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var text string
	if data[0] == '"' && json.Unmarshal(data, &text) == nil {
		*l = loose(text)
	} else if !bytes.ContainsAny(data[:1], "{[n") {
		*l = loose(data)
	}
	return nil
}

func (l loose) folded() string { return names.Fold(string(l)) }

func (l loose) shown() string { return names.OneLine(string(l)) }

// A document is anything in a pack: an actor, an Adventure, or something of no use here. Its HTML is never shown.
type document struct {
	ID      loose `json:"_id"`
	Deleted loose `json:"$$deleted"`
	Name    loose
	Type    loose
	System  actorSystem
	// Data is what System was called before Foundry 10.
	Data   *actorSystem
	Items  *[]item
	Actors []document
}

type actorSystem struct {
	Sunsign, Fatigue loose
	Abilities        map[string]struct{ Base loose }
	Move             struct{ Base loose }
	Body             struct{ Structure structure }
	MovementProfiles []struct{ Medium, FeetPerRound, Disabled loose }
}

type item struct {
	ID         loose `json:"_id"`
	Name, Type loose
	System     itemSystem
	Data       *itemSystem
}

type itemSystem struct {
	Shortcode, ScoreBase, Intensity, TextValue                 loose
	SubType, MasteryLevelBase, SkillBaseFormula, InitSkillMult loose
	AssocSkillCode, ParentSkillCode, AdoptParentMasteryLevel   loose
	Type, MasteryLevel, AssocSkill                             loose
	IsEquipped, IsCarried, IsWorn, Quantity                    loose
	Container, ContainerID                                     loose
	Material, Encumbrance, EncumbranceGroup                    loose
	PerceptionPenaltyBase, Notes                               loose
	Charges                                                    struct{ Value loose }
	Locations                                                  coverage
	ProtectionBase                                             byAspect
	StrikeMode                                                 *strikeMode
	StrikeModes                                                strikeModes
	byAspect
}

// readActors reads JSON: one document, a list of them, or one to a line.
func (p *Pack) readActors(file string, data []byte) error {
	var documents []document
	kind := OneActor
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return damagedJSON(file, data, err)
		}
		if documents != nil {
			kind = Module
		}
		if value[0] == '[' {
			kind = max(kind, ActorList)
		} else {
			value = slices.Concat([]byte("["), value, []byte("]"))
		}
		var more []document
		_ = json.Unmarshal(value, &more) // A field of another type than expected belongs to another sort of item.
		documents = append(documents, more...)
	}
	if slices.ContainsFunc(documents, func(d document) bool { return d.Actors != nil }) ||
		strings.EqualFold(path.Ext(file), ".db") {
		kind = Module
	}
	p.Kind = max(p.Kind, kind)
	return p.addActors(file, latest(documents, p.Kind))
}

func damagedJSON(file string, data []byte, err error) error {
	offset := len(data)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		offset = min(int(syntax.Offset), offset)
	}
	return fault.Syntax.New("this JSON is damaged or cut short").
		Fix(`export the actor again, with "Export Data"`).At(file, 1+bytes.Count(data[:offset], []byte("\n")))
}

// latest drops what a later line of a .db pack replaces or deletes.
func latest(documents []document, kind Kind) (all []document) {
	last := map[loose]int{}
	for i, d := range documents {
		last[d.ID] = i
	}
	for i, d := range documents {
		if kind != Module || d.Deleted != "true" && (d.ID == "" || last[d.ID] == i) {
			all = append(all, d)
		}
	}
	return all
}

// isActor tells one from the other things in a module, such as a chest of goods.
func (d document) isActor() bool {
	return d.Items != nil && d.Type != "" &&
		!slices.Contains([]string{"container", "object", "vehicle", "structure", "cohort"}, d.Type.folded())
}

func (p *Pack) addActors(file string, documents []document) error {
	for i, d := range documents {
		switch {
		case len(p.Sheets) == MaxActors:
			return fault.PastLimit.New("this is past the limit of %d actors",
				MaxActors).Fix("name just the pack that you need").At(file, 0)
		case d.Actors != nil:
			if err := p.addActors(file, d.Actors); err != nil {
				return err
			}
		case p.Kind != Module || d.isActor():
			p.Sheets = append(p.Sheets, readActor(file, d, i+1, p.asFoes))
		}
	}
	return nil
}
