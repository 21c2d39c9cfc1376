package main

import (
	"cmp"
	"log"
	"math/rand/v2"
	"slices"

	"senselab/engine/allwords"
	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/wordnet"
)

func init() { builders[allwords.RankerPack] = builder{stage: 3, build: buildRankers} }

// lesson is one tagged word of SemCor, measured as if its document had never been seen.
type lesson struct {
	rows  []allwords.Signals
	right []bool
	// heldOut marks the fully tagged documents that only measure the ranker.
	heldOut bool
}

const (
	folds = 8
	// shareOfBe thins out the verb that would otherwise be a tenth of all lessons.
	shareOfBe = 0.05
)

func buildRankers() error {
	env := freshEnv()
	net, err := lab.WordNet(env, text.English)
	if err != nil {
		return err
	}
	documents, err := readSenseTagged(net)
	if err != nil {
		return err
	}
	knowledge, err := allwords.NewKnowledge(env, text.English)
	if err != nil {
		return err
	}
	var lessons []lesson
	for fold := range folds {
		knowledge.Hide(func(document int) bool { return document%folds == fold })
		lessons = append(lessons, measureFold(knowledge, net, documents, fold)...)
	}
	var w pack.Writer
	for _, language := range []text.Language{text.English, text.Spanish} {
		for _, l := range lessons {
			allwords.KeepSignalsOf(language, l.rows)
		}
		ranker := trainRanker(slices.DeleteFunc(slices.Clone(lessons), func(l lesson) bool { return l.heldOut }))
		log.Printf("ranker %s: %s", language, assessRanker(ranker, lessons))
		ranker.Write(&w, language)
	}
	return savePack(allwords.RankerPack, &w)
}

// place is a tagged word in its scene.
type place struct {
	scene        *allwords.Scene
	sentence, at int
	word         usage.WordSource
	heldOut      bool
}

func measureFold(knowledge *allwords.Knowledge, net *wordnet.Net, documents []usage.DocumentSource, fold int) (lessons []lesson) {
	random := rand.New(rand.NewPCG(uint64(fold), 0))
	var places []place
	for number := fold; number < len(documents); number += folds {
		heldOut := number%10 == 0 && !hasOnlyVerbs(documents[number])
		for rest := documents[number]; len(rest) > 0; {
			// People paste anything from one sentence to a page.
			length := min(len(rest), []int{1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 5, 8, allwords.MaxSentences}[random.IntN(13)])
			scene := knowledge.Read(passageOf(rest[:length]))
			for i, sentence := range rest[:length] {
				for at, word := range sentence {
					if len(word.Senses) > 0 && (word.Lemma != "be" || random.Float64() < shareOfBe) {
						places = append(places, place{scene, i, at, word, heldOut})
					}
				}
			}
			rest = rest[length:]
		}
	}
	// In order of lemma, each is studied once however few the engine keeps.
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(a.word.Lemma, b.word.Lemma) })
	for _, p := range places {
		if senses := net.Senses(p.word.Lemma, p.word.POS); len(senses) > 1 {
			l := lesson{rows: slices.Clone(p.scene.Measure(nil, p.sentence, p.at)), heldOut: p.heldOut}
			for _, sense := range senses {
				l.right = append(l.right, slices.Contains(p.word.Senses, sense.Synset))
			}
			lessons = append(lessons, l)
		}
	}
	return lessons
}

func hasOnlyVerbs(document usage.DocumentSource) bool {
	return !slices.ContainsFunc(slices.Concat(document...), func(w usage.WordSource) bool { return len(w.Senses) > 0 && w.POS == wordnet.Adjective })
}

func passageOf(sentences usage.DocumentSource) (passage allwords.Passage) {
	for _, sentence := range sentences {
		words := make([]allwords.Word, len(sentence))
		for at, word := range sentence {
			words[at] = allwords.NewWord(word.Pieces, word.Lemma, word.POS, at == 0)
		}
		passage.Sentences = append(passage.Sentences, words)
	}
	return passage
}
