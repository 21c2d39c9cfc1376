package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"

	"senselab/engine/lab"
	"senselab/engine/lab/yardstick"
)

func init() { sections["paper-scipy"] = evalAgainstSciPy }

// evalAgainstSciPy runs peers/em_scipy.py on the product's own matrices and starts.
func evalAgainstSciPy(env *lab.Env) error {
	python := cmp.Or(os.Getenv("PYTHON"), "python3")
	if hasSciPy := exec.Command(python, "-c", "import scipy").Run() == nil; !hasSciPy {
		fmt.Printf("Skipped: %s has no SciPy. Name a Python that has: PYTHON=PATH\n\n", python)
		return nil
	}
	var rows [][]any
	for _, word := range paperWords {
		ours, theirs, err := fitBothWays(env, python, word)
		if err != nil {
			return err
		}
		sameIterations, differing, gap := 0, 0, 0.0
		for start, run := range ours.Runs {
			peer := theirs.Runs[start]
			if run.Iterations == peer.Iterations {
				sameIterations++
			}
			gap = max(gap, math.Abs(run.LogLikelihood/peer.LogLikelihood-1))
			for i, cluster := range run.Assignments {
				if cluster != peer.Assignments[i] {
					differing++
				}
			}
		}
		rows = append(rows, []any{word, fmt.Sprintf("%d of %d", sameIterations, len(ours.Runs)), differing, fmt.Sprintf("%.0e", gap)})
	}
	printTable([]string{"word", "starts with the same iterations", "answers that differ", "largest relative gap in log-likelihood"}, rows)
	return nil
}

func fitBothWays(env *lab.Env, python, word string) (ours, theirs yardstick.Response, err error) {
	request, err := paperRequest(env, word)
	if err != nil {
		return ours, theirs, err
	}
	problem, err := yardstick.Pose(env, request)
	if err != nil {
		return ours, theirs, err
	}
	file, err := os.CreateTemp("", "senselab-problem-*.json")
	if err != nil {
		return ours, theirs, err
	}
	defer os.Remove(file.Name())
	if err := cmp.Or(json.NewEncoder(file).Encode(problem), file.Close()); err != nil {
		return ours, theirs, err
	}
	if ours, err = yardstick.Fit(env, yardstick.Request{File: file.Name(), To: len(problem.Starts), Assignments: true}); err != nil {
		return ours, theirs, err
	}
	peer := exec.Command(python, reference("peers", "em_scipy.py"), file.Name())
	peer.Stderr = os.Stderr
	printed, err := peer.Output()
	if err == nil {
		err = json.Unmarshal(printed, &theirs)
	}
	return ours, theirs, err
}
