package maxent

import (
	"math"
	"math/bits"
)

// GISOptions says when GIS stops and which features it has.
type GISOptions struct {
	// Iterations is the cap.
	Iterations int
	// Tolerance ends the training once an iteration adds less to the mean log-likelihood.
	Tolerance float64
	// ForAllClasses marks the features that get a weight for every class. The others get one for each
	// class that they were seen with. It may be nil.
	ForAllClasses []bool
}

// Trace tells how GIS went.
type Trace struct {
	// Likelihood is the mean log-likelihood of the examples, at the start and after each iteration.
	Likelihood []float64 `json:"likelihood"`
	// Converged is false when the cap ended the training.
	Converged bool `json:"converged"`
}

// leastCount is how far GIS lowers the expected count of a pair that was never seen. The exact
// update would make its α zero, and leave some new contexts with no possible class.
const leastCount = 0.01

// pair is a feature of equation 1: a characteristic of the context together with a class. Features
// that are in just the same examples get the same α, so one pair stands for all such twins.
type pair struct {
	// product is α to the power of twins.
	product, observed, expected float64
	class, twins                int32
}

// GIS trains by Generalized Iterative Scaling (Darroch and Ratcliff, 1972):
//
//	α ← α · (observed count / expected count)^(1/C)
//
// Any C that is at least the number of features active in one example makes the likelihood rise,
// and no correction feature is needed (Curran and Clark, 2003). C is the first such power of two, so
// the root is a few square roots, and an iteration takes no logarithm or exponential of a weight.
func GIS(p Problem, options GISOptions, progress Progress) (*Model, Trace, error) {
	t := newPairTable(p, options.ForAllClasses)
	roots := bits.Len(uint(t.longest - 1))
	var trace Trace
	for iteration := 0; ; iteration++ {
		if err := progress(iteration, options.Iterations); err != nil {
			return nil, trace, err
		}
		likelihood := t.expect(p)
		trace.Converged = iteration > 0 && likelihood-trace.Likelihood[iteration-1] < options.Tolerance
		trace.Likelihood = append(trace.Likelihood, likelihood)
		if trace.Converged || iteration >= options.Iterations {
			break
		}
		rescale(t.pairs, roots)
	}
	model := newModel(p)
	for feature, span := range t.spans {
		for _, pair := range t.pairs[span.from:span.to] {
			model.Weights[feature*p.Classes+int(pair.class)] = float32(math.Log(pair.product) / float64(pair.twins))
		}
	}
	return model, trace, nil
}

// expect adds up each pair's expected count, and returns the mean log-likelihood.
func (t *pairTable) expect(p Problem) float64 {
	pairs, chances, likelihood := t.pairs, make([]float64, p.Classes), 0.0
	for i, active := range t.active {
		for class := range chances {
			chances[class] = 1
		}
		for _, at := range active {
			pair := &pairs[at]
			chances[pair.class] *= pair.product
		}
		z := 0.0
		for _, product := range chances {
			z += product
		}
		for _, class := range p.Examples[i].Classes {
			likelihood += math.Log(chances[class]/z) / float64(len(p.Examples[i].Classes))
		}
		z = 1 / z
		for _, at := range active {
			pair := &pairs[at]
			pair.expected += chances[pair.class] * z
		}
	}
	return likelihood / float64(max(len(p.Examples), 1))
}

// rescale updates each α, and clears the expected counts for the next iteration.
func rescale(pairs []pair, roots int) {
	for at := range pairs {
		pair := &pairs[at]
		wanted, expected := pair.observed, pair.expected
		pair.expected = 0
		if wanted == 0 {
			if expected <= leastCount {
				continue
			}
			wanted = leastCount
		}
		ratio := wanted / expected
		// The power twins/C is taken one binary digit at a time.
		for digit := int32(1) << roots; digit > 1; digit >>= 1 {
			if pair.twins&digit != 0 {
				pair.product *= ratio
			}
			ratio = math.Sqrt(ratio)
		}
		if pair.twins&1 != 0 {
			pair.product *= ratio
		}
	}
}
