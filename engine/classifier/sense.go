package classifier

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/profile"
	"senselab/engine/usage"
	"senselab/engine/vocabulary"
	"senselab/engine/wordnet"
)

// sense is a label with what WordNet knows of it.
type sense struct {
	label   string
	synsets []wordnet.Synset
	// lemma is the word's own, or the multiword that a sense key names.
	lemma    string
	isPhrase bool
	// uses counts the sense in WordNet's tagged texts.
	uses int
	// These are made when they are first needed.
	profile  *profile.Profile
	borrowed []*Sample
	// lendable are the known uses that have not been borrowed yet.
	lendable []usage.Use
}

// sense finds a label's synsets: those that the user gave, or the one that the label itself names.
func (l *Learner) sense(label string) *sense {
	if s := l.senses[label]; s != nil {
		return s
	}
	s := &sense{label: label, lemma: l.Word.Lemma}
	if at := slices.IndexFunc(l.Word.Senses, func(given corpus.Sense) bool { return given.Label == label }); at >= 0 {
		for _, id := range l.Word.Senses[at].Synsets {
			if synset, found := l.Net.Find(id); found {
				s.synsets = append(s.synsets, synset)
			}
		}
	} else if corpus.SensePOS(label) != "" {
		find := l.Net.Find
		if lemma, _, isKey := strings.Cut(label, "%"); isKey {
			find, s.lemma, s.isPhrase = l.Net.FindKey, lemma, lemma != l.Word.Lemma && strings.ContainsAny(lemma, "_-")
		}
		if synset, found := find(label); found {
			s.synsets = []wordnet.Synset{synset}
		}
	}
	for _, synset := range s.synsets {
		own, _ := l.Net.SenseOf(s.lemma, synset)
		s.uses += own.Count
	}
	l.senses[label] = s
	return s
}

// Gloss gives WordNet's definition of a label's first synset, or "".
func (l *Learner) Gloss(label string) string {
	if synsets := l.sense(label).synsets; len(synsets) > 0 {
		return l.Net.Definition(synsets[0])
	}
	return ""
}

// profileOf describes a sense by its synsets. Unless the user gave those, a label such as "phone" helps.
func (l *Learner) profileOf(s *sense) *profile.Profile {
	if s.profile == nil {
		name := ""
		if (len(l.Word.Senses) == 0 || len(s.synsets) == 0) && corpus.SensePOS(s.label) == "" && len(s.label) > 2 {
			name = strings.Trim(s.label, "0123456789")
		}
		sources := vocabulary.Sources{Synonyms: true, Glosses: true, Examples: true, Relations: profile.DefaultRelations}
		s.profile = new(l.profiles.Mixed(l.Word.Lemma, s.synsets, sources, name))
	}
	return s.profile
}

// inventory gives the synsets that an answer from WordNet may be, commonest first: those behind
// the task's labels, or else all of the word's.
func (l *Learner) inventory() []wordnet.Synset {
	if l.synsets != nil {
		return l.synsets
	}
	for _, given := range l.Word.Senses {
		for _, synset := range l.sense(given.Label).synsets {
			if l.Net.POS(synset) == l.Word.POS && !slices.Contains(l.synsets, synset) {
				l.synsets = append(l.synsets, synset)
			}
		}
	}
	sort.SliceStable(l.synsets, func(a, b int) bool { return l.rank(l.synsets[a]) < l.rank(l.synsets[b]) })
	if l.synsets == nil {
		for _, own := range l.Net.Senses(l.Word.Lemma, l.Word.POS) {
			l.synsets = append(l.synsets, own.Synset)
		}
	}
	return l.synsets
}

// rank is a synset's sense number, and comes last for a synset that the word is not in.
func (l *Learner) rank(synset wordnet.Synset) int {
	own, _ := l.Net.SenseOf(l.Word.Lemma, synset)
	return cmp.Or(own.Number, 1000)
}

// labelOf turns an answer from WordNet into the task's label. Failing that, it gives the sense key.
func (l *Learner) labelOf(lemma string, synset wordnet.Synset) (label string, isTasks bool) {
	for _, given := range l.Word.Senses {
		if slices.Contains(l.sense(given.Label).synsets, synset) {
			return given.Label, true
		}
	}
	return l.Net.SenseKey(lemma, synset), !l.Word.OwnLabels
}
