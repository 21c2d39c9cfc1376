package allwords

import (
	"senselab/engine/lab"
	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// Knowledge measures how well each sense of a word fits its context. It works in English:
// another language's words are translated through the synsets that the two share.
type Knowledge struct {
	net, english *wordnet.Net
	table        *vectors.Table
	corpus       *usage.Corpus
	maker        *profile.Maker
	reader       *reader
	likeness     *likeness
	translator   translator

	// nativeMaker works in the text's own language. It is nil for English.
	nativeMaker *profile.Maker

	portraits recent[entry, *portrait]
	// measured holds the signals that depend only on a word's sentence, so that typing redoes one sentence.
	measured recent[occurrence, Signals]
	hidden   func(document int) bool
}

// These bound memory: a portrait takes about 3 kB, and a sense's signals 320 bytes.
const (
	mostPortraits = 30_000
	mostMeasured  = 10_000
)

// NewKnowledge loads the packs that the best method reads.
func NewKnowledge(env *lab.Env, language text.Language) (*Knowledge, error) {
	k := &Knowledge{}
	k.Hide(nil)
	var err error
	if k.net, err = lab.WordNet(env, language); err != nil {
		return nil, err
	}
	if k.english, err = lab.WordNet(env, text.English); err != nil {
		return nil, err
	}
	if k.table, err = vectors.Load(env, text.English); err != nil {
		return nil, err
	}
	if k.corpus, err = usage.Load(env); err != nil {
		return nil, err
	}
	k.maker, k.reader, k.likeness = profile.NewMaker(k.english, k.table), newReader(k.table, k.corpus), newLikeness(k.table)
	k.translator = newTranslator(k.net)
	if k.net != k.english {
		native, err := vectors.Load(env, language)
		if err != nil {
			return nil, err
		}
		k.nativeMaker = profile.NewMaker(k.net, native)
	}
	return k, nil
}

// Hide makes it forget some of SemCor's documents, in WordNet's sense counts too, so that they can
// stand for unseen text.
func (k *Knowledge) Hide(hidden func(document int) bool) {
	k.hidden = hidden
	k.portraits, k.measured = recent[entry, *portrait]{limit: mostPortraits}, recent[occurrence, Signals]{limit: mostMeasured}
}

func (k *Knowledge) isHidden(use usage.Use) bool {
	return k.hidden != nil && k.hidden(k.corpus.Document(use))
}

func (k *Knowledge) newVector() []float32 { return make([]float32, k.table.Dims) }
