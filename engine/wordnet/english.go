package wordnet

import (
	"math"
	"slices"
	"strings"
)

// InEnglish gives up to limit English lemmas for one of this net's, the likeliest first. A word
// gains from each sense that it shares, the more so if both languages use that sense often.
func (n *Net) InEnglish(lemma string, pos POS, limit int) (words []string) {
	english := n.English()
	if english == n {
		return []string{lemma}
	}
	var candidates []string
	var votes []float64
	for _, sense := range n.Senses(lemma, pos) {
		for _, word := range english.Words(sense.Synset) {
			word = strings.ToLower(word)
			at := slices.Index(candidates, word)
			if at < 0 {
				at, candidates, votes = len(candidates), append(candidates, word), append(votes, 0)
			}
			own, _ := english.SenseOf(word, sense.Synset)
			votes[at] += math.Sqrt(float64(own.Count+1) / float64(sense.Number*max(own.Number, 1)))
		}
	}
	for range min(limit, len(candidates)) {
		best := slices.Index(votes, slices.Max(votes))
		words, votes[best] = append(words, candidates[best]), 0
	}
	return words
}
