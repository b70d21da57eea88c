package arms

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Body is a shape of creature.
type Body int

// Human is the body of anyone who names none.
const Human Body = 0

// A zone spans some numbers of the zone die, and shares the faces of a d10 among its locations.
type zone struct {
	numbers int
	shares  []share
}

type share struct {
	location string
	faces    int
}

var bodies = []struct {
	name  string
	zones []zone
}{
	{"human", []zone{
		{1, []share{{"skull", 5}, {"face", 3}, {"neck", 2}}},
		{2, []share{{"shoulder", 3}, {"upper arm", 3}, {"elbow", 1}, {"forearm", 2}, {"hand", 1}}},
		{4, []share{{"thorax", 4}, {"abdomen", 3}, {"pelvis", 3}}},
		{3, []share{{"thigh", 4}, {"knee", 1}, {"calf", 3}, {"foot", 2}}},
	}},
	{"dog", []zone{
		{2, []share{{"head", 3}, {"neck", 2}, {"foreleg", 5}}},
		{2, []share{{"thorax", 5}, {"abdomen", 3}, {"pelvis", 2}}},
		{2, []share{{"hind leg", 5}, {"tail", 5}}},
	}},
	{"boar", []zone{
		{2, []share{{"head", 6}, {"neck", 4}}},
		{2, []share{{"foreleg", 10}}},
		{4, []share{{"thorax", 5}, {"abdomen", 3}, {"pelvis", 2}}},
		{2, []share{{"hind leg", 9}, {"tail", 1}}},
	}},
	{"bear", []zone{
		{3, []share{{"head", 6}, {"neck", 4}}},
		{3, []share{{"foreleg", 10}}},
		{6, []share{{"thorax", 5}, {"abdomen", 3}, {"pelvis", 2}}},
		{4, []share{{"hind leg", 9}, {"tail", 1}}},
	}},
	{"great bear", []zone{
		{4, []share{{"head", 6}, {"neck", 4}}},
		{4, []share{{"foreleg", 10}}},
		{8, []share{{"thorax", 5}, {"abdomen", 3}, {"pelvis", 2}}},
		{4, []share{{"hind leg", 9}, {"tail", 1}}},
	}},
	{"deer", []zone{
		{2, []share{{"head", 4}, {"neck", 6}}},
		{1, []share{{"foreleg", 10}}},
		{4, []share{{"flank", 6}, {"abdomen", 4}}},
		{3, []share{{"quarter", 5}, {"hind leg", 4}, {"tail", 1}}},
	}},
	{"horse", []zone{
		{4, []share{{"head", 4}, {"neck", 6}}},
		{2, []share{{"foreleg", 10}}},
		{8, []share{{"flank", 6}, {"abdomen", 4}}},
		{6, []share{{"quarter", 5}, {"hind leg", 4}, {"tail", 1}}},
	}},
}

// BodyNames names the bodies, in order.
func BodyNames() (all []string) {
	for _, b := range bodies {
		all = append(all, b.name)
	}
	return all
}

func (b Body) String() string { return bodies[b].name }

// A Chart gives a body's locations by zone number and d10, each less 1.
type Chart [][harn.D10]Location

// Chart returns the body's, which the caller must not change.
func (b Body) Chart() Chart { return charts[b] }

// Has reports whether the body has a location.
func (b Body) Has(l Location) bool {
	return slices.ContainsFunc(b.Chart(), func(row [harn.D10]Location) bool { return slices.Contains(row[:], l) })
}

var charts = func() []Chart {
	all := make([]Chart, len(bodies))
	known := allLocationNames()
	for i, b := range bodies {
		for _, z := range b.zones {
			var row []Location
			for _, s := range z.shares {
				row = append(row, slices.Repeat([]Location{Location(slices.Index(known, s.location))}, s.faces)...)
			}
			all[i] = append(all[i], slices.Repeat(Chart{[harn.D10]Location(row)}, z.numbers)...)
		}
	}
	return all
}()

// Locate gives the location of a zone number and a d10. A number past the body's last misses.
func (b Body) Locate(number, d10 int) (at Location, hits bool) {
	if number > len(charts[b]) {
		return 0, false
	}
	return charts[b][number-1][d10-1], true
}
