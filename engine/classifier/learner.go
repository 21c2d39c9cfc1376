// Package classifier learns the senses of one word from labelled sentences, by three methods: the
// maximum-entropy model of Montoyo and Suárez (2001), their hybrid system, and a regularised model
// that also draws on word vectors, WordNet and SemCor.
package classifier

import (
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/features"
	"senselab/engine/lab"
	"senselab/engine/marks"
	"senselab/engine/pos"
	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// Method names a way of classifying.
type Method string

// The methods.
const (
	Best     Method = "best"
	Alicante Method = "alicante"
	Maxent   Method = "maxent"
)

// Methods lists them, the default first.
var Methods = []Method{Best, Alicante, Maxent}

// Settings are all that a user can choose about a method.
type Settings struct {
	Method Method `json:"method"`
	// Off lists the groups of features to do without, and RulesOff the rules of Specification Marks.
	Off      []features.Group `json:"off"`
	RulesOff []marks.Rule     `json:"rulesOff"`
	// NounShare is the paper's K: the percentage of a sense's examples that a noun must be in.
	NounShare float64 `json:"nounShare"`
	// Iterations is the cap of GIS.
	Iterations int `json:"iterations"`
}

func (s Settings) uses(group features.Group) bool { return !slices.Contains(s.Off, group) }

// LearnsFromLabels is false for the nouns of the hybrid, which go to Specification Marks.
func (s Settings) LearnsFromLabels(pos wordnet.POS) bool {
	return s.Method != Alicante || pos != wordnet.Noun
}

// Word is what is known of a target before any training.
type Word struct {
	// Lemma is spelled as in WordNet, if WordNet has it.
	Lemma string      `json:"lemma"`
	POS   wordnet.POS `json:"pos"`
	// Senses are the task's own labels with their synsets, if the user gave any.
	Senses []corpus.Sense `json:"senses"`
	// OwnLabels is true when the task's labels are not WordNet's sense keys or synset ids.
	OwnLabels bool `json:"ownLabels"`
}

// Kit holds the data and caches of one language, which all words share.
type Kit struct {
	Tagger *pos.Tagger
	Net    *wordnet.Net
	marks  *marks.Resolver
	// The rest is loaded only for Best, and usage only in English.
	extractor *features.Extractor
	profiles  *profile.Maker
	usage     *usage.Corpus

	// These are about the sentence last read.
	context features.Context
	found   []features.Feature
	parts   []features.Part

	// buffers are for reading packed blocks.
	buffers summed
}

var kits = lab.Memo[*Kit]{Keep: 2}

// LoadKit gives the kit of a language, with what the method needs.
func LoadKit(env *lab.Env, language text.Language, method Method) (*Kit, error) {
	tagger, err := pos.Load(env, language)
	if err != nil {
		return nil, err
	}
	kit, err := kits.Get(env, language, func() (*Kit, error) {
		return &Kit{Tagger: tagger, Net: tagger.Net, marks: marks.New(tagger.Net)}, nil
	})
	if err != nil || method != Best || kit.extractor != nil {
		return kit, err
	}
	table, err := vectors.Load(env, language)
	if err == nil && language == text.English {
		kit.usage, err = usage.Load(env)
	}
	if err != nil {
		return nil, err
	}
	kit.extractor, kit.profiles = features.NewExtractor(kit.Net, table), profile.NewMaker(kit.Net, table)
	return kit, nil
}

// Learner turns the sentences of one word into samples, and samples into models.
type Learner struct {
	*Kit
	Word     Word
	Settings Settings

	index features.Index
	// isNoun and lastSample go with the index. A feature counts once in a sample.
	isNoun     []bool
	lastSample []int32
	samples    int32

	senses  map[string]*sense
	synsets []wordnet.Synset
	// trained holds the fingerprints of the user's sentences, so that SemCor cannot give them away.
	trained map[uint64]bool
}

// NewLearner returns a Learner that has seen no sentence.
func NewLearner(kit *Kit, word Word, settings Settings) *Learner {
	return &Learner{Kit: kit, Word: word, Settings: settings, senses: map[string]*sense{}, trained: map[uint64]bool{}}
}
