package sheets

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/thedatashed/xlsxreader"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// readWorkbook reads the saved values of each sheet that holds characters.
func (p *Pack) readWorkbook(archive *zip.Reader) error {
	var unpacked uint64
	for _, f := range archive.File {
		if !strings.HasPrefix(f.Name, "xl/media/") {
			unpacked += min(f.UncompressedSize64, MaxUnpacked)
		}
	}
	if unpacked > MaxTextBytes {
		return fault.PastLimit.New("the workbook would unpack to more than the limit of 64 MiB").
			Fix("copy the characters into a new one").At(p.File, 0)
	}
	book, err := openWorkbook(archive)
	if err != nil {
		return fault.Unreadable.New("this workbook cannot be read: %v", err).Fix(saveAsWorkbook).At(p.File, 0)
	}
	var failure error
	var passed []string
	for _, name := range book.Sheets {
		file := fmt.Sprintf("%s (%s)", p.File, names.OneLine(name))
		rows, err := rowsOf(book, name)
		failure = cmp.Or(failure, fault.At(file, 0, err))
		found, err := p.readTable(file, rows)
		if err != nil {
			return err
		}
		if !found && (rows != nil || failure != nil) {
			passed = append(passed, names.OneLine(name))
		}
	}
	if p.Sheets == nil {
		return cmp.Or(failure, fault.At(p.File, 0, p.noHeadings()))
	}
	if passed != nil {
		p.Notes = append(p.Notes,
			fmt.Sprintf("These sheets have no table of characters, and are passed over: %s.", names.Few(passed)))
	}
	return nil
}

// openWorkbook first looks for damage that the library would crash on, or pass over in silence.
func openWorkbook(archive *zip.Reader) (*xlsxreader.XlsxFile, error) {
	for _, f := range archive.File {
		if !strings.HasPrefix(f.Name, "xl/") || strings.HasPrefix(f.Name, "xl/media/") ||
			!strings.HasSuffix(f.Name, ".xml") {
			continue
		}
		r, err := f.Open()
		if err != nil {
			return nil, err
		}
		if err := errors.Join(checkPart(xml.NewDecoder(r)), r.Close()); err != nil {
			return nil, err
		}
	}
	return xlsxreader.NewReaderZip(archive)
}

// savedCell is a cell of a sheet, as the file has it.
type savedCell struct {
	Place   string  `xml:"r,attr"`
	Type    string  `xml:"t,attr"`
	Formula *string `xml:"f"`
	Value   string  `xml:"v"`
}

func checkPart(part *xml.Decoder) error {
	for {
		token, err := part.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if element, is := token.(xml.StartElement); is {
			err = checkElement(part, element)
		}
		if err != nil {
			return err
		}
	}
}

func checkElement(part *xml.Decoder, element xml.StartElement) error {
	const mostEntries = MaxTextBytes / 16
	for _, a := range element.Attr {
		count, _ := strconv.Atoi(a.Value)
		if a.Name.Local == "count" && (count < 0 || count > mostEntries) {
			return fmt.Errorf("it claims %d entries", count)
		}
	}
	if element.Name.Local != "c" {
		return nil
	}
	var c savedCell
	err := part.DecodeElement(&c, &element)
	switch {
	case c.Type == "s" && strings.HasPrefix(c.Value, "-"):
		return fmt.Errorf("the text of cell %s is missing", c.Place)
	case c.Formula != nil && c.Type != "str" && c.Value == "":
		return fmt.Errorf("the formula in cell %s has no saved value", c.Place)
	}
	return err
}

// rowsOf gives those that are not empty.
// It reads to the end, even after a fault, since the library's goroutine waits until then.
func rowsOf(book *xlsxreader.XlsxFile, sheet string) (rows [][]cell, err error) {
	for read := range book.ReadRows(sheet) {
		if read.Error != nil {
			err = cmp.Or[error](err, fault.Unreadable.New("row %d cannot be read: %v", read.Index, read.Error).
				Fix(`save the sheet as "CSV UTF-8"`))
		}
		var row []cell
		for i := 0; err == nil && i < len(read.Cells); i++ {
			c := read.Cells[i]
			row, err = place(row, cell{savedValue(c), read.Index, max(c.ColumnIndex(), len(row)) + 1}, len(rows))
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// savedValue drops the rounding error that a formula can leave in a number.
func savedValue(c xlsxreader.Cell) string {
	const digits = 12
	if x, err := strconv.ParseFloat(c.Value, 64); err == nil && c.Type == xlsxreader.TypeNumerical {
		return strconv.FormatFloat(x, 'g', digits, 64)
	}
	return c.Value
}
