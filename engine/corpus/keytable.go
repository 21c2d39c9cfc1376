package corpus

import (
	"slices"
	"strings"

	"senselab/engine/text"
)

// answerTable reads a key that was kept in a spreadsheet: named columns, or a row of "id,label" or
// "word,id,label". It returns nil for other content.
func answerTable(content string) []Answer {
	for _, delimiter := range []byte(delimiters) {
		rows := sampleOf(content, 0, delimiter)
		header := slices.IndexFunc(rows[:min(len(rows), 10)], func(r row) bool {
			roles := namedRoles(r)
			return slices.Contains(roles, RoleID) && slices.Contains(roles, RoleLabel) && !strings.ContainsAny(r.raw, "0123456789")
		})
		if header >= 0 {
			return answerRows(content, rows[header].offset+len(rows[header].raw), delimiter, namedRoles(rows[header]))
		}
		// Lines with spaces or tabs between their fields are Senseval's own.
		if delimiter != '\t' && most(countFunc(rows, func(r row) bool { return isSplit(r) && !strings.ContainsAny(r.cells[0], " \t") }), len(rows)) {
			roles := []Role{RoleWord, RoleID, RoleLabel}
			return answerRows(content, 0, delimiter, roles[max(0, len(roles)-usualWidth(rows, delimiter)):])
		}
	}
	return nil
}

func answerRows(content string, start int, delimiter byte, roles []Role) []Answer {
	var answers []Answer
	word, id, label := slices.Index(roles, RoleWord), slices.Index(roles, RoleID), slices.Index(roles, RoleLabel)
	for r := range rowsOf(content, start, delimiter) {
		answer := Answer{ID: Unspaced(text.Normalize(r.cell(id)))}
		answer.Word, answer.POS = SplitItem(text.Normalize(r.cell(word)))
		if sense := text.Normalize(r.cell(label)); sense != "" {
			answer.Senses = []string{sense}
		}
		if answer.ID != "" && len(answers) <= MaxInstances {
			answers = append(answers, answer)
		}
	}
	return answers
}
