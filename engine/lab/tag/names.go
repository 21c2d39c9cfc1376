package tag

import (
	"slices"
	"strings"

	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// taggedWords tags tokens, and rereads the words in lower case that would be taken for names.
func (r *wordReader) taggedWords(tokens []text.Token) []pos.Word {
	words := r.tagger.Tag(tokens)
	for i, word := range words {
		if word.POS == wordnet.Noun && word.Form == word.Lower && word.Known {
			words[i] = r.asCommonWord(word)
		}
	}
	return words
}

// asCommonWord knows that "pus" is no plural of "Pu", and that "wade" is not the tennis player.
func (r *wordReader) asCommonWord(word pos.Word) pos.Word {
	net := r.tagger.Net
	senses := net.Senses(word.Lemma, word.POS)
	if word.Lemma != word.Lower && net.Has(word.Lower, word.POS) &&
		!slices.ContainsFunc(senses, func(s wordnet.Sense) bool { return slices.Contains(net.Words(s.Synset), word.Lemma) }) {
		word.Lemma = word.Lower
		return word
	}
	if slices.ContainsFunc(senses, func(s wordnet.Sense) bool { return !isInstance(net, s.Synset) }) {
		return word
	}
	for _, other := range []wordnet.POS{wordnet.Verb, wordnet.Adjective} {
		if read := r.tagger.Retag(word, other); read.Known {
			return read
		}
	}
	return word
}

func isInstance(net *wordnet.Net, s wordnet.Synset) bool {
	return len(net.Related(s, wordnet.InstanceHypernym)) > 0
}

// isSafeName accepts what WordNet writes with a capital, except one person or work named by one word:
// "Smith" is seldom Adam Smith.
func isSafeName(net *wordnet.Net, u unit, s wordnet.Synset) bool {
	const communication, person = 10, 18 // lexicographer files
	spelling := strings.Join(net.English().Words(s), "")
	isBearer := (net.LexFile(s) == person || net.LexFile(s) == communication) && isInstance(net, s)
	return u.pieces > 1 || spelling != strings.ToLower(spelling) && !isBearer
}
