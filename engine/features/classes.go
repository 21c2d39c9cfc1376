package features

import (
	"senselab/engine/pos"
	"senselab/engine/wordnet"
)

type classKey struct {
	lemma string
	pos   wordnet.POS
}

// vagueLevels is how many of the topmost noun hypernyms ("entity", "object") say too little.
const vagueLevels = 2

// classesOf gives the kinds of thing that a word usually names: its first sense and that one's
// hypernyms. Names and personal pronouns count as people.
func (e *Extractor) classesOf(word *pos.Word) []wordnet.Synset {
	key := classKey{word.Lemma, word.POS}
	if word.Tag.IsProper() || isPersonal(word.Lower) {
		key = classKey{}
	} else if !word.Known {
		return nil
	}
	classes, found := e.classes[key]
	if found {
		return classes
	}
	if key.lemma == "" {
		person, _ := e.net.Find("00007846-n")
		classes = e.withHypernyms(person)
	} else if senses := e.net.Senses(key.lemma, key.pos); len(senses) > 0 {
		classes = e.withHypernyms(senses[0].Synset)
	}
	e.classes[key] = classes
	return classes
}

func (e *Extractor) withHypernyms(s wordnet.Synset) []wordnet.Synset {
	const deepest = 20 // two verbs are each other's hypernym
	chain := []wordnet.Synset{s}
	for len(chain) < deepest {
		above := e.net.Related(chain[len(chain)-1], wordnet.Hypernym, wordnet.InstanceHypernym)
		if len(above) == 0 {
			break
		}
		chain = append(chain, above[0])
	}
	if e.net.POS(s) == wordnet.Noun {
		chain = chain[:max(len(chain)-vagueLevels, 1)]
	}
	return chain
}

func isPersonal(lower string) bool {
	switch lower {
	case "i", "me", "you", "he", "him", "she", "her", "we", "us", "yo", "él", "ella", "nos", "usted":
		return true
	}
	return false
}
