package cluster

import (
	"senselab/engine/guided"
	"senselab/engine/lab"
	"senselab/engine/vectors"
)

// guidedReading is a sample as the guided method reads it.
type guidedReading struct {
	*sample
	knowledge *guided.Knowledge
	// words gives each word of the lexicon its vector, and stemOf gives a vector's word its stem.
	words  []vectors.Word
	stemOf map[vectors.Word]int32
	// judged is the part of contexts that senses are chosen by.
	contexts, judged *guided.Contexts
	buffer           []vectors.Word
}

var guidedReadings = lab.Memo[*guidedReading]{Keep: 1}

func loadGuidedReading(env *lab.Env, t *task) (*guidedReading, error) {
	return guidedReadings.Get(env, []any{t.inputs, t.Window}, func() (*guidedReading, error) {
		knowledge, err := guided.Load(env, t.language)
		if err != nil {
			return nil, err
		}
		r := &guidedReading{sample: t.sample, knowledge: knowledge, stemOf: make(map[vectors.Word]int32, len(t.lexicon.words))}
		for _, w := range t.lexicon.words {
			word := knowledge.Word(w.lower)
			r.words, r.stemOf[word] = append(r.words, word), w.stem
		}
		n := len(t.sentences)
		r.contexts, err = knowledge.Contexts(t.lemma, t.Window, n, r.sentence, env.Progress)
		if r.judged = r.contexts; err == nil && n > guided.MostJudged {
			some := func(i int) guided.Sentence { return r.sentence(i * n / guided.MostJudged) }
			r.judged, err = knowledge.Contexts(t.lemma, t.Window, guided.MostJudged, some, env.Progress)
		}
		return r, err
	})
}

// sentence lasts until the next call.
func (r *guidedReading) sentence(i int) guided.Sentence {
	r.buffer = r.buffer[:0]
	for _, id := range r.wordsOf(i) {
		r.buffer = append(r.buffer, r.words[id])
	}
	return guided.Sentence{Words: r.buffer, From: r.sentences[i].from, To: r.sentences[i].to}
}
