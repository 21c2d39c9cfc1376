package allwords

import (
	"slices"
	"strings"

	"senselab/engine/profile"
	"senselab/engine/sampling"
	"senselab/engine/usage"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// The circles of a sense's examples, from the most telling to the least.
const (
	// ownCircle is the word itself in this sense, in SemCor.
	ownCircle = iota
	// synsetCircle is the gloss's examples, and the word's synonyms in SemCor.
	synsetCircle
	// kinCircle is the related synsets.
	kinCircle
	circleCount
)

// These limits bound the work for a sense, however common it is.
var mostExamples = [circleCount]int{100, 30, 50}

const (
	mostPerRelative = 8
	mostTerms       = 48
	// mostPortraits bounds memory, at about 8 kB each.
	mostPortraits = 12_000
)

var kinRelations = []wordnet.Relation{
	wordnet.Hypernym, wordnet.InstanceHypernym, wordnet.Hyponym, wordnet.VerbGroup, wordnet.SimilarTo,
	wordnet.Antonym, wordnet.AlsoSee,
}

type example struct {
	frame frame
	use   usage.Use
}

type term struct {
	word   vectors.Word
	weight float32
}

// portrait is all that is known of one sense of one lemma.
type portrait struct {
	sense wordnet.Sense
	// count is the sense's Count without hidden documents, and synsetCount that of all its synonyms too.
	count, synsetCount int
	member, links      int
	capital            bool

	// described is the vector of the gloss and relations, named that of the synonyms and the
	// relatives' names, and seen the mean of the examples' surroundings.
	described, named, seen, kinSeen []float32
	terms                           []term
	examples                        [circleCount][]example
}

type entry struct {
	lemma string
	pos   wordnet.POS
}

// portraitsOf gives a lemma's senses in the wordnet's order.
func (k *Knowledge) portraitsOf(lemma string, pos wordnet.POS) []*portrait {
	portraits, found := k.portraits[entry{lemma, pos}]
	if found {
		return portraits
	}
	for _, sense := range k.net.Senses(lemma, pos) {
		portraits = append(portraits, k.portray(lemma, sense))
	}
	if k.portraitCount += len(portraits); k.portraitCount > mostPortraits {
		clear(k.portraits)
		k.portraitCount = len(portraits)
	}
	k.portraits[entry{strings.Clone(lemma), pos}] = portraits
	return portraits
}

func (k *Knowledge) portray(lemma string, sense wordnet.Sense) *portrait {
	if k.net != k.english {
		lemma = "" // a Spanish word that is spelled like an English one is still not that word
	}
	s, words := sense.Synset, k.english.Words(sense.Synset)
	p := &portrait{sense: sense, count: sense.Count, links: len(k.english.Pointers(s))}
	p.member = slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, lemma) })
	p.capital = words[max(p.member, 0)][0]-'A' < 26

	var circles [circleCount][]usage.Use
	for _, use := range k.corpus.Of(s) {
		own := p.member < 0 || k.corpus.Member(use) == p.member
		switch {
		case k.isHidden(use):
			if own {
				p.count = max(p.count-1, 0)
			}
			continue
		case own:
			circles[ownCircle] = append(circles[ownCircle], use)
		default:
			circles[synsetCircle] = append(circles[synsetCircle], use)
		}
		p.synsetCount++
	}
	circles[synsetCircle] = append(k.corpus.Examples(s), sampling.Spread(circles[synsetCircle], mostExamples[synsetCircle])...)
	relatives := k.english.Related(s, kinRelations...)
	for _, relative := range relatives {
		uses := slices.DeleteFunc(sampling.Spread(k.corpus.Of(relative), mostPerRelative), k.isHidden)
		circles[kinCircle] = append(append(circles[kinCircle], uses...), k.corpus.Examples(relative)...)
	}
	k.study(p, circles)

	described := k.maker.Sense(lemma, []wordnet.Synset{s}, profile.DefaultRelations)
	p.described = described.Vector
	for _, t := range described.Terms[:min(len(described.Terms), mostTerms)] {
		k.likeness.of(t.Word)
		p.terms = append(p.terms, term{t.Word, min(t.Weight, 1)})
	}
	p.named = k.namesVector(lemma, s, relatives)
	return p
}

// study reads a sense's examples.
func (k *Knowledge) study(p *portrait, circles [circleCount][]usage.Use) {
	p.seen, p.kinSeen = k.newVector(), k.newVector()
	around := k.newVector()
	for circle, uses := range circles {
		uses = sampling.Spread(uses, mostExamples[circle])
		p.examples[circle] = make([]example, len(uses))
		for i, use := range uses {
			cells, at := k.reader.readUse(use)
			p.examples[circle][i] = example{frameOf(cells, at), use}
			for _, word := range p.examples[circle][i].frame {
				k.likeness.of(word)
			}
			k.reader.surroundings(around, cells, at, topicReach)
			if circle == kinCircle {
				vectors.AddScaled(p.kinSeen, around, 1)
			} else {
				vectors.AddScaled(p.seen, around, 1)
			}
		}
	}
	// The means are shrunk towards zero, which is the average context.
	const shrinkage = 3
	vectors.Scale(p.seen, 1/float32(shrinkage+len(p.examples[ownCircle])+len(p.examples[synsetCircle])))
	vectors.Scale(p.kinSeen, 1/float32(shrinkage+len(p.examples[kinCircle])))
}

func (k *Knowledge) namesVector(lemma string, s wordnet.Synset, relatives []wordnet.Synset) []float32 {
	sum := k.newVector()
	add := func(s wordnet.Synset, weight float32) {
		for _, name := range k.english.Words(s) {
			for part := range strings.SplitSeq(strings.ToLower(name), "_") {
				if word, found := k.table.Find(part); found && part != lemma {
					k.table.Add(sum, word, weight*k.table.Weight(word))
				}
			}
		}
	}
	add(s, 1)
	relatives = sampling.Spread(relatives, 30)
	for _, relative := range relatives {
		add(relative, nearness(len(relatives)))
	}
	vectors.Normalize(sum)
	return sum
}
