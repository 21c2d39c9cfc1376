// Package export writes results as files. The page and the command line both use it.
package export

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Table is rows of text under a header.
type Table struct {
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
}

// CSV writes the table so that no cell runs as a formula in a spreadsheet.
func (t Table) CSV() []byte { return t.csvAfter("") }

// Spreadsheet is CSV for a download: Excel reads UTF-8 only after a byte order mark.
func (t Table) Spreadsheet() []byte { return t.csvAfter("\ufeff") }

func (t Table) csvAfter(prefix string) []byte {
	// A buffer that grew by doubling would leave thrice the file's size in a wasm heap.
	const commaAndQuotes = 3
	size := len(prefix)
	for row := range t.all {
		for _, cell := range row {
			size += len(cell) + commaAndQuotes
		}
	}
	out := bytes.NewBuffer(append(make([]byte, 0, size), prefix...))
	writer := csv.NewWriter(out)
	var cells []string
	for row := range t.all {
		cells = cells[:0]
		for _, cell := range row {
			cells = append(cells, inert(cell))
		}
		_ = writer.Write(cells) // a Buffer takes every write
	}
	writer.Flush()
	return out.Bytes()
}

func (t Table) all(yield func([]string) bool) {
	if len(t.Header) > 0 && !yield(t.Header) {
		return
	}
	for _, row := range t.Rows {
		if !yield(row) {
			return
		}
	}
}

// Where the decimal mark is a comma, a spreadsheet starts a new cell at every semicolon.
var afterSemicolon = strings.NewReplacer(";=", ";'=", ";+", ";'+", ";-", ";'-", ";@", ";'@")

// inert puts an apostrophe before what a spreadsheet would take for a formula. Numbers stay numbers.
func inert(cell string) string {
	if strings.Contains(cell, ";") {
		cell = afterSemicolon.Replace(cell)
	}
	start := strings.TrimLeftFunc(cell, unicode.IsSpace)
	if start == "" || !strings.Contains("=+-@", start[:1]) {
		return cell
	}
	if isSigned := start[0] == '-' || start[0] == '+'; isSigned && IsFigure(start[1:]) {
		return cell
	}
	return "'" + cell
}

// IsFigure reports whether s has only what English or Spanish writes in an unsigned number or percentage.
func IsFigure(s string) bool { return strings.Trim(s, "0123456789.,%\u00a0") == "" }

// Text aligns the table for a terminal, and blanks the control characters that one would obey.
func (t Table) Text() []byte {
	const widestAligned = 60
	var widths []int
	for row := range t.all {
		for column, cell := range row {
			if column == len(widths) {
				widths = append(widths, 0)
			}
			widths[column] = max(widths[column], min(utf8.RuneCountInString(cell), widestAligned))
		}
	}
	var out []byte
	for row := range t.all {
		for column, cell := range row {
			out = append(out, Printable(cell)...)
			out = append(out, strings.Repeat(" ", max(0, widths[column]-utf8.RuneCountInString(cell))+2)...)
		}
		out = append(bytes.TrimRight(out, " "), '\n')
	}
	return out
}

// Printable puts a text on one line, with spaces for control characters.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
