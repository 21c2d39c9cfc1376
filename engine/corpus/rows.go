package corpus

import (
	"iter"
	"slices"
	"strings"
)

// row is a record of a table. Its cells are trimmed and unquoted.
type row struct {
	cells  []string
	raw    string
	offset int
}

func (r row) isBlank() bool { return r.filled() == 0 }

func (r row) filled() int {
	count := 0
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) clone() row { return row{slices.Clone(r.cells), r.raw, r.offset} }

// rowsOf splits content from an offset on. The cells are valid until the next row.
//
// Sentences often start with a quotation mark that is no CSV quote. encoding/csv either refuses those
// or, with LazyQuotes, swallows the rows after them; here a cell is quoted only if it closes properly.
func rowsOf(content string, offset int, delimiter byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		var cells []string
		for start, at := offset, offset; start < len(content); at++ {
			var cell string
			cell, at = cellAt(content, at, delimiter)
			cells = append(cells, strings.TrimSpace(cell))
			if at == len(content) || content[at] == '\n' {
				if !yield(row{cells, content[start:at], start}) {
					return
				}
				cells, start = cells[:0], at+1
			}
		}
	}
}

// cellAt returns a cell and the offset of the delimiter or line end after it.
func cellAt(content string, at int, delimiter byte) (string, int) {
	at = skipPadding(content, at, delimiter)
	if at < len(content) && content[at] == '"' {
		if cell, end, closed := quotedCellAt(content, at, delimiter); closed {
			return cell, end
		}
	}
	end := at
	for end < len(content) && content[end] != delimiter && content[end] != '\n' {
		end++
	}
	return content[at:end], end
}

func quotedCellAt(content string, open int, delimiter byte) (cell string, end int, closed bool) {
	for at := open + 1; at < len(content); at++ {
		switch {
		case content[at] == '\t' && delimiter == '\t':
			// Concordancers quote nothing, and a quotation may open left of the hit and close right of it.
			return "", 0, false
		case content[at] != '"':
		case at+1 < len(content) && content[at+1] == '"':
			at++
		default:
			end = skipPadding(content, at+1, delimiter)
			closed = end == len(content) || content[end] == delimiter || content[end] == '\n'
			return strings.ReplaceAll(content[open+1:at], `""`, `"`), end, closed
		}
	}
	return "", 0, false
}

func skipPadding(content string, at int, delimiter byte) int {
	for at < len(content) && content[at] == ' ' && delimiter != ' ' {
		at++
	}
	return at
}
