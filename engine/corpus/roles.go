package corpus

import (
	"slices"
	"strings"
	"unicode"

	"senselab/engine/text"
)

// profile sums up a sample of a column.
type profile struct {
	cells                   []string
	filled, distinct, words int
	// stops counts the cells that end like a sentence.
	stops, withDigits, fileNames int
}

func profileOf(cells []string) profile {
	p := profile{cells: cells}
	seen := map[string]bool{}
	for _, cell := range cells {
		if !strings.ContainsFunc(cell, isAlphanumeric) {
			continue
		}
		p.filled, p.words, seen[strings.ToLower(cell)] = p.filled+1, p.words+wordCount(cell), true
		if text.EndsSentence(cell) {
			p.stops++
		}
		if strings.ContainsFunc(cell, unicode.IsDigit) {
			p.withDigits++
		}
		if strings.HasSuffix(cell, ".txt") {
			p.fileNames++
		}
	}
	p.distinct = len(seen)
	return p
}

func profilesOf(rows []row, width int) []profile {
	profiles := make([]profile, width)
	for column := range profiles {
		cells := make([]string, len(rows))
		for n, r := range rows {
			cells[n] = r.cell(column)
		}
		profiles[column] = profileOf(cells)
	}
	return profiles
}

func (p profile) isShort() bool { return p.filled > 0 && p.words <= 3*p.filled }

// recurs reports whether a few values come again and again.
func (p profile) recurs() bool {
	return p.filled > 2 && p.distinct > 1 && p.distinct*2 <= p.filled+1
}

func (p profile) isContext() bool { return p.words > 2*p.filled && p.distinct*2 > p.filled }

// isID needs numbers that rise where the rows are too few for labels to have repeated.
func (p profile) isID() bool {
	const enoughToRepeat = 10
	if !p.isShort() || p.fileNames > 0 || !most(p.filled, len(p.cells)) || !most(p.withDigits, p.filled) || !most(p.distinct, p.filled) {
		return false
	}
	return SensePOS(p.cells[0]) == "" && (p.filled >= enoughToRepeat || slices.IsSortedFunc(p.cells, compareNumbers))
}

func (p profile) isLabel() bool {
	repeats := !most(p.distinct, p.filled)
	return p.fileNames == 0 && (p.isShort() || repeats && p.filled > 0 && p.words <= 8*p.filled)
}

// quotes counts the cells that are a word of their row's sentence, whatever its ending.
func (p profile) quotes(sentences profile) int {
	count := 0
	for n, cell := range p.cells {
		word, _ := SplitItem(text.Fold(cell))
		if len(word) > 1 && !strings.ContainsAny(word, "0123456789/") &&
			strings.Contains(text.Fold(sentences.cells[n]), word[:min(len(word), max(3, len(word)-2))]) {
			count++
		}
	}
	return count
}

// completeRoles works out from their content the roles that a header left open. It returns a
// column that might have served as well as one it chose, or -1.
func completeRoles(roles []Role, columns []profile) (doubtful int) {
	named := slices.Clone(roles)
	if !slices.Contains(roles, RoleText) && !slices.Contains(roles, RoleHit) && !findConcordance(roles, columns) {
		roles[sentenceColumn(columns)] = RoleText
	}
	sentences, hit := slices.Index(roles, RoleText), slices.Index(roles, RoleHit)
	assign := func(role Role, fits func(column int, p profile) bool) {
		for column, p := range columns {
			if roles[column] == "" && !slices.Contains(roles, role) && fits(column, p) {
				roles[column] = role
			}
		}
	}
	// In machine learning the "target" is the label.
	if word := slices.Index(roles, RoleWord); word >= 0 && sentences >= 0 && !slices.Contains(roles, RoleLabel) &&
		columns[word].distinct > 1 && columns[word].quotes(columns[sentences])*2 < columns[word].filled {
		roles[word] = RoleLabel
	}
	assign(RoleID, func(_ int, p profile) bool { return p.isID() })
	isQuoted := func(p profile) bool {
		return sentences >= 0 && p.isShort() && p.quotes(columns[sentences])*10 >= p.filled*9
	}
	// Left of a concordance's lines stand its years, genres and sources, however it divides the line.
	const mostBeforeText = 4
	if hit < 0 && countFunc(columns[:sentences], profile.isShort) > mostBeforeText {
		hit = sentences
	}
	assign(RoleLabel, func(column int, p profile) bool { return column > hit && p.isLabel() && p.distinct > 1 && !isQuoted(p) })
	assign(RoleWord, func(_ int, p profile) bool {
		return isQuoted(p) && p.filled > 3 && (p.distinct == 1 || slices.Contains(roles, RoleLabel))
	})
	assign(RoleLabel, func(_ int, p profile) bool { return hit < 0 && p.isLabel() })
	guessed := func(role Role) bool { return slices.Contains(roles, role) && !slices.Contains(named, role) }
	doubtful = -1
	for column, p := range slices.Backward(columns) {
		if roles[column] == "" {
			roles[column] = RoleIgnore
			if guessed(RoleLabel) && p.isLabel() && column > hit || guessed(RoleText) && p.filled > 0 && !p.isShort() {
				doubtful = column
			}
		}
	}
	return doubtful
}

// groupRoles recognises a table with a column of sentences for each sense, or else returns nil. Unlike
// notes or translations, those columns all have the same word.
func groupRoles(header row, columns []profile) []Role {
	roles, word := make([]Role, len(columns)), ""
	for column, p := range columns {
		if roles[column] = RoleIgnore; p.filled == 0 || p.isID() {
			continue
		}
		if !p.isContext() || slices.Contains([]Role{RoleText, RoleLeft, RoleHit, RoleRight}, roleNamed(header.cell(column))) {
			return nil
		}
		if word == "" {
			word = commonWordOf(p.cells).word
		}
		if !most(countFunc(p.cells, func(cell string) bool { return wordStarts(cell)[word] > 0 }), p.filled) {
			return nil
		}
		roles[column] = RoleGroup
	}
	if countFunc(roles, func(role Role) bool { return role == RoleGroup }) < 2 {
		return nil
	}
	return roles
}

// findConcordance looks for a short column between two contexts, of which the left breaks off.
func findConcordance(roles []Role, columns []profile) bool {
	for hit := len(columns) - 2; hit > 0; hit-- {
		left, middle, right := columns[hit-1], columns[hit], columns[hit+1]
		if middle.isShort() && most(middle.filled, len(middle.cells)) && middle.withDigits == 0 &&
			left.isContext() && right.isContext() && left.stops*2 < left.filled {
			copy(roles[hit-1:], []Role{RoleLeft, RoleHit, RoleRight})
			return true
		}
	}
	return false
}

// sentenceColumn prefers the first of the long columns, since notes and translations come later.
func sentenceColumn(columns []profile) int {
	weight := func(p profile) int { return p.words * p.distinct / max(p.filled, 1) }
	longest := 0
	for _, p := range columns {
		longest = max(longest, weight(p))
	}
	return slices.IndexFunc(columns, func(p profile) bool { return weight(p)*5 >= longest*3 })
}
