package allwords

import (
	"math"

	"senselab/engine/em"
	"senselab/engine/lab"
	"senselab/engine/wordnet"
)

// model is what Best needs.
type model struct {
	*Knowledge
	ranker *Ranker
	// buffer holds the signals of all but the most ambiguous words.
	buffer [32]Signals
}

func (t *Tagger) loadModel() (*model, error) {
	if t.model != nil {
		return t.model, nil
	}
	rankers, err := lab.Resource(t.env, RankerPack, openRankers)
	if err != nil {
		return nil, err
	}
	knowledge, err := NewKnowledge(t.env, t.Net.Language)
	if err == nil {
		t.model = &model{Knowledge: knowledge, ranker: rankers[t.Net.Language]}
	}
	return t.model, err
}

func (t *Tagger) tagBest(passage Passage, progress func(int) error) ([][]Answer, error) {
	m, err := t.loadModel()
	if err != nil {
		return nil, err
	}
	answers, err := t.weighAlone(m.Read(passage), progress)
	if err != nil {
		return nil, err
	}
	talk := discourseOf(passage, answers)
	for i, sentence := range passage.Sentences {
		for at, word := range sentence {
			if word.Fixed == nil {
				talk.sway(word, answers[i][at].Choices)
				answers[i][at].rank()
			}
		}
	}
	return answers, nil
}

// weighAlone gives each word's probabilities before its other occurrences are heard, in the wordnet's order.
func (t *Tagger) weighAlone(scene *Scene, progress func(int) error) ([][]Answer, error) {
	answers := make([][]Answer, len(scene.Sentences))
	for i, sentence := range scene.Sentences {
		if err := progress(i); err != nil {
			return nil, err
		}
		answers[i] = make([]Answer, len(sentence))
		for at, word := range sentence {
			answers[i][at] = t.undecided(word)
			switch choices := answers[i][at].Choices; {
			case len(choices) == 1:
				choices[0].Score = 1
			case len(choices) > 1 && word.Fixed == nil:
				scores := t.model.scores(scene.Measure(t.model.buffer[:], i, at), t.model.portraitsOf(word.Lemma, word.POS))
				em.Softmax(scores)
				for c := range choices {
					choices[c].Score = scores[c]
				}
			}
		}
	}
	return answers, nil
}

// orderWeight is how much the wordnet's order counts among senses with equal counts. It cannot be
// learned from SemCor, because SemCor decided that order.
const orderWeight = 0.4

func (m *model) scores(rows []Signals, portraits []*portrait) []float64 {
	scores := make([]float64, len(rows))
	var hidden [HiddenUnits]float32
	place := 0.0
	for i := range rows {
		if place++; i > 0 && portraits[i].sense.Count != portraits[i-1].sense.Count {
			place = 1
		}
		scores[i] = float64(m.ranker.Score(&rows[i], &hidden)) - orderWeight*em.Log(place)
		if m.nativeMaker != nil {
			scores[i] = borrowed(scores[i], &rows[i]) + portraits[i].habit
		}
	}
	return scores
}

// discourse holds what a passage says of each lemma as a whole: one sense per discourse
// (Gale, Church and Yarowsky 1992), as a tendency and not a rule.
type discourse struct {
	votes  map[vote]float64
	taught map[wordnet.Synset]int
}

type vote struct {
	lemma string
	sense wordnet.Synset
}

func discourseOf(passage Passage, answers [][]Answer) discourse {
	d := discourse{map[vote]float64{}, passage.Taught}
	for i, sentence := range passage.Sentences {
		for at, word := range sentence {
			for _, choice := range answers[i][at].Choices {
				d.votes[vote{word.Lemma, choice.Synset}] += choice.Score
			}
		}
	}
	return d
}

// sway moves a word's probabilities half way, on a log scale, to a mean of all its occurrences.
// In that mean it counts twice itself, and so does each word that the user has fixed.
func (d discourse) sway(word Word, choices []Choice) {
	total := 0.0
	for i, choice := range choices {
		choices[i].Score = math.Sqrt(choice.Score * d.support(word, choice))
		total += choices[i].Score
	}
	for i := range choices {
		choices[i].Score /= total
	}
}

func (d discourse) support(word Word, choice Choice) float64 {
	return d.votes[vote{word.Lemma, choice.Synset}] + choice.Score + 2*float64(d.taught[choice.Synset])
}
