package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// Sentences splits English or Spanish text. A line break ends a sentence unless the text is
// hard-wrapped. The spans have no white space at either end.
func Sentences(s string) []Span {
	var sentences []Span
	for _, block := range Blocks(s, WrapWidth(s)) {
		sentences = AppendSentences(sentences, s, block)
	}
	return sentences
}

// AppendSentences splits one block of s, in which line breaks are mere spaces.
func AppendSentences(sentences []Span, s string, block Span) []Span {
	s = s[:block.End]
	start := block.Start
	for at := start + ListMarker(s[start:]); at < len(s); at++ {
		if c := s[at]; c != '.' && c != '!' && c != '?' && (c != "…"[0] || !strings.HasPrefix(s[at:], "…")) {
			continue
		}
		end := len(s) - len(strings.TrimLeft(s[at:], terminators+closers))
		end += citationLength(s[end:])
		next := len(s) - len(strings.TrimLeftFunc(s[end:], unicode.IsSpace))
		if next > end && startsSentence(s[next:]) && (s[at] != '.' || end > at+1 || !isAbbreviated(s[start:at], s[next:])) {
			sentences, start = append(sentences, Span{start, end}), next
		}
		at = next - 1
	}
	if start < len(s) {
		sentences = append(sentences, Span{start, len(s)})
	}
	return sentences
}

const (
	terminators = ".!?…"
	closers     = `"')]’”»*`
	openers     = `"'([‘“„«¿¡*—–-` + "`"
)

// EndsSentence reports whether s ends with a full stop or the like, perhaps inside quotes.
func EndsSentence(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s, closers+" \t\u00a0"))
	return strings.ContainsRune(terminators, last)
}

// citationLength measures the "[12][13]" that follows a sentence copied from an encyclopedia.
func citationLength(s string) int {
	if !strings.HasPrefix(s, "[") {
		return 0
	}
	return strings.LastIndexByte(s[:len(s)-len(strings.TrimLeft(s, "[]0123456789"))], ']') + 1
}

func startsSentence(s string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(strings.TrimPrefix(s, "<head>"), openers))
	return unicode.IsUpper(first) || unicode.IsDigit(first)
}

// isAbbreviated reports whether the full stop between two texts belongs to an abbreviation inside a sentence.
func isAbbreviated(before, after string) bool {
	word := before[len(strings.TrimRightFunc(before, func(r rune) bool { return r == '.' || unicode.In(r, unicode.Letter, unicode.Mn) })):]
	word = Normalize(word)
	lower := strings.ToLower(word)
	switch lower {
	case "mr", "mrs", "ms", "messrs", "dr", "prof", "rev", "hon", "capt", "lt", "sgt", "gov", "mt", "vs", "cf", "e.g", "i.e",
		"viz", "sr", "sra", "srta", "sres", "dra", "dña", "lic", "ing", "sta", "sto", "avda", "ej", "p.ej", "ee":
		return true
	case "no", "nos", "fig", "figs", "vol", "p", "pp", "ch", "sec", "art", "ca", "approx", "jan", "feb", "mar", "apr", "aug",
		"sep", "sept", "oct", "nov", "dec", "núm", "pág", "págs", "cap", "aprox", "tel":
		return after[0]-'0' < 10
	case "gen", "col", "sen", "rep":
		return word != lower
	case "st", "jr", "inc", "co", "corp", "ltd", "bros", "ave", "dept", "etc", "al", "ud", "uds", "vd", "uu", "cía":
		return !startsWithStopWord(after)
	}
	// An initial ("J. Smith") or a dotted form ("U.S. Army") ends a sentence only before "The", "She" and the like.
	lastPart := word[strings.LastIndexByte(word, '.')+1:]
	isInitial := utf8.RuneCountInString(lastPart) == 1 && (word != lower || lastPart != word)
	return isInitial && !startsWithStopWord(after)
}

func startsWithStopWord(s string) bool {
	s = strings.TrimLeft(s, openers)
	end := runEnd(s, 0)
	lower := strings.ToLower(Normalize(s[:end]))
	return !strings.HasPrefix(s[end:], ".") && (English.IsStop(lower) || Spanish.IsStop(lower))
}
