package classifier

import (
	"slices"

	"senselab/engine/features"
	"senselab/engine/vectors"
)

// These were chosen by cross-validation on training and development data.
const (
	nameShare, nearShare = 0.7, 0.5
	// commonShare is how much of what all the labels have in common is set aside.
	commonShare = 0.5
	// leastFit is how much nearer than the word's average sense a linked one must be.
	leastFit = 0.08
)

// link gives each of the user's own labels the sense of WordNet that is most like its sentences and
// its name, so that WordNet can help without a senses file.
func (m *Model) link(samples []*Sample) {
	l := m.learner
	if !l.Word.OwnLabels || len(l.Word.Senses) > 0 || !l.Settings.uses(features.Vectors) || len(m.Classes) < 2 {
		return
	}
	synsets := l.inventory()
	if len(synsets) < 2 {
		return
	}
	fits := make([]float32, len(synsets))
	for at, context := range m.typicalContexts(samples) {
		var mean float32
		for i, synset := range synsets {
			fits[i] = vectors.Dot(context, l.profileOf(l.sense(l.Net.ID(synset))).Vector)
			mean += fits[i] / float32(len(synsets))
		}
		if best := slices.Max(fits); best-mean > leastFit {
			m.Classes[at].Closest = l.Net.ID(synsets[slices.Index(fits, best)])
		}
	}
}

// typicalContexts gives each class a unit vector for its sentences and its name.
func (m *Model) typicalContexts(samples []*Sample) [][]float32 {
	l := m.learner
	common, contexts := make([]float32, l.profiles.Table.Dims), make([][]float32, len(m.Classes))
	for at, class := range m.Classes {
		contexts[at] = slices.Clone(l.profileOf(l.sense(class.Label)).Vector)
		vectors.Scale(contexts[at], nameShare)
	}
	for _, sample := range samples {
		for _, label := range sample.Labels {
			at := m.classOf(label)
			share := 1 / float32(m.Classes[at].Examples)
			sums := l.sumsOf(sample)
			vectors.AddScaled(contexts[at], sums[features.TopicBlock], share)
			vectors.AddScaled(contexts[at], sums[features.NearBlock], share*nearShare)
		}
	}
	for _, context := range contexts {
		vectors.AddScaled(common, context, 1/float32(len(contexts)))
	}
	for _, context := range contexts {
		vectors.AddScaled(context, common, -commonShare)
		vectors.Normalize(context)
	}
	return contexts
}

// senseOf gives what is known of a class: its label's sense, or the one that it was linked to.
func (l *Learner) senseOf(class Class) *sense {
	if class.Closest == "" {
		return l.sense(class.Label)
	}
	key := class.Label + "\x00" + class.Closest
	if l.senses[key] == nil {
		linked := l.sense(class.Closest)
		l.senses[key] = &sense{label: class.Label, synsets: linked.synsets, lemma: linked.lemma, uses: linked.uses}
	}
	return l.senses[key]
}
