package marks

import (
	"slices"

	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Context is what stands around a noun.
type Context struct {
	// Nouns are lemmas. They count in the descent and in the heuristics.
	Nouns []string
	// Words count only in the heuristics that read names and glosses.
	Words []Word
	// Fixed holds some of Nouns to one sense.
	Fixed map[string]wordnet.Synset
}

// Word is a lemma in a part of speech.
type Word struct {
	Lemma string
	POS   wordnet.POS
}

// The Spanish wordnet has many doubtful senses, so that distant nouns mislead the descent. These
// distances, in tokens, did best on the training file of Senseval-2.
const (
	spanishNounReach = 2
	spanishWordReach = 5
)

// ContextOf gives the context that the hybrid system uses for words[target], where words are its
// sentence: in English all the nouns, as in the paper; in Spanish, the words close by.
func ContextOf(language text.Language, words []pos.Word, target int) (context Context) {
	for i, word := range words {
		switch distance := max(i-target, target-i); {
		case i == target || word.POS == "":
		case word.POS == wordnet.Noun && (language != text.Spanish || distance <= spanishNounReach):
			context.Nouns = append(context.Nouns, word.Lemma)
		case language == text.Spanish && distance <= spanishWordReach && !language.IsStop(word.Lower) && !language.IsStop(word.Lemma):
			context.Words = append(context.Words, Word{word.Lemma, word.POS})
		}
	}
	return context
}

// neighbours gives each word of a context once, without the target and the words that the wordnet lacks.
func (r *Resolver) neighbours(target string, context Context) []*neighbour {
	found := make([]*neighbour, 0, len(context.Nouns)+len(context.Words))
	self := r.noun(target)
	add := func(n *neighbour) {
		if n.known && n.lemma != self.lemma && !slices.ContainsFunc(found, func(other *neighbour) bool { return other.lemma == n.lemma }) {
			found = append(found, n)
		}
	}
	for _, lemma := range context.Nouns {
		if sense, isFixed := context.Fixed[lemma]; isFixed {
			add(r.placed(r.noun(lemma).lemma, []wordnet.Synset{sense}))
		} else {
			add(r.noun(lemma))
		}
	}
	for _, word := range context.Words {
		add(r.word(word))
	}
	return found
}
