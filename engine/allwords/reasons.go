package allwords

import (
	"slices"
	"sort"

	"senselab/engine/em"
	"senselab/engine/usage"
	"senselab/engine/vectors"
)

// Ground is a kind of evidence.
type Ground string

// The grounds.
const (
	// Frequency is how common the sense is, whatever the context.
	Frequency Ground = "frequency"
	// Topic is the sentence's words against the sense's gloss, relations and examples.
	Topic Ground = "topic"
	// Pattern is the words next to the target against those of tagged examples.
	Pattern Ground = "pattern"
	// Neighbours is the other sentences of the passage.
	Neighbours Ground = "neighbours"
	// Repeats is the word's other occurrences, and the senses that the user has fixed.
	Repeats Ground = "repeats"
)

// Reason is what one ground says of the chosen sense against the runner-up.
type Reason struct {
	Ground Ground
	// Weight is the logarithm of the odds that it gives. Below zero, it favours the runner-up.
	Weight float64
	// Cues are the words that point to the favoured sense.
	Cues []Cue
	// Example is the favoured sense's closest tagged sentence.
	Example *usage.Use
}

// Cue is a word of the text, with the word of the sense that it is most like, if there is one.
type Cue struct {
	Word string `json:"word"`
	Like string `json:"like"`

	strength float32
}

// signalsOf gives the range of signals that make up each ground.
var signalsOf = []struct {
	ground   Ground
	from, to int
}{
	{Frequency, countShare, nearDescribed},
	{Topic, nearDescribed, widerDescribed},
	{Neighbours, widerDescribed, firstCircleSignal},
	{Pattern, firstCircleSignal, SignalCount},
}

// Reasons explains Best's answer for an ambiguous word, the weightiest ground first. A ground's weight
// is half of what the lead over the runner-up loses when the two senses swap that ground's signals.
func (t *Tagger) Reasons(passage Passage, sentence, at int, answer Answer) ([]Reason, error) {
	m, err := t.loadModel()
	if err != nil {
		return nil, err
	}
	scene, word := m.Read(passage), passage.Sentences[sentence][at]
	rows := scene.Measure(nil, sentence, at)
	portraits := m.portraitsOf(word.Lemma, word.POS)
	first, second := answer.Choices[0].Number-1, answer.Choices[1].Number-1
	lead := func(rows []Signals) float64 {
		scores := m.scores(rows, portraits)
		return scores[first] - scores[second]
	}
	reasons := []Reason{{Ground: Repeats, Weight: em.Log(answer.Choices[0].Score/answer.Choices[1].Score) - lead(rows)}}
	for _, group := range signalsOf {
		swapped := slices.Clone(rows)
		copy(swapped[first][group.from:group.to], rows[second][group.from:])
		copy(swapped[second][group.from:group.to], rows[first][group.from:])
		reason := Reason{Ground: group.ground, Weight: (lead(rows) - lead(swapped)) / 2}
		favoured, other := portraits[first], portraits[second]
		if group.ground == Frequency {
			reason.Weight += favoured.habit - other.habit
		}
		if reason.Weight < 0 {
			favoured, other = other, favoured
		}
		switch group.ground {
		case Topic, Neighbours:
			reason.Cues = scene.cues(sentence, at, group.ground == Topic, favoured, other)
		case Pattern:
			reason.Example = scene.closestExample(sentence, at, favoured)
		}
		reasons = append(reasons, reason)
	}
	sort.SliceStable(reasons, func(i, j int) bool { return reasons[i].Weight > reasons[j].Weight })
	return reasons, nil
}

// cues gives the words, of the target's own sentence or of the others, that lean most to one sense.
func (s *Scene) cues(sentence, at int, own bool, favoured, other *portrait) (cues []Cue) {
	const most, leastStrength, leastLikeness = 4, 0.02, 0.45
	leaning := s.newVector()
	favoured.described.addTo(leaning, 1)
	favoured.seen.addTo(leaning, 1)
	other.described.addTo(leaning, -1)
	other.seen.addTo(leaning, -1)
	for i, cells := range s.cells {
		for j, c := range cells {
			head := s.Sentences[i][j].Head
			if own != (i == sentence) || own && max(j-at, at-j) > topicReach || c.weight == 0 ||
				s.Sentences[i][j].Lemma == s.Sentences[sentence][at].Lemma || slices.ContainsFunc(cues, func(c Cue) bool { return c.Word == head }) {
				continue
			}
			vector := s.table.Vector(c.word)
			cue := Cue{Word: head, strength: c.weight * vectors.Dot(vector, leaning)}
			if cue.strength < leastStrength {
				continue
			}
			if term, match := s.closestTerm(c.word, favoured); match > 0 && vectors.Dot(vector, s.table.Vector(term)) > leastLikeness {
				cue.Like = s.table.Text(term)
			}
			cues = append(cues, cue)
		}
	}
	sort.SliceStable(cues, func(i, j int) bool { return cues[i].strength > cues[j].strength })
	return cues[:min(len(cues), most)]
}

// closestExample looks among the relatives' examples only when the synset has none.
func (s *Scene) closestExample(sentence, at int, p *portrait) *usage.Use {
	examples := slices.Concat(p.examples[ownCircle], p.examples[synsetCircle])
	if len(examples) == 0 {
		examples = p.examples[kinCircle]
	}
	if len(examples) == 0 {
		return nil
	}
	probe := s.probeOf(frameOf(s.cells[sentence], at))
	return &examples[s.compare(&probe, examples).closest].use
}
