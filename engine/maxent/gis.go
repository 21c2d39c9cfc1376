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

// leastCount is how far GIS lowers the expected count of a pair that was never seen. The exact
// update would make its α zero, and leave some new contexts with no possible class.
const leastCount = 0.01

// pair is a feature of equation 1: a characteristic of the context together with a class.
type pair struct {
	alpha, observed, expected float64
	class                     int
}

// GIS trains by Generalized Iterative Scaling (Darroch and Ratcliff, 1972):
//
//	α ← α · (observed count / expected count)^(1/C)
//
// Any C that is at least the number of features active in one example makes the likelihood rise,
// and no correction feature is needed (Curran and Clark, 2003). C is the first such power of two, so
// the root is a few square roots, and an iteration takes no logarithm or exponential of a weight.
// The trace is the mean log-likelihood.
func GIS(p Problem, options GISOptions, progress Progress) (*Model, Trace, error) {
	rows, longest := observe(p, options.ForAllClasses)
	roots := bits.Len(uint(longest - 1))
	var trace Trace
	for iteration := 0; ; iteration++ {
		if err := progress(iteration, options.Iterations); err != nil {
			return nil, trace, err
		}
		likelihood := expect(p, rows)
		trace.Converged = iteration > 0 && likelihood-trace.Objective[iteration-1] < options.Tolerance
		trace.Objective = append(trace.Objective, likelihood)
		if trace.Converged || iteration >= options.Iterations {
			break
		}
		rescale(rows.pairs, roots)
	}
	model := newModel(p)
	for feature := range int32(p.Features) {
		for _, pair := range rows.of(feature) {
			model.Row(feature)[pair.class] = float32(math.Log(pair.alpha))
		}
	}
	return model, trace, nil
}

// pairRows lists the pairs feature by feature.
type pairRows struct {
	pairs  []pair
	starts []int32
}

func (r pairRows) of(feature int32) []pair { return r.pairs[r.starts[feature]:r.starts[feature+1]] }

// observe counts the pairs, and finds the most features that one example has.
func observe(p Problem, forAllClasses []bool) (rows pairRows, longest int) {
	counts := make([]float32, p.Features*p.Classes)
	longest = 1
	for _, x := range p.Examples {
		longest = max(longest, len(x.Features))
		for _, class := range x.Classes {
			for _, feature := range x.Features {
				counts[int(feature)*p.Classes+int(class)] += 1 / float32(len(x.Classes))
			}
		}
	}
	rows = pairRows{make([]pair, 0, 2*p.Features), make([]int32, 1, p.Features+1)}
	for feature := range p.Features {
		all := forAllClasses != nil && forAllClasses[feature]
		for class, count := range counts[feature*p.Classes:][:p.Classes] {
			if count > 0 || all {
				rows.pairs = append(rows.pairs, pair{alpha: 1, observed: float64(count), class: class})
			}
		}
		rows.starts = append(rows.starts, int32(len(rows.pairs)))
	}
	return rows, longest
}

// expect adds up each pair's expected count, and returns the mean log-likelihood.
func expect(p Problem, rows pairRows) float64 {
	chances, likelihood := make([]float64, p.Classes), 0.0
	for i := range p.Examples {
		x := &p.Examples[i]
		for class := range chances {
			chances[class] = 1
		}
		for _, feature := range x.Features {
			row := rows.of(feature)
			for at := range row {
				chances[row[at].class] *= row[at].alpha
			}
		}
		z := 0.0
		for _, product := range chances {
			z += product
		}
		for class := range chances {
			chances[class] /= z
		}
		for _, class := range x.Classes {
			likelihood += math.Log(chances[class]) / float64(len(x.Classes))
		}
		for _, feature := range x.Features {
			row := rows.of(feature)
			for at := range row {
				row[at].expected += chances[row[at].class]
			}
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
		for range roots {
			ratio = math.Sqrt(ratio)
		}
		pair.alpha *= ratio
	}
}
