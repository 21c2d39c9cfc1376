package allwords

import (
	"strconv"

	"senselab/engine/vectors"
)

// Scene is a passage made ready for measuring.
type Scene struct {
	*Knowledge
	Passage
	cells [][]cell
	// keys spell all that matters of each sentence.
	keys []string
	// wider is, for each sentence, the unit vector of the other sentences, the nearer weighing more.
	wider [][]float32
	// mentions counts the passage's content words.
	mentions   map[vectors.Word]int
	near, next []float32
}

// fading is the weight that a sentence keeps for each sentence of distance.
const fading = 0.85

// Read prepares a passage.
func (k *Knowledge) Read(passage Passage) *Scene {
	s := &Scene{Knowledge: k, Passage: passage, mentions: map[vectors.Word]int{}, near: k.newVector(), next: k.newVector()}
	var sums [][]float32
	for _, words := range passage.Sentences {
		cells, sum := make([]cell, len(words)), k.newVector()
		for i, word := range words {
			c := k.cellOf(word)
			if cells[i] = c; c.weight > 0 {
				k.table.Add(sum, c.word, c.weight)
				s.mentions[c.word]++
			}
		}
		s.keys = append(s.keys, keyOf(words))
		s.cells, sums, s.wider = append(s.cells, cells), append(sums, sum), append(s.wider, k.newVector())
	}
	before, after := k.newVector(), k.newVector()
	for i := range sums {
		carry(s.wider[i], before, sums[i])
		carry(s.wider[len(sums)-1-i], after, sums[len(sums)-1-i])
	}
	for _, wider := range s.wider {
		vectors.Normalize(wider)
	}
	return s
}

type occurrence struct {
	sentence string
	at       int
}

func keyOf(words []Word) string {
	var key []byte
	for _, word := range words {
		key = append(append(append(key, word.Head...), ' '), word.Lemma...)
		key = append(append(key, word.POS...), '0'+byte(flag(word.Capital)))
		if word.Fixed != nil {
			key = strconv.AppendInt(key, int64(*word.Fixed), 10)
		}
		key = append(key, '\n')
	}
	return string(key)
}

// surround sets sum to the unit vector of a word's surroundings, in which a fixed sense speaks for its word.
func (s *Scene) surround(sum []float32, sentence, at, within int) {
	words := s.Sentences[sentence]
	s.reader.surroundings(sum, s.cells[sentence], at, within)
	for i := max(0, at-within); i < min(len(words), at+within+1); i++ {
		if words[i].Fixed == nil || i == at {
			continue
		}
		for _, p := range s.portraitsOf(words[i].Lemma, words[i].POS) {
			if p.sense.Synset == *words[i].Fixed {
				p.described.addTo(sum, nearness(max(i-at, at-i)))
			}
		}
	}
	vectors.Normalize(sum)
}

// carry adds a running sum to wider, then moves the sum on past one sentence.
func carry(wider, running, sentence []float32) {
	vectors.AddScaled(wider, running, 1)
	vectors.Scale(running, fading)
	vectors.AddScaled(running, sentence, 1)
}
