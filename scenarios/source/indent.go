package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
)

// The parser notices a wrong indent only when a later line no longer fits, or
// not at all. So the line to change is found by trying changes near the fault.
const (
	linesTriedAbove = 12
	linesTriedBelow = 4
	widestShift     = 6
	bytesTried      = 2 * MaxBytes
)

// A repair replaces some lines, starting at a position counted from 0.
type repair struct {
	at      int
	lines   []string
	problem fault.Fault
}

// structural are the faults that a wrong indent can cause.
var structural = []fault.Code{
	fault.UnknownKey, fault.Missing, fault.Empty, fault.WrongShape, fault.Repeated, fault.Misplaced,
}

// findMisindent looks for one change of layout that mends the file or, if it
// could not be parsed at all, leaves it with the fewest faults.
func findMisindent(text string, failed *Reader, attempt func(string) *Reader) (fault.Fault, bool) {
	first := slices.IndexFunc(failed.faults, func(f fault.Fault) bool {
		return f.File == failed.File && f.Line > 0 && (failed.unparsed || slices.Contains(structural, f.Code))
	})
	if first < 0 || failed.faults[first].Code == fault.Tab {
		return fault.Fault{}, false
	}
	lines := strings.Split(text, "\n")
	budget := bytesTried
	fewest := 1
	if failed.unparsed {
		fewest = maxFaults
	}
	var best *repair
	for _, candidate := range repairsNear(lines, failed.faults[first].Line-1) {
		if budget < len(text) || fewest == 0 {
			break
		}
		mended := slices.Clone(lines)
		copy(mended[candidate.at:], candidate.lines)
		r := attempt(strings.Join(mended, "\n"))
		budget -= max(len(text), r.spent)
		if !r.unparsed && !r.Stopped() && len(r.faults) < fewest && !r.hasFaultAt(candidate.at+1) {
			best = &candidate
			fewest = len(r.faults)
		}
	}
	if best == nil {
		return fault.Fault{}, false
	}
	return best.problem.At(failed.File, best.at+1), true
}

func (r *Reader) hasFaultAt(line int) bool {
	return slices.ContainsFunc(r.faults, func(f fault.Fault) bool {
		return f.Line == line && slices.Contains(structural, f.Code)
	})
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isBlank(line string) bool {
	content := strings.TrimSpace(line)
	return content == "" || content[0] == '#'
}

// repairsNear lists the changes of one line before those of a line and all that is under it.
func repairsNear(lines []string, noticed int) (repairs []repair) {
	var near []int
	for at := min(noticed, len(lines)-1); at >= 0 && len(near) < linesTriedAbove; at-- {
		if !isBlank(lines[at]) {
			near = append(near, at)
		}
	}
	for at := noticed + 1; at < min(noticed+1+linesTriedBelow, len(lines)); at++ {
		if !isBlank(lines[at]) {
			near = append(near, at)
		}
	}
	for _, at := range near {
		repairs = slices.Concat(repairs, shifts(lines[at:at+1], at), punctuations(lines[at], at))
	}
	// Either of two lines may be out of step: the wrong one is that which strays from the file's habits.
	habits := map[string]int{}
	for _, line := range lines {
		habits[margin.FindString(line)]++
	}
	slices.SortStableFunc(repairs, func(a, b repair) int {
		return habits[margin.FindString(b.lines[0])] - habits[margin.FindString(a.lines[0])]
	})
	for _, at := range near {
		end := at + 1
		for end < len(lines) && (isBlank(lines[end]) || indentOf(lines[end]) > indentOf(lines[at])) {
			end++
		}
		if end > at+1 {
			repairs = append(repairs, shifts(lines[at:end], at)...)
		}
	}
	return repairs
}

func shifts(block []string, at int) (repairs []repair) {
	indent, also := indentOf(block[0]), ""
	if len(block) > 1 {
		also = ", and move the lines under it as far"
	}
	for distance := 1; distance <= widestShift; distance++ {
		for _, shift := range []int{-distance, distance} {
			if indent+shift < 0 {
				continue
			}
			moved := make([]string, len(block))
			for i, line := range block {
				moved[i] = strings.Repeat(" ", max(0, indentOf(line)+shift)) + strings.TrimLeft(line, " ")
			}
			how := "too far"
			if shift > 0 {
				how = "too little"
			}
			problem := fault.Syntax.New("this line is indented %s", how).
				Fix("indent it by %d spaces instead of %d%s", indent+shift, indent, also)
			repairs = append(repairs, repair{at, moved, problem})
		}
	}
	return repairs
}

var (
	margin     = regexp.MustCompile(`^ *-?`)
	tightDash  = regexp.MustCompile(`^( *)-([^ -])`)
	tightColon = regexp.MustCompile(`^([ -]*[\pL_ ]+):(\S)`)
	lostColon  = regexp.MustCompile(`^([ -]*[\pL_]+)( +[^: ][^:]*)?$`)
	dash       = regexp.MustCompile(`^( *)- `)
	twoSpaces  = regexp.MustCompile(`^( *)  ([^ -])`)
	noDash     = regexp.MustCompile(`^( *)([^ -])`)
)

func punctuations(line string, at int) (repairs []repair) {
	try := func(pattern *regexp.Regexp, with string, problem fault.Fault) {
		if pattern.MatchString(line) {
			repairs = append(repairs, repair{at, []string{pattern.ReplaceAllString(line, with)}, problem})
		}
	}
	needsDash := fault.Syntax.New("this line starts a new item of a list").
		Fix("begin it with a dash and a space, lined up with the other dashes")
	try(tightDash, "$1- $2", fault.Syntax.New("the dash has no space after it").Fix("add one"))
	try(tightColon, "$1: $2", fault.Syntax.New("the colon has no space after it").Fix("add one"))
	try(lostColon, "$1:$2", fault.Syntax.New("the key has no colon after it").Fix("add one"))
	try(twoSpaces, "$1- $2", needsDash)
	try(noDash, "$1- $2", needsDash)
	try(dash, "$1  ", fault.Syntax.New("this line belongs to the item above").Fix("put a space in place of its dash"))
	return repairs
}
