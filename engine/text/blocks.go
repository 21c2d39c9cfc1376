package text

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Blocks splits a text into its lines, without the blank ones. With a width from WrapWidth, it joins
// the lines of each paragraph or list item.
func Blocks(s string, width int) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		var block Span
		previous, offset := "", 0
		for raw := range strings.Lines(s) {
			unindented := strings.TrimLeftFunc(raw, unicode.IsSpace)
			line := strings.TrimRightFunc(unindented, unicode.IsSpace)
			start := offset + len(raw) - len(unindented)
			switch {
			case line == "":
			case width > 0 && previous != "" && continues(previous, line, width):
				block.End = start + len(line)
			case block.End > 0 && !yield(block):
				return
			default:
				block = Span{start, start + len(line)}
			}
			previous, offset = line, offset+len(raw)
		}
		if block.End > 0 {
			yield(block)
		}
	}
}

func continues(previous, line string, width int) bool {
	if ListMarker(line) > 0 && (EndsSentence(previous) || !isFull(previous, line, width) || ListMarker(previous) > 0) {
		return false
	}
	return startsLower(line) || isFull(previous, line, width)
}

// isFull reports whether the next line's first word had no room. Proportional type makes that inexact.
func isFull(line, next string, width int) bool {
	word, _, _ := strings.Cut(next, " ")
	return (len(line)+len(word))*4 >= width*3
}

// WrapWidth gives the width at which a text was hard-wrapped, as when copied from a PDF or an email,
// or 0 if its line breaks mean something. Wrapped text has sentences with full stops, and full lines
// that stop in the middle of one.
func WrapWidth(s string) int {
	const sampleBytes, narrowest, widest = 16 << 10, 20, 200
	sample := s[:min(len(s), sampleBytes)]
	oneCase := !strings.ContainsFunc(sample, unicode.IsUpper) || !strings.ContainsFunc(sample, unicode.IsLower)
	var lines, stops, innerStops, starts, lowerStarts, width, longest int
	var breaks [][2]string
	previous := ""
	for line := range strings.Lines(sample) {
		if line = strings.TrimSpace(line); line != "" {
			lines, longest = lines+1, max(longest, len(line))
			if end, _ := firstSentence(line, oneCase); end < len(line) && (oneCase || line != strings.ToLower(line)) {
				innerStops++
			}
			if EndsSentence(line) {
				stops++
			}
			goesOn := ListMarker(line) == 0 && (oneCase && !EndsSentence(previous) || !oneCase && startsLower(line))
			if previous != "" && goesOn {
				breaks, width = append(breaks, [2]string{previous, line}), width+len(previous)
			}
			if previous == "" || EndsSentence(previous) {
				if starts++; goesOn {
					lowerStarts++
				}
			}
		}
		previous = line
	}
	width /= max(len(breaks), 1)
	full := len(slices.DeleteFunc(slices.Clone(breaks), func(b [2]string) bool { return !isFull(b[0], b[1], width) }))
	breaksAtMargin := width >= narrowest && width <= widest && full*6 >= lines && full*4 >= len(breaks)*3
	isProse := innerStops*3 >= lines || (stops+innerStops)*8 >= lines && lowerStarts*4 <= starts+1 && stops*5 < lines*4
	if oneCase {
		// With no capitals to go by, only a straight margin and a last full stop tell prose from a list.
		isFinished := len(s) > sampleBytes || EndsSentence(strings.TrimSpace(s))
		isProse = innerStops*4 >= lines && innerStops >= stops && longest*5 <= width*6 && isFinished
	}
	if !breaksAtMargin || !isProse {
		return 0
	}
	return width
}

func startsLower(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLower(first)
}

// ListMarker measures the bullet or number ("•", "-", "12.", "(b)", "iv)") at the start of a line,
// with the space after it. It returns 0 if there is none.
func ListMarker(line string) int {
	const bullets, dashes = "•◦▪▫‣⁃●○■□►➢✓·\uf0b7\uf0a7", "-–—*+>"
	first, end := utf8.DecodeRuneInString(line)
	switch {
	case first >= utf8.RuneSelf && strings.ContainsRune(bullets, first):
		return len(line) - len(strings.TrimLeftFunc(line[end:], unicode.IsSpace))
	case !strings.ContainsRune(dashes, first):
		end = counterLength(line)
	}
	rest := strings.TrimLeftFunc(line[end:], unicode.IsSpace)
	// People also type "1.The bank" and "1)The bank".
	next, _ := utf8.DecodeRuneInString(rest)
	if end == 0 || len(rest) == len(line)-end && (!unicode.IsDigit(first) || !unicode.IsUpper(next)) {
		return 0
	}
	return len(line) - len(rest)
}

func counterLength(line string) int {
	start := 0
	if line != "" && (line[0] == '(' || line[0] == '[') {
		start = 1
	}
	end := start
	for end < len(line) && end < 8 && (line[end]-'0' < 10 || (line[end]|0x20)-'a' < 26) {
		end++
	}
	if end == start || end == len(line) || !strings.ContainsRune(".)]", rune(line[end])) {
		return 0
	}
	counter := line[start:end]
	letters := strings.TrimLeft(counter, "0123456789")
	isInitial := letters != strings.ToLower(letters) && line[end] == '.'
	if isInitial || len(letters) > 1 && strings.Trim(counter, "ivx") != "" {
		return 0
	}
	if end++; strings.HasPrefix(line[end:], "-") || strings.HasPrefix(line[end:], ")") {
		end++ // "1.-" is usual in Spanish
	}
	return end
}
