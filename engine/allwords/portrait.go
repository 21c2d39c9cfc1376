package allwords

import (
	"math"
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
var mostExamples = [circleCount]int{64, 20, 32}

const (
	mostPerRelative = 8
	mostTerms       = 36
	// mostSurroundings is how many of a circle's examples are read beyond their frames, and exampleReach how far.
	mostSurroundings = 24
	exampleReach     = 12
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
	described, named, seen, kinSeen coarse
	// native is described in the text's own language, when that is not English.
	native coarse
	// habit is then what the sense adds to its score before the context is read.
	habit float64
	// wordDescribed and wordNamed compare the lemma's own vector with the sense.
	wordDescribed, wordNamed float32
	terms                    []term
	examples                 [circleCount][]example
}

type entry struct {
	lemma string
	pos   wordnet.POS
}

// portraitsOf gives a lemma's senses in the wordnet's order.
func (k *Knowledge) portraitsOf(lemma string, pos wordnet.POS) []*portrait {
	return k.portraits.get(entry{strings.Clone(lemma), pos}, func() (portraits []*portrait) {
		for _, sense := range k.net.Senses(lemma, pos) {
			portraits = append(portraits, k.portray(lemma, sense))
		}
		if k.nativeMaker != nil {
			k.weighHabits(lemma, pos, portraits)
		}
		return portraits
	})
}

func (k *Knowledge) portray(lemma string, sense wordnet.Sense) *portrait {
	var native coarse
	if k.nativeMaker != nil {
		native = coarsen(k.nativeMaker.Sense(lemma, []wordnet.Synset{sense.Synset}, profile.DefaultRelations).Vector)
		lemma = "" // a Spanish word that is spelled like an English one is still not that word
	}
	s, words := sense.Synset, k.english.Words(sense.Synset)
	p := &portrait{sense: sense, count: sense.Count, native: native, links: len(k.english.Pointers(s))}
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
	p.described = coarsen(described.Vector)
	for _, t := range described.Terms[:min(len(described.Terms), mostTerms)] {
		k.likeness.of(t.Word)
		p.terms = append(p.terms, term{t.Word, min(t.Weight, 1)})
	}
	p.named = coarsen(k.namesVector(lemma, s, relatives))
	if word, found := k.table.Find(lemma); found {
		p.wordDescribed, p.wordNamed = p.described.dot(k.table.Vector(word)), p.named.dot(k.table.Vector(word))
	}
	return p
}

// study reads a sense's examples.
func (k *Knowledge) study(p *portrait, circles [circleCount][]usage.Use) {
	// The means are shrunk towards zero, which is the average context.
	const shrinkage = 3
	sum, around, read := k.newVector(), k.newVector(), 0
	mean := func() coarse {
		vectors.Scale(sum, 1/float32(shrinkage+read))
		found := coarsen(sum)
		clear(sum)
		read = 0
		return found
	}
	for circle, uses := range circles {
		if circle == kinCircle {
			p.seen = mean()
		}
		uses = sampling.Spread(uses, mostExamples[circle])
		p.examples[circle] = make([]example, len(uses))
		for i, use := range uses {
			cells, at := k.reader.readUse(use)
			p.examples[circle][i] = example{frameOf(cells, at), use}
			for _, word := range p.examples[circle][i].frame {
				k.likeness.of(word)
			}
			if i*mostSurroundings%len(uses) < mostSurroundings {
				k.reader.surroundings(around, cells, at, exampleReach)
				vectors.AddScaled(sum, around, inverseLength(around))
				read++
			}
		}
	}
	p.kinSeen = mean()
}

func inverseLength(vector []float32) float32 {
	return 1 / float32(math.Sqrt(float64(vectors.Dot(vector, vector)))+1e-9)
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
