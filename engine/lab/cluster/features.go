package cluster

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/vocabulary"
)

// features are the columns of a count matrix. Only those that occur in some sentence have a column.
type features struct {
	// offered counts them before that cut, as the paper's tables do.
	offered int
	keys    []string
	// words has a readable name for each column.
	words []string
	// of appends a sentence's features, in the order of their tokens.
	of func(found []hit, sentence int) []hit
	// rows has each sentence's columns.
	rows [][]int32
}

// hit is a feature at a token.
type hit struct{ token, column int32 }

// window gives the tokens within size content words of the target.
func (s *sample) window(i, size int) span {
	words, lexicon, reach := s.wordsOf(i), s.lexicon.words, s.sentences[i].span
	if reach.from <= size {
		reach.from = 0
	}
	for left := size; left > 0 && reach.from > 0; {
		if reach.from--; lexicon[words[reach.from]].content {
			left--
		}
	}
	if len(words)-reach.to <= size {
		reach.to = len(words)
	}
	for left := size; left > 0 && reach.to < len(words); reach.to++ {
		if lexicon[words[reach.to]].content {
			left--
		}
	}
	return reach
}

func (t *task) wordnetFeatures() *features {
	f := t.stemFeatures(func(stem string) bool { return t.vocabulary.Find(stem) != nil })
	f.offered = len(t.vocabulary.Words)
	return f
}

func (t *task) allWordFeatures() *features {
	target := vocabulary.TargetStems(t.language, t.lemma)
	return t.stemFeatures(func(stem string) bool { return !slices.Contains(target, stem) })
}

// stemFeatures counts the wanted stems among the content words of each window.
func (t *task) stemFeatures(wanted func(stem string) bool) *features {
	const unseen, unwanted = 0, -1
	f, s, size := &features{}, t.sample, t.Window
	// Both hold a column plus one, filled in as the words are met.
	byWord, byStem := make([]int32, len(s.lexicon.words)), make([]int32, len(s.lexicon.stems))
	meet := func(w word) int32 {
		stem := s.lexicon.stems[w.stem]
		if !w.content || !wanted(stem) {
			return unwanted
		}
		if byStem[w.stem] == unseen {
			f.keys, f.words = append(f.keys, stem), append(f.words, w.lower)
			byStem[w.stem] = int32(len(f.keys))
		}
		if shortest := &f.words[byStem[w.stem]-1]; len(w.lower) < len(*shortest) {
			*shortest = w.lower
		}
		return byStem[w.stem]
	}
	f.of = func(found []hit, i int) []hit {
		words, reach, target := s.wordsOf(i), s.window(i, size), s.sentences[i].span
		for at := reach.from; at < reach.to; at++ {
			id := words[at]
			if byWord[id] == unwanted || target.from <= at && at < target.to {
				continue
			}
			if byWord[id] == unseen {
				byWord[id] = meet(s.lexicon.words[id])
			}
			if byWord[id] != unwanted {
				found = append(found, hit{int32(at), byWord[id] - 1})
			}
		}
		return found
	}
	f.fill(len(s.sentences))
	return f
}

func (f *features) fill(sentences int) {
	var found []hit
	f.rows = make([][]int32, sentences)
	for i := range f.rows {
		found = f.of(found[:0], i)
		f.rows[i] = make([]int32, len(found))
		for n, h := range found {
			f.rows[i][n] = h.column
		}
	}
	f.offered = len(f.keys)
}

func (f *features) matrix() *em.Matrix { return em.NewMatrix(f.rows, len(f.keys)) }

// sentenceCounts gives, by key, the number of sentences that have each feature.
func (f *features) sentenceCounts() map[string]int {
	counts, lastRow := make([]int, len(f.keys)), make([]int, len(f.keys))
	for i, row := range f.rows {
		for _, column := range row {
			if lastRow[column] != i+1 {
				counts[column], lastRow[column] = counts[column]+1, i+1
			}
		}
	}
	byKey := make(map[string]int, len(counts))
	for column, key := range f.keys {
		byKey[key] = counts[column]
	}
	return byKey
}
