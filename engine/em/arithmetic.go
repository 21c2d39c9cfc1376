package em

import (
	"math"
	"slices"
)

// One seed must give the same clusters on every machine. Package math has assembly for some of
// them, and some fuse a*b+c unless the product is converted. So Log and Exp are written out here,
// and every product that meets a sum in this package is wrapped in float64().

const (
	ln2High = 6.93147180369123816490e-01 // short enough for its multiples to be exact
	ln2Low  = math.Ln2 - ln2High
)

// Log is the natural logarithm of a positive number, to within 1e-15, with the same bits everywhere.
func Log(x float64) float64 {
	if x <= 0 {
		return math.Inf(-1)
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = float64(fraction*2), exponent-1
	}
	// log f = 2 atanh s = 2 (s + s³/3 + s⁵/5 + ...), and |s| < 0.172.
	s := (fraction - 1) / (fraction + 1)
	z := float64(s * s)
	series := 1./15 + float64(z*(1./17+float64(z*(1./19))))
	series = 1./9 + float64(z*(1./11+float64(z*(1./13+float64(z*series)))))
	series = 1./3 + float64(z*(1./5+float64(z*(1./7+float64(z*series)))))
	e := float64(exponent)
	return float64(e*ln2High) + (float64(2*s*(1+float64(z*series))) + float64(e*ln2Low))
}

// Exp is e^x, to within 1e-15, with the same bits everywhere. It is 0 below -700.
func Exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	if x > 709 {
		return math.Inf(1)
	}
	// e^x = 2^n e^r with |r| ≤ ln 2 / 2, and e^r is Padé's (6, 6) approximant.
	n := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(n*ln2High) - float64(n*ln2Low)
	z := float64(r * r)
	even := 1 + float64(z*(5./44+float64(z*(1./792+float64(z*(1./665280))))))
	odd := float64(r * (0.5 + float64(z*(1./66+float64(z*(1./15840))))))
	return float64((even + odd) / (even - odd) * math.Float64frombits(uint64(int64(n)+1023)<<52))
}

// Softmax turns log scores into probabilities in place, and returns the log of their former sum.
func Softmax(scores []float64) float64 {
	top := slices.Max(scores)
	for k, score := range scores {
		scores[k] = Exp(score - top)
	}
	return top + Log(Normalize(scores))
}

// Normalize divides values by their sum, unless that is zero, and returns the sum.
func Normalize(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	if sum != 0 {
		for i := range values {
			values[i] /= sum
		}
	}
	return sum
}

// Pin makes a posterior certain of one cluster.
func Pin(posterior []float64, cluster int) {
	clear(posterior)
	posterior[cluster] = 1
}

// Best is the index of the greatest value. A tie goes to the first.
func Best(values []float64) int {
	best := 0
	for k, value := range values {
		if value > values[best] {
			best = k
		}
	}
	return best
}

// Assignments gives each row's likeliest cluster, from k posteriors a row.
func Assignments(posteriors []float64, k int) []uint8 {
	assignments := make([]uint8, len(posteriors)/k)
	for i := range assignments {
		assignments[i] = uint8(Best(posteriors[i*k:][:k]))
	}
	return assignments
}
