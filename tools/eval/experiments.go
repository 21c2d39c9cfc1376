package main

import (
	"fmt"

	"senselab/engine/lab"
	"senselab/engine/lab/cluster"
	"senselab/engine/lab/experiment"
	"senselab/engine/lab/reading"
)

func init() { sections["experiments"] = evalExperiments }

// evalExperiments prints the page's first experiment for the paper's two adjectives and the four words.
func evalExperiments(env *lab.Env) error {
	const examples = "assets/examples/"
	senses, err := reading.Senses(env, examples+"senses.tsv")
	if err != nil {
		return err
	}
	var runs []cluster.Request
	for _, word := range []string{"common", "public"} {
		run := cluster.Request{
			Source: reading.Source{File: examples + word + ".csv"}, Word: word, POS: "a", KeepOtherPOS: true,
			Senses: new(cluster.FromFile(senses.Of(word))),
		}
		target, err := cluster.FindTarget(env, run)
		if err != nil {
			return err
		}
		run.K = len(target.Labels)
		runs = append(runs, run)
	}
	for _, word := range paperWords {
		run, err := paperRequest(env, word)
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	var header []string
	var rows [][]any
	for _, run := range runs {
		plan, err := experiment.MakePlan(env, experiment.Request{Run: run, Kind: experiment.PaperTables})
		if err != nil {
			return err
		}
		row, majority := []any{plan.Word, plan.Sentences}, 0.0
		header = []string{"word", "sentences"}
		for _, variant := range plan.Variants {
			if variant.Run.Method != cluster.Paper { // the guided method has a section of its own
				continue
			}
			m, err := experiment.Measure(env, variant.Run)
			if err != nil {
				return err
			}
			header, majority = append(header, variant.Name.En), m.Scores.Majority
			row = append(row, fmt.Sprintf("%.3f ± %.3f (%d)", m.Accuracy.Mean, m.Accuracy.SD, m.Features))
		}
		rows = append(rows, append(row, majority))
	}
	fmt.Print("Best-mapping accuracy over 20 starts, with the number of features.\n\n")
	printTable(append(header, "majority"), rows)
	return nil
}
