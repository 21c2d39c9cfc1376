package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/vectors"
)

const shareIterations = 4

// jury is a few hundred sentences at most, which judge sets of senses.
type jury struct {
	// fits has, for each sense, how well each sentence fits its anchor.
	fits [][]float64
	// likeness has each sentence's dot products with the earlier ones, as centred vectors.
	likeness [][]float32
}

func newJury(c *Contexts, anchors []Anchor) *jury {
	j := &jury{fits: make([][]float64, len(anchors))}
	var topics [][]float32
	scores := make([]float64, len(anchors))
	for i := range c.Len() {
		c.anchoredScores(scores, i, anchors)
		for k := range scores {
			scores[k] *= chooseSharpness
		}
		em.Softmax(scores)
		for k, fit := range scores {
			j.fits[k] = append(j.fits[k], fit+1e-12)
		}

		topic, likeness := make([]float32, c.maker.Table.Dims), make([]float32, len(topics))
		for _, e := range c.around(i) {
			c.maker.Table.Add(topic, c.features[e.feature].word, e.value)
		}
		if c.HasEvidence(i) {
			vectors.AddScaled(topic, c.means[Around], -1)
		}
		for at, earlier := range topics {
			likeness[at] = vectors.Dot(topic, earlier)
		}
		topics, j.likeness = append(topics, topic), append(j.likeness, likeness)
	}
	return j
}

// merit fits the shares of some senses by a few steps of EM. It gives the log-likelihood with
// them, plus how alike the sentences within each sense are.
func (j *jury) merit(chosen []int) (merit float64, shares []float64) {
	shares, totals := slices.Repeat([]float64{1 / float64(len(chosen))}, len(chosen)), make([]float64, len(j.likeness))
	for iteration := 0; ; iteration++ {
		clear(totals)
		for at, k := range chosen {
			for i, fit := range j.fits[k] {
				totals[i] += shares[at] * fit
			}
		}
		if iteration == shareIterations {
			break
		}
		for at, k := range chosen {
			sum := 0.0
			for i, fit := range j.fits[k] {
				sum += fit / totals[i]
			}
			shares[at] *= sum / float64(len(totals))
		}
	}
	if len(chosen) > mostCompared {
		return 0, shares
	}
	for _, total := range totals {
		merit += em.Log(total)
	}
	posteriors := make([]float32, len(totals))
	for at, k := range chosen {
		var pairs, size float32
		for i, fit := range j.fits[k] {
			posteriors[i] = float32(shares[at] * fit / totals[i])
			if size += posteriors[i]; posteriors[i] > 0.01 {
				pairs += posteriors[i] * vectors.Dot(j.likeness[i], posteriors)
			}
		}
		merit += cohesionWeight * float64(pairs) / (float64(size) + meanDoubt)
	}
	return merit, shares
}

// assign gives each sentence the group that has its best fitting sense, and counts each group's sentences.
func (j *jury) assign(groups [][]int) (assignments, sizes []int) {
	assignments, sizes = make([]int, len(j.likeness)), make([]int, len(groups))
	for i := range assignments {
		best := 0.0
		for at, group := range groups {
			for _, k := range group {
				if j.fits[k][i] > best {
					assignments[i], best = at, j.fits[k][i]
				}
			}
		}
		sizes[assignments[i]]++
	}
	return assignments, sizes
}

// gap is how much more alike two groups' sentences are within the groups than across them. With
// too few sentences to tell, it is 1.
func (j *jury) gap(assignments []int, a, b int) float64 {
	var within, across, pairsWithin, pairsAcross float64
	for i, likeness := range j.likeness {
		if assignments[i] != a && assignments[i] != b {
			continue
		}
		for earlier, value := range likeness {
			switch assignments[earlier] {
			case assignments[i]:
				within, pairsWithin = within+float64(value), pairsWithin+1
			case a, b:
				across, pairsAcross = across+float64(value), pairsAcross+1
			}
		}
	}
	if pairsWithin == 0 || pairsAcross == 0 {
		return 1
	}
	return within/pairsWithin - across/pairsAcross
}
