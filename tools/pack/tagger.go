package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
	"senselab/tools/internal/treebank"
)

func init() {
	builders["tagger-en"] = builder{stage: 1, build: buildEnglishTagger}
	builders["tagger-es"] = builder{stage: 1, build: buildSpanishTagger}
}

func buildEnglishTagger() error {
	net, err := lab.WordNet(freshEnv(), text.English)
	if err != nil {
		return err
	}
	masc, err := treebank.MASC(corpusPath("masc_tagged"))
	if err != nil {
		return err
	}
	brown, err := treebank.SemCor(corpusPath("semcor"))
	if err != nil {
		return err
	}
	mascTraining, mascTest := holdOut(masc)
	brownTraining, brownTest := holdOut(brown)
	trusted := slices.Concat(brownTraining, treebank.GlossExamples(net))
	treebank.Doubt(pos.Train(&pack.Writer{}, net, trusted, retypeSome, 1<<20), mascTraining)
	var w pack.Writer
	tagger := pos.Train(&w, net, slices.Concat(mascTraining, trusted), retypeSome, 1<<20)
	tags, _ := tagger.Measure("MASC, Penn tags", mascTest)
	keepSenseTagged(brownTest)
	classes, lemmas := tagger.Measure("SemCor, part of speech of words with a sense", brownTest)
	lowered, _ := tagger.Measure("the same in lower case", retypeAll(brownTest, strings.ToLower))
	return saveTagger("tagger-en", &w, tags, classes, lowered, lemmas)
}

func buildSpanishTagger() error {
	net, err := lab.WordNet(freshEnv(), text.Spanish)
	if err != nil {
		return err
	}
	documents, err := treebank.CESS(corpusPath("cess_esp"))
	if err != nil {
		return err
	}
	training, test := holdOut(documents)
	var w pack.Writer
	tagger := pos.Train(&w, net, training, retypeSome, 1<<19)
	tags, lemmas := tagger.Measure("CESS-ESP, short EAGLES tags", test)
	plain, _ := tagger.Measure("the same without accents", retypeAll(test, wordnet.WithoutAcutes))
	return saveTagger("tagger-es", &w, tags, plain, lemmas)
}

func saveTagger(name string, w *pack.Writer, scores ...pos.Score) error {
	for _, s := range scores {
		log.Printf("%s: %s: %.4f of %d", name, s.Name, float64(s.Right)/float64(s.Total), s.Total)
	}
	pos.WriteScores(w, scores)
	return savePack(name, w)
}

// holdOut keeps every tenth document for the test, less the sentences that other documents repeat.
func holdOut(documents []treebank.Document) (training, test []pos.Sentence) {
	for i, document := range documents {
		if i%10 == 0 {
			test = append(test, document...)
		} else {
			training = append(training, document...)
		}
	}
	learnt := map[string]bool{}
	for _, s := range training {
		learnt[fmt.Sprint(s.Tokens)] = true
	}
	return training, slices.DeleteFunc(test, func(s pos.Sentence) bool { return learnt[fmt.Sprint(s.Tokens)] })
}

func keepSenseTagged(sentences []pos.Sentence) {
	for _, s := range sentences {
		for i := range s.Gold {
			s.Gold[i].Tag = 0
		}
	}
}

// retypeSome shows the tagger text as people also type it: without capitals or accents, or all in capitals.
func retypeSome(s pos.Sentence, random *rand.Rand) pos.Sentence {
	switch chance := random.Float64(); {
	case chance < 0.12:
		return retype(s, text.Fold)
	case chance < 0.14:
		return retype(s, strings.ToUpper)
	}
	return s
}

func retype(s pos.Sentence, spell func(string) string) pos.Sentence {
	s.Tokens = slices.Clone(s.Tokens)
	for i, token := range s.Tokens {
		s.Tokens[i].Form = spell(token.Form)
		s.Tokens[i].Lower = strings.ToLower(s.Tokens[i].Form)
	}
	return s
}

func retypeAll(sentences []pos.Sentence, spell func(string) string) (retyped []pos.Sentence) {
	for _, s := range sentences {
		retyped = append(retyped, retype(s, spell))
	}
	return retyped
}
