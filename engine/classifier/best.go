package classifier

import (
	"math"
	"slices"

	"senselab/engine/features"
	"senselab/engine/maxent"
	"senselab/engine/vectors"
)

// These were chosen by cross-validation on the training files of Senseval-2.
const (
	variance = 10
	// sharpness scales the trained weights, whose penalty leaves them less sure than they should be.
	sharpness = 1.25
	// A borrowed sentence counts for a fifth of one of the user's.
	borrowedDoubt = 0.8
)

// trainBest fits the regularised model to the user's samples and to sentences borrowed for each
// sense. The advice is the model's starting point, so its weights learn only what the advice misses.
func (m *Model) trainBest(samples []*Sample, progress maxent.Progress) error {
	l, own := m.learner, len(samples)
	if l.Settings.uses(features.Knowledge) {
		m.link(samples)
		m.addUnseenSenses()
		samples = slices.Clip(samples)
		for at := range m.Classes {
			class := &m.Classes[at]
			// A link is only a guess, so nothing is borrowed through it.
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
		if i < own {
			p.Examples[i].Prior = m.priors(samples[i], m.Classes)
			vectors.Scale(p.Examples[i].Prior, 1/sharpness)
		} else {
			p.Examples[i].Doubt = borrowedDoubt
		}
	}
	if m.weights, err = maxent.Regularised(p, optionsFor(own), progress); err != nil {
		return err
	}
	m.weights.Scale(sharpness)
	return nil
}

// optionsFor gives many examples fewer passes and a stronger penalty, with which they settle as well.
func optionsFor(examples int) maxent.Options {
	excess := math.Sqrt(max(float64(examples)/2000, 1))
	return maxent.Options{Variance: variance / excess, Passes: max(int(20/excess), 4), Tolerance: 0.025}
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
