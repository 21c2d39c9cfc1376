package corpus

import (
	"slices"
	"strings"

	"senselab/engine/text"
)

func (r *reader) readTable(delimiter byte) {
	r.Format = Table
	t := r.layOut(delimiter)
	offset := r.start
	for line := range strings.Lines(r.content[r.start:t.top]) {
		r.leaveOutTitle(offset, line)
		offset, r.SkippedLines = offset+len(line), r.SkippedLines+1
	}
	spellings := labelSpellings{first: map[string][]string{}}
	overlong, firstOverlong := 0, 0
	for next := range rowsOf(r.content, t.top, delimiter) {
		switch {
		case r.err != nil:
			return
		case !strings.ContainsFunc(next.raw, isAlphanumeric), t.header.cells != nil && next.offset == t.header.offset:
		case slices.Equal(next.cells, t.header.cells):
			r.leaveOut(next.offset, next.raw, repeatedHeader)
		default:
			cells := t.rejoin(next)
			if len(cells) > len(t.roles) && strings.Join(cells[len(t.roles):], "") != "" {
				if overlong++; overlong == 1 {
					firstOverlong = r.lineAt(next.offset)
				}
			}
			r.add(r.instanceOf(cells, t.roles, &spellings), next.offset)
		}
	}
	if overlong > 0 {
		r.note("Cells beyond the last column were not read (rows: %d, from line %d).",
			"No se han leído las celdas tras la última columna (filas: %d, desde la línea %d).", overlong, firstOverlong)
	}
	if spellings.variant != "" {
		r.note("Labels that differ only in capitals, such as %q, count as one.",
			"Las etiquetas que solo difieren en mayúsculas, como %q, cuentan como una.", spellings.variant)
	}
	r.mergeWordForms()
}

// rejoin mends a sentence that was split at its own commas because nobody quoted it.
func (t table) rejoin(r row) []string {
	first := slices.Index(t.roles, RoleText)
	if first < 0 || first+1 >= len(r.cells) || t.delimiter == '\t' {
		return r.cells
	}
	// A quoted cell is shorter than its place in the row.
	if r.cells[first] != strings.TrimSpace(r.raw[r.starts[first]:r.starts[first+1]-1]) {
		return r.cells
	}
	last, surplus := first, len(r.cells)-len(t.roles)
	for last+1 < len(r.cells) {
		isSurplus, isLastColumn := last-first < surplus, first == len(t.roles)-1
		if r.isProse(last+1) && (t.tight || isSurplus) || isLastColumn && r.cells[last+1] != "" {
			last++
		} else {
			break
		}
	}
	end := len(r.raw)
	if last+1 < len(r.cells) {
		end = r.starts[last+1] - 1
	}
	return slices.Replace(r.cells, first, last+1, r.raw[r.starts[first]:end])
}

func (r *reader) instanceOf(cells []string, roles []Role, spellings *labelSpellings) Instance {
	var instance Instance
	for column, cell := range cells[:min(len(cells), len(roles))] {
		// A spreadsheet-safe file has an apostrophe before what could be a formula.
		if len(cell) > 1 && cell[0] == '\'' && strings.Contains("=+-@", cell[1:2]) {
			cell = cell[1:]
		}
		switch roles[column] {
		case RoleText, RoleLeft, RoleRight:
			if cell != "" && !strings.Contains(".,;:!?)", cell[:1]) {
				r.context.separate()
			}
			if roles[column] == RoleText {
				cell = strings.TrimSpace(cell)
				cell = cell[numberingLength(cell):]
			}
			r.writeTyped(cell)
		case RoleHit:
			r.context.separate()
			r.context.openMark()
			r.writeTyped(cell)
			r.context.closeMark(true)
		case RoleLabel:
			instance.Labels = spellings.add(instance.Labels, cell)
		case RoleID:
			if number := strings.Trim(cell, "(.)"); isNumber(number) {
				cell = number
			}
			instance.ID = text.Normalize(cell)
		case RoleWord:
			word, pos := SplitItem(strings.ToLower(text.Normalize(cell)))
			if instance.Word = word; pos != "" {
				instance.POS = pos
			}
		case RolePOS:
			instance.POS = ParsePOS(cell)
		case RoleIgnore:
		}
	}
	return instance
}

// numberingLength is text.ListMarker for a cell, in which a leading dash or sign is the user's own.
func numberingLength(cell string) int {
	if cell == "" || strings.Contains("-+*>", cell[:1]) {
		return 0
	}
	return text.ListMarker(cell)
}

// labelSpellings keeps the first spelling of each label, since spreadsheets capitalize at will.
type labelSpellings struct {
	first   map[string][]string
	variant string
}

func (s *labelSpellings) add(labels []string, cell string) []string {
	label := strings.Join(strings.Fields(text.Normalize(cell)), " ")
	if label == "" {
		return labels
	}
	lower := strings.ToLower(label)
	first, found := s.first[lower]
	if !found {
		first = []string{label}
		s.first[lower] = first
	} else if first[0] != label {
		s.variant = label
	}
	if labels == nil {
		return first
	}
	return append(slices.Clip(labels), first[0])
}

// mergeWordForms makes one word of a column that says "bank" here, "banks" there, or nothing.
func (r *reader) mergeWordForms() {
	const longestEnding = 3
	base := ""
	for i := range r.Instances {
		if word := r.Instances[i].Word; word != "" && (base == "" || len(word) < len(base)) {
			base = word
		}
	}
	if slices.ContainsFunc(r.Instances, func(i Instance) bool {
		return i.Word != "" && (!strings.HasPrefix(i.Word, base) || len(i.Word) > len(base)+longestEnding)
	}) {
		return
	}
	for i := range r.Instances {
		r.Instances[i].Word = base
	}
}
