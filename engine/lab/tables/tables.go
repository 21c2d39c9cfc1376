// Package tables turns a table that the page shows into a file.
package tables

import (
	"fmt"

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
		return File{request.Table.Spreadsheet()}, nil
	case "md":
		return File{request.Table.Markdown(request.Caption)}, nil
	case "tex":
		return File{request.Table.LaTeX(request.Caption)}, nil
	}
	return File{}, fmt.Errorf("no table format %q", request.Format)
}
