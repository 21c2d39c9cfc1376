package guided

import (
	"maps"
	"math"

	"senselab/engine/em"
)

const (
	// MostIterations caps a run, which settles long before.
	MostIterations = 40
	// historyBytes bounds the memory of a Run's posteriors, and again of its params, which mostly hold the same ones.
	historyBytes = 32 << 20
)

// Run is a finished run that can be replayed. Iteration 0 is the E-step from the anchors alone,
// and iteration t the M-step on the posteriors of t-1 followed by an E-step.
type Run struct {
	// Curve has the objective after each iteration.
	Curve     []float64
	Converged bool

	mixture *mixture
	history *em.History[[]float64]
	// kept has the outcome of each iteration's M-step, as far as memory allows.
	kept map[int]*params
}

// Fit runs EM. pins holds sentences in clusters, which are numbered as the anchors are.
func Fit(c *Contexts, anchors []Anchor, pins map[int]int, maxIterations int, progress Progress) (*Run, error) {
	m := newMixture(c, pooled(anchors), pins)
	run := &Run{mixture: m, kept: map[int]*params{}}
	run.history = em.NewHistory(historyBytes/(8*len(m.anchored)+1), func(posteriors []float64) []float64 {
		next, _ := m.expect(m.maximize(posteriors))
		return next
	})
	n := float64(c.Len())
	tolerance := settled * n * n / (n + fewSentences)
	var before []float64
	posteriors, _ := m.expect(nil)
	for {
		if err := progress(len(run.Curve), MostIterations); err != nil {
			return nil, err
		}
		p := m.maximize(posteriors)
		next, counted := m.expect(p)
		objective := m.objective(posteriors, p) + counted
		// All sentences move at once, so a late step can overshoot. It is then not taken.
		if len(run.Curve) > 1 && objective < run.Curve[run.Iterations()] {
			run.Converged = true
			return run, nil
		}
		run.Curve = append(run.Curve, objective)
		run.history.Add(func() []float64 { return posteriors })
		run.Converged = before != nil && change(before, posteriors) < tolerance
		if run.Converged || run.Iterations() >= min(maxIterations, MostIterations) {
			return run, nil
		}
		before, posteriors = posteriors, next
		run.keep(len(run.Curve), p)
	}
}

// change counts the sentences, in fractions, that have changed cluster.
func change(before, after []float64) float64 {
	sum := 0.0
	for i, value := range before {
		sum += math.Abs(after[i] - value)
	}
	return sum / 2
}

// Iterations is the number of the last iteration.
func (r *Run) Iterations() int { return len(r.Curve) - 1 }

// Posteriors gives K probabilities a sentence after an iteration. The caller must not change them.
func (r *Run) Posteriors(iteration int) []float64 { return r.history.At(iteration) }

// params is nil for iteration 0.
func (r *Run) params(iteration int) *params {
	if iteration == 0 {
		return nil
	}
	if r.kept[iteration] == nil {
		r.keep(iteration, r.mixture.maximize(r.Posteriors(iteration-1)))
	}
	return r.kept[iteration]
}

func (r *Run) keep(iteration int, p *params) {
	// Playing asks for two neighbouring iterations in turn, so the one before always stays.
	if size := 8 * r.mixture.k * (len(r.mixture.features) + r.mixture.Len()); size*len(r.kept) > historyBytes {
		maps.DeleteFunc(r.kept, func(other int, _ *params) bool { return other != iteration-1 })
	}
	r.kept[iteration] = p
}

// Shares gives α after an iteration's M-step.
func (r *Run) Shares(iteration int) []float64 {
	shares, p := make([]float64, r.mixture.k), r.params(iteration)
	for k := range shares {
		if shares[k] = 1 / float64(len(shares)); p != nil {
			shares[k] = p.clusters[k].share
		}
	}
	return shares
}
