package corpus

import (
	"strings"

	"senselab/engine/text"
)

// isSubheading recognises a line such as "Animals:" between sentences.
func isSubheading(line string) bool {
	return strings.HasSuffix(line, ":") && text.ListMarker(line) == 0 && wordCount(line) <= 3
}

// opensGroup reports whether a block is a few words without a full stop, under a blank line and
// right above the next block.
func opensGroup(body string, block Span) bool {
	const mostWords = 8
	before, line, after := body[:block.Start], body[block.Start:block.End], body[block.End:]
	above, below := before[len(strings.TrimRight(before, " \t\n")):], after[:len(after)-len(strings.TrimLeft(after, " \t\n"))]
	return (above == before || strings.Count(above, "\n") > 1) && strings.Count(below, "\n") == 1 && below != after &&
		!text.EndsSentence(line) && text.ListMarker(line) == 0 && wordCount(line) <= mostWords
}

// haveHeadedGroups reports whether several blocks open a group, and the others are plainly sentences or items.
func haveHeadedGroups(body string, blocks []Span) bool {
	headings, plain := 0, 0
	for _, block := range blocks {
		if line := body[block.Start:block.End]; opensGroup(body, block) {
			headings++
		} else if text.EndsSentence(line) || text.ListMarker(line) > 0 {
			plain++
		}
	}
	return headings > 1 && most(plain, len(blocks)-headings)
}
