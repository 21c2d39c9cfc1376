package cluster

import (
	"senselab/engine/corpus"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Spotter finds one word in sentences that come one at a time, for other use cases.
type Spotter struct {
	// Lemma is the word as WordNet spells it.
	Lemma    string
	lexicon  *lexicon
	matchers [2]*matcher
	words    []int32
}

// NewSpotter returns a Spotter for a word or phrase as it was typed. The part of speech may be empty.
func NewSpotter(net *wordnet.Net, typed string, pos wordnet.POS) *Spotter {
	s := &Spotter{Lemma: lemmaOf(net, typed, pos)}
	s.lexicon = &lexicon{language: net.Language, wordIDs: map[string]int32{}, stemIDs: map[string]int32{}}
	s.matchers = [2]*matcher{newMatcher(net, s.lexicon, s.Lemma, pos), newMatcher(net, s.lexicon, s.Lemma, "")}
	return s
}

// Find gives the tokens [from, to) that the instance marks, or else the word's first form. They are
// empty if it has none.
func (s *Spotter) Find(instance *corpus.Instance, tokens []text.Token) (from, to int) {
	marked := markedSpan(instance, tokens)
	if marked.to > marked.from && len(s.matchers[0].parts) < 2 {
		return marked.from, marked.to
	}
	s.words = s.words[:0]
	for at := range tokens {
		s.words = append(s.words, s.lexicon.intern(&tokens[at]))
	}
	for _, m := range s.matchers {
		for part, known := range m.verdicts {
			m.verdicts[part] = append(known, make([]verdict, len(s.lexicon.words)-len(known))...)
		}
		// A mark may cover only the first word of a phrase.
		for _, found := range m.find(nil, s.words) {
			if marked.to == marked.from || found.from == marked.from {
				return found.from, found.to
			}
		}
	}
	return marked.from, marked.to
}

// SeemingLanguage gives other use cases the language that a source surely looks like, or "".
var SeemingLanguage = seemingLanguage
