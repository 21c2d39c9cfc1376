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

func (a advice) total() float32 { return a.likeness + a.frequency + a.marks + a.phrase }

// ignorance falls from 1 as a sense gains examples, and with it the weight of the advice.
func ignorance(examples int) float32 { return float32(1 / math.Sqrt(float64(1+examples))) }

// likenessWeights gives the weight of the cosine with each of the two summed blocks.
func likenessWeights(examples int) [2]float32 {
	return [2]float32{
		features.TopicBlock: T("top", 1.5) + T("topi", 5.5)*ignorance(examples),
		features.NearBlock:  T("near", 3) + T("neari", 0)*ignorance(examples),
	}
}

func (m *Model) advise(sample *Sample, s *sense, examples int) (a advice) {
	l := m.learner
	if l.Settings.uses(features.Multiwords) {
		a.phrase = l.phraseOdds(sample, s)
	}
	if !l.Settings.uses(features.Knowledge) {
		return a
	}
	if anchor := m.anchor(s); anchor != nil && sample.example.Blocks != nil {
		for block, weight := range likenessWeights(examples) {
			a.likeness += weight * vectors.Dot(sample.example.Blocks[block].Vector, anchor)
		}
	}
	a.frequency = T("freq", .2) * ignorance(examples) * float32(math.Log1p(float64(s.uses)))
	if examples == 0 {
		a.frequency += T("unseen", -1)
	}
	if chosen := sample.marks.Senses; sample.marks.Rule != "" && slices.Contains(s.synsets, chosen[0]) {
		a.marks = T("marks", .3) * ignorance(examples)
	}
	return a
}

func (l *Learner) phraseOdds(sample *Sample, s *sense) (odds float32) {
	at := slices.IndexFunc(sample.phrases, func(p phrase) bool { return l.isSenseOf(p, s) })
	switch {
	case at >= 0:
		odds = T("hit", 0)
		if sample.phrases[at].likely {
			odds += T("likely", 1.7)
		}
		if sample.phrases[at].pos != l.Word.POS {
			odds += T("otherpos", -1)
		}
		if sample.hasParticle {
			odds += T("sat", 5)
		}
	case s.isPhrase:
		odds = T("miss", -3.3)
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
		if p := l.profileOf(l.sense(class.Label)); len(p.Terms) > 0 {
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
