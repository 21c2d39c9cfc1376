package cluster

import (
	"cmp"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/em"
	"senselab/engine/lab"
	"senselab/engine/pos"
	"senselab/engine/sampling"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

const occurrencesToTag = 200

// finder locates the target in each instance of a sample.
type finder struct {
	*sample
	env        *lab.Env
	item       corpus.Item
	trustMarks bool
	tagger     *pos.Tagger
	found      []occurrence
	buffer     []text.Token
}

func newFinder(env *lab.Env, s *sample, item corpus.Item) *finder {
	f := &finder{sample: s, env: env, item: item}
	// Marks are for another word when the user has typed one that most of them are not.
	agreement := 0
	for _, instance := range sampling.Spread(item.Instances, occurrencesToTag) {
		if l := s.lines[instance]; l.marked.to > l.marked.from {
			agreement--
			if s.corpus.Instances[instance].Word == item.Word || len(f.anyForm.parts) > 0 && f.anyForm.isPart(0, l.words[l.marked.from]) {
				agreement += 2
			}
		}
	}
	f.trustMarks = agreement >= 0
	return f
}

// occurrences gives the mark, or else the forms that a matcher finds. The slice is reused.
func (f *finder) occurrences(instance int, m *matcher) []occurrence {
	if l := &f.lines[instance]; f.trustMarks && l.marked.to > l.marked.from {
		f.found = append(f.found[:0], occurrence{span: l.marked})
	} else {
		f.found = m.find(f.found, l.words)
	}
	return f.found
}

func (f *finder) loadTagger() (err error) {
	f.tagger, err = pos.Load(f.env, f.language)
	return err
}

// chances gives each part of speech's probability for an occurrence in the tokenized buffer.
func (f *finder) chances(o occurrence) (chances [4]float64) {
	for class, chance := range f.tagger.Chances(f.buffer, o.from) {
		chances[class] = float64(chance)
	}
	return chances
}

// proposePOS gives the part of speech that the occurrences most often seem to have, among the word's own.
func (f *finder) proposePOS() (wordnet.POS, error) {
	possible := f.partsOfSpeech()
	if len(possible) <= 1 {
		return cmp.Or(append(possible, f.inputs.SensesPOS, wordnet.Noun)...), nil
	}
	if slices.Contains(possible, f.inputs.SensesPOS) {
		return f.inputs.SensesPOS, nil
	}
	if err := f.loadTagger(); err != nil {
		return "", err
	}
	votes := make([]float64, len(possible))
	for _, instance := range sampling.Spread(f.item.Instances, occurrencesToTag) {
		if found := f.occurrences(instance, f.anyForm); len(found) > 0 {
			f.buffer = text.AppendTokens(f.buffer[:0], f.corpus.Instances[instance].Text)
			chances := f.chances(found[0])
			for i, candidate := range possible {
				votes[i] += chances[slices.Index(wordnet.PartsOfSpeech, candidate)]
			}
		}
	}
	return possible[em.Best(votes)], nil
}

// findAll sorts the instances into the sample's sentences and those left out.
func (f *finder) findAll() error {
	ownForm := newMatcher(f.net, f.lexicon, f.lemma, f.pos)
	// The tagger reads single words, and a file that states the part of speech is believed.
	check := !f.inputs.KeepOtherPOS && f.item.POS != f.pos && len(ownForm.parts) == 1
	if check {
		if err := f.loadTagger(); err != nil {
			return err
		}
		check = slices.ContainsFunc(wordnet.PartsOfSpeech, func(p wordnet.POS) bool { return p != f.pos && f.tagger.Net.Has(f.lemma, p) })
	}
	f.sentences = make([]sentence, 0, len(f.item.Instances))
	for done, instance := range f.item.Instances {
		if err := tick(f.env, done, len(f.item.Instances)); err != nil {
			return err
		}
		s := sentence{instance: instance}
		found := f.occurrences(instance, ownForm)
		if len(found) == 0 {
			found = f.occurrences(instance, f.anyForm)
		}
		if _, markedByUser := f.inputs.Source.Marks[f.corpus.Instances[instance].ID]; len(found) > 0 && check && !markedByUser {
			s.occurrence, s.otherPOS = f.likeliest(instance, found)
		} else if len(found) > 0 {
			s.occurrence = found[0]
		}
		if len(found) == 0 || s.otherPOS != "" {
			f.leftOut = append(f.leftOut, s)
		} else {
			f.sentences = append(f.sentences, s)
		}
	}
	return nil
}

// likeliest gives the first occurrence that seems to have the target's part of speech, else the
// nearest to it, with the other part of speech that it surely has, if any.
func (f *finder) likeliest(instance int, found []occurrence) (best occurrence, other wordnet.POS) {
	f.buffer = text.AppendTokens(f.buffer[:0], f.corpus.Instances[instance].Text)
	own, bestChance := slices.Index(wordnet.PartsOfSpeech, f.pos), -1.0
	for _, o := range found {
		chances := f.chances(o)
		if chances[own] > 0.5 {
			return o, ""
		}
		if chances[own] > bestChance {
			best, bestChance, other = o, chances[own], ""
			top := em.Best(chances[:])
			if seeming := wordnet.PartsOfSpeech[top]; f.isSurely(seeming, chances[top], o.from) {
				other = seeming
			}
		}
	}
	return best, other
}
