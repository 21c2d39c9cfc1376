package cluster

import (
	"cmp"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/problem"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// sample is the sentences of one target word.
type sample struct {
	*document
	inputs   sampleInputs
	net      *wordnet.Net
	language text.Language
	lemma    string
	pos      wordnet.POS
	// anyForm matches the word in every part of speech.
	anyForm *matcher
	// candidates are the file's words, or the likely targets.
	candidates []Candidate
	sentences  []sentence
	leftOut    []sentence
}

// sentence is an instance with its target.
type sentence struct {
	instance int
	occurrence
	// otherPOS is set on a sentence that was left out for its part of speech.
	otherPOS wordnet.POS
}

func (s *sample) instanceOf(i int) *corpus.Instance {
	return &s.corpus.Instances[s.sentences[i].instance]
}

// wordsOf gives a sentence's tokens as indexes into the lexicon.
func (s *sample) wordsOf(i int) []int32 { return s.lines[s.sentences[i].instance].words }

// tokens tokenizes a sentence again, into a buffer that the caller reuses.
func (s *sample) tokens(buffer []text.Token, i int) []text.Token {
	return text.AppendTokens(buffer[:0], s.instanceOf(i).Text)
}

// sampleInputs is all that a sample depends on.
type sampleInputs struct {
	Source       reading.Source
	Language     text.Language
	Word         string
	POS          wordnet.POS
	KeepOtherPOS bool
	// SensesPOS is the part of speech of the senses ticked by hand.
	SensesPOS wordnet.POS
	Core      bool
	// First and Count tell apart the words of one file, once one is chosen.
	First, Count int
}

// Requests that word it differently share one search, if they come to the same lemma and part of speech.
var (
	samples  = lab.Memo[*sample]{Keep: 2}
	searches = lab.Memo[*sample]{Keep: 2}
)

func loadSample(env *lab.Env, request Request) (*sample, error) {
	in := sampleInputs{
		Source: unlabelled(request.Source), Word: wordnet.Lemma(request.Word), POS: request.POS,
		KeepOtherPOS: request.KeepOtherPOS, SensesPOS: sensesPOS(request),
	}
	if err := checkNames(request); err != nil {
		return nil, err
	}
	c, err := reading.Load(env, in.Source)
	if err != nil {
		return nil, err
	}
	in.Language = cmp.Or(request.Language, c.Language, seemingLanguage(env, in.Source, c), text.English)
	net, err := lab.CoreWordNet(env)
	if in.Core = err == nil && in.Language == text.English && coreSuffices(net, request); !in.Core {
		if net, err = lab.WordNet(env, in.Language); err != nil {
			return nil, err
		}
	}
	return samples.Get(env, in, func() (*sample, error) { return newSample(env, net, in) })
}

// coreSuffices reports whether the paper's own setting is asked for, which needs no download.
func coreSuffices(core *wordnet.Net, request Request) bool {
	if request.Method != Paper || request.POS != wordnet.Adjective || !core.Has(wordnet.Lemma(request.Word), request.POS) {
		return false
	}
	return !slices.ContainsFunc(namedSynsets(request), func(id string) bool { return corpus.SensePOS(id) != wordnet.Adjective })
}

func newSample(env *lab.Env, net *wordnet.Net, in sampleInputs) (*sample, error) {
	d, err := loadDocument(env, in.Source, in.Language)
	if err != nil {
		return nil, err
	}
	s := &sample{document: d, inputs: in, net: net, language: in.Language}
	item, err := s.chooseItem(in)
	if err != nil {
		return nil, err
	}
	s.pos = cmp.Or(in.POS, item.POS)
	if s.lemma = lemmaOf(net, item.Word, s.pos); !net.Has(s.lemma, s.pos) {
		s.lemma = lemmaOf(net, item.Word, "")
	}
	s.anyForm = newMatcher(net, d.lexicon, s.lemma, "")
	f := newFinder(env, s, item)
	if s.pos == "" {
		if s.pos, err = f.proposePOS(); err != nil {
			return nil, err
		}
	}
	s.inputs.Word, s.inputs.POS, s.inputs.SensesPOS = s.lemma, s.pos, ""
	s.inputs.First, s.inputs.Count = item.Instances[0], len(item.Instances)
	return searches.Get(env, s.inputs, func() (*sample, error) { return s, f.findAll() })
}

// chooseItem picks the word and the instances to look for it in.
func (s *sample) chooseItem(in sampleInputs) (corpus.Item, error) {
	var named []corpus.Item
	typed := text.Fold(in.Word)
	isTyped := func(item corpus.Item) bool { return text.Fold(wordnet.Lemma(item.Word)) == typed }
	if !slices.ContainsFunc(s.items, isTyped) {
		typed = text.Fold(lemmaOf(s.net, in.Word, in.POS))
	}
	for _, item := range s.items {
		if item.Word != "" {
			s.candidates = append(s.candidates, Candidate{wordnet.Readable(item.Word), item.POS, len(item.Instances)})
			if in.Word == "" || isTyped(item) {
				named = append(named, item)
			}
		}
	}
	if len(named) > 0 {
		return named[max(0, slices.IndexFunc(named, func(item corpus.Item) bool { return item.POS == in.POS }))], nil
	}
	if len(s.candidates) == 0 {
		if s.proposals[s.net] == nil {
			s.proposals[s.net] = proposeWords(s.net, s.document)
		}
		s.candidates = s.proposals[s.net]
	}
	if in.Word == "" && len(s.candidates) == 0 {
		return corpus.Item{}, problem.New("no-word", "sentences", "The text has no words. Paste some sentences that share a word.",
			"El texto no tiene palabras. Pega algunas frases que compartan una palabra.")
	}
	item := corpus.Item{Word: in.Word, Instances: make([]int, len(s.lines))}
	if in.Word == "" {
		item.Word = s.candidates[0].Word
	}
	for i := range item.Instances {
		item.Instances[i] = i
	}
	return item, nil
}

func (s *sample) partsOfSpeech() []wordnet.POS {
	return slices.DeleteFunc(slices.Clone(wordnet.PartsOfSpeech), func(pos wordnet.POS) bool { return !s.net.Has(s.lemma, pos) })
}
