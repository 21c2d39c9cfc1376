package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/cluster"
	"senselab/engine/lab/reading"
	"senselab/engine/text"
)

func init() {
	sections["input"] = func(env *lab.Env) error { return errors.Join(compareForms(env), countInstances(env)) }
}

// compareForms reads the same twelve sentences in every form, and compares each with the plain lines.
func compareForms(env *lab.Env) error {
	files, err := os.ReadDir(reference("inputs", "bank"))
	if err != nil {
		return err
	}
	sources := []reading.Source{{File: reference("inputs", "bank", "lines.txt")}}
	for _, file := range files {
		if file.Name() != "lines.txt" {
			sources = append(sources, reading.Source{File: reference("inputs", "bank", file.Name())})
		}
	}
	sources = append(sources, reading.Source{File: reference("inputs", "bank-windows-1252.csv"), Options: corpus.Options{Encoding: "windows-1252"}})
	var rows [][]any
	var plain []string
	var differences error
	for _, source := range sources {
		c, err := reading.Load(env, source)
		if err != nil {
			return err
		}
		outcome, err := outcomeOf(env, source, c)
		if err != nil {
			return err
		}
		if plain == nil {
			plain = outcome
		}
		row := []any{filepath.Base(source.File), c.Format, len(c.Instances), len(c.Key())}
		for n := range outcome {
			row = append(row, map[bool]string{true: "same", false: "DIFFERENT"}[outcome[n] == plain[n]])
		}
		if rows = append(rows, row); !slices.Equal(outcome, plain) {
			differences = errors.Join(differences, fmt.Errorf("%s differs from the plain lines", source.File))
		}
	}
	printTable([]string{"file", "read as", "sentences", "labelled", "tokens", "guided answers", "paper's answers"}, rows)
	return differences
}

// outcomeOf gives a source's tokens, and each clustering method's answers with nothing set.
func outcomeOf(env *lab.Env, source reading.Source, c *corpus.Corpus) ([]string, error) {
	var tokens strings.Builder
	for _, instance := range c.Instances {
		for _, token := range text.Tokenize(instance.Text) {
			tokens.WriteString(token.Form + " ")
		}
		tokens.WriteString("\n")
	}
	outcome := []string{tokens.String()}
	for _, method := range []string{cluster.Guided, cluster.Paper} {
		report, err := cluster.MakeReport(env, cluster.Request{Source: source, Method: method})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.File, err)
		}
		var answers []string
		for _, answer := range report.Answers {
			answers = append(answers, answer.Answer)
		}
		outcome = append(outcome, strings.Join(answers, " "))
	}
	return outcome, nil
}

// countInstances compares each evaluation file with the count that its publishers give.
func countInstances(env *lab.Env) error {
	var rows [][]any
	var differences error
	for _, set := range []struct {
		files, key string
		documented int
	}{
		{"four-words/*.xml", "", 15225},
		{"paste-size/*.csv", "", 0},
		{"senseval2-en/train.xml", "", 8611},
		{"senseval2-en/test.xml", "senseval2-en/test.key", 4328},
		{"senseval2-en/test-with-markup.xml", "senseval2-en/test.key", 4328},
		{"senseval2-es/train.xml", "", 4480},
		{"senseval2-es/test.xml", "senseval2-es/test.key", 2225},
		{"all-words/semeval2007.xml", "all-words/semeval2007.key", 455},
		{"all-words/senseval2.xml", "all-words/senseval2.key", 2282},
		{"coursework/line-train.txt", "", 374},
		{"coursework/line-test.txt", "coursework/line-key.txt", 126},
	} {
		files, err := filepath.Glob(reference("eval", set.files))
		if err != nil {
			return err
		}
		var count, labelled, marked, leftOut int
		for _, file := range files {
			source := reading.Source{File: file}
			if set.key != "" {
				source.Key = reference("eval", set.key)
			}
			preview, err := reading.Describe(env, source)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			count, labelled, marked, leftOut = count+preview.Count, labelled+preview.Labelled, marked+preview.Marked, leftOut+preview.LeftOutCount
		}
		var documented any = "not stated"
		if set.documented > 0 {
			if documented = set.documented; count != set.documented {
				differences = errors.Join(differences, fmt.Errorf("%s has %d instances, not %d", set.files, count, set.documented))
			}
		}
		rows = append(rows, []any{set.files, count, documented, labelled, marked, leftOut})
	}
	printTable([]string{"files", "instances", "documented", "labelled", "target marked", "left out"}, rows)
	return differences
}
