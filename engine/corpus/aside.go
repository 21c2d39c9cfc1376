package corpus

import (
	"strings"
	"unicode"
)

// cutAside splits off a word or two that were set apart at the end of a line, as in "A seal swam (animal)"
// or "A seal swam - animal". The aside is empty if there is none.
func cutAside(line string) (sentence, aside string) {
	const longest = 40
	tail := max(0, len(line)-longest)
	for _, frame := range [...][2]string{
		{" (", ")"}, {" [", "]"}, {" - ", ""}, {" – ", ""}, {" — ", ""}, {" = ", ""}, {" -> ", ""}, {" → ", ""},
	} {
		at := strings.LastIndex(line[tail:], frame[0])
		if at < 0 {
			continue
		}
		sentence, aside = line[:tail+at], line[tail+at+len(frame[0]):]
		if frame[1] != "" {
			aside = strings.TrimSuffix(aside, ".")
		}
		aside, isClosed := strings.CutSuffix(aside, frame[1])
		if isClosed && mayBeLabel(aside) && strings.ContainsFunc(aside, unicode.IsLetter) && wordCount(sentence) > 1 {
			return sentence, aside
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
