package main

import (
	"cmp"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Within a stage builders run in order of name, so this one follows "wordnet".
func init() { builders["wordnet-es"] = builder{stage: 0, build: buildSpanishWordNet} }

// The sources that put a word in a synset.
const (
	inMCR = 1 << iota
	inWiktionary
	// asPronominal marks a sense that "quejar" takes from "quejarse".
	asPronominal
)

// spanishWords holds, for each lemma and synset, the sources that join them.
type spanishWords struct {
	net      *wordnet.Net
	sources  map[string]map[wordnet.Synset]int
	spelling map[string]string // of a lemma, with its capitals
}

func buildSpanishWordNet() error {
	net, err := lab.WordNet(freshEnv(), text.English)
	if err != nil {
		return err
	}
	words := spanishWords{net, map[string]map[wordnet.Synset]int{}, map[string]string{}}
	if err := words.read(corpusPath("omw-1.4", "mcr", "wn-data-spa.tab"), "lemma", inMCR); err != nil {
		return err
	}
	// This file also holds Albanian rows.
	if err := words.read(corpusPath("extended_omw", "wikt", "wn-wikt-spa.tab"), "spa:lemma", inWiktionary); err != nil {
		return err
	}
	words.tidy()
	var w pack.Writer
	members, lexicon := words.lexicon()
	net.WriteSpanish(&w, members, lexicon)
	return savePack("wordnet-es", &w)
}

func (s *spanishWords) read(path, kind string, source int) error {
	data, err := os.ReadFile(path)
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		synset, found := s.net.Find(cells[0])
		if !found || len(cells) != 3 || cells[1] != kind {
			continue
		}
		for word := range strings.SplitSeq(strings.ReplaceAll(cells[2], "(se)", ""), ", ") {
			if word = strings.Join(strings.Fields(text.Normalize(word)), "_"); word != "" && !strings.ContainsFunc(word, isStrayMark) {
				lemma := strings.ToLower(word)
				s.add(lemma, synset, source)
				if s.spelling[lemma] != lemma {
					s.spelling[lemma] = word
				}
			}
		}
	}
	return err
}

func isStrayMark(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Digit) && !strings.ContainsRune("_-.'", r)
}

func (s *spanishWords) add(lemma string, synset wordnet.Synset, source int) {
	if s.sources[lemma] == nil {
		s.sources[lemma] = map[wordnet.Synset]int{}
	}
	s.sources[lemma][synset] |= source
}

func (s *spanishWords) has(lemma string, pos wordnet.POS) bool {
	for synset := range s.sources[lemma] {
		if s.net.POS(synset) == pos {
			return true
		}
	}
	return false
}

// tidy files feminine adjectives under the masculine and misspellings under the accented word, and
// lends the senses of pronominal verbs to the plain verb, which is what a tagger finds.
func (s *spanishWords) tidy() {
	for _, lemma := range slices.Sorted(maps.Keys(s.sources)) {
		for synset, source := range s.sources[lemma] {
			pos := s.net.POS(synset)
			if plain := text.Fold(lemma); plain != lemma {
				delete(s.sources[plain], synset)
			}
			if stem, found := strings.CutSuffix(lemma, "a"); found && pos == wordnet.Adjective && s.has(stem+"o", pos) {
				s.add(stem+"o", synset, source)
				delete(s.sources[lemma], synset)
			}
			if stem, found := strings.CutSuffix(lemma, "rse"); found && pos == wordnet.Verb && !strings.Contains(lemma, "_") {
				s.add(stem+"r", synset, asPronominal)
			}
		}
	}
}

// weight guesses how often a lemma has a sense, for want of Spanish counts: the English uses of the
// synset, shared among its Spanish words, and raised where both sources agree.
func (s *spanishWords) weight(lemma string, synset wordnet.Synset, synonyms int) float64 {
	uses := 0.5
	for _, word := range s.net.Words(synset) {
		sense, _ := s.net.SenseOf(strings.ToLower(word), synset)
		uses += float64(sense.Count)
	}
	trust := [...]float64{0.2, 0.5, 0.5, 2}[s.sources[lemma][synset]&^asPronominal]
	return uses * trust / float64(max(synonyms, 1))
}

func (s *spanishWords) lexicon() ([]string, wordnet.LexiconSource) {
	lemmas := slices.Sorted(maps.Keys(s.sources))
	synonyms := make([][]string, s.net.Len())
	// A synset's first words should be its best known: those in both sources, then the MCR's.
	for _, wanted := range []int{inMCR | inWiktionary, inMCR, inWiktionary} {
		for _, lemma := range lemmas {
			for synset, source := range s.sources[lemma] {
				if source&^asPronominal == wanted {
					synonyms[synset] = append(synonyms[synset], s.spelling[lemma])
				}
			}
		}
	}
	senses := map[string][]wordnet.SenseSource{}
	var verbs []string
	for _, lemma := range lemmas {
		weights := map[wordnet.Synset]float64{}
		for synset := range s.sources[lemma] {
			weights[synset] = s.weight(lemma, synset, len(synonyms[synset]))
		}
		for i, synset := range slices.SortedFunc(maps.Keys(weights), func(a, b wordnet.Synset) int {
			return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
		}) {
			senses[lemma] = append(senses[lemma], wordnet.SenseSource{ID: s.net.ID(synset), Number: i + 1, Count: int(math.Floor(weights[synset]))})
		}
		if s.has(lemma, wordnet.Verb) {
			verbs = append(verbs, lemma)
		}
	}
	members := make([]string, len(synonyms))
	for i, words := range synonyms {
		members[i] = strings.Join(words, " ")
	}
	return members, wordnet.LexiconSource{Senses: senses, Irregulars: spanishIrregulars(verbs)}
}
