package corpus

import (
	"strings"
	"unicode"
)

// cutAside splits off a few words that were set apart at the end of a line, as in "A seal swam (animal)"
// or "A seal swam - animal". The aside is empty if there is none.
func cutAside(line string) (sentence, aside string) {
	const longest, mostInBrackets = 60, 6
	tail := max(0, len(line)-longest)
	for _, frame := range [...][2]string{
		{"(", ")"}, {"[", "]"}, {" - ", ""}, {" – ", ""}, {" — ", ""}, {" = ", ""}, {" -> ", ""}, {" → ", ""},
	} {
		at := strings.LastIndex(line[tail:], frame[0])
		if at < 0 {
			continue
		}
		sentence, aside = strings.TrimSpace(line[:tail+at]), line[tail+at+len(frame[0]):]
		isSetApart := mayBeLabel(aside)
		if frame[1] != "" {
			aside, isSetApart = strings.CutSuffix(strings.TrimSuffix(aside, "."), frame[1])
			isSetApart = isSetApart && wordCount(aside) <= mostInBrackets
		}
		if isSetApart && strings.ContainsFunc(aside, unicode.IsLetter) && wordCount(sentence) > 1 {
			return sentence, strings.TrimSpace(aside)
		}
	}
	return line, ""
}

// haveAsides recognises lines whose asides are their answers: most have one, and the same few recur.
func haveAsides(lines []string) bool {
	asides := make([]string, len(lines))
	for n, line := range lines {
		_, asides[n] = cutAside(line)
	}
	column := profileOf(asides)
	return column.recurs() && column.filled*2 > len(lines)
}
