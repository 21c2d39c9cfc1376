package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/sampling"
)

var (
	// A sense stays if it adds this much to the log-likelihood, and this much more for each sentence.
	senseCost, senseCostEach = 2.0, 0.03
	chooseSharpness          = 1.0
)

const (
	mostJudged = 1000
	// mostCompared senses are judged by leaving each out; the others go by their shares alone.
	mostCompared    = 12
	shareIterations = 4
)

// Choose gives, in order, the anchors that the sentences need, and always those that hold a pin.
//
// It drops the sense whose loss costs the mixture least, again and again while that is little. A
// sense that no sentence fits costs nothing, and nor does one whose sentences fit its near twin.
func Choose(c *Contexts, anchors []Anchor, pins map[int]int) []int {
	keep := make([]bool, len(anchors))
	for _, k := range pins {
		keep[k] = true
	}
	rows := make([]int, c.Len())
	for i := range rows {
		rows[i] = i
	}
	rows = sampling.Spread(rows, mostJudged)
	fits, chosen := make([][]float64, len(anchors)), make([]int, len(anchors))
	for k := range anchors {
		fits[k], chosen[k] = make([]float64, len(rows)), k
	}
	scores := make([]float64, len(anchors))
	for at, i := range rows {
		c.anchoredScores(scores, i, anchors)
		for k := range scores {
			scores[k] *= chooseSharpness
		}
		em.Softmax(scores)
		for k, fit := range scores {
			fits[k][at] = fit + 1e-12
		}
	}
	for len(chosen) > 1 {
		whole, shares := likelihood(fits, chosen)
		weakest, leastLoss := -1, senseCost+senseCostEach*float64(len(rows))
		for at, k := range chosen {
			if keep[k] {
				continue
			}
			loss := shares[at]
			if len(chosen) <= mostCompared {
				without, _ := likelihood(fits, slices.Concat(chosen[:at], chosen[at+1:]))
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

// likelihood fits the shares of some senses by a few steps of EM, and gives the log-likelihood with them.
func likelihood(fits [][]float64, chosen []int) (logLikelihood float64, shares []float64) {
	shares, totals := make([]float64, len(chosen)), make([]float64, len(fits[0]))
	for at := range shares {
		shares[at] = 1 / float64(len(shares))
	}
	for iteration := 0; ; iteration++ {
		clear(totals)
		for at, k := range chosen {
			for i, fit := range fits[k] {
				totals[i] += shares[at] * fit
			}
		}
		if iteration == shareIterations {
			break
		}
		for at, k := range chosen {
			sum := 0.0
			for i, fit := range fits[k] {
				sum += fit / totals[i]
			}
			shares[at] *= sum / float64(len(totals))
		}
	}
	for _, total := range totals {
		logLikelihood += em.Log(total)
	}
	return logLikelihood, shares
}
