// Package multiword finds WordNet's lemmas of several words in tagged text: "art galleries",
// "New York", "called for", "well-known".
package multiword

import (
	"sort"

	"senselab/engine/pos"
	"senselab/engine/wordnet"
)

// Match is one occurrence of a multiword.
type Match struct {
	// Start and End bound its tokens. For a verb with a separated particle they hold only the verb.
	Start, End int
	Lemma      string
	POS        wordnet.POS
	// Head is the token that carries the inflection.
	Head int
	// Particle is the token of a separated particle, as in "called it off", or -1.
	Particle int
}

// maxTokens bounds how far before a word a multiword that covers it may start.
const maxTokens = 8

// Find gives the multiwords of a text from left to right, each the longest at its place. It leaves out
// word sequences that are seldom meant as a unit, such as "go to", and separated particles.
func Find(net *wordnet.Net, words []pos.Word) []Match {
	var matches []Match
	s := search{net: net, words: words}
	for at := 0; at < len(words); at++ {
		for _, m := range s.from(at) {
			if s.isLikely(m) {
				matches, at = append(matches, m), m.End-1
				break
			}
		}
	}
	return matches
}

// At gives every multiword that could cover one token, longest first, separated phrasal verbs last.
func At(net *wordnet.Net, words []pos.Word, i int) []Match {
	var matches []Match
	s := search{net: net, words: words}
	for start := max(i-maxTokens, 0); start <= i; start++ {
		for _, m := range s.from(start) {
			if m.End > i {
				matches = append(matches, m)
			}
		}
	}
	sortLongestFirst(matches)
	if m, found := Separated(net, words, i); found {
		matches = append(matches, m)
	}
	return matches
}

func sortLongestFirst(m []Match) {
	sort.SliceStable(m, func(a, b int) bool { return m[a].End-m[a].Start > m[b].End-m[b].Start })
}

// maxObject is the most tokens between a verb and its particle.
const maxObject = 4

// Separated finds the phrasal verb that a verb makes with a particle after its object: "called the match off".
func Separated(net *wordnet.Net, words []pos.Word, verb int) (Match, bool) {
	if words[verb].POS != wordnet.Verb {
		return Match{}, false
	}
	start := wordnet.Phrase(0).Then(words[verb].Lemma)
	for at := verb + 1; at < min(verb+2+maxObject, len(words)); at++ {
		word := &words[at]
		if at > verb+1 && isParticle(words, at) {
			lemma, _, _ := net.FindPhrase(start.Then(word.Lower))
			return Match{verb, verb + 1, lemma, wordnet.Verb, verb, at}, lemma != "" && net.Has(lemma, wordnet.Verb)
		}
		if !word.IsWord() && word.Lower != "'s" || word.Tag.POS() == wordnet.Verb || isPreposition(word) {
			break
		}
	}
	return Match{}, false
}

type search struct {
	net   *wordnet.Net
	words []pos.Word
	found []Match
}

// from gives the matches that start at a token, longest first, in a buffer that the next call reuses.
func (s *search) from(start int) []Match {
	s.found = s.found[:0]
	if start+1 < len(s.words) && s.words[start].IsWord() {
		s.extend(0, start, start, -1)
	}
	if len(s.found) > 1 {
		sortLongestFirst(s.found)
	}
	return s.found
}

// extend adds the token at to a phrase, as written and, if no earlier token was inflected, as its lemma.
func (s *search) extend(phrase wordnet.Phrase, start, at, inflected int) {
	word := &s.words[at]
	s.visit(phrase.Then(word.Lower), start, at, inflected)
	if inflected < 0 && word.Lemma != word.Lower {
		s.visit(phrase.Then(word.Lemma), start, at, at)
	}
}

func (s *search) visit(phrase wordnet.Phrase, start, at, inflected int) {
	spaced, hyphenated, found := s.net.FindPhrase(phrase)
	if !found {
		return
	}
	if spaced != "" || hyphenated != "" {
		s.consider(Match{Start: start, End: at + 1, Head: inflected, Particle: -1}, spaced, hyphenated)
	}
	if at+2 < len(s.words) && s.joins(at+1) {
		at++
	}
	if at+1 < len(s.words) && s.words[at+1].Lower != "." {
		s.extend(phrase, start, at+1, inflected)
	}
}

// joins reports whether a token is a hyphen inside a word, or the full stop of a title such as "St.".
func (s *search) joins(at int) bool {
	before, mark := &s.words[at-1], &s.words[at]
	if mark.Lower == "." {
		return len(before.Lower) <= 2 && before.Form != before.Lower
	}
	return mark.Lower == "-" && before.End == mark.Start && mark.End == s.words[at+1].Start
}
