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

	portraits     map[entry][]*portrait
	portraitCount int
	hidden        func(document int) bool
}

// NewKnowledge loads the packs that the best method reads.
func NewKnowledge(env *lab.Env, language text.Language) (*Knowledge, error) {
	k := &Knowledge{portraits: map[entry][]*portrait{}}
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
	return k, nil
}

// Hide makes it forget some of SemCor's documents, in WordNet's sense counts too, so that they can
// stand for unseen text.
func (k *Knowledge) Hide(hidden func(document int) bool) {
	k.hidden, k.portraitCount = hidden, 0
	clear(k.portraits)
}

func (k *Knowledge) isHidden(use usage.Use) bool {
	return k.hidden != nil && k.hidden(k.corpus.Document(use))
}

func (k *Knowledge) newVector() []float32 { return make([]float32, k.table.Dims) }
