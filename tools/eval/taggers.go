package main

import (
	"senselab/engine/lab"
	"senselab/engine/pos"
	"senselab/engine/text"
)

func init() { sections["taggers"] = printTaggers }

// printTaggers shows what make assets measured on the documents that it left out of training.
func printTaggers(env *lab.Env) error {
	var rows [][]any
	for _, language := range []text.Language{text.English, text.Spanish} {
		tagger, err := pos.Load(env, language)
		if err != nil {
			return err
		}
		for _, score := range tagger.Scores {
			rows = append(rows, []any{language, score.Name, score.Total, float64(score.Right) / float64(score.Total)})
		}
	}
	printTable([]string{"language", "held-out test", "tokens", "accuracy"}, rows)
	return nil
}
