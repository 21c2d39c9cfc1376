package main

import (
	"fmt"

	"senselab/engine/lab"
	"senselab/engine/lab/cluster"
	"senselab/engine/lab/reading"
)

func init() { sections["paper"] = evalPaper }

var paperWords = []string{"hard", "line", "serve", "interest"}

// paperRequest asks for the paper's method on one of the four words, with its senses given.
func paperRequest(env *lab.Env, word string) (cluster.Request, error) {
	senses, err := reading.Senses(env, reference("eval", "four-words", "senses.tsv"))
	return cluster.Request{
		Source: reading.Source{File: reference("eval", "four-words", word+".xml")},
		Method: cluster.Paper, Senses: new(cluster.FromFile(senses.Of(word))),
	}, err
}

func evalPaper(env *lab.Env) error {
	var rows [][]any
	var majority, mean, likeliest float64
	for _, word := range paperWords {
		request, err := paperRequest(env, word)
		if err != nil {
			return err
		}
		r, err := cluster.Run(env, request)
		if err != nil {
			return err
		}
		s := r.Scores
		rows = append(rows, []any{
			word, r.Sentences, len(r.Clusters), r.Features, float64(r.NoEvidence) / float64(r.Sentences),
			s.Majority, fmt.Sprintf("%.3f ± %.3f", s.Mean, s.SD), s.Accuracy,
		})
		majority, mean, likeliest = majority+s.Majority, mean+s.Mean, likeliest+s.Accuracy
	}
	n := float64(len(paperWords))
	fmt.Print("The paper's method on four-words: window 25, 20 starts, best mapping.\n\n")
	printTable([]string{"word", "sentences", "K", "features", "without features", "majority", "mean ± sd", "likeliest start"},
		append(rows, []any{"mean", "", "", "", "", majority / n, mean / n, likeliest / n}))
	return nil
}
