package cluster

import (
	"cmp"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/em"
	"senselab/engine/guided"
	"senselab/engine/lab"
	"senselab/engine/problem"
	"senselab/engine/vocabulary"
)

func init() { methods[Guided] = runGuided }

func runGuided(env *lab.Env, t *task) (model, error) {
	if t.handPicked && len(t.senses) > em.MaxK {
		return nil, problem.New("out-of-range", "senses", "Tick at most %d senses.", "Marca como mucho %d sentidos.", em.MaxK)
	}
	reading, err := loadGuidedReading(env, t)
	if err != nil {
		return nil, err
	}
	if reading.contexts.Words() == 0 {
		return nil, problem.New("no-features", "sentences",
			"No sentence has a known word beside the target to go by. Add fuller sentences, or check the text's language.",
			"Ninguna frase tiene, junto a la palabra estudiada, otra conocida en la que basarse. Añade frases más completas o revisa el idioma del texto.")
	}
	m, senses := &guidedModel{guidedReading: reading, tops: map[[2]int][][]TopWord{}}, t.senses
	if !t.handPicked {
		if senses, m.faded, err = reading.choose(env, t); err != nil {
			return nil, err
		}
	}
	anchors, err := reading.anchor(env, t, reading.contexts, senses)
	if err == nil {
		err = t.checkAnchors(senses, anchors)
	}
	if err != nil {
		return nil, err
	}
	for _, s := range senses {
		m.clusters = append(m.clusters, t.clusterOf(s))
	}
	m.run, err = guided.Fit(reading.contexts, anchors, t.pinsAmong(senses), t.MaxIterations, env.Progress)
	return m, err
}

// choose gives the senses that the sentences support, with near twins joined, and the keys of the others.
func (r *guidedReading) choose(env *lab.Env, t *task) (chosen []sense, faded []string, err error) {
	anchors, err := r.anchor(env, t, r.judged, t.senses)
	if err != nil {
		return nil, nil, err
	}
	pinned, kept := make([]bool, len(anchors)), make([]bool, len(anchors))
	for _, at := range t.pinsAmong(t.senses) {
		pinned[at] = true
	}
	for _, group := range guided.Choose(r.judged, anchors, pinned) {
		joined := sense{key: t.senses[group[0]].key}
		for _, at := range group {
			joined.synsets, kept[at] = append(joined.synsets, t.senses[at].synsets...), true
		}
		chosen = append(chosen, joined)
	}
	for at, s := range t.senses {
		if !kept[at] {
			faded = append(faded, s.key)
		}
	}
	return chosen, faded, nil
}

// pinsAmong gives, by sentence, the place of the sense that holds it.
func (t *task) pinsAmong(senses []sense) map[int]int {
	pins := map[int]int{}
	for sentence, key := range t.pins {
		if at := slices.IndexFunc(senses, func(s sense) bool { return s.key == key }); at >= 0 {
			pins[sentence] = at
		}
	}
	return pins
}

// guidedAnchors outlast a pin: one entry is for choosing senses, and one for the run.
var guidedAnchors = lab.Memo[[]guided.Anchor]{Keep: 2}

func (r *guidedReading) anchor(env *lab.Env, t *task, contexts *guided.Contexts, senses []sense) ([]guided.Anchor, error) {
	described := make([]vocabulary.Sense, len(senses))
	for at, s := range senses {
		described[at] = vocabulary.Sense{Synsets: s.synsets, Description: s.description}
		if len(s.synsets) == 0 { // a senses file can give a label and nothing else
			described[at].Description = cmp.Or(s.description, s.label)
		}
	}
	return guidedAnchors.Get(env, []any{t.inputs, t.Window, contexts.Len(), described, t.sources}, func() ([]guided.Anchor, error) {
		return r.knowledge.Anchors(contexts, described, t.sources, env.Progress)
	})
}

// checkAnchors refuses senses that could only give a guess.
func (t *task) checkAnchors(senses []sense, anchors []guided.Anchor) error {
	anchored := false
	for at, s := range senses {
		hasWords := len(anchors[at].Profile.Terms) > 0
		if anchored = anchored || hasWords; !hasWords && len(s.synsets) == 0 && s.description != "" {
			return problem.New("unknown-description", "senses",
				"No word of “%s” says what the sense is about. Describe it with a few everyday words, other than the target.",
				"Ninguna palabra de «%s» dice de qué trata el sentido. Descríbelo con unas pocas palabras corrientes, distintas de la palabra estudiada.",
				corpus.Shorten(s.description, 60))
		}
	}
	switch {
	case anchored || len(t.pins) > 0 || len(t.senses) == 1:
		return nil
	case t.sources.Synonyms && t.sources.Glosses:
		return problem.New("no-features", "senses", "The senses have no words to guide the clusters. Describe each in a few words.",
			"Los sentidos no tienen palabras que guíen los grupos. Describe cada uno con unas pocas palabras.")
	}
	return problem.New("no-features", "relations", "The senses have no words to guide the clusters. Switch on synonyms and definitions.",
		"Los sentidos no tienen palabras que guíen los grupos. Activa los sinónimos y las definiciones.")
}
