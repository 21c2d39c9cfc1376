package main

import (
	"slices"

	"senselab/engine/allwords"
	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/marks"
	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func init() { sections["all-words-spanish"] = evaluateSpanishTagging }

// evaluateSpanishTagging stands in for a Spanish all-words set, which we lack: it tags the test sentences
// of the lexical sample, and takes each method's highest sense that the task has a label for.
func evaluateSpanishTagging(env *lab.Env) error {
	folder := func(name string) string { return reference("eval", "senseval2-es", name) }
	test, err := reading.Load(env, reading.Source{File: folder("test.xml"), Key: folder("test.key")})
	if err != nil {
		return err
	}
	senses, err := reading.Senses(env, folder("senses.tsv"))
	if err != nil {
		return err
	}
	words, err := pos.Load(env, text.Spanish)
	if err != nil {
		return err
	}
	tagger, err := allwords.Load(env, text.Spanish)
	if err != nil {
		return err
	}
	var rows [][]any
	for _, method := range []allwords.Method{allwords.Best, allwords.Lesk, allwords.First} {
		right := 0.0
		for _, instance := range test.Instances {
			sentence, at := sentenceOf(words, instance, senses.POS(instance.Word))
			answers, err := tagger.Tag(method, allwords.Passage{Sentences: [][]allwords.Word{sentence}}, marks.Options{}, func(int) error { return nil })
			if err != nil {
				return err
			}
			if slices.Contains(instance.Labels, firstLabel(tagger.Net, answers[0][at], senses.Of(instance.Word))) {
				right++
			}
		}
		rows = append(rows, []any{method, right / float64(len(test.Instances))})
	}
	printTable([]string{"method", "recall"}, rows)
	return nil
}

// sentenceOf tags an instance, and gives its target the task's lemma and part of speech.
func sentenceOf(tagger *pos.Tagger, instance corpus.Instance, part wordnet.POS) (sentence []allwords.Word, target int) {
	tokens := text.Tokenize(instance.Text)
	for i, word := range tagger.Tag(tokens) {
		if word.Start <= instance.TargetStart {
			target = i
		}
		sentence = append(sentence, allwords.NewWord(tokens[i:i+1], word.Lemma, word.POS, i == 0))
	}
	sentence[target].Lemma, sentence[target].POS = tagger.Net.Spelling(instance.Word), part
	return sentence, target
}

func firstLabel(net *wordnet.Net, answer allwords.Answer, senses []corpus.Sense) string {
	for _, choice := range answer.Choices {
		for _, sense := range senses {
			if slices.Contains(sense.Synsets, net.ID(choice.Synset)) {
				return sense.Label
			}
		}
	}
	return ""
}
