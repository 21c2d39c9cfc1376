// Package tables turns a table that the page shows into a file.
package tables

import (
	"fmt"
	"strings"

	"senselab/engine/export"
	"senselab/engine/lab"
)

// Request is a table and the format wanted: "csv", "md" or "tex".
type Request struct {
	Caption string       `json:"caption"`
	Table   export.Table `json:"table"`
	Format  string       `json:"format"`
}

// File is the table in that format.
type File struct {
	Bytes []byte `json:"bytes"`
}

// Write formats a table.
func Write(_ *lab.Env, request Request) (File, error) {
	switch request.Format {
	case "csv":
		return File{withPlainMinus(request.Table).Spreadsheet()}, nil
	case "md":
		return File{request.Table.Markdown(request.Caption)}, nil
	case "tex":
		return File{request.Table.LaTeX(request.Caption)}, nil
	}
	return File{}, fmt.Errorf("no table format %q", request.Format)
}

// withPlainMinus turns the page's typographic minus into the one that a spreadsheet reads as a number.
func withPlainMinus(table export.Table) export.Table {
	for _, row := range table.Rows {
		for i, cell := range row {
			if digits, isNegative := strings.CutPrefix(cell, "−"); isNegative && export.IsFigure(digits) {
				row[i] = "-" + digits
			}
		}
	}
	return table
}
