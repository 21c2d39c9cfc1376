package classifier

import (
	"math"
	"slices"

	"senselab/engine/features"
	"senselab/engine/vectors"
)

// advice is what is known about a sense in a sentence without the user's labels, as log-odds. Its
// weights are shared by all words, and were fitted by cross-validation on Senseval-2's training files.
type advice struct {
	// likeness is how near the context's vector is to the sense's, which is guided EM's anchor.
	likeness float32
	// frequency is from WordNet's counts, and marks from Specification Marks.
	frequency, marks float32
	// phrase tells for or against a sense that belongs to a multiword.
	phrase float32
}

const (
	// usesOdds goes with the logarithm of a sense's count, and unseenOdds with a sense that has no example.
	usesOdds, unseenOdds, marksOdds = 0.2, -1, 0.8
	// These are for the senses of a multiword. particleOdds is for a particle that the file marks.
	likelyPhraseOdds, otherPOSOdds, particleOdds, absentPhraseOdds = 1.7, -1, 8, -3.3
)

// priors sums the advice on each class.
func (m *Model) priors(sample *Sample, classes []Class) []float32 {
	priors, sums := make([]float32, len(classes)), m.learner.sumsOf(sample)
	for at, class := range classes {
		a := m.advise(sample, sums, m.learner.senseOf(class), class.Examples)
		priors[at] = a.likeness + a.frequency + a.marks + a.phrase
	}
	return priors
}

// ignorance falls from 1 as a sense gains examples, and with it the weight of the advice.
func ignorance(examples int) float32 { return float32(1 / math.Sqrt(float64(1+examples))) }

// likenessWeights gives the weight of the cosine with each of the two summed blocks.
func likenessWeights(examples int) [2]float32 {
	return [2]float32{
		features.TopicBlock: 3.5 + 5.5*ignorance(examples),
		features.NearBlock:  3 + 0.5*ignorance(examples),
	}
}

// summed holds a sample's two summed blocks as vectors.
type summed [2][]float32

// sumsOf lasts until the next call.
func (l *Learner) sumsOf(sample *Sample) (sums summed) {
	if blocks := sample.example.Blocks; blocks != nil {
		for block := range sums {
			sums[block] = blocks[block].Read(&l.buffers[block])
		}
	}
	return sums
}

func (m *Model) advise(sample *Sample, sums summed, s *sense, examples int) (a advice) {
	l := m.learner
	if l.Settings.uses(features.Multiwords) {
		a.phrase = l.phraseOdds(sample, s)
	}
	if !l.Settings.uses(features.Knowledge) {
		return a
	}
	if anchor := m.anchor(s); anchor != nil && sample.example.Blocks != nil {
		for block, weight := range likenessWeights(examples) {
			a.likeness += weight * vectors.Dot(sums[block], anchor)
		}
	}
	a.frequency = usesOdds * ignorance(examples) * float32(math.Log1p(float64(s.uses)))
	if examples == 0 {
		a.frequency += unseenOdds
	}
	if chosen := sample.marks.Senses; sample.marks.Rule != "" && slices.Contains(s.synsets, chosen[0]) {
		a.marks = marksOdds * ignorance(examples)
	}
	return a
}

func (l *Learner) phraseOdds(sample *Sample, s *sense) (odds float32) {
	at := slices.IndexFunc(sample.phrases, func(p phrase) bool { return l.isSenseOf(p, s) })
	switch {
	case at >= 0:
		if sample.phrases[at].likely {
			odds += likelyPhraseOdds
		}
		if sample.phrases[at].pos != l.Word.POS {
			odds += otherPOSOdds
		}
		if sample.hasParticle {
			odds += particleOdds
		}
	case s.isPhrase:
		odds = absentPhraseOdds
	}
	return odds
}

func (l *Learner) isSenseOf(p phrase, s *sense) bool {
	if s.isPhrase || len(l.Word.Senses) == 0 {
		return p.lemma == s.lemma
	}
	for _, synset := range s.synsets {
		if _, found := l.Net.SenseOf(p.lemma, synset); found {
			return true
		}
	}
	return false
}

// findCentre averages the classes' profiles: what they have in common tells nothing.
func (m *Model) findCentre() {
	l, described := m.learner, 0
	m.centre, m.anchors = make([]float32, l.profiles.Table.Dims), map[*sense][]float32{}
	if !l.Settings.uses(features.Knowledge) {
		return
	}
	for _, class := range m.Classes {
		if p := l.profileOf(l.senseOf(class)); len(p.Terms) > 0 {
			vectors.AddScaled(m.centre, p.Vector, 1)
			described++
		}
	}
	vectors.Scale(m.centre, 1/float32(max(described, 1)))
}

// anchor gives a sense's profile less the centre, or nil if nothing describes the sense.
func (m *Model) anchor(s *sense) []float32 {
	anchor, made := m.anchors[s]
	if !made {
		if p := m.learner.profileOf(s); len(p.Terms) > 0 {
			anchor = slices.Clone(p.Vector)
			vectors.AddScaled(anchor, m.centre, -1)
		}
		m.anchors[s] = anchor
	}
	return anchor
}
