package guided

import (
	"senselab/engine/em"
	"senselab/engine/vectors"
)

// cluster is what an M-step learns about one sense. Its sums cover all sentences, and the E-step
// takes each sentence's own share out again, so that no sentence votes for itself.
type cluster struct {
	// share is α, and logShare the tempered logarithm of K·α.
	size, share, logShare float64
	// counts has each feature's expected value, and along its word's dot product with the cluster's sum.
	counts, along []float32
	places        [lastLearned + 1]gaussian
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

// params is Ψ, with the posteriors that it was estimated from.
type params struct {
	clusters   []cluster
	posteriors []float64
	// totals has each feature's count over all clusters.
	totals []float32
	size   float64
}

// negligible is a share of a sentence that is not worth a pass over its words.
const negligible = 0.01

// share is how much of sentence i went into cluster k of p.
func (m *mixture) share(p *params, i, k int) float64 {
	switch posterior := p.posteriors[i*m.k+k]; {
	case posterior < negligible:
		return 0
	case m.pins[i] >= 0:
		return posterior * pinWeight
	default:
		return posterior
	}
}

// maximize is the M-step.
func (m *mixture) maximize(posteriors []float64) *params {
	p := &params{clusters: make([]cluster, m.k), posteriors: posteriors, totals: make([]float32, len(m.features))}
	for k := range p.clusters {
		c := &p.clusters[k]
		c.counts = make([]float32, len(m.features))
		for i, row := range m.rows {
			share := m.share(p, i, k)
			if share == 0 {
				continue
			}
			c.size += share
			for _, e := range row {
				c.counts[e.feature] += float32(share) * e.value
			}
			for place, spread := range m.spreads[i] {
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
