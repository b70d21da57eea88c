package ask

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
)

// A Setting is what to try for one of a file's values, or else for an edit.
type Setting struct {
	Value string
	Edit  model.Edit
	Texts []string
}

func (s Setting) name() string { return cmp.Or(s.Value, s.Edit.Path()) }

func setField(settings *[]Setting, kind string) Field {
	usage := "NAME=" + kind + ": change one of the file's values, or a key or skill of a character, a foe, party, " +
		"foes, a step, fights or rules, as in guards=3, party_pool=6, Kessa.Melee+=5"
	if kind == several {
		usage += " or 'Kessa.armour=Gambeson,Mail Byrnie'"
	}
	return listField("set", usage+"; may be repeated", func(text string) (err error) {
		parts := strings.Split(strings.TrimRight(text, "; "), ";")
		if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(part, "=") }) {
			parts = []string{text}
		}
		for i := 0; err == nil && i < len(parts); i++ {
			err = addSetting(settings, parts[i])
		}
		return err
	})
}

var assignment = regexp.MustCompile(`^\s*(?:(.*\S)\s*\.\s*)?([^.=]*?)\s*([+-]?=)([^=]*)$`)

func addSetting(settings *[]Setting, text string) (err error) {
	parts := assignment.FindStringSubmatch(strings.ReplaceAll(text, "−", "-"))
	if parts == nil || parts[2] == "" || strings.TrimSpace(parts[4]) == "" {
		return fault.BadValue.New("%s is not a setting", names.Quote(text)).
			Fix("write a name, = and a value, as in guards=3 or Kessa.Melee=70")
	}
	s := Setting{Edit: model.Edit{Who: names.OneLine(parts[1]), Key: names.OneLine(parts[2]), Change: parts[3]}}
	if s.Edit.Who == "" && !scenarios.IsTopKey(s.Edit.Key) {
		s.Value, err = source.ParseValueName(parts[2])
		if err != nil || parts[3] != "=" {
			return fault.BadValue.New("%s has no owner", names.Quote(text)).
				Fix("write WHO.KEY, as in party.%s, or give a value of the file's with =", strings.TrimSpace(text))
		}
	}
	i := slices.IndexFunc(*settings, func(other Setting) bool {
		return names.Keyword(other.name()) == names.Keyword(s.name()) && other.Edit.Change == s.Edit.Change
	})
	if i < 0 {
		i = len(*settings)
		*settings = append(*settings, s)
	}
	return intoList(&(*settings)[i].Texts, func(item string) (texts []string, err error) {
		if _, _, notNumber := typed.ParsePercent(item); s.Value == "" && s.Edit.Change == "=" && notNumber != nil &&
			!strings.Contains(item, "..") {
			return []string{names.OneLine(item)}, nil
		}
		values, err := decimals(item)
		for _, x := range values {
			texts = append(texts, numberText(x))
		}
		return texts, err
	})(parts[4])
}

func numberText(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// changesOf gives each setting one text, or none for "".
func changesOf(settings []Setting, texts []string) (c scenarios.Changes) {
	for i, s := range settings {
		x, _ := strconv.ParseFloat(texts[i], 64) // That of a value was written as a number.
		s.Edit.Value = texts[i]
		switch {
		case texts[i] == "":
		case s.Value != "":
			c.Values = append(c.Values, source.Value{Name: s.Value, Number: x})
		default:
			c.Edits = append(c.Edits, s.Edit)
		}
	}
	return c
}

// decimals parses an item of a list: 2.5, 30%, -20..0:10 or 1..3:0.5.
func decimals(item string) ([]float64, error) {
	first, last, stride, err := splitRange(item)
	var ends [3]float64
	for i, text := range []string{first, last, stride} {
		var parseErr error
		if text == "1" && i == 2 && strings.HasSuffix(last, "%") {
			text = "1%"
		}
		ends[i], _, parseErr = typed.ParsePercent(text)
		err = cmp.Or(err, parseErr)
	}
	steps := (ends[1] - ends[0]) / ends[2]
	switch {
	case err != nil:
		return nil, err
	case ends[2] <= 0 || steps < 0:
		return nil, fault.OutOfRange.New("%s runs backwards", names.Quote(item)).
			Fix("write the lower number first, and any step above 0")
	case steps > 0 && steps < 1 && !strings.Contains(item, ":"):
		return nil, fault.BadValue.New("%s needs a step", names.Quote(item)).Fix("add one, as in 0.1..0.5:0.1")
	case steps > maxItems:
		return nil, fault.PastLimit.New("the list is past the limit of %d values", maxItems).Fix("shorten it")
	}
	var values []float64
	for n := 0.0; n <= steps+1e-9; n++ {
		offset := float64(n * ends[2])
		values = append(values, estimate.Tidy(estimate.Net(ends[0]+offset, offset)))
	}
	return values, nil
}

// combinations lists every way to give each setting one of its texts, the last changing fastest.
func combinations(settings []Setting) [][]string {
	all := [][]string{nil}
	for _, s := range settings {
		var longer [][]string
		for _, texts := range all {
			for _, text := range s.Texts {
				longer = append(longer, append(slices.Clip(texts), text))
			}
		}
		all = longer
	}
	return all
}

// unusedSetting refuses one that changed nothing.
func unusedSetting(settings []Setting, used map[string]bool) error {
	for _, s := range settings {
		if s.Value == "" {
			continue
		}
		if known := slices.Sorted(maps.Keys(used)); len(known) == 0 {
			return fault.CannotAct.New("nothing here uses $%s", s.Value).
				Fix("write that in place of a number in the file, and give it under `values`, or name its owner").
				Like("party.%s", s.Value).In("set")
		} else if !used[names.Keyword(s.Value)] {
			return fault.In("set", names.Unknown("value", s.Value, known))
		}
	}
	return nil
}
