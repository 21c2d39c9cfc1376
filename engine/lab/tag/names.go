package tag

import (
	"slices"
	"strings"

	"senselab/engine/allwords"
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

// The lexicographer files of works and of people.
const communication, person = 10, 18

func isNamed(net *wordnet.Net, s wordnet.Synset, files ...int) bool {
	return slices.Contains(files, net.LexFile(s)) && isInstance(net, s)
}

// isSafeName accepts what WordNet writes with a capital, except one person or work named by one word:
// "Smith" is seldom Adam Smith.
func isSafeName(net *wordnet.Net, u unit, s wordnet.Synset) bool {
	spelling := strings.Join(net.English().Words(s), "")
	return u.pieces > 1 || spelling != strings.ToLower(spelling) && !isNamed(net, s, person, communication)
}

// withoutStrangers keeps named people from a word in lower case, and people and books from a lone first
// name. Their senses stay, last, for the user to pick. If no other is left, none is chosen.
// Specification Marks stays as in its paper, and as its tree shows it.
func withoutStrangers(net *wordnet.Net, u unit, method allwords.Method, answer *allwords.Answer) {
	if method == allwords.Marks || u.pieces > 1 || u.POS != wordnet.Noun || u.Fixed != nil || answer.Tied == 0 {
		return
	}
	if !u.isLower {
		if isStrangers(net, u.Lemma, answer.Choices[0].Synset) {
			answer.Tied = 0
		}
		return
	}
	isPerson := func(c allwords.Choice) bool { return isNamed(net, c.Synset, person) }
	if !slices.ContainsFunc(answer.Choices, isPerson) {
		return
	}
	var others, people []allwords.Choice
	tied, total := 0, 0.0
	for at, choice := range answer.Choices {
		if isPerson(choice) {
			people = append(people, allwords.Choice{Sense: choice.Sense})
			continue
		}
		if others, total = append(others, choice), total+choice.Score; at < answer.Tied {
			tied++
		}
	}
	for at := 0; method == allwords.Best && at < len(others); at++ {
		others[at].Score /= total
	}
	answer.Choices, answer.Tied = append(others, people...), max(tied, min(len(others), 1))
}

// isStrangers reports whether a sense is one bearer of a first name, or a book called after someone.
func isStrangers(net *wordnet.Net, lemma string, s wordnet.Synset) bool {
	english, inEnglish := net.English(), lemma
	if net != english { // the English spelling has more bearers: "Juan" is "John"
		inEnglish = strings.ToLower(english.Words(s)[0])
	}
	namesSomeone := func(sense wordnet.Sense) bool { return isNamed(net, sense.Synset, person) }
	return isNamed(net, s, person) && (isFirstName(english, lemma) || isFirstName(english, inEnglish)) ||
		isNamed(net, s, communication) && slices.ContainsFunc(english.Senses(inEnglish, wordnet.Noun), namesSomeone)
}

// isFirstName reports whether the names of several people start with a lemma.
func isFirstName(net *wordnet.Net, lemma string) bool {
	const several = 3
	lemmas, people := net.Lemmas(), 0
	at, _ := lemmas.Find(lemma + "_")
	for ; people < several && at < lemmas.Len() && strings.HasPrefix(lemmas.At(at), lemma+"_"); at++ {
		if isNamed(net, net.Senses(lemmas.At(at), "")[0].Synset, person) {
			people++
		}
	}
	return people == several
}
