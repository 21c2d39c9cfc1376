package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/sampling"
	"senselab/engine/vectors"
)

const (
	mostJudged = 250
	// mostCompared senses are judged by leaving each out; until so few are left, shares alone decide.
	mostCompared    = 12
	shareIterations = 4
)

// jury is a sample of the sentences, which judges sets of senses.
type jury struct {
	// fits has, for each sense, how well each sentence fits its anchor.
	fits [][]float64
	// likeness has each sentence's dot products with the earlier ones, as centred vectors.
	likeness [][]float32
}

// Choose gives, in order, the anchors that the sentences need, and always those that hold a pin.
//
// It drops the sense whose loss costs the mixture least, again and again while that is little. A
// sense that no sentence fits costs nothing, and nor does one whose sentences fit its near twin.
func Choose(c *Contexts, anchors []Anchor, pins map[int]int) []int {
	keep := make([]bool, len(anchors))
	for _, k := range pins {
		keep[k] = true
	}
	j, chosen := newJury(c, anchors), upTo(len(anchors))
	n := float64(len(j.likeness))
	for len(chosen) > 1 {
		whole, shares := j.merit(chosen)
		weakest, leastLoss := -1, senseCost*em.Log(n)+senseCostEach*n
		for at, k := range chosen {
			if keep[k] {
				continue
			}
			loss := shares[at]
			if len(chosen) <= mostCompared {
				without, _ := j.merit(slices.Concat(chosen[:at], chosen[at+1:]))
				loss = whole - without
			}
			if loss <= leastLoss {
				weakest, leastLoss = at, loss
			}
		}
		if weakest < 0 {
			break
		}
		chosen = slices.Delete(chosen, weakest, weakest+1)
	}
	return chosen
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func newJury(c *Contexts, anchors []Anchor) *jury {
	j := &jury{fits: make([][]float64, len(anchors))}
	var topics [][]float32
	scores := make([]float64, len(anchors))
	for _, i := range sampling.Spread(upTo(c.Len()), mostJudged) {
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
