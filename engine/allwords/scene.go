package allwords

import (
	"senselab/engine/vectors"
)

// Scene is a passage made ready for measuring.
type Scene struct {
	*Knowledge
	Passage
	cells [][]cell
	// wider is, for each sentence, the unit vector of the other sentences, the nearer weighing more.
	wider [][]float32
	// mentions counts the passage's content words.
	mentions   map[vectors.Word]int
	wordCount  int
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
				s.wordCount++
			}
		}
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

// carry adds a running sum to wider, then moves the sum on past one sentence.
func carry(wider, running, sentence []float32) {
	vectors.AddScaled(wider, running, 1)
	vectors.Scale(running, fading)
	vectors.AddScaled(running, sentence, 1)
}
