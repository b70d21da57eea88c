package render

import (
	"bytes"
	"encoding/xml"
)

// A TestCase is one thing that was checked. It passed unless it has a Failure or was Skipped.
type TestCase struct {
	Suite, Name              string
	Line                     int
	Output, Failure, Skipped string
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
}

func (d *Document) writeJUnit(out *bytes.Buffer) error {
	all := struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}{junitCounts: junitCounts{Name: d.Title}}
	for _, c := range d.Cases {
		file := Printable(c.Suite)
		if last := len(all.Suites) - 1; last < 0 || all.Suites[last].Name != file {
			all.Suites = append(all.Suites, &junitSuite{junitCounts: junitCounts{Name: file}})
		}
		suite := all.Suites[len(all.Suites)-1]
		message := func(text string, own, total *int) *junitMessage {
			if text == "" {
				return nil
			}
			*own, *total = *own+1, *total+1
			return &junitMessage{Printable(text)}
		}
		suite.Tests, all.Tests = suite.Tests+1, all.Tests+1
		suite.Cases = append(suite.Cases, junitCase{
			Printable(c.Name), file, file, c.Line, message(c.Failure, &suite.Failures, &all.Failures), message(c.Skipped, &suite.Skipped, &all.Skipped), Printable(c.Output),
		})
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	out.WriteString(xml.Header + string(text) + "\n")
	return err
}
