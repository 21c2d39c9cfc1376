package tag

import (
	"strings"

	"senselab/engine/wordnet"
)

const longestHint = 22

// hint prefers a short synonym, then the name of a close relative, then the start of the definition.
// It is English, like the definitions: the Spanish wordnet's synonyms are too often odd.
func hint(net *wordnet.Net, lemma string, s wordnet.Synset) string {
	relatives := net.Related(s, wordnet.Hypernym, wordnet.InstanceHypernym, wordnet.SimilarTo)
	if net.POS(s) == wordnet.Adjective && !net.IsSatellite(s) {
		relatives = nil // a head's satellites are narrower than it is
	}
	for _, named := range append([]wordnet.Synset{s}, relatives...) {
		if word := usualWord(net, named, lemma); word != "" {
			return wordnet.Readable(word)
		}
	}
	definition := net.Definition(s)
	if _, rest, found := strings.Cut(definition, ") "); found && definition[0] == '(' {
		definition = rest
	}
	if len(definition) <= longestHint {
		return definition
	}
	return strings.TrimRight(definition[:max(strings.LastIndexByte(definition[:longestHint], ' '), 0)], ",;") + "…"
}

// usualWord gives the short word of a synset that best calls it to mind, other than the lemma: one often
// used for it and seldom otherwise, so not "dark" for "night". Of words that were never seen in this sense it
// takes the first, and never a clipping: "morn" says nothing about "morning".
func usualWord(net *wordnet.Net, s wordnet.Synset, lemma string) (usual string) {
	most := -1.0
	for _, word := range net.Words(s) {
		lower := strings.ToLower(word)
		if len(word) > longestHint || lower == lemma || net.Has(lemma, net.POS(s)) && isClipping(lower, lemma) {
			continue
		}
		sense, _ := net.SenseOf(lower, s)
		uses := 1
		for _, pos := range wordnet.PartsOfSpeech {
			uses += net.Uses(lower, pos)
		}
		if fit := float64(sense.Count*sense.Count) / float64(uses); fit > most {
			usual, most = word, fit
		}
	}
	return usual
}

func isClipping(word, lemma string) bool {
	return strings.HasPrefix(lemma, word) && !strings.Contains(lemma, "_")
}
