package cluster

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/problem"
	"senselab/engine/sampling"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// FindTarget says which word the sentences are about, and what WordNet knows of it.
func FindTarget(env *lab.Env, request Request) (Target, error) {
	s, err := loadSample(env, request)
	if err != nil {
		return Target{}, err
	}
	labels, err := loadLabels(env, request.Source, s)
	if err != nil {
		return Target{}, err
	}
	t := Target{
		Word: wordnet.Readable(s.lemma), POS: s.pos, Language: s.language, Words: s.candidates, ManyWords: len(s.items) > 1,
		PartsOfSpeech: s.partsOfSpeech(), Forms: s.forms(), Sentences: len(s.sentences), Labels: labels.names, Labelled: labels.count,
	}
	for _, own := range s.net.Senses(s.lemma, s.pos) {
		t.Senses = append(t.Senses, s.describeSynset(own.Synset))
	}
	for _, id := range namedSynsets(request) {
		if synset, found := s.net.Find(id); found && !slices.ContainsFunc(t.Senses, func(known Synset) bool { return known.ID == s.net.ID(synset) }) {
			t.Senses = append(t.Senses, s.describeSynset(synset))
		}
	}
	for _, left := range s.leftOut {
		if left.otherPOS != "" {
			t.OtherPOS++
		}
	}
	t.WithoutTarget = len(s.leftOut) - t.OtherPOS
	if hasOwnSenses := request.Senses != nil && len(*request.Senses) > 0; !hasOwnSenses && !s.net.Has(s.lemma, s.pos) {
		t.Notices = append(t.Notices, *s.unknownWord())
	}
	if seeming := seemingLanguage(env, request.Source, s.corpus); seeming != "" && seeming != s.language {
		t.Notices = append(t.Notices, *otherLanguage(seeming))
	}
	return t, nil
}

func (s *sample) forms() []string {
	counts := map[string]int{}
	for _, sentence := range sampling.Spread(s.sentences, 4*linesToGuessFrom) {
		var words []string
		for _, id := range s.lines[sentence.instance].words[sentence.from:sentence.to] {
			words = append(words, s.lexicon.words[id].lower)
		}
		counts[strings.ReplaceAll(strings.Join(words, " "), " - ", "-")]++
	}
	return commonestFirst(counts)
}

func commonestFirst(counts map[string]int) []string {
	keys := slices.Collect(maps.Keys(counts))
	sort.Slice(keys, func(a, b int) bool { return cmp.Or(counts[keys[b]]-counts[keys[a]], cmp.Compare(keys[a], keys[b])) < 0 })
	return keys
}

var seemingLanguages = lab.Memo[text.Language]{Keep: 2}

// seemingLanguage is the language that a source surely looks like, or "".
func seemingLanguage(env *lab.Env, source reading.Source, c *corpus.Corpus) text.Language {
	language, _ := seemingLanguages.Get(env, []any{source.File, source.Options}, func() (text.Language, error) {
		var excerpt []string
		for _, instance := range sampling.Spread(c.Instances, 40) {
			excerpt = append(excerpt, corpus.Shorten(instance.Text, 300))
		}
		if seeming, sure := text.Guess(strings.Join(excerpt, "\n")); sure {
			return seeming, nil
		}
		return "", nil
	})
	return language
}

func otherLanguage(seeming text.Language) *problem.Problem {
	notice := problem.New("other-language", "language", "These sentences look like Spanish.", "Estas frases parecen estar en español.")
	if seeming == text.English {
		notice.Message = problem.Say("These sentences look like English.", "Estas frases parecen estar en inglés.")
	}
	notice.Choices = []string{string(seeming)}
	return notice
}

// ListLeftOut gives a page of the sentences that take no part, each with the reason.
func ListLeftOut(env *lab.Env, request LeftOutRequest) (LeftOut, error) {
	s, err := loadSample(env, request.Run)
	if err != nil {
		return LeftOut{}, err
	}
	list := LeftOut{Total: len(s.leftOut)}
	for _, left := range sampling.Page(s.leftOut, request.From, request.Count) {
		list.Rows = append(list.Rows, LeftOutRow{s.corpus.Instances[left.instance].ID, s.pieces(left, nil), left.otherPOS, s.reason(left)})
	}
	return list, nil
}

func (s *sample) reason(left sentence) problem.Message {
	word := wordnet.Readable(s.lemma)
	switch left.otherPOS {
	case wordnet.Noun:
		return problem.Say("“%s” is a noun here", "«%s» es aquí un sustantivo", word)
	case wordnet.Verb:
		return problem.Say("“%s” is a verb here", "«%s» es aquí un verbo", word)
	case wordnet.Adjective:
		return problem.Say("“%s” is an adjective here", "«%s» es aquí un adjetivo", word)
	case wordnet.Adverb:
		return problem.Say("“%s” is an adverb here", "«%s» es aquí un adverbio", word)
	}
	return problem.Say("“%s” does not occur", "«%s» no aparece", word)
}
