// Package profile describes senses and contexts as weighted words and their summed vectors, so that
// the two can be compared without any labelled example.
package profile

import (
	"cmp"
	"math"
	"slices"

	"senselab/engine/text"
	"senselab/engine/vectors"
	"senselab/engine/vocabulary"
	"senselab/engine/wordnet"
)

// Term is one word of a sense.
type Term struct {
	Text   string
	Word   vectors.Word
	Weight float32
	// Synset and Relation tell where the word came from. Relation is empty for the sense's own
	// words, and Synset is -1 for a word of a description.
	Synset   wordnet.Synset
	Relation wordnet.Relation
}

// Profile is what a sense is about.
type Profile struct {
	// Vector has unit length, or is zero when there are no terms.
	Vector []float32
	// Terms has each word once, the heaviest first.
	Terms []Term
}

// descriptionWeight makes a description count as much as a synset's own words and gloss together.
const descriptionWeight = 2

// Maker makes the profiles of one language.
type Maker struct {
	Net   *wordnet.Net
	Table *vectors.Table
}

// NewMaker returns a Maker. The net and the table must be of one language.
func NewMaker(net *wordnet.Net, table *vectors.Table) *Maker { return &Maker{net, table} }

// Sense gives the profile of a group of synsets of a lemma, widened by the given relations.
func (m *Maker) Sense(lemma string, synsets []wordnet.Synset, relations []wordnet.Relation) Profile {
	return m.Mixed(lemma, synsets, vocabulary.Sources{Synonyms: true, Glosses: true, Examples: true, Relations: relations}, "")
}

// Mixed is Sense with a choice of sources, and with a description added.
func (m *Maker) Mixed(lemma string, synsets []wordnet.Synset, sources vocabulary.Sources, description string) Profile {
	b := newBag(m, lemma)
	b.gather(description)
	b.endPart(descriptionWeight)
	b.addSense(synsets, sources)
	for i, term := range b.terms {
		// To the power of 3/4: a word's tenth mention says less than its first.
		root := math.Sqrt(float64(term.Weight))
		b.terms[i].Weight = float32(root * math.Sqrt(root))
	}
	slices.SortStableFunc(b.terms, func(a, b Term) int { return cmp.Compare(b.Weight, a.Weight) })
	sum := make([]float32, m.Table.Dims)
	for _, term := range b.terms {
		m.Table.Add(sum, term.Word, term.Weight)
	}
	vectors.Normalize(sum)
	return Profile{sum, b.terms}
}

// Context gives the unit vector of the words around a target, which is tokens[from:to]. Near words
// and rare words weigh most.
func (m *Maker) Context(tokens []text.Token, from, to int) []float32 {
	sum := make([]float32, m.Table.Dims)
	for i, token := range tokens {
		distance := max(from-i, i-to+1)
		if distance <= 0 || !m.Net.Language.IsContent(token) {
			continue
		}
		if word, found := m.Table.Find(token.Lower); found {
			m.Table.Add(sum, word, m.Table.Weight(word)/float32(math.Sqrt(float64(distance+1))))
		}
	}
	vectors.Normalize(sum)
	return sum
}

// closestAmong is how many of a profile's heaviest terms Closest looks at.
const closestAmong = 60

// Closest gives the word of a sense that is most like a context word, and their cosine. For a
// profile without terms it gives the zero Term.
func (m *Maker) Closest(word vectors.Word, p Profile) (closest Term, cosine float32) {
	vector := m.Table.Vector(word)
	for i, term := range p.Terms[:min(len(p.Terms), closestAmong)] {
		if similarity := vectors.Dot(vector, m.Table.Vector(term.Word)); i == 0 || similarity > cosine {
			closest, cosine = term, similarity
		}
	}
	return closest, cosine
}
