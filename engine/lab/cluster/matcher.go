package cluster

import (
	"slices"
	"sort"
	"strings"

	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// matcher finds the inflected forms of a word or phrase in lines.
type matcher struct {
	net     *wordnet.Net
	lexicon *lexicon
	// pos is empty to match the forms of every part of speech.
	pos   wordnet.POS
	parts []string
	// verdicts remembers, for each part and word, whether the word is a form of the part.
	verdicts [][]verdict
	// separable is true for a verb with a particle, which may stand apart: "took it off".
	separable bool
}

type verdict uint8

const (
	unasked verdict = iota
	isForm
	isNotForm
)

// widestGap is how many words may stand between a verb and its particle.
const widestGap = 3

// occurrence is where the target stands. particle is the token of a particle that stands apart, or 0.
type occurrence struct {
	span
	particle int
}

func newMatcher(net *wordnet.Net, words *lexicon, lemma string, pos wordnet.POS) *matcher {
	m := &matcher{net: net, lexicon: words, pos: pos}
	for _, token := range text.Tokenize(wordnet.Readable(lemma)) {
		if token.Lower != "-" {
			m.parts, m.verdicts = append(m.parts, token.Lower), append(m.verdicts, make([]verdict, len(words.words)))
		}
	}
	m.separable = len(m.parts) == 2 && net.Language == text.English && (pos == "" || pos == wordnet.Verb) &&
		net.Has(lemma, wordnet.Verb) && net.Has(m.parts[1], wordnet.Adverb)
	return m
}

// find gives the occurrences in a line, whole ones before those with a gap.
func (m *matcher) find(found []occurrence, words []int32) []occurrence {
	if len(m.parts) == 0 {
		return found[:0]
	}
	// Looking a word up is slow, so forms such as "went" are sought only where no likelier one is found.
	if found = m.scan(found[:0], words, m.parts[0][0]); len(found) == 0 {
		found = m.scan(found, words, 0)
	}
	if len(found) > 1 && m.separable {
		sort.SliceStable(found, func(a, b int) bool { return found[a].particle == 0 && found[b].particle > 0 })
	}
	return found
}

func (m *matcher) scan(found []occurrence, words []int32, initial byte) []occurrence {
	verdicts := m.verdicts[0]
	for at, id := range words {
		if verdicts[id] == isNotForm || initial != 0 && m.lexicon.words[id].lower[0] != initial || !m.isPart(0, id) {
			continue
		}
		if end := m.phraseEnd(words, at+1); end > 0 {
			found = append(found, occurrence{span: span{at, end}})
		} else if particle := m.particleAfter(words, at); particle > 0 {
			found = append(found, occurrence{span{at, at + 1}, particle})
		}
	}
	return found
}

// phraseEnd matches the parts after the first, and gives 0 if they are not there.
func (m *matcher) phraseEnd(words []int32, at int) int {
	for part := 1; part < len(m.parts); part, at = part+1, at+1 {
		if at < len(words) && m.lexicon.words[words[at]].lower == "-" {
			at++
		}
		if at >= len(words) || !m.isPart(part, words[at]) {
			return 0
		}
	}
	return at
}

func (m *matcher) particleAfter(words []int32, verb int) int {
	for at := verb + 1; m.separable && at < min(len(words), verb+widestGap+2); at++ {
		lower := m.lexicon.words[words[at]].lower
		if lower == m.parts[1] {
			return at
		}
		if !(text.Token{Lower: lower}).IsWord() {
			break
		}
	}
	return 0
}

func (m *matcher) isPart(part int, id int32) bool {
	known := &m.verdicts[part][id]
	if *known == unasked {
		if *known = isNotForm; m.inflects(m.parts[part], m.lexicon.words[id].lower) {
			*known = isForm
		}
	}
	return *known == isForm
}

func (m *matcher) inflects(base, form string) bool {
	if form == base {
		return true
	}
	if !m.net.Has(base, "") {
		ending, found := strings.CutPrefix(text.Fold(form), text.Fold(base))
		return found && (ending == "" || ending == "s" || ending == "es")
	}
	return slices.Contains(baseForms(m.net, form, m.pos), base)
}

// baseForms is Net.BaseForms, over all parts of speech if pos is empty.
func baseForms(net *wordnet.Net, form string, pos wordnet.POS) []string {
	if pos != "" {
		return net.BaseForms(form, pos)
	}
	var bases []string
	for _, pos := range wordnet.PartsOfSpeech {
		for _, base := range net.BaseForms(form, pos) {
			if !slices.Contains(bases, base) {
				bases = append(bases, base)
			}
		}
	}
	return bases
}
