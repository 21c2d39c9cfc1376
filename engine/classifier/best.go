package classifier

import (
	"slices"

	"senselab/engine/features"
	"senselab/engine/maxent"
)

// trainBest fits the regularised model to the user's samples and to sentences borrowed for each sense.
func (m *Model) trainBest(samples []*Sample, progress maxent.Progress) error {
	l, own := m.learner, len(samples)
	if l.Settings.uses(features.Knowledge) {
		m.addUnseenSenses()
		samples = slices.Clip(samples)
		for at := range m.Classes {
			class := &m.Classes[at]
			borrowed := l.borrow(l.sense(class.Label), class.Examples)
			class.Borrowed, samples = len(borrowed), append(samples, borrowed...)
		}
	}
	if len(m.Classes) == 0 {
		return nil
	}
	p, err := m.pose(samples)
	if err != nil {
		return err
	}
	m.findCentre()
	if l.Settings.uses(features.Vectors) {
		p.Dims = slices.Repeat([]int{l.profiles.Table.Dims}, features.BlockCount)
	}
	for i := range p.Examples {
		if i >= own {
			p.Examples[i].Doubt = T("doubt", .7)
		}
		if T("offset", 0) > 0 {
			p.Examples[i].Prior = make([]float32, p.Classes)
			for class, c := range m.Classes {
				a := m.advise(samples[i], l.sense(c.Label), c.Examples)
				if i < own { p.Examples[i].Prior[class] = T("offset", 0)*a.total() }
			}
		}
	}
	options := maxent.Options{Variance: float64(T("var", 5)), Passes: int(T("passes", 20)), Tolerance: float64(T("tol", .01))}
	m.weights, err = maxent.Regularised(p, options, progress)
	return err
}

// addUnseenSenses adds the senses that the user listed but gave no sentence for. A word with no
// sentences and no list gets all its senses in WordNet.
func (m *Model) addUnseenSenses() {
	l := m.learner
	if len(m.Classes) > 0 && len(l.Word.Senses) == 0 {
		return
	}
	for _, synset := range l.inventory() {
		label, isTasks := l.labelOf(l.Word.Lemma, synset)
		if (isTasks || len(l.Word.Senses) == 0) && m.classOf(label) < 0 && len(m.Classes) < MaxSenses {
			m.Classes = append(m.Classes, Class{Label: label})
		}
	}
}
