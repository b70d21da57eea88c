package engine

import (
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Fault is as in package fault. Its words refer to a field by its name between NULs.
type Fault struct {
	Code   fault.Code `json:"code"`
	File   string     `json:"file"`
	Line   int        `json:"line"`
	Column int        `json:"column"`
	Key    string     `json:"key"`
	Field  string     `json:"field"`
	Who    string     `json:"who,omitempty"`
	// Problem is for one who sees the text, and Plain for one who sees a form.
	Problem string `json:"problem"`
	Plain   string `json:"plain"`
}

// Refusal is the reply to a request that failed.
func Refusal(err error) (r Reply) {
	for _, f := range fault.All(err) {
		r.Faults = append(r.Faults, Fault{
			Code: f.Code, File: f.File, Line: f.Line, Column: f.Column, Key: f.Key, Field: string(f.Field), Who: f.Who,
			Problem: f.Naming(fault.Field.String, fault.Quoted).Problem(), Plain: forForm(f),
		})
	}
	return r
}

// forForm gives keys their labels, and leaves out how a file is written.
func forForm(f fault.Fault) string {
	f.Example = ""
	if f.Code == fault.Empty || f.Code == fault.Missing {
		f.Cure = "fill it in"
	}
	return f.Naming(fault.Field.String, label).Problem()
}

func label(key fault.Key) string {
	if field, isKey := format.FindAnywhere(string(key)); isKey {
		return "“" + field.Label + "”"
	}
	if m, err := metric.ParseName(string(key)); err == nil {
		return "“" + m.Title() + "”"
	}
	return fault.Quoted(key)
}
