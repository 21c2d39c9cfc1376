package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

const (
	englishVectorWords = 79_000
	spanishVectorWords = 160_000
	// dictionaryFavour ranks a form of a WordNet lemma as if it were this many times as frequent.
	dictionaryFavour = 6
	// commonEnough is the frequency from which numbers and punctuation are kept.
	commonEnough = 1e-5
)

func init() {
	builders["vectors-en"] = builder{stage: 1, build: buildEnglishVectors}
	builders["vectors-es"] = builder{stage: 1, build: buildSpanishVectors}
}

func buildEnglishVectors() error {
	source, err := readSpacy("en_core_web_lg")
	if err != nil {
		return err
	}
	net, err := lab.WordNet(freshEnv(), text.English)
	if err != nil {
		return err
	}
	entries := lowerCaseEntries(source)
	// The source ranks words as in conversation; the glosses add the words of formal writing.
	inGlosses := glossFrequencies(net)
	merit := map[string]float64{}
	for word, entry := range entries {
		entry.Frequency = 0.7*entry.Frequency + 0.3*inGlosses[word]
		entries[word], merit[word] = entry, entry.Frequency
		if slices.ContainsFunc(wordnet.PartsOfSpeech, func(pos wordnet.POS) bool { return len(net.BaseForms(word, pos)) > 0 }) {
			merit[word] *= dictionaryFavour
		}
	}
	keepBest(entries, englishVectorWords, func(word string) float64 { return merit[word] })
	var w pack.Writer
	vectors.Write(&w, withOwnRows(entries), source.vector, whiten, 2)
	return savePack("vectors-en", &w)
}

func buildSpanishVectors() error {
	source, err := readSpacy("es_core_news_md")
	if err != nil {
		return err
	}
	entries := lowerCaseEntries(source)
	keepBest(entries, spanishVectorWords, func(word string) float64 { return entries[word].Frequency })
	// A spelling without accents stands for the commonest word that it can be.
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		plain := text.Fold(word)
		if rival := entries[plain]; entries[word].Frequency > rival.Frequency {
			entries[plain] = entries[word]
		}
	}
	var w pack.Writer
	vectors.Write(&w, entries, source.vector, whiten, 4)
	return savePack("vectors-es", &w)
}

// lowerCaseEntries joins the capitalisations of each single token, with frequencies by Zipf's law.
func lowerCaseEntries(source *spacyVocabulary) map[string]vectors.Entry {
	entries, rowTaken := map[string]vectors.Entry{}, map[int]bool{}
	for rank, key := range source.keys {
		lower, frequency := strings.ToLower(key.word), 0.08/float64(rank+3)
		// Rarer words borrow the row of a near word, which is worse than a row made for the word.
		ownsRow := !rowTaken[key.row]
		rowTaken[key.row] = true
		tokens := text.Tokenize(lower)
		if len(tokens) != 1 || tokens[0].Lower != lower || !tokens[0].IsWord() && frequency < commonEnough {
			continue
		}
		entry, seen := entries[lower]
		if !seen || ownsRow && key.word == lower {
			entry.Row = key.row
		}
		entry.Frequency += frequency
		entries[lower] = entry
	}
	return entries
}

func glossFrequencies(net *wordnet.Net) map[string]float64 {
	frequencies, total := map[string]float64{}, 0.0
	for s := range wordnet.Synset(net.Len()) {
		for _, token := range text.Tokenize(net.Gloss(s)) {
			frequencies[token.Lower]++
			total++
		}
	}
	for word := range frequencies {
		frequencies[word] /= total
	}
	return frequencies
}

func keepBest(entries map[string]vectors.Entry, count int, merit func(word string) float64) {
	words := slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		return cmp.Or(cmp.Compare(merit(b), merit(a)), strings.Compare(a, b))
	})
	for _, word := range words[min(count, len(words)):] {
		delete(entries, word)
	}
}

// withOwnRows keeps the commonest word of each row, so that the pack needs no table of rows.
func withOwnRows(entries map[string]vectors.Entry) map[string]vectors.Entry {
	owners := map[int]string{}
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		row := entries[word].Row
		if owner, taken := owners[row]; !taken || entries[word].Frequency > entries[owner].Frequency {
			owners[row] = word
		}
	}
	maps.DeleteFunc(entries, func(word string, entry vectors.Entry) bool { return owners[entry.Row] != word })
	return entries
}
