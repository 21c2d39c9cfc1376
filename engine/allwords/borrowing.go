package allwords

import (
	"strings"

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
// were fitted by maximum likelihood on the Spanish training file of Senseval-2.
func borrowed(score float64, row *Signals) float64 { return 0.45*score + 15*float64(row[nearNative]) }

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
