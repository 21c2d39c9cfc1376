package marks

import (
	"slices"
	"strings"

	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// hyponymDepth is the least that reaches the published example, from "sign" down to "signal fire".
const hyponymDepth = 3

// maxCachedClues bounds the memory that a long text can take.
const maxCachedClues = 20_000

// clue is a place where a heuristic would find a word, and what finding it there is worth.
type clue struct {
	in     wordnet.Synset
	weight float64
}

type clueKey struct {
	rule  Rule
	sense wordnet.Synset
}

// cluesOf indexes, by English word, everything that a heuristic reads for a sense.
func (r *Resolver) cluesOf(rule Rule, sense wordnet.Synset) map[string][]clue {
	key := clueKey{rule, sense}
	if clues, found := r.clues[key]; found {
		return clues
	}
	var places []clue
	switch rule {
	case Hypernym, GlossHypernym:
		places = r.hypernyms(sense)
	case Hyponym, GlossHyponym:
		places = r.hyponyms(sense)
	default:
		places = []clue{{in: sense}}
	}
	clues := map[string][]clue{}
	for _, place := range places {
		var words []string
		if rule == Hypernym || rule == Hyponym {
			words = r.compoundParts(place.in)
		} else {
			words, place.weight = r.glossWords(place.in), 1
		}
		for _, word := range words {
			if known := clues[word]; len(known) == 0 || known[len(known)-1] != place {
				clues[word] = append(known, place)
			}
		}
	}
	if len(r.clues) >= maxCachedClues {
		clear(r.clues)
	}
	r.clues[key] = clues
	return clues
}

// hypernyms weighs each by level / levels, on the first path that passes through it.
func (r *Resolver) hypernyms(sense wordnet.Synset) (places []clue) {
	for _, path := range r.Paths(sense) {
		for depth, s := range path[:len(path)-1] {
			if !slices.ContainsFunc(places, func(c clue) bool { return c.in == s }) {
				places = append(places, clue{s, float64(depth+1) / float64(len(path))})
			}
		}
	}
	return places
}

// hyponyms weighs each by level / levels, the sense itself being level 1.
func (r *Resolver) hyponyms(sense wordnet.Synset) (places []clue) {
	generation, levels := []wordnet.Synset{sense}, 1.0
	for range hyponymDepth {
		var next []wordnet.Synset
		for _, s := range generation {
			next = append(next, r.net.Related(s, wordnet.Hyponym)...)
		}
		if len(next) == 0 {
			break
		}
		generation, levels = next, levels+1
		for _, s := range next {
			places = append(places, clue{s, levels})
		}
	}
	for i := range places {
		places[i].weight /= levels
	}
	return places
}

func (r *Resolver) compoundParts(s wordnet.Synset) (parts []string) {
	for _, word := range r.net.English().Words(s) {
		if strings.Contains(word, "_") {
			parts = append(parts, strings.Split(strings.ToLower(word), "_")...)
		}
	}
	return parts
}

// glossWords gives the lemmas that the words of a gloss, examples included, can be forms of.
func (r *Resolver) glossWords(s wordnet.Synset) (words []string) {
	for _, token := range text.Tokenize(r.net.Gloss(s)) {
		bases, found := r.bases[token.Lower]
		if !found {
			if text.English.IsContent(token) {
				for _, pos := range wordnet.PartsOfSpeech {
					bases = append(bases, r.net.English().BaseForms(token.Lower, pos)...)
				}
			}
			r.bases[token.Lower] = bases
		}
		words = append(words, bases...)
	}
	return words
}
