package cluster

import (
	"slices"

	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// An occurrence is set aside only when the tagger is this sure of another part of speech: losing a
// good sentence is worse than keeping a stray one. It errs most in seeing adjectives, in taking one
// for an adverb, and in finding a verb inside a compound noun.
const quiteSure, verySure = 0.9, 0.97

// isSurely reports whether the token at a place in the buffer has another part of speech than the target.
// The tagger goes by a word's habits where its neighbours say little, so its reading must also make grammar.
func (f *finder) isSurely(other wordnet.POS, chance float64, at int) bool {
	isModifier := other == wordnet.Adjective || f.pos == wordnet.Adjective && other == wordnet.Adverb
	if chance < quiteSure || isModifier && chance < verySure {
		return false
	}
	if f.language != text.English {
		return true
	}
	const reach = 3
	words := f.tagger.AppendWindow(nil, f.buffer, at-reach, at+reach+1)
	at = min(at, reach)
	before, after := beside(words, at, -1), beside(words, at, 1)
	switch {
	case other == wordnet.Adjective:
		return isLinking(before) || before.Tag.POS() != wordnet.Noun && isNominal(after) && // not "lemon sole", "light travels"
			!f.tagger.Net.Has(f.lemma+"_"+after.Lemma, wordnet.Noun) // nor "light bulbs"
	case other == wordnet.Verb && f.pos == wordnet.Noun && !slices.Contains([]string{"VBD", "VBN", "VBG"}, words[at].Tag.String()):
		inCompound := isNominal(after) && (!before.IsWord() || isNominal(before) && chance < verySure) // "bear tracks led"
		return !inCompound && !after.Tag.IsFinite() && after.Tag.String() != "VB"                      // "the springs creak"
	case f.pos == wordnet.Adjective:
		return !isLinking(before) || other == wordnet.Verb || isNominal(after) // "everything looks fine"
	}
	return true
}

// beside gives the nearest word on one side that is no adverb, or the zero Word.
func beside(words []pos.Word, at, step int) pos.Word {
	for at += step; 0 <= at && at < len(words); at += step {
		if words[at].Tag.POS() != wordnet.Adverb {
			return words[at]
		}
	}
	return pos.Word{}
}

func isNominal(word pos.Word) bool {
	return word.Tag.POS() == wordnet.Noun || word.Tag.POS() == wordnet.Adjective
}

func isLinking(word pos.Word) bool {
	linking := []string{"be", "become", "seem", "appear", "look", "sound", "feel", "taste", "smell", "remain", "stay"}
	return word.Tag.POS() == wordnet.Verb && slices.Contains(linking, word.Lemma)
}
