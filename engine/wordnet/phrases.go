package wordnet

import (
	"math/bits"
	"strings"
)

// Phrase stands for the first words of a lemma that has several, whatever joins them: "well_known"
// and "well-known" are one Phrase. The zero Phrase has no words.
type Phrase uint64

const fnvPrime = 1099511628211

// Then adds a word. Full stops do not count, so that "St Louis" is "st._louis".
func (p Phrase) Then(word string) Phrase {
	p = (p ^ '_') * fnvPrime
	for i := range len(word) {
		if word[i] != '.' {
			p = (p ^ Phrase(word[i])) * fnvPrime
		}
	}
	return p
}

// phraseSlot is a place in a hash table. Its lemmas count from 1: one spelled with spaces, then one
// with hyphens. Both are 0 for a phrase that only starts lemmas.
type phraseSlot struct {
	check  uint32
	lemmas [2]int32
}

// FindPhrase gives the lemmas that a phrase spells without and with hyphens, or "", and reports
// whether some lemma is or starts with it.
func (n *Net) FindPhrase(p Phrase) (spaced, hyphenated string, found bool) {
	if n.phrases == nil {
		n.indexPhrases()
	}
	slot := n.phraseSlot(p)
	if at := slot.lemmas[0]; at > 0 {
		spaced = n.lemmas.At(int(at) - 1)
	}
	if at := slot.lemmas[1]; at > 0 {
		hyphenated = n.lemmas.At(int(at) - 1)
	}
	return spaced, hyphenated, slot.check != 0
}

func (p Phrase) check() uint32 { return uint32(p) | 1 }

func (n *Net) phraseSlot(p Phrase) *phraseSlot {
	mask := len(n.phrases) - 1
	for at := int(p*0x9E3779B97F4A7C15>>40) & mask; ; at = (at + 1) & mask {
		if slot := &n.phrases[at]; slot.check == 0 || slot.check == p.check() {
			return slot
		}
	}
}

func (n *Net) indexPhrases() {
	n.phrases = make([]phraseSlot, 1<<bits.Len(uint(n.lemmas.Len())))
	for i := range n.lemmas.Len() {
		lemma := n.lemmas.At(i)
		phrase, start := Phrase(0), 0
		for at := 1; at < len(lemma); at++ {
			if c := lemma[at]; c == '_' || c == '-' || c == '\'' && isPossessive(lemma[at:]) {
				phrase, start = phrase.Then(lemma[start:at]), at
				if c != '\'' {
					start++
				}
				n.phraseSlot(phrase).check = phrase.check()
			}
		}
		if start > 0 {
			phrase = phrase.Then(lemma[start:])
			slot := n.phraseSlot(phrase)
			slot.check, slot.lemmas[min(strings.Count(lemma, "-"), 1)] = phrase.check(), int32(i)+1
		}
	}
}

func isPossessive(rest string) bool {
	return len(rest) >= 2 && rest[1] == 's' && (len(rest) == 2 || rest[2] == '_' || rest[2] == '-')
}
