package score

import (
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/wordnet"
)

// wordTallies sums a key's instances by word.
type wordTallies struct {
	tallies []WordTally
	places  map[WordTally]int
	// votes counts, for each word, the key's senses of each part of speech.
	votes []map[wordnet.POS]int
}

func (w *wordTallies) add(entry corpus.Answer, answer *corpus.Answer, tally Tally) {
	name := itemOf(entry, answer)
	at, found := w.places[name]
	if !found {
		at = len(w.tallies)
		w.places[name] = at
		w.tallies, w.votes = append(w.tallies, name), append(w.votes, map[wordnet.POS]int{})
	}
	word, votes := &w.tallies[at], w.votes[at]
	word.Tally = word.Add(tally)
	if name.POS != "" {
		return
	}
	for _, sense := range entry.Senses {
		if pos := corpus.SensePOS(sense); pos != "" {
			if votes[pos]++; votes[pos] > votes[word.POS] {
				word.POS = pos
			}
		}
	}
}

// itemOf names the word of a key's entry. An all-words key has it only in its sense keys: its ids
// look like "d00.s01.t02", and the field before them, if any, is the document.
func itemOf(entry corpus.Answer, answer *corpus.Answer) WordTally {
	lemma, _, isSenseKey := strings.Cut(entry.Senses[0], "%")
	inDocument := strings.HasPrefix(entry.ID, entry.Word+".s") && strings.Contains(entry.ID, ".t")
	switch {
	case entry.Word == "" && answer != nil && answer.Word != "":
		return WordTally{Word: answer.Word, POS: answer.POS}
	case isSenseKey && (entry.Word == "" || inDocument):
		return WordTally{Word: lemma, POS: corpus.SensePOS(entry.Senses[0])}
	}
	return WordTally{Word: entry.Word, POS: entry.POS}
}
