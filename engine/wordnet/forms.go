package wordnet

import (
	"slices"
	"strings"

	"senselab/engine/text"
)

type ending struct{ inflected, base string }

var regularEndings = map[POS][]ending{
	Noun: {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"ies", "y"}, {"men", "man"}},
	Verb: {
		{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"ies", "y"},
		{"ied", "y"}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""},
	},
	Adjective: {{"ier", "y"}, {"iest", "y"}, {"er", "e"}, {"est", "e"}, {"er", ""}, {"est", ""}},
}

// BaseForms gives the lemmas that a lower-case word can be a form of in one part of speech: the word
// itself if it is a lemma, then those of the exception lists or else of the regular endings.
func (n *Net) BaseForms(form string, pos POS) []string {
	if n.Language == text.Spanish {
		return n.spanishBaseForms(form, pos)
	}
	var bases []string
	consider := func(base string) {
		if n.Has(base, pos) && !slices.Contains(bases, base) {
			bases = append(bases, base)
		}
	}
	consider(form)
	if listed := n.irregularBases(form, pos); listed != "" {
		for base := range strings.FieldsSeq(listed) {
			consider(base)
		}
		return bases
	}
	for _, rule := range regularEndings[pos] {
		if stem, found := strings.CutSuffix(form, rule.inflected); found && len(stem) >= 2 {
			consider(restore(stem, rule))
		}
	}
	return bases
}

func (n *Net) irregularBases(form string, pos POS) string {
	prefix := string(pos) + form + " "
	if at, _ := n.irregulars.Find(prefix); at < n.irregulars.Len() {
		if bases, found := strings.CutPrefix(n.irregulars.At(at), prefix); found {
			return bases
		}
	}
	return ""
}

// restore undoes a regular ending, or gives "" where spelling rules it out: "boss" is no plural,
// and "hoping" is not from "hop", which would double its last letter as "gut" does in "gutted".
func restore(stem string, rule ending) string {
	last := len(stem) - 1
	switch {
	case rule.inflected == "s" && stem[last] == 's':
		return ""
	case rule.base != "" || rule.inflected == "s":
		return stem + rule.base
	case doublesLastLetter(stem):
		return ""
	case stem[last] == stem[last-1] && !strings.Contains("flsz", stem[last:]) && doublesLastLetter(stem[:last]):
		return stem[:last]
	}
	return stem
}

// doublesLastLetter recognises one syllable made of consonants, one vowel and one consonant.
func doublesLastLetter(stem string) bool {
	vowel := strings.IndexAny(stem, "aeiou")
	return vowel > 0 && vowel == len(stem)-2 && !strings.Contains("aeiouwxy", stem[vowel+1:])
}
