package classifier

import (
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/features"
	"senselab/engine/marks"
	"senselab/engine/maxent"
	"senselab/engine/multiword"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Sentence is an instance with its tokens. The target is Tokens[From:To].
type Sentence struct {
	*corpus.Instance
	Tokens   []text.Token
	From, To int
}

// Sample is all that the method needs of one sentence.
type Sample struct {
	Labels  []string
	example maxent.Example
	phrases []phrase
	// hasParticle is true when the file marks the target as the head of a phrasal verb.
	hasParticle bool
	marks       marks.Result
}

// phrase is a multiword of WordNet that could cover the target.
type phrase struct {
	lemma string
	pos   wordnet.POS
	// likely is false for words that more often come together by chance.
	likely bool
}

// packedAfter is the number of sentences beyond which their summed vectors are kept as bytes.
const packedAfter = 10_000

// TrainingSample reads a sentence that models will be trained on.
func (l *Learner) TrainingSample(s Sentence) *Sample {
	if l.usage != nil && l.Settings.Method == Best {
		l.trained[fingerprint(s)] = true
	}
	return l.sample(s, true)
}

// Sample reads a sentence to classify. It keeps only the features that training samples have had.
func (l *Learner) Sample(s Sentence) *Sample { return l.sample(s, false) }

func (l *Learner) sample(s Sentence, addsFeatures bool) *Sample {
	c, sample := &l.context, &Sample{Labels: s.Labels}
	c.Read(l.Tagger, s.Instance, s.Tokens, s.From, s.To)
	method := l.Settings.Method
	if l.Settings.uses(features.Multiwords) && (method == Best || method == Alicante && l.Net.Language == text.English) {
		sample.phrases, sample.hasParticle = l.findPhrases(), len(c.Particles) > 0
	}
	if l.Word.POS == wordnet.Noun && (method == Alicante || method == Best && l.Settings.uses(features.Knowledge)) {
		sample.marks = l.marks.ResolveAmong(l.Word.Lemma, l.inventory(), l.neighbours(), marks.Options{Off: l.Settings.RulesOff})
	}
	switch {
	case method == Best:
		l.found = l.extractor.Append(l.found[:0], c, l.Word.POS)
		if l.parts = l.parts[:0]; l.Settings.uses(features.Vectors) {
			sample.example.Blocks, l.parts = l.extractor.Blocks(l.parts, c, addsFeatures && l.samples >= packedAfter)
		}
	case l.Settings.LearnsFromLabels(l.Word.POS):
		l.found = features.AppendPaper(l.found[:0], c)
	default:
		return sample
	}
	l.number(&sample.example, addsFeatures)
	return sample
}

// number puts the features found into an example, and leaves in l.found those that it took.
func (l *Learner) number(x *maxent.Example, addsFeatures bool) {
	l.samples++
	x.Features, x.Values = make([]int32, 0, len(l.found)), make([]float32, 0, len(l.found))
	for at := range l.found {
		f := &l.found[at]
		if len(l.Settings.Off) > 0 && !l.Settings.uses(f.Template.Group()) {
			continue
		}
		var number int32
		if !addsFeatures {
			number = l.index.Find(f.Key)
		} else if number = l.index.Add(f.Key); int(number) == len(l.isNoun) {
			l.isNoun, l.lastSample = append(l.isNoun, f.Template.IsNoun()), append(l.lastSample, 0)
		}
		if number >= 0 && l.lastSample[number] != l.samples {
			l.lastSample[number], l.found[len(x.Features)] = l.samples, *f
			x.Features, x.Values = append(x.Features, number), append(x.Values, f.Value)
		}
	}
	l.found = l.found[:len(x.Features)]
}

// findPhrases lists the multiwords around the target, longest first.
func (l *Learner) findPhrases() (phrases []phrase) {
	c := &l.context
	c.Phrases = slices.DeleteFunc(multiword.At(l.Net, c.Words, c.From), func(m multiword.Match) bool {
		return m.Lemma == l.Word.Lemma
	})
	if len(c.Particles) > 0 {
		marked := multiword.Match{Lemma: l.Word.Lemma, POS: l.Word.POS}
		for _, at := range c.Particles {
			marked.Lemma += "_" + c.Words[at].Lower
		}
		if l.Net.Has(marked.Lemma, marked.POS) {
			c.Phrases = []multiword.Match{marked}
			return []phrase{{marked.Lemma, marked.POS, true}}
		}
	}
	if len(c.Phrases) == 0 {
		return nil
	}
	likely := multiword.Find(l.Net, c.Words)
	for _, m := range c.Phrases {
		phrases = append(phrases, phrase{m.Lemma, m.POS, slices.Contains(likely, m)})
	}
	return phrases
}

// neighbours gives the context of Specification Marks in the sentence last read.
func (l *Learner) neighbours() marks.Context {
	return marks.ContextOf(l.Net.Language, l.context.Words, l.context.From)
}

// fingerprint is the same for two copies of a sentence, however they are punctuated.
func fingerprint(s Sentence) (sum uint64) {
	const reach = 3
	for _, step := range [2]int{-1, 1} {
		for at, words := s.From+step, 0; at >= 0 && at < len(s.Tokens) && words < reach; at += step {
			if lower := s.Tokens[at].Lower; s.Tokens[at].IsWord() {
				sum, words = (sum+uint64(len(lower))<<16+uint64(lower[0])<<8+uint64(lower[len(lower)-1]))*0x9e3779b97f4a7c15, words+1
			}
		}
	}
	return sum
}
