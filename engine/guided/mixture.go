package guided

import (
	"slices"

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
	spreads [][placeCount]float32
}

func newMixture(c *Contexts, anchors []Anchor, pins map[int]int) *mixture {
	m := &mixture{
		Contexts: c, anchors: anchors, k: len(anchors), pins: make([]int, c.Len()),
		anchored: make([]float64, c.Len()*len(anchors)), spreads: make([][placeCount]float32, c.Len()),
	}
	alongMean := make([]float32, len(c.features))
	for id, f := range c.features {
		if weights[f.place].learned > 0 {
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

// cluster is what an M-step learns about one sense. Its sums cover all sentences, and the E-step
// takes each sentence's own share out again, so that no sentence votes for itself.
type cluster struct {
	// logShare is the tempered logarithm of K·α.
	size, share, logShare float64
	// counts has each feature's expected value, and along its word's dot product with the cluster's sum.
	counts, along []float32
	places        [placeCount]gaussian
}

// gaussian is a cluster's sum of centred vectors in one place.
type gaussian struct {
	// size counts the sentences with a word there.
	size float64
	// alongMean is the sum's dot product with the mean of all sentences.
	alongMean float64
	// own is the part of the sum's square that comes from each sentence with itself.
	own float64
	// halfSquare is half the squared length of the cluster's mean.
	halfSquare float64
}

// params is Ψ, with the weights of the sentences that it was estimated from.
type params struct {
	clusters []cluster
	// shares has K weights a sentence, and totals each feature's count over all clusters.
	shares []float64
	totals []float32
	size   float64
}

// negligible is a share of a sentence that is not worth a pass over its words.
const negligible = 0.01

// maximize is the M-step.
func (m *mixture) maximize(posteriors []float64) *params {
	p := &params{clusters: make([]cluster, m.k), shares: make([]float64, len(posteriors)), totals: make([]float32, len(m.features))}
	for k := range p.clusters {
		c := &p.clusters[k]
		c.counts = make([]float32, len(m.features))
		for i, row := range m.rows {
			share := posteriors[i*m.k+k]
			if share < negligible {
				continue
			}
			if m.pins[i] >= 0 {
				share *= pinWeight
			}
			p.shares[i*m.k+k] = share
			c.size += share
			for _, e := range row {
				c.counts[e.feature] += float32(share) * e.value
			}
			for place, spread := range m.spreads[i][:lastLearned+1] {
				if spread != 0 {
					c.places[place].size += share
					c.places[place].own += share * share * float64(spread)
				}
			}
		}
		p.size += c.size
		vectors.AddScaled(p.totals, c.counts, 1)
		m.fitGaussians(c)
	}
	for k := range p.clusters {
		c := &p.clusters[k]
		c.share = (c.size + shareDoubt) / (p.size + float64(m.k)*shareDoubt)
		c.logShare = shareWeight * em.Log(float64(m.k)*c.share)
	}
	return p
}

// lastLearned is the last place that has a Gaussian.
var lastLearned = ContentAfter

// fitGaussians works through the features, not the sentences, whose vectors are never stored.
func (m *mixture) fitGaussians(c *cluster) {
	table := m.maker.Table
	sums := newDirections(table.Dims)
	for id, f := range m.features {
		if f.place <= lastLearned && c.counts[id] > 0 {
			table.Add(sums[f.place], f.word, c.counts[id])
		}
	}
	for place, sum := range sums[:lastLearned+1] {
		g := &c.places[place]
		vectors.AddScaled(sum, m.means[place], float32(-g.size))
		g.alongMean = float64(vectors.Dot(sum, m.means[place]))
		g.halfSquare = (float64(vectors.Dot(sum, sum)) - g.own) / (2 * (g.size + meanDoubt) * (g.size + meanDoubt))
	}
	c.along = make([]float32, len(m.features))
	for id, f := range m.features {
		if f.place <= lastLearned {
			c.along[id] = vectors.Dot(table.Vector(f.word), sums[f.place])
		}
	}
}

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

func (p *params) weightOf(i int) float64 {
	weight := 0.0
	for _, share := range p.shares[i*len(p.clusters):][:len(p.clusters)] {
		weight += share
	}
	return weight
}

// addLearned adds to a sentence's K scores what the other sentences say. It returns the part of
// that which comes from counts, weighted by the sentence's shares.
func (m *mixture) addLearned(scores []float64, i int, p *params) (counted float64) {
	row, weight := m.rows[i], p.weightOf(i)
	around := len(m.around(i))
	for k := range scores {
		c, share := &p.clusters[k], p.shares[i*m.k+k]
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
		for place, g := range c.places[:lastLearned+1] {
			sum += weights[place].learned * g.halfSquare * (g.size + meanDoubt)
		}
	}
	return sum
}
