package sheets

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fateroll/fateroll/scenarios"
)

func zipped(t *testing.T, files map[string]string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f, err := w.Create(name)
		if err == nil {
			_, err = f.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// workbook has one sheet, with the cells of a CSV. Some replacements are made in its XML.
func workbook(t *testing.T, csv string, replacements ...string) string {
	var rows, texts strings.Builder
	count := 0
	for r, line := range strings.Split(strings.TrimSpace(csv), "\n") {
		fmt.Fprintf(&rows, `<row r="%d">`, r+1)
		for c, text := range strings.Split(line, ",") {
			if _, err := strconv.Atoi(text); err == nil {
				fmt.Fprintf(&rows, `<c r="%c%d"><v>%s</v></c>`, 'A'+c, r+1, text)
			} else if text != "" {
				fmt.Fprintf(&rows, `<c r="%c%d" t="s"><v>%d</v></c>`, 'A'+c, r+1, count)
				fmt.Fprintf(&texts, "<si><t>%s</t></si>", text)
				count++
			}
		}
		rows.WriteString("</row>")
	}
	edit := strings.NewReplacer(replacements...).Replace
	return zipped(t, map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">` +
			`<sheets><sheet name="Party" sheetId="1" r:id="rId1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" ` +
			`Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/styles.xml":            "<styleSheet/>",
		"xl/sharedStrings.xml":     edit(`<sst count="1">` + texts.String() + "</sst>"),
		"xl/worksheets/sheet1.xml": edit("<worksheet><sheetData>" + rows.String() + "</sheetData></worksheet>"),
	})
}

func TestAWorkbookReadsAsItsCSV(t *testing.T) {
	clean := sample(t, "party.csv")
	want, _ := imported(clean)
	if got, err := imported(workbook(t, clean, "<v>70</v>", "<f>7*10</f><v>70.000000000000014</v>")); err != nil ||
		!bytes.Equal(got.Scenario(), want.Scenario()) {
		t.Errorf("%v\n%s", err, got.Scenario())
	}
}

func TestThePublishersLayoutHasASkillToARow(t *testing.T) {
	p, err := imported(workbook(t,
		"SKILL/ATT,Score,SB,ML\nStrength,12,,60\nAura,14,,70\nNATURE,,,\nTracking,,12,48\nFishing,,11,0\nTotal,,,178"))
	if err != nil || gist(p.Sheets[0]) != "f 14  - // [] Strength=60 Tracking=48" {
		t.Errorf("%v\n%s", err, p.Scenario())
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const cells = "Name,Aura\nA,9\nB,8"
	for want, file := range map[string]string{
		"has no saved value": workbook(t, cells, "<v>9</v>", "<f>3*3</f><v></v>"),
		"is missing":         workbook(t, cells, "<v>2</v>", "<v>-2</v>"),
		"claims -5 entries":  workbook(t, cells, `count="1"`, `count="-5"`),
		"syntax error":       workbook(t, cells, `<row r="3">`, `<<row r="3">`),
		"an .xls workbook":   "\xd0\xcf\x11\xe0",
		"a LevelDB pack":     zipped(t, map[string]string{"packs/actors/000005.ldb": "x"}),
		"past the limit":     zipped(t, map[string]string{"actors.db": strings.Repeat(" ", MaxTextBytes+1)}),
	} {
		if _, err := imported(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryContainerGivesTheSameActors(t *testing.T) {
	one := strings.Join(strings.Fields(sample(t, "current.json")), " ")
	other := strings.Join(strings.Fields(sample(t, "third.json")), " ")
	want, _ := imported("[" + one + "," + other + "]")
	folder, err := Read(scenarios.File{
		Name: "f", Folder: fstest.MapFS{
			"a/1.json": {Data: []byte(one)}, "a/2.json": {Data: []byte(other)}, "map.webp": {},
		},
	}, false)
	if err != nil || len(want.Sheets) != 2 || !slices.Equal(Names(folder.Sheets), Names(want.Sheets)) {
		t.Fatalf("a folder has %v, want %v (%v)", Names(folder.Sheets), Names(want.Sheets), err)
	}
	for name, file := range map[string]string{
		"an Adventure":      `{"name": "Adventure", "items": [], "actors": [` + one + "," + other + "]}",
		"a .db pack":        one + "\n" + other + "\n",
		"a YAML pack":       "actors:\n- " + one + "\n- " + other,
		"before Foundry 10": strings.ReplaceAll("["+one+","+other+"]", `"system"`, `"data"`),
		"a zip": zipped(t, map[string]string{
			"m/module.json": "{}", "m/packs/a.db": one + "\n" + other, "m/packs/copy.json": one, "m/art.png": "x",
		}),
	} {
		if got, err := imported(file); err != nil || !bytes.Equal(got.Lists(), want.Lists()) {
			t.Errorf("%s: %v\n%s", name, err, got.Lists())
		}
	}
}
