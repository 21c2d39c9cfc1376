package classifier

import (
	"slices"

	"senselab/engine/maxent"
)

// The defaults of the paper's model. The paper gives K = 10% as its example, and no stopping rule.
const (
	DefaultNounShare  = 10
	DefaultIterations = 100
	// Tolerance ends GIS once an iteration adds less than this to the mean log-likelihood.
	Tolerance = 1e-3
)

// trainPaper fits equation 2 by GIS.
func (m *Model) trainPaper(samples []*Sample, progress maxent.Progress) error {
	p, err := m.pose(samples)
	if err != nil {
		return err
	}
	l := m.learner
	selected := m.selectNouns(p)
	for i := range p.Examples {
		x := &p.Examples[i]
		x.Features = slices.DeleteFunc(slices.Clone(x.Features), func(f int32) bool { return l.isNoun[f] && !selected[f] })
	}
	options := maxent.GISOptions{Iterations: l.Settings.Iterations, Tolerance: Tolerance, ForAllClasses: selected}
	m.weights, m.Trace, err = maxent.GIS(p, options, progress)
	return err
}

// selectNouns marks the nouns that occur in at least K% of the examples of some sense.
func (m *Model) selectNouns(p maxent.Problem) []bool {
	selected, counts := make([]bool, p.Features), make([]int32, p.Features)
	for class := range m.Classes {
		clear(counts)
		enough := m.learner.Settings.NounShare * float64(m.Classes[class].Examples)
		for i := range p.Examples {
			if !slices.Contains(p.Examples[i].Classes, int32(class)) {
				continue
			}
			for _, feature := range p.Examples[i].Features {
				if m.learner.isNoun[feature] {
					counts[feature]++
					selected[feature] = selected[feature] || 100*float64(counts[feature]) >= enough
				}
			}
		}
	}
	return selected
}
