package corpus

import (
	"cmp"
	"strings"

	"senselab/engine/text"
)

// shape is how a plain text holds its instances, judged from its start.
type shape struct {
	format Format
	// width is that of hard-wrapped text, or 0.
	width int
	// listed items have bullets or "1."; numbered lines have a bare number; quoted lines are a
	// spreadsheet's only column.
	listed, numbered, quoted bool
	// labelled lines end with their answer, as an aside.
	labelled bool
	// headed groups of lines each start with a heading.
	headed bool
	// titles is the number of blocks above the first instance.
	titles int
}

func shapeOf(body string, given Format) shape {
	const usualWidth = 70
	sample := body[:min(len(body), sampleBytes)]
	s := shape{format: given, width: text.WrapWidth(sample)}
	if _, lines := s.sample(sample, 0); given == Lines || given == "" && s.width > 0 && areAligned(lines) {
		s.width = 0
	} else if given == Paragraphs {
		s.width = cmp.Or(s.width, usualWidth)
	}
	_, blocks := s.sample(sample, s.width)
	items := countFunc(blocks, func(block string) bool { return text.ListMarker(block) > 0 })
	s.listed = items > 1 && items*2 >= len(blocks)
	s.numbered = areNumbered(blocks)
	s.quoted = areQuoted(blocks)
	s.labelled = given == "" && haveAsides(blocks)

	spans, blocks := s.sample(sample, s.width)
	s.headed = haveHeadedGroups(sample, spans)
	common := commonWordOf(blocks)
	for s.titles < min(len(blocks)-1, 5) && s.isTitle(sample, spans[s.titles:], blocks[s.titles:], common) {
		s.titles++
	}
	if s.format == "" {
		s.format = s.chooseFormat(sample, len(blocks)-s.titles, common)
	}
	return s
}

// chooseFormat leaves a line of several sentences whole if, like the others, it is a short context
// with the word about once.
func (s shape) chooseFormat(sample string, blocks int, common commonWord) Format {
	const longestContext, manyBlocks = 4, 15
	sentences := common.allSentences - s.titles
	areSetApart := s.width == 0 || strings.Count(sample, "\n\n") >= blocks-1
	areContexts := blocks > 2 && areSetApart && most(common.blocks, blocks) && common.mostSentences*2 <= blocks*3 &&
		(sentences <= longestContext*blocks || blocks >= manyBlocks)
	areSentences := s.width == 0 && sentences*4 <= blocks*5
	if s.listed || s.numbered || s.quoted || s.labelled || areContexts || areSentences {
		return Lines
	}
	return Paragraphs
}

func (s shape) sample(body string, width int) (spans []Span, blocks []string) {
	s.width = width
	for span := range s.blocks(body) {
		spans, blocks = append(spans, span), append(blocks, body[span.Start:span.End])
		if len(spans) == sampleRows {
			break
		}
	}
	return spans, blocks
}

// isTitle judges the first of the blocks.
func (s shape) isTitle(body string, spans []Span, blocks []string, common commonWord) bool {
	first, rest := blocks[0], blocks[1:]
	switch {
	case s.listed:
		return text.ListMarker(first) == 0
	case strings.HasPrefix(first, "# "), strings.HasPrefix(first, "sep="):
		return true
	case isSentence(first) || wordCount(first) > 12:
		return false
	case strings.HasSuffix(first, ":"), wordCount(first) <= 2 && roleNamed(first) == RoleText:
		return true
	}
	blankAfter := func(n int) bool { return strings.Count(body[spans[n].End:spans[n+1].Start], "\n") > 1 }
	isSetOff := len(rest) > 2 && blankAfter(0) && !blankAfter(1) && !blankAfter(2)
	isPunctuated := most(countFunc(rest, text.EndsSentence), len(rest))
	if wordStarts(first)[common.word] > 0 {
		return isSetOff && isPunctuated
	}
	return isSetOff || isPunctuated
}

func isSentence(s string) bool { return text.EndsSentence(s) && strings.Contains(s, " ") }

// commonWord is the word that most blocks have, which is likely to be the target.
type commonWord struct {
	word              string
	blocks, sentences int
	// allSentences counts those without it too, and mostSentences is the greatest count of any word.
	allSentences, mostSentences int
}

func commonWordOf(blocks []string) commonWord {
	var best commonWord
	all, mostSentences := 0, 0
	counts, lastBlock := map[string]commonWord{}, map[string]int{}
	for n, block := range blocks {
		for sentence := range text.SentencesIn(block, Span{End: len(block)}) {
			if all++; all > 2*sampleRows && len(blocks) < 3 {
				break
			}
			for word := range wordStarts(block[sentence.Start:sentence.End]) {
				count := counts[word]
				count.word, count.sentences = word, count.sentences+1
				if lastBlock[word] <= n {
					count.blocks, lastBlock[word] = count.blocks+1, n+1
				}
				counts[word], mostSentences = count, max(mostSentences, count.sentences)
				if cmp.Or(count.blocks-best.blocks, count.sentences-best.sentences, strings.Compare(word, best.word)) > 0 {
					best = count
				}
			}
		}
	}
	best.allSentences, best.mostSentences = all, mostSentences
	return best
}

// areAligned recognises a concordance printed as text, whose lines break off like wrapped ones but
// have the same word near the middle.
func areAligned(lines []string) bool {
	middles := make([]string, len(lines))
	for n, line := range lines {
		middles[n] = line[len(line)*2/5 : min(len(line), len(line)*3/5+4)]
	}
	return len(lines) > 3 && most(commonWordOf(middles).blocks, len(lines))
}

// areNumbered recognises lines that start with rising numbers and no punctuation.
func areNumbered(lines []string) bool {
	rising, previous := 0, ""
	for _, line := range lines {
		number, _, _ := strings.Cut(line, " ")
		if number = strings.TrimSuffix(number, ":"); isNumber(number) && (previous != "" || len(number) < 3) {
			if compareNumbers(number, previous) > 0 {
				rising++
			}
			previous = number
		}
	}
	return rising > 2 && most(rising, len(lines))
}

// areQuoted recognises a spreadsheet's column, in which every line with a quotation mark is quoted whole.
func areQuoted(lines []string) bool {
	quoted := 0
	for _, line := range lines {
		if _, isQuoted := unquoted(line); isQuoted {
			quoted++
		} else if strings.Contains(line, `"`) {
			return false
		}
	}
	return quoted > 0
}
