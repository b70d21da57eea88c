package render

import (
	"bytes"
	"encoding/xml"
)

// A TestCase is one thing that was checked. It passed unless it has a Failure or an Error, or was Skipped.
type TestCase struct {
	Suite, Name                     string
	Output, Failure, Error, Skipped string
}

// These follow junit-10.xsd, the schema of Jenkins's xUnit plugin. A time is needed, and reports hold none, so it is 0.
type (
	junitCounts struct {
		Name     string `xml:"name,attr"`
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Errors   int    `xml:"errors,attr"`
		Time     int    `xml:"time,attr"`
	}
	junitSuites struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		junitCounts
		Skipped int         `xml:"skipped,attr"`
		Cases   []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Time    int           `xml:"time,attr"`
		Skipped *junitMessage `xml:"skipped"`
		Error   *junitMessage `xml:"error"`
		Failure *junitMessage `xml:"failure"`
		Output  string        `xml:"system-out,omitempty"`
	}
	junitMessage struct {
		Message string `xml:"message,attr"`
	}
)

func junitMessageOf(text string) *junitMessage {
	if text == "" {
		return nil
	}
	return &junitMessage{Printable(text)}
}

func (n *junitCounts) count(c TestCase) {
	n.Tests++
	if c.Failure != "" {
		n.Failures++
	}
	if c.Error != "" {
		n.Errors++
	}
}

func (d *Document) writeJUnit(out *bytes.Buffer) error {
	all := junitSuites{junitCounts: junitCounts{Name: d.Title}}
	var suite *junitSuite
	for _, c := range d.Cases {
		file := Printable(c.Suite)
		if suite == nil || suite.Name != file {
			suite = &junitSuite{junitCounts: junitCounts{Name: file}}
			all.Suites = append(all.Suites, suite)
		}
		all.count(c)
		suite.count(c)
		if c.Skipped != "" {
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, junitCase{
			Name: Printable(c.Name), Class: file, Output: Printable(c.Output),
			Skipped: junitMessageOf(c.Skipped), Error: junitMessageOf(c.Error), Failure: junitMessageOf(c.Failure),
		})
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	out.WriteString(xml.Header + string(text) + "\n")
	return err
}
