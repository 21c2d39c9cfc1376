package guided

import (
	"slices"

	"senselab/engine/em"
)

// closeness is the log density ratio of a sentence's vector in one place, under a cluster's Gaussian
// and under one at the mean of all sentences. along is the vector's dot product with the cluster's sum.
func (g *gaussian) closeness(place Place, along, spread float32, share float64) float64 {
	return weights[place].learned * ((float64(along)-g.alongMean-share*float64(spread))/(g.size-share+meanDoubt) - g.halfSquare)
}

// countRatio compares how often the other sentences of a cluster have a feature with how often all
// others do. The sentence has share in the cluster and weight in all.
func (p *params) countRatio(c *cluster, id int32, share, weight float64) float64 {
	expected := (c.size - share + 0.5) / (p.size - weight + 0.5*float64(len(p.clusters)))
	return (max(float64(c.counts[id])-share, 0)/expected + countDoubt) / (max(float64(p.totals[id])-weight, 0) + countDoubt)
}

func (m *mixture) weightOf(p *params, i int) float64 {
	weight := 0.0
	for k := range m.k {
		weight += m.share(p, i, k)
	}
	return weight
}

// addLearned adds to a sentence's K scores what the other sentences say. It returns the part of
// that which comes from counts, weighted by the sentence's shares.
func (m *mixture) addLearned(scores []float64, i int, p *params) (counted float64) {
	row, weight := m.rows[i], m.weightOf(p, i)
	around := len(m.around(i))
	for k := range scores {
		c, share := &p.clusters[k], m.share(p, i, k)
		score, ratio := c.logShare, 1.0
		if around > 0 {
			along, table := float32(0), c.along
			for _, e := range row[:around] {
				along += e.value * table[e.feature]
			}
			score += c.places[Around].closeness(Around, along, m.spreads[i][Around], share)
		}
		for _, e := range row[around:] {
			place := m.features[e.feature].place
			if place <= lastLearned {
				score += c.places[place].closeness(place, c.along[e.feature], m.spreads[i][place], share)
			}
			if weights[place].counted {
				ratio *= p.countRatio(c, e.feature, share, weight)
			}
		}
		fromCounts := countedWeight * em.Log(ratio)
		scores[k] += score + fromCounts
		counted += share * fromCounts
	}
	return counted
}

// expect is the E-step; the first has no params. It also returns the counts' part of the objective.
func (m *mixture) expect(p *params) (posteriors []float64, counted float64) {
	posteriors = slices.Clone(m.anchored)
	for i, pin := range m.pins {
		scores := posteriors[i*m.k:][:m.k]
		if p != nil {
			counted += m.addLearned(scores, i, p)
		}
		if pin >= 0 {
			em.Pin(scores, pin)
		} else {
			em.Softmax(scores)
		}
	}
	return posteriors, counted
}

// objective is the negative free energy of the posteriors that p was estimated from, less the
// counts' part: how well the clusters hold together, less how far they have moved from the anchors.
func (m *mixture) objective(posteriors []float64, p *params) float64 {
	sum := 0.0
	for at, posterior := range posteriors {
		if posterior > 1e-9 && m.pins[at/m.k] < 0 {
			sum += posterior * (m.anchored[at] - em.Log(posterior))
		}
	}
	for k := range p.clusters {
		c := &p.clusters[k]
		sum += (c.size + shareDoubt) * c.logShare
		for place, g := range c.places {
			sum += weights[place].learned * g.halfSquare * (g.size + meanDoubt)
		}
	}
	return sum
}
