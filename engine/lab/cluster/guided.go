package cluster

import (
	"cmp"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/em"
	"senselab/engine/guided"
	"senselab/engine/lab"
	"senselab/engine/problem"
	"senselab/engine/vectors"
	"senselab/engine/vocabulary"
)

func init() { methods[Guided] = runGuided }

// guidedReading is a sample as the guided method reads it.
type guidedReading struct {
	*sample
	knowledge *guided.Knowledge
	// words gives each word of the lexicon its vector, and stemOf gives a vector's word its stem.
	words    []vectors.Word
	stemOf   map[vectors.Word]int32
	contexts *guided.Contexts
	buffer   []vectors.Word
}

// A pin changes neither of these, and a switch only the second.
var (
	guidedReadings = lab.Memo[*guidedReading]{Keep: 1}
	guidedAnchors  = lab.Memo[[]guided.Anchor]{Keep: 2}
)

func runGuided(env *lab.Env, t *task) (model, error) {
	if t.handPicked && len(t.senses) > em.MaxK {
		return nil, problem.New("out-of-range", "senses", "Tick at most %d senses.", "Marca como mucho %d sentidos.", em.MaxK)
	}
	reading, err := guidedReadings.Get(env, []any{t.inputs, t.Window}, func() (*guidedReading, error) { return readForGuided(env, t) })
	if err != nil {
		return nil, err
	}
	anchors, err := guidedAnchors.Get(env, []any{t.inputs, t.Window, t.request.Senses, t.sources}, func() ([]guided.Anchor, error) {
		return reading.anchor(env, t)
	})
	if err != nil {
		return nil, err
	}
	m := &guidedModel{guidedReading: reading}
	pins, chosen := t.pinnedSenses(), []int(nil)
	if !t.handPicked {
		chosen = guided.Choose(reading.contexts, anchors, pins)
	}
	var kept []guided.Anchor
	clusterOf := make([]int, len(anchors))
	for at, s := range t.senses {
		if t.handPicked || slices.Contains(chosen, at) {
			clusterOf[at] = len(kept)
			kept, m.clusters = append(kept, anchors[at]), append(m.clusters, t.clusterOf(s))
		} else {
			m.faded = append(m.faded, s.key)
		}
	}
	for sentence, at := range pins {
		pins[sentence] = clusterOf[at]
	}
	m.run, err = guided.Fit(reading.contexts, kept, pins, t.MaxIterations, env.Progress)
	return m, err
}

// pinnedSenses gives, by sentence, the place of the sense that holds it.
func (t *task) pinnedSenses() map[int]int {
	pins := map[int]int{}
	for sentence, key := range t.pins {
		if at := slices.IndexFunc(t.senses, func(s sense) bool { return s.key == key }); at >= 0 {
			pins[sentence] = at
		}
	}
	return pins
}

func readForGuided(env *lab.Env, t *task) (*guidedReading, error) {
	knowledge, err := guided.Load(env, t.language)
	if err != nil {
		return nil, err
	}
	r := &guidedReading{sample: t.sample, knowledge: knowledge, stemOf: make(map[vectors.Word]int32, len(t.lexicon.words))}
	for _, w := range t.lexicon.words {
		word := knowledge.Word(w.lower)
		r.words, r.stemOf[word] = append(r.words, word), w.stem
	}
	r.contexts, err = knowledge.Contexts(t.lemma, t.Window, len(t.sentences), r.sentence, env.Progress)
	return r, err
}

// sentence lasts until the next call.
func (r *guidedReading) sentence(i int) guided.Sentence {
	r.buffer = r.buffer[:0]
	for _, id := range r.wordsOf(i) {
		r.buffer = append(r.buffer, r.words[id])
	}
	return guided.Sentence{Words: r.buffer, From: r.sentences[i].from, To: r.sentences[i].to}
}

func (r *guidedReading) anchor(env *lab.Env, t *task) ([]guided.Anchor, error) {
	senses := make([]vocabulary.Sense, len(t.senses))
	for at, s := range t.senses {
		senses[at] = vocabulary.Sense{Synsets: s.synsets, Description: s.description}
		if len(s.synsets) == 0 { // a senses file can give a label and nothing else
			senses[at].Description = cmp.Or(s.description, s.label)
		}
	}
	anchors, err := r.knowledge.Anchors(r.contexts, senses, t.sources, env.Progress)
	if err != nil {
		return nil, err
	}
	anchored := false
	for at, s := range t.senses {
		hasWords := len(anchors[at].Profile.Terms) > 0
		if anchored = anchored || hasWords; !hasWords && len(s.synsets) == 0 && s.description != "" {
			return nil, problem.New("unknown-description", "senses",
				"No word of “%s” says what the sense is about. Describe it with a few everyday words, other than the target.",
				"Ninguna palabra de «%s» dice de qué trata el sentido. Descríbelo con unas pocas palabras corrientes, distintas de la palabra estudiada.",
				corpus.Shorten(s.description, 60))
		}
	}
	switch {
	case anchored || len(t.pins) > 0 || len(t.senses) == 1:
		return anchors, nil
	case t.sources.Synonyms && t.sources.Glosses:
		return nil, problem.New("no-features", "senses", "The senses have no words to guide the clusters. Describe each in a few words.",
			"Los sentidos no tienen palabras que guíen los grupos. Describe cada uno con unas pocas palabras.")
	}
	return nil, problem.New("no-features", "relations", "The senses have no words to guide the clusters. Switch on synonyms and definitions.",
		"Los sentidos no tienen palabras que guíen los grupos. Activa los sinónimos y las definiciones.")
}
