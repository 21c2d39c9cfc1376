package cluster

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/guided"
	"senselab/engine/problem"
	"senselab/engine/vectors"
)

// The kinds of Term that the guided method gives for a word.
const (
	// SenseTerm is what the senses say about the word, and does not change during a run.
	SenseTerm = "sense"
	// LearnedTerm is what the other sentences say about it.
	LearnedTerm = "word"
)

// guidedModel is a run of guided EM.
type guidedModel struct {
	*guidedReading
	run      *guided.Run
	clusters []Cluster
	faded    []string
	// tops has the lists of top words, by iteration and length.
	tops map[[2]int][][]TopWord
}

func (m *guidedModel) outline() outline {
	o := outline{
		clusters: m.clusters, faded: m.faded, features: m.contexts.Words(), noEvidence: make([]bool, m.contexts.Len()),
		curve: m.run.Curve, converged: m.run.Converged,
		curveName: problem.Say("guided fit (negative free energy)", "ajuste guiado (energía libre negativa)"),
	}
	for i := range o.noEvidence {
		o.noEvidence[i] = !m.contexts.HasEvidence(i)
	}
	return o
}

func (m *guidedModel) state(step int) (posteriors, alpha []float64) {
	alpha = m.run.Shares(step / 2)
	if step == 0 {
		return slices.Repeat(alpha, m.contexts.Len()), alpha
	}
	return m.run.Posteriors((step - 1) / 2), alpha
}

// stemWeights has the weight of each stem in each cluster, with the stem's first spelling.
type stemWeights struct {
	stems []int32
	words []vectors.Word
	// pulls say where that spelling draws a sentence.
	weights, pulls []float64
	// totals has each cluster's sum.
	totals []float64
}

func (m *guidedModel) stemWeights(step int) stemWeights {
	k := len(m.clusters)
	s, places := stemWeights{totals: make([]float64, k)}, make([]int, len(m.lexicon.stems))
	m.run.WordWeights(step/2, func(word vectors.Word, weights, pulls []float64) {
		stem := m.stemOf[word]
		if places[stem] == 0 {
			s.stems, s.words, s.weights = append(s.stems, stem), append(s.words, word), append(s.weights, make([]float64, k)...)
			s.pulls, places[stem] = append(s.pulls, pulls...), len(s.stems)
		}
		addTo(s.weights[(places[stem]-1)*k:][:k], weights)
		addTo(s.totals, weights)
	})
	return s
}

// probabilities gives a stem's share of each cluster's weight, and of all of it.
func (s stemWeights) probabilities(into []float64, at int) (overall float64) {
	all := em.Tiny
	for k, total := range s.totals {
		weight := s.weights[at*len(into)+k]
		into[k], overall, all = weight/(total+em.Tiny), overall+weight, all+total
	}
	return overall / all
}

func (m *guidedModel) topWords(step, limit int) [][]TopWord {
	key := [2]int{step / 2, limit}
	if m.tops[key] == nil {
		m.tops[key] = m.rankWords(step, limit)
	}
	return m.tops[key]
}

func (m *guidedModel) rankWords(step, limit int) [][]TopWord {
	s, top, theta := m.stemWeights(step), make([][]TopWord, len(m.clusters)), make([]float64, len(m.clusters))
	for at, stem := range s.stems {
		overall, pulls := s.probabilities(theta, at), s.pulls[at*len(theta):][:len(theta)]
		for k, probability := range theta {
			// A lone cluster has nothing to stand out from, and lists its heaviest words.
			w := TopWord{m.lexicon.stems[stem], m.knowledge.Text(s.words[at]), probability, 1, probability}
			if len(theta) > 1 {
				if probability <= overall || em.Best(pulls) != k {
					continue
				}
				w.Lift = probability / overall
				// Among a few sentences every word has the same lift, so its pull breaks the tie.
				w.Score *= em.Log(w.Lift) * pulls[k]
			}
			top[k] = withTopWord(top[k], w, limit)
		}
	}
	return top
}

func (m *guidedModel) probabilities(step int, key string) []float64 {
	stem, found := m.lexicon.stemIDs[key]
	s := m.stemWeights(step)
	at := slices.Index(s.stems, stem)
	if !found || at < 0 {
		return nil
	}
	theta := make([]float64, len(m.clusters))
	s.probabilities(theta, at)
	return theta
}

// evidence leaves out the function words beside the target, which explanations still show.
func (m *guidedModel) evidence(sentence int) []clue {
	var clues []clue
	ids := m.wordsOf(sentence)
	for _, token := range m.contexts.Tokens(m.sentence(sentence)) {
		clues = append(clues, clue{token, m.lexicon.stems[m.lexicon.words[ids[token]].stem]})
	}
	return clues
}

func (m *guidedModel) explain(step, sentence int) (prior []float64, terms []Term) {
	if step == 0 {
		return slices.Repeat([]float64{-em.Log(float64(len(m.clusters)))}, len(m.clusters)), nil
	}
	iteration, ids := (step-1)/2, m.wordsOf(sentence)
	prior, reasons := m.run.Explain(iteration, sentence, m.sentence(sentence))
	add := func(kind string, id int32, values []float64) {
		w := m.lexicon.words[id]
		key := m.lexicon.stems[w.stem]
		at := slices.IndexFunc(terms, func(t Term) bool { return t.Kind == kind && t.Key == key })
		if at < 0 {
			at, terms = len(terms), append(terms, Term{Kind: kind, Key: key, Word: w.lower, Values: make([]float64, len(values))})
		}
		terms[at].Count++
		addTo(terms[at].Values, values)
	}
	for _, reason := range reasons {
		if reason.Token < 0 { // the edge of the sentence is no word to show
			addTo(prior, reason.Anchored)
			addTo(prior, reason.Learned)
			continue
		}
		id := ids[reason.Token]
		add(SenseTerm, id, reason.Anchored)
		if iteration > 0 {
			add(LearnedTerm, id, reason.Learned)
		}
	}
	return prior, terms
}

// elaborate says which word of each sense a word is like.
func (m *guidedModel) elaborate(_ int, terms []Term) {
	for at, term := range terms {
		if term.Kind == SenseTerm {
			terms[at].Toward = m.run.Toward(m.words[m.lexicon.wordIDs[term.Word]])
		}
	}
}
