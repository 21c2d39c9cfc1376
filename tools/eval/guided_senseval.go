package main

import (
	"fmt"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/cluster"
	"senselab/engine/lab/reading"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func init() { sections["guided-senseval"] = evalGuidedOnSenseval }

// evalGuidedOnSenseval is the hard case: a dictionary's fine senses, most of them rare.
func evalGuidedOnSenseval(env *lab.Env) error {
	var rows [][]any
	for _, language := range []text.Language{text.English, text.Spanish} {
		folder := "senseval2-" + string(language)
		source := reading.Source{File: reference("eval", folder, "train.xml")}
		c, err := reading.Load(env, source)
		if err != nil {
			return err
		}
		var all guidedTally
		byPOS := map[wordnet.POS]*guidedTally{wordnet.Noun: {}, wordnet.Verb: {}, wordnet.Adjective: {}}
		for _, item := range c.Items() {
			senses, err := sensevalSenses(env, language, c, item)
			if err != nil {
				return err
			}
			first := slices.IndexFunc(senses, func(s cluster.Sense) bool { return len(s.Synsets) > 0 })
			if first < 0 {
				continue
			}
			request := cluster.Request{
				Source: source, Language: language, Word: item.Word, Senses: &senses,
				POS: corpus.SensePOS(senses[first].Synsets[0]), KeepOtherPOS: true,
			}
			if err := byPOS[request.POS].add(env, request, &all); err != nil {
				return fmt.Errorf("%s: %w", item.Word, err)
			}
		}
		rows = append(rows, byPOS[wordnet.Noun].row(folder, "nouns"), byPOS[wordnet.Verb].row(folder, "verbs"),
			byPOS[wordnet.Adjective].row(folder, "adjectives"), all.row(folder, "**mean**"))
	}
	fmt.Print("The Senseval-2 training files, fine senses given, no mapping, means over words.\n\n")
	printTable(guidedHeader, rows)
	return nil
}

// sensevalSenses gives the senses of the Spanish dictionary, or the English labels that are WordNet 3.0 keys.
func sensevalSenses(env *lab.Env, language text.Language, c *corpus.Corpus, item corpus.Item) ([]cluster.Sense, error) {
	if language == text.Spanish {
		senses, err := reading.Senses(env, reference("eval", "senseval2-es", "senses.tsv"))
		return cluster.FromFile(senses.Of(item.Word)), err
	}
	net, err := lab.WordNet(env, language)
	if err != nil {
		return nil, err
	}
	var senses []cluster.Sense
	for _, i := range item.Instances {
		label := c.Instances[i].Labels[0]
		synset, found := net.FindKey(label)
		if found && net.POS(synset) == item.POS && !slices.ContainsFunc(senses, func(s cluster.Sense) bool { return s.Label == label }) {
			senses = append(senses, cluster.Sense{Label: label, Synsets: []string{net.ID(synset)}})
		}
	}
	return senses, nil
}
