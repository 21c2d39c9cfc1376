package allwords

import (
	"slices"
	"strings"

	"senselab/engine/em"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// translator gives the English words that stand for a word of the text.
type translator struct {
	net   *wordnet.Net
	known map[entry][]string
}

func newTranslator(net *wordnet.Net) translator { return translator{net, map[entry][]string{}} }

// of keeps a word that the wordnet lacks as it is: names and numbers need no translation.
func (t translator) of(word Word) []string {
	const most = 3
	if t.net.Language != text.Spanish || word.POS == "" {
		return []string{word.Head}
	}
	words, found := t.known[entry{word.Lemma, word.POS}]
	if !found {
		for _, lemma := range t.net.InEnglish(word.Lemma, word.POS, most) {
			words = append(words, lemma[strings.LastIndexByte(lemma, '_')+1:])
			if word.POS == wordnet.Verb {
				words[len(words)-1], _, _ = strings.Cut(lemma, "_")
			}
		}
		if words == nil {
			return []string{word.Head}
		}
		t.known[entry{strings.Clone(word.Lemma), word.POS}] = words
	}
	return words
}

// cellOf reads a word by its first English equivalent that has a vector.
func (k *Knowledge) cellOf(word Word) (c cell) {
	if k.net != k.english && (word.POS == "" || k.net.Language.IsStop(word.Head)) && (text.Token{Lower: word.Head}).IsWord() {
		return cell{word: noWord}.as("")
	}
	for _, english := range k.translator.of(word) {
		if c = k.reader.spell(english); c.word >= 0 {
			break
		}
	}
	return c.as(word.POS)
}

// measureNative compares the sentence with each sense in the text's own language, where no word is lost in translation.
func (k *Knowledge) measureNative(rows []Signals, portraits []*portrait, sentence []Word, at int) {
	if k.nativeMaker == nil {
		return
	}
	var tokens []text.Token
	for _, word := range sentence[max(0, at-topicReach):min(len(sentence), at+topicReach+1)] {
		tokens = append(tokens, text.Token{Lower: word.Head})
	}
	at = min(at, topicReach)
	context := k.nativeMaker.Context(tokens, at, at+1)
	for i, p := range portraits {
		rows[i][nearNative] = p.native.dot(context)
	}
}

// borrowed trusts an English ranker's score only in part, and adds the native signal. Both weights
// were fitted on the Spanish training file of Senseval-2.
func borrowed(score float64, row *Signals) float64 { return 0.27*score + 9*float64(row[nearNative]) }

// weighHabits says how usual each sense of a word is, in a language without counts of its own. A sense
// gains if it is common in English, has the word's main translation, and has few other words, none before this one.
func (k *Knowledge) weighHabits(lemma string, pos wordnet.POS, portraits []*portrait) {
	translation := strings.Join(k.net.InEnglish(lemma, pos, 1), "")
	placeIn := func(words []string, wanted string) int {
		return slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, wanted) })
	}
	for _, p := range portraits {
		words := k.net.Words(p.sense.Synset)
		place := placeIn(words, k.net.Spelling(lemma))
		if place < 0 { // a sense of its pronominal verb, or of its feminine
			place = len(words)
		}
		p.habit = 0.2*em.Log(float64(p.sense.Count+1)) - 0.45*em.Log(float64(max(len(words), 1))) - 0.5*em.Log(float64(place+1))
		if placeIn(k.english.Words(p.sense.Synset), translation) >= 0 {
			p.habit += 0.7
		}
	}
}

// KeepSignalsOf clears the signals that do not carry over from English to a language: those that
// rest on word order, on endings, or on how often one English word has a sense.
func KeepSignalsOf(language text.Language, rows []Signals) {
	if language != text.Spanish {
		return
	}
	for i := range rows {
		row := &rows[i]
		for _, signal := range []int{countTotal, countShare, countSize, neverSeen, namesItsSynset, capitalFit, synsetExamples, wordDescribed, wordNamed} {
			row[signal] = 0
		}
		for circle := range circleCount {
			signals := row[firstCircleSignal+circle*circleSignals:][:circleSignals]
			clear(signals[:nounBeforeSlot])
			clear(signals[prepositionAfterSlot:])
		}
	}
}
