package marks

import (
	"slices"
	"strings"

	"senselab/engine/wordnet"
)

// translations is how many English words stand for a noun of another language.
const translations = 2

// noun is a lemma with its place in the hierarchy.
type noun struct {
	lemma  string
	senses []wordnet.Synset
	// marks are the senses and all their hypernyms, sorted.
	marks []wordnet.Synset
	// english are the words that stand for the noun in glosses, which are English in every language.
	english []string
}

func (n *noun) isBelow(mark wordnet.Synset) bool {
	_, found := slices.BinarySearch(n.marks, mark)
	return found
}

func (r *Resolver) noun(lemma string) *noun {
	if known, found := r.nouns[lemma]; found {
		return known
	}
	var senses []wordnet.Synset
	for _, sense := range r.net.Senses(lemma, wordnet.Noun) {
		senses = append(senses, sense.Synset)
	}
	n := r.newNoun(strings.Clone(lemma), senses)
	if len(senses) > 0 {
		r.nouns[n.lemma] = n
	}
	return n
}

func (r *Resolver) newNoun(lemma string, senses []wordnet.Synset) *noun {
	n := &noun{lemma: lemma, senses: senses, english: r.net.InEnglish(lemma, wordnet.Noun, translations)}
	for _, sense := range senses {
		for _, path := range r.Paths(sense) {
			n.marks = append(n.marks, path...)
		}
	}
	slices.Sort(n.marks)
	n.marks = slices.Clone(slices.Compact(n.marks))
	return n
}

// Paths gives every chain of hypernyms from the root down to a synset, itself included. A synset
// with several parents has several, and an instance hangs below its class. They are read-only.
func (r *Resolver) Paths(s wordnet.Synset) [][]wordnet.Synset {
	if paths, found := r.paths[s]; found {
		return paths
	}
	var paths [][]wordnet.Synset
	for _, parent := range r.net.Related(s, wordnet.Hypernym, wordnet.InstanceHypernym) {
		for _, path := range r.Paths(parent) {
			paths = append(paths, append(slices.Clip(path), s))
		}
	}
	if paths == nil {
		paths = [][]wordnet.Synset{{s}}
	}
	r.paths[s] = paths
	return paths
}

func nounsBelow(mark wordnet.Synset, nouns []*noun) (lemmas []string) {
	for _, n := range nouns {
		if n.isBelow(mark) {
			lemmas = append(lemmas, n.lemma)
		}
	}
	return lemmas
}

func countBelow(mark wordnet.Synset, nouns []*noun) (count int) {
	for _, n := range nouns {
		if n.isBelow(mark) {
			count++
		}
	}
	return count
}
