package marks

import (
	"slices"
	"strings"

	"senselab/engine/wordnet"
)

// translations is how many English words stand for a noun of another language.
const translations = 2

// neighbour is a word of a context, with its place in the hierarchy if it counts in the descent.
type neighbour struct {
	lemma  string
	known  bool
	senses []wordnet.Synset
	// marks are the senses and all their hypernyms, sorted.
	marks []wordnet.Synset
	// english are the words that stand for it in glosses, which are English in every language.
	english []string
}

func (n *neighbour) isBelow(mark wordnet.Synset) bool {
	_, found := slices.BinarySearch(n.marks, mark)
	return found
}

func (r *Resolver) noun(lemma string) *neighbour {
	if known, found := r.nouns[lemma]; found {
		return known
	}
	var senses []wordnet.Synset
	for _, sense := range r.net.Senses(lemma, wordnet.Noun) {
		senses = append(senses, sense.Synset)
	}
	lemma = strings.Clone(lemma)
	n := r.placed(r.net.Spelling(lemma), senses)
	if n.known {
		r.nouns[lemma] = n
	}
	return n
}

func (r *Resolver) placed(lemma string, senses []wordnet.Synset) *neighbour {
	n := &neighbour{lemma: lemma, known: len(senses) > 0, senses: senses, english: r.net.InEnglish(lemma, wordnet.Noun, translations)}
	for _, sense := range senses {
		for _, path := range r.Paths(sense) {
			n.marks = append(n.marks, path...)
		}
	}
	slices.Sort(n.marks)
	n.marks = slices.Clone(slices.Compact(n.marks))
	return n
}

func (r *Resolver) word(w Word) *neighbour {
	n, found := r.words[w]
	if !found {
		w.Lemma = strings.Clone(w.Lemma)
		n = &neighbour{lemma: w.Lemma, known: r.net.Has(w.Lemma, w.POS), english: r.net.InEnglish(w.Lemma, w.POS, translations)}
		r.words[w] = n
	}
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

func nounsBelow(mark wordnet.Synset, nouns []*neighbour) (lemmas []string) {
	for _, n := range nouns {
		if n.isBelow(mark) {
			lemmas = append(lemmas, n.lemma)
		}
	}
	return lemmas
}

func countBelow(mark wordnet.Synset, nouns []*neighbour) (count int) {
	for _, n := range nouns {
		if n.isBelow(mark) {
			count++
		}
	}
	return count
}
