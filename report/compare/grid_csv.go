package compare

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

// GridRecords lays a comparison's CSV out as its tables are: a row of the grid
// to a record, each ending with the measure and all that is held still.
func GridRecords(c compare.Comparison, v View) func(func(...string)) {
	m := cmp.Or(v.Measure, winGained)
	return func(emit func(...string)) {
		for i, g := range c.Grids {
			rows, columns, twoWay := v.axes(g)
			held := []compare.Dimension{rows}
			across := []string{m.label()}
			corner := dimensionHeaders[rows]
			if twoWay {
				held = append(held, columns)
				across = prose.Collect(labels(g, columns), render.Cell)
				corner = corner + " \\ " + dimensionHeaders[columns]
			}
			if i > 0 {
				emit()
			}
			emit(slices.Concat([]string{corner}, across, []string{"metric", "settings", "house_rules"})...)
			panels := slices.DeleteFunc(varying(g), func(d compare.Dimension) bool { return slices.Contains(held, d) })
			for _, at := range g.Positions(append(panels, rows)...) {
				cells, a := []*odds.Cell{g.Cell(at)}, g.At(at)
				if twoWay {
					cells = along(g, at, columns)
				}
				values := prose.Collect(cells, func(c *odds.Cell) string {
					return strings.Replace(strconv.FormatFloat(m.of(c), 'g', 12, 64), "NaN", "", 1)
				})
				emit(slices.Concat([]string{render.Cell(report.ValueOf(a, rows))}, values, []string{
					m.label(), render.Cell(report.DescribeAttempt(a, held...)), report.HouseRulesCell(a.Rules),
				})...)
			}
		}
	}
}
