package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/sampling"
	"senselab/engine/usage"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// How many examples of each kind are read, at most.
const (
	mostOwnUses      = 60
	mostSynonymUses  = 20
	mostRelativeUses = 40
	usesOfARelative  = 3
	usesOfAClass     = 600
	// shortExample is the length up to which a sentence may equal the user's by chance.
	shortExample = 5
)

// lendingRelations lead to synsets whose words can stand in the target's place.
var lendingRelations = []wordnet.Relation{wordnet.Hypernym, wordnet.Hyponym, wordnet.SimilarTo, wordnet.VerbGroup}

// labelled reads the sentences of SemCor and of WordNet's glosses.
type labelled struct {
	*Knowledge
	corpus *usage.Corpus
	// words gives the Word+2 of each entry in the corpus's vocabulary, once it has been looked up.
	words    []vectors.Word
	pieces   []usage.Piece
	sentence []vectors.Word
	// classes has the average word in each place, by lexicographer file.
	classes map[int]*directions
}

func newLabelled(k *Knowledge, corpus *usage.Corpus) *labelled {
	return &labelled{
		Knowledge: k, corpus: corpus, words: make([]vectors.Word, corpus.Vocabulary().Len()),
		classes: map[int]*directions{},
	}
}

// sentenceOf lasts until the next call.
func (l *labelled) sentenceOf(use usage.Use) Sentence {
	var from int
	l.pieces, from = l.corpus.AppendPieces(l.pieces[:0], use)
	l.sentence = l.sentence[:0]
	for _, piece := range l.pieces {
		if l.words[piece.Word] == 0 {
			l.words[piece.Word] = l.Word(l.corpus.Vocabulary().At(int(piece.Word))) + 2
		}
		l.sentence = append(l.sentence, l.words[piece.Word]-2)
	}
	to := from + 1
	for to < len(l.pieces) && l.pieces[to].Joined() {
		to++
	}
	return Sentence{l.sentence, from, to}
}

type example struct {
	use    usage.Use
	weight float32
	// ofLemma is false when a synonym or a relative stands in the target's place.
	ofLemma bool
}

func (l *labelled) examples(lemma string, synsets []wordnet.Synset, relations []wordnet.Relation) []example {
	var found []example
	add := func(uses []usage.Use, limit int, weight float32, ofLemma bool) {
		for _, use := range sampling.Spread(uses, limit) {
			found = append(found, example{use, weight, ofLemma})
		}
	}
	for _, s := range synsets {
		member := slices.IndexFunc(l.maker.Net.Words(s), func(word string) bool { return wordnet.Lemma(word) == lemma })
		var own, synonyms []usage.Use
		for _, use := range l.corpus.Of(s) {
			if l.corpus.Member(use) == member {
				own = append(own, use)
			} else {
				synonyms = append(synonyms, use)
			}
		}
		add(own, mostOwnUses, ownUse, true)
		add(synonyms, mostSynonymUses, synonymUse, false)
		add(l.corpus.Examples(s), mostOwnUses, glossUse, false)
	}
	var borrowed []usage.Use
	for _, relation := range lendingRelations {
		for i := 0; i < len(synsets) && slices.Contains(relations, relation); i++ {
			for _, s := range l.maker.Net.Related(synsets[i], relation) {
				borrowed = append(append(borrowed, sampling.Spread(l.corpus.Of(s), usesOfARelative)...), l.corpus.Examples(s)...)
			}
		}
	}
	add(borrowed, mostRelativeUses, relativeUse, false)
	return found
}

// opinion scores each feature by a sense's examples, more boldly as their total weight grows.
func (l *labelled) opinion(c *Contexts, synsets []wordnet.Synset, class *directions, relations []wordnet.Relation) (scores []float32, total float32) {
	table := l.maker.Table
	sums, seen := newDirections(table.Dims), make([]float32, len(c.features))
	var forms float32
	for _, e := range l.examples(c.lemma, synsets, relations) {
		s := l.sentenceOf(e.use)
		if len(s.Words) > shortExample && c.signatures[signature(s)] {
			continue // the user's sentences are never answered by looking them up
		}
		total += e.weight
		for _, clue := range c.read(s) {
			if clue.place == Around || clue.place == Form && !e.ofLemma {
				continue
			}
			if clue.place == Form {
				forms += e.weight
			}
			table.Add(sums[clue.place], clue.word, e.weight)
			if id := c.find(clue.word, clue.place); id >= 0 {
				seen[id] += e.weight
			}
		}
		vectors.AddScaled(sums[Around], c.topic, e.weight)
	}
	for place, w := range weights {
		// The examples speak only by how they differ from their class.
		vectors.AddScaled(sums[place], class[place], -total)
		vectors.Scale(sums[place], w.alike/(total+alikeDoubt))
	}
	scores = make([]float32, len(c.features))
	c.addAlong(scores, sums)
	for id, f := range c.features {
		var ratio float32
		switch f.place {
		case Around:
			continue
		case Form:
			ratio = (seen[id]*float32(c.Len())/float32(f.sentences) + formDoubt) / (forms + formDoubt)
		default:
			ratio = (seen[id]/chanceBeside(table, f.word) + sameDoubt) / (total + sameDoubt)
		}
		scores[id] += weights[f.place].same * float32(em.Log(float64(ratio)))
	}
	return scores, total
}

// chanceBeside estimates how often a word stands beside the target whatever its sense.
func chanceBeside(table *vectors.Table, word vectors.Word) float32 {
	return 3*table.Frequency(word) + 0.001
}

func (l *labelled) averageClass(synsets []wordnet.Synset) *directions {
	average := newDirections(l.maker.Table.Dims)
	for _, s := range synsets {
		for place, mean := range l.class(l.maker.Net.LexFile(s)) {
			vectors.AddScaled(average[place], mean, 1/float32(len(synsets)))
		}
	}
	return average
}

// class gives the average words beside the members of a broad class, such as the nouns for times.
func (l *labelled) class(lexFile int) *directions {
	if known := l.classes[lexFile]; known != nil {
		return known
	}
	net, table := l.maker.Net, l.maker.Table
	var uses []usage.Use
	for s := range wordnet.Synset(net.Len()) {
		if net.LexFile(s) == lexFile {
			uses = append(uses, sampling.Spread(l.corpus.Of(s), usesOfARelative)...)
		}
	}
	uses = sampling.Spread(uses, usesOfAClass)
	class, r := newDirections(table.Dims), newReader(l.maker, "", 1)
	for _, use := range uses {
		for _, clue := range r.locate(l.sentenceOf(use)) {
			if weights[clue.place].class > 0 {
				table.Add(class[clue.place], clue.word, 1/float32(len(uses)))
			}
		}
	}
	l.classes[lexFile] = class
	return class
}
