package guided

import (
	"senselab/engine/em"
	"senselab/engine/vectors"
)

// mixture is what stays fixed while EM runs.
type mixture struct {
	*Contexts
	anchors []Anchor
	k       int
	// pins has each sentence's cluster, or -1.
	pins []int
	// anchored has the logarithms of K probabilities a sentence, from the anchors alone.
	anchored []float64
	// spreads has the squared distance of each sentence's vector, in each place, from the mean there.
	spreads [][lastLearned + 1]float32
}

func newMixture(c *Contexts, anchors []Anchor, pins map[int]int) *mixture {
	m := &mixture{
		Contexts: c, anchors: anchors, k: len(anchors), pins: make([]int, c.Len()),
		anchored: make([]float64, c.Len()*len(anchors)), spreads: make([][lastLearned + 1]float32, c.Len()),
	}
	alongMean := make([]float32, len(c.features))
	for id, f := range c.features {
		if f.place <= lastLearned {
			alongMean[id] = vectors.Dot(c.maker.Table.Vector(f.word), c.means[f.place])
		}
	}
	var meanSquares [placeCount]float32
	for place, mean := range c.means {
		meanSquares[place] = vectors.Dot(mean, mean)
	}
	buffer := make([]float64, m.k)
	for i, row := range c.rows {
		m.pins[i] = -1
		for _, e := range row {
			place := c.features[e.feature].place
			if place > lastLearned {
				break
			}
			if m.spreads[i][place] == 0 {
				m.spreads[i][place] = 1 + meanSquares[place] + tinySpread
			}
			m.spreads[i][place] -= 2 * e.value * alongMean[e.feature]
		}
		scores := m.anchored[i*m.k:][:m.k]
		c.anchoredScores(scores, i, anchors)
		copy(buffer, scores)
		total := em.Softmax(buffer)
		for k := range scores {
			scores[k] -= total
		}
	}
	for i, cluster := range pins {
		m.pins[i] = cluster
	}
	return m
}

// tinySpread keeps a spread above zero, which stands for a place that the sentence has no word in.
const tinySpread = 1e-3

func (c *Contexts) anchoredScores(scores []float64, i int, anchors []Anchor) {
	for k := range anchors {
		sum, table := float32(0), anchors[k].scores
		for _, e := range c.rows[i] {
			sum += e.value * table[e.feature]
		}
		scores[k] = anchors[k].bias + float64(sum)
	}
}
