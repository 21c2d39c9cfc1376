package guided

import (
	"math"

	"senselab/engine/em"
	"senselab/engine/vectors"
)

const (
	// MostIterations caps a run, which settles long before.
	MostIterations = 40
	historyBytes   = 32 << 20
)

// Run is a finished run that can be replayed. Iteration 0 is the E-step from the anchors alone,
// and iteration t the M-step on the posteriors of t-1 followed by an E-step.
type Run struct {
	// Curve has the objective after each iteration.
	Curve     []float64
	Converged bool

	mixture *mixture
	history *em.History[[]float64]
	// latest is the outcome of the M-step of iteration latestOf.
	latest   *params
	latestOf int
	toward   map[vectors.Word][]string
}

// Fit runs EM. pins holds sentences in clusters, which are numbered as the anchors are.
func Fit(c *Contexts, anchors []Anchor, pins map[int]int, maxIterations int, progress Progress) (*Run, error) {
	m := newMixture(c, anchors, pins)
	run := &Run{mixture: m, toward: map[vectors.Word][]string{}}
	run.history = em.NewHistory(historyBytes/(8*len(m.anchored)+1), func(posteriors []float64) []float64 {
		next, _ := m.expect(m.maximize(posteriors))
		return next
	})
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
		run.Converged = before != nil && change(before, posteriors) < settled*float64(c.Len())
		if run.Converged || run.Iterations() >= min(maxIterations, MostIterations) {
			return run, nil
		}
		before, posteriors = posteriors, next
		run.latest, run.latestOf = p, len(run.Curve)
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
	if r.latestOf != iteration {
		r.latest, r.latestOf = r.mixture.maximize(r.Posteriors(iteration-1)), iteration
	}
	return r.latest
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
