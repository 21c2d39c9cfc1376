package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/vectors"
)

// Reason is what one token adds to each cluster's score, in all its places together. Only the
// differences between clusters matter, so each list sums to zero.
type Reason struct {
	// Token is -1 for the start or end of the sentence, where that is beside the target.
	Token int
	// Anchored comes from the senses, and Learned from the user's other sentences.
	Anchored, Learned []float64
}

// alikeEnough is the cosine from which two words are related to the eye.
const alikeEnough = 0.2

// Tokens gives, in order, the content words in the window of a sentence.
func (c *Contexts) Tokens(s Sentence) []int {
	var tokens []int
	for _, clue := range c.locate(s) {
		if clue.place == Around {
			tokens = append(tokens, int(clue.token))
		}
	}
	slices.Sort(tokens)
	return tokens
}

// Explain splits the scores of sentence i, which is s, in an iteration's E-step into a prior and
// the reasons, in the order of the tokens. The softmax of their sum is the posterior.
func (r *Run) Explain(iteration, i int, s Sentence) (prior []float64, reasons []Reason) {
	m, p := r.mixture, r.params(iteration)
	prior = make([]float64, m.k)
	for k := range prior {
		if prior[k] = m.anchors[k].bias; p != nil {
			prior[k] += p.clusters[k].logShare
		}
	}
	total := em.Softmax(slices.Clone(prior))
	for k := range prior {
		prior[k] -= total
	}

	clues, around := m.read(s), float32(0)
	for _, clue := range clues {
		if clue.place == Around {
			around += clue.value
		}
	}
	for at, clue := range clues {
		slot := slices.IndexFunc(reasons, func(reason Reason) bool { return reason.Token == int(clue.token) })
		if slot < 0 {
			slot = len(reasons)
			reasons = append(reasons, Reason{Token: int(clue.token), Anchored: make([]float64, m.k), Learned: make([]float64, m.k)})
		}
		e := m.rows[i][at]
		for k := range m.k {
			reasons[slot].Anchored[k] += float64(e.value * m.anchors[k].scores[e.feature])
			if p != nil {
				reasons[slot].Learned[k] += m.learnedFrom(e, i, k, p, around)
			}
		}
	}
	for _, reason := range reasons {
		centre(reason.Anchored)
		centre(reason.Learned)
	}
	slices.SortFunc(reasons, func(a, b Reason) int { return a.Token - b.Token })
	return prior, reasons
}

// learnedFrom is one entry's part in addLearned. around is the sum of the sentence's values Around.
func (m *mixture) learnedFrom(e entry, i, k int, p *params, around float32) float64 {
	c, share, place := &p.clusters[k], m.share(p, i, k), m.features[e.feature].place
	score := 0.0
	if place <= lastLearned {
		// Closeness is linear, so the words Around divide it in proportion to their values.
		total := float32(1)
		if place == Around {
			total = around
		}
		score = float64(e.value/total) * c.places[place].closeness(place, total*c.along[e.feature], m.spreads[i][place], share)
	}
	if weights[place].counted {
		score += countedWeight * em.Log(p.countRatio(c, e.feature, share, m.weightOf(p, i)))
	}
	return score
}

func centre(values []float64) {
	mean := em.Normalize(slices.Clone(values)) / float64(len(values))
	for k := range values {
		values[k] -= mean
	}
}

// Toward gives, for a content word, the word that it is like in each sense that it draws a sentence
// to, and "" for the other senses. For a function word it gives nil.
func (r *Run) Toward(word vectors.Word) []string {
	m := r.mixture
	id := m.find(word, Around)
	if id < 0 {
		return nil
	}
	toward, pulls := make([]string, m.k), make([]float64, m.k)
	for k, anchor := range m.anchors {
		pulls[k] = float64(anchor.scores[id])
	}
	centre(pulls)
	for k, anchor := range m.anchors {
		if pulls[k] < 0 {
			continue
		}
		if term, cosine := m.maker.Closest(word, anchor.Profile); cosine >= alikeEnough {
			toward[k] = term.Text
		}
	}
	return toward
}

// typicalValue is about the value of a word near the target in a short sentence.
const typicalValue = 0.4

// WordWeights calls visit with each word of the windows, its weight in each cluster after an
// iteration's M-step, and the probabilities that the word would get on its own. Before
// any M-step, those also divide its weight.
func (r *Run) WordWeights(iteration int, visit func(word vectors.Word, weights, pulls []float64)) {
	m, p := r.mixture, r.params(iteration)
	inClusters, pulls := make([]float64, m.k), make([]float64, m.k)
	for id, f := range m.features {
		if f.place != Around {
			continue
		}
		for k := range pulls {
			pull := float64(m.anchors[k].scores[id])
			if p != nil { // as in the E-step, the word does not vote for itself
				c := &p.clusters[k]
				pull += c.places[Around].closeness(Around, c.along[id]-c.counts[id], 0, 0)
			}
			pulls[k] = typicalValue * pull
		}
		em.Softmax(pulls)
		for k, pull := range pulls {
			if inClusters[k] = pull * float64(f.sentences); p != nil {
				inClusters[k] = float64(p.clusters[k].counts[id])
			}
		}
		visit(f.word, inClusters, pulls)
	}
}
