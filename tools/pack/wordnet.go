package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func init() { builders["wordnet"] = builder{stage: 0, build: buildWordNet} }

func buildWordNet() error {
	synsets, err := readSynsets()
	if err != nil {
		return err
	}
	words, keys, err := readLexicon()
	if err != nil {
		return err
	}
	var whole, core pack.Writer
	wordnet.Write(&whole, synsets, words)
	if err := savePack("wordnet", &whole); err != nil {
		return err
	}
	wordnet.Write(&core, coreSynsets(synsets), adjectiveWords(words))
	if err := os.WriteFile(filepath.Join(*assetsDir, "core", "core.pack"), core.Encode(), 0o644); err != nil {
		return err
	}
	return checkSenseKeys(keys)
}

func isAdjective(id string) bool { return strings.HasSuffix(id, string(wordnet.Adjective)) }

// coreSynsets keeps the adjectives with the first paper's relations, and the synsets that those reach.
func coreSynsets(synsets []wordnet.SynsetSource) []wordnet.SynsetSource {
	synsets = slices.Clone(synsets)
	reached := map[string]bool{}
	for i, s := range synsets {
		synsets[i].Pointers = nil
		for _, p := range s.Pointers {
			if isAdjective(s.ID) && slices.Contains(wordnet.CoreRelations, p.Relation) {
				synsets[i].Pointers = append(synsets[i].Pointers, p)
				reached[p.Target] = true
			}
		}
	}
	return slices.DeleteFunc(synsets, func(s wordnet.SynsetSource) bool { return !isAdjective(s.ID) && !reached[s.ID] })
}

func adjectiveWords(words wordnet.LexiconSource) wordnet.LexiconSource {
	kept := wordnet.LexiconSource{Senses: map[string][]wordnet.SenseSource{}, Irregulars: maps.Clone(words.Irregulars)}
	for lemma, senses := range words.Senses {
		for _, sense := range senses {
			if isAdjective(sense.ID) {
				kept.Senses[lemma] = append(kept.Senses[lemma], sense)
			}
		}
	}
	maps.DeleteFunc(kept.Irregulars, func(key wordnet.IrregularSource, _ []string) bool { return key.POS != wordnet.Adjective })
	return kept
}

// checkSenseKeys compares every key with Princeton's, because the pack derives keys to save space.
func checkSenseKeys(keys map[string]string) error {
	net, err := lab.WordNet(freshEnv(), text.English)
	if err != nil {
		return err
	}
	for key, id := range keys {
		if s, found := net.FindKey(key); !found || net.ID(s) != id {
			return fmt.Errorf("sense key %s does not lead to %s", key, id)
		}
	}
	return nil
}
