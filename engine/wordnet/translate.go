package wordnet

// Translate gives this net's words for a lower-case English word, such as one of a gloss: the
// synonyms of its commonest sense, in its commonest part of speech, that has any.
func (n *Net) Translate(english string) (words []string) {
	const sensesTried = 2
	source, mostUses := n.English(), -1
	for _, pos := range PartsOfSpeech {
		for _, lemma := range source.BaseForms(english, pos) {
			uses, senses := source.Uses(lemma, pos), source.Senses(lemma, pos)
			for _, sense := range senses[:min(len(senses), sensesTried)] {
				if found := n.Words(sense.Synset); uses > mostUses && len(found) > 0 {
					words, mostUses = found, uses
				}
			}
		}
	}
	return words
}
