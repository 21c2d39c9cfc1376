package wordnet

import (
	"math"
	"slices"
	"sort"
	"strings"

	"senselab/engine/text"
)

// Translate gives this net's one or two usual words for a lower-case English word, such as one of a
// gloss, or none. The result is shared: do not change it.
func (n *Net) Translate(english string) []string {
	words, found := n.translations[english]
	if !found {
		if n.translations == nil {
			n.translations = map[string][]string{}
		}
		words = n.translateWord(english)
		n.translations[english] = words
	}
	return words
}

// translateWord lets each sense of an English word vote, by its count, for the Spanish words of its
// synset. It gives the winner, and the runner-up if that is close.
func (n *Net) translateWord(english string) []string {
	var words []string
	votes := map[string]float64{}
	for _, pos := range PartsOfSpeech {
		for _, base := range n.English().BaseForms(english, pos) {
			for _, sense := range n.English().Senses(base, pos) {
				for place, word := range n.Words(sense.Synset) {
					if word = strings.ToLower(word); votes[word] == 0 && !strings.Contains(word, "_") {
						words = append(words, word)
					}
					votes[word] += math.Sqrt(float64(sense.Count)+0.3) / float64(place+2) * likeness(base, word)
				}
			}
		}
	}
	sort.SliceStable(words, func(a, b int) bool { return votes[words[a]] > votes[words[b]] })
	if len(words) > 1 && votes[words[1]] > 0.7*votes[words[0]] {
		return words[:2:2]
	}
	return slices.Clip(words[:min(len(words), 1)])
}

// likeness favours a cognate, such as "depósito" for "deposit".
func likeness(english, spanish string) float64 {
	if len(english) >= 4 && strings.HasPrefix(text.Fold(spanish), english[:4]) {
		return 3
	}
	return 1
}
