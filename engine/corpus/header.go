package corpus

import (
	"slices"
	"strings"
	"unicode"

	"senselab/engine/text"
)

// roleNamed gives the role that a column's name states, in English or Spanish, or "" if it states none.
func roleNamed(name string) Role {
	if len(name) > 40 || text.EndsSentence(name) && wordCount(name) > 2 {
		return ""
	}
	words := strings.FieldsFunc(text.Fold(splitCamelCase(name)), func(r rune) bool { return !unicode.IsLetter(r) && r != '#' })
	if len(words) > 4 {
		return ""
	}
	// The order settles names of several words: "sense id" is a label, "sentence id" an id, "left context" no text.
	for _, known := range [...]struct {
		role  Role
		names string
	}{
		{RoleIgnore, " file filename source reference notes note comment comments date year genre author title translation" +
			" predicted prediction cluster confidence probability gloss definition archivo fuente notas comentario fecha autor traduccion "},
		{RoleLabel, " sense senses senseid label labels gold meaning class category synset answer" +
			" sentido etiqueta acepcion significado clase categoria respuesta "},
		{RoleID, " id no nr num number # index idx identificador numero "},
		{RoleLeft, " left before izquierda izquierdo anterior "},
		{RoleRight, " right after derecha derecho posterior "},
		{RoleText, " sentence sentences text context contexts example examples utterance concordance" +
			" oracion oraciones frase frases texto contexto ejemplo ejemplos enunciado concordancia "},
		{RoleHit, " hit kwic node match keyword query nodo "},
		{RolePOS, " pos speech "},
		{RoleWord, " word target lemma lexelt headword palabra lema objetivo "},
	} {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(known.names, " "+word+" ") }) {
			return known.role
		}
	}
	return ""
}

func splitCamelCase(name string) string {
	var split strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			split.WriteByte(' ')
		}
		split.WriteRune(r)
		previous = r
	}
	return split.String()
}

// namedRoles gives the roles that a header states. A role goes to the first column that claims it.
func namedRoles(header row) []Role {
	roles := make([]Role, len(header.cells))
	for column, name := range header.cells {
		role := roleNamed(name)
		if role != "" && slices.Contains(roles, role) {
			role = RoleIgnore
		}
		roles[column] = role
	}
	left, right := slices.Index(roles, RoleLeft), slices.Index(roles, RoleRight)
	isFlanked := left >= 0 && right > left+1 && !slices.Contains(roles, RoleHit)
	isConcordance := isFlanked || slices.Contains(roles, RoleHit) && max(left, right) >= 0
	for column, role := range roles {
		switch {
		case isFlanked && column > left && column < right:
			roles[column] = RoleHit
		case isConcordance && role == RoleText, !isConcordance && (role == RoleLeft || role == RoleRight):
			roles[column] = RoleIgnore
		case !isConcordance && role == RoleHit:
			roles[column] = RoleWord
		}
	}
	return roles
}

// namedHeader finds a row near the top that names the column of sentences, or returns -1.
func namedHeader(rows []row) int {
	const deepest, longTitles = 30, 4
	found, sentences := -1, 0
	for at, candidate := range rows[:min(len(rows), deepest)] {
		if slices.ContainsFunc(candidate.cells, isSentenceLike) {
			if sentences++; found >= 0 || sentences > longTitles {
				break
			}
			continue
		}
		// A later candidate wins only if it is wider: "Example sentences" may be the title above the header.
		roles := namedRoles(candidate)
		column := max(slices.Index(roles, RoleText), slices.Index(roles, RoleHit))
		// "text" is also a label, for a sense of "line".
		isValue := slices.ContainsFunc(rows, func(other row) bool {
			return other.cell(column) == candidate.cell(column) && other.filled() > 1 && wordCount(other.raw) > 3 && other.raw != candidate.raw
		})
		if column >= 0 && !isValue && candidate.filled() > 1 && (found < 0 || candidate.filled() > rows[found].filled()) {
			found = at
		}
	}
	return found
}

func isSentenceLike(cell string) bool {
	words := wordCount(cell)
	return words > 5 || words > 2 && text.EndsSentence(cell)
}

// hasHeader reports whether content is a table with named columns of sentences.
func hasHeader(content string) bool {
	return slices.ContainsFunc([]byte(delimiters), func(delimiter byte) bool {
		rows := sampleOf(content, 0, delimiter)
		header := namedHeader(rows)
		return header >= 0 && !strings.ContainsAny(rows[header].raw, "0123456789")
	})
}
