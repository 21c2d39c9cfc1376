package profile

import (
	"math"
	"slices"
	"strings"

	"senselab/engine/text"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// DefaultRelations are the relations that help to recognise a sense.
var DefaultRelations = []wordnet.Relation{
	wordnet.Hypernym, wordnet.InstanceHypernym, wordnet.Hyponym, wordnet.MemberHolonym, wordnet.PartHolonym,
	wordnet.SubstanceHolonym, wordnet.MemberMeronym, wordnet.PartMeronym, wordnet.SubstanceMeronym,
	wordnet.Entailment, wordnet.Cause, wordnet.VerbGroup, wordnet.SimilarTo, wordnet.AlsoSee, wordnet.Attribute,
	wordnet.PertainsTo, wordnet.Antonym, wordnet.Derivation, wordnet.Topic,
}

const (
	relatedWeight = 0.5
	// mostRelated bounds the work for a synset with hundreds of hyponyms.
	mostRelated = 30
)

type origin struct {
	synset   wordnet.Synset
	relation wordnet.Relation
}

// bag collects the terms of one profile.
type bag struct {
	*Maker
	lemma  string
	terms  []Term
	places map[vectors.Word]int
	tokens []text.Token
}

func newBag(m *Maker, lemma string) *bag {
	return &bag{Maker: m, lemma: lemma, places: map[vectors.Word]int{}}
}

func (b *bag) addSense(s wordnet.Synset, relations []wordnet.Relation) {
	b.addSynset(s, 1, "")
	for _, relation := range relations {
		related := b.Net.Related(s, relation)
		related = related[:min(len(related), mostRelated)]
		for _, other := range related {
			b.addSynset(other, relatedWeight/float32(math.Sqrt(float64(len(related)))), relation)
		}
	}
}

func (b *bag) addSynset(s wordnet.Synset, weight float32, relation wordnet.Relation) {
	from := origin{s, relation}
	b.addText(wordnet.Readable(strings.Join(b.Net.Words(s), " ")), weight, from)
	b.addText(b.Net.Gloss(s), weight, from)
}

func (b *bag) addText(s string, weight float32, from origin) {
	b.tokens = text.AppendTokens(b.tokens[:0], s)
	for _, token := range b.tokens {
		if b.Net.Language.IsContent(token) {
			b.addWord(token.Lower, weight, from)
		}
	}
}

func (b *bag) addWord(lower string, weight float32, from origin) {
	word, found := b.Table.Find(lower)
	if !found {
		return
	}
	place, seen := b.places[word]
	if !seen {
		place = -1
		if !b.isTarget(lower) {
			place = len(b.terms)
			b.terms = append(b.terms, Term{Text: lower, Word: word, Synset: from.synset, Relation: from.relation})
		}
		b.places[word] = place
	}
	if place >= 0 {
		b.terms[place].Weight += weight * b.Table.Weight(word)
	}
}

// isTarget recognises the ambiguous word itself, whose vector mixes all its senses.
func (b *bag) isTarget(lower string) bool {
	if lower == b.lemma || b.lemma == "" || lower[0] != b.lemma[0] {
		return lower == b.lemma
	}
	return slices.ContainsFunc(wordnet.PartsOfSpeech, func(pos wordnet.POS) bool {
		return slices.Contains(b.Net.BaseForms(lower, pos), b.lemma)
	})
}
