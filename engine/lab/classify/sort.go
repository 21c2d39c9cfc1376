package classify

import (
	"bytes"
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/problem"
)

// SortRequest names files that came together, such as a task's training, test and key files.
type SortRequest struct {
	Files []string `json:"files"`
}

// Sorted gives each file its part. A part that no file plays is empty.
type Sorted struct {
	Training    string `json:"training"`
	TrainingKey string `json:"trainingKey"`
	Test        string `json:"test"`
	TestKey     string `json:"testKey"`
	Senses      string `json:"senses"`
	Model       string `json:"model"`
}

// pile is a file read as sentences.
type pile struct {
	file, key string
	corpus    *corpus.Corpus
}

func (p *pile) hasOwnLabels() bool { return slices.ContainsFunc(p.corpus.Instances, hasLabel) }

// isAnnotated tells sentences from a key, which also reads as lines of text.
func (p *pile) isAnnotated() bool {
	return p.hasOwnLabels() || slices.ContainsFunc(p.corpus.Instances, func(i corpus.Instance) bool { return i.IsMarked() })
}

// SortFiles works out the files' parts from what they hold, not from their names. The largest set of
// sentences with labels of their own is for training.
func SortFiles(env *lab.Env, request SortRequest) (sorted Sorted, err error) {
	var piles []*pile
	var others []string
	for _, file := range request.Files {
		content, err := env.File(file)
		if err != nil {
			return sorted, err
		}
		if bytes.HasPrefix(content, []byte(modelMagic)) {
			sorted.Model = file
		} else if isSensesFile(env, file) {
			sorted.Senses = file
		} else if c, err := reading.Load(env, reading.Source{File: file}); err == nil {
			piles = append(piles, &pile{file: file, corpus: c})
		} else {
			others = append(others, file)
		}
	}
	for _, p := range piles {
		if !p.isAnnotated() {
			others = append(others, p.file)
		}
	}
	for _, file := range others {
		if owner := ownerOfKey(env, file, piles); owner != nil {
			owner.key = file
			piles = slices.DeleteFunc(piles, func(p *pile) bool { return p.file == file })
		}
	}
	if sorted.Model == "" {
		training := takeBest(&piles, (*pile).hasOwnLabels)
		if training.corpus == nil {
			training = takeBest(&piles, func(p *pile) bool { return p.key != "" })
		}
		if training.corpus == nil {
			return sorted, problem.New("no-labels", "training",
				"None of these files has labelled sentences to learn from, or is a saved model. Give them one at a time to see how each is read.",
				"Ninguno de estos archivos tiene frases etiquetadas de las que aprender ni es un modelo guardado. Dalos de uno en uno para ver cómo se lee cada uno.")
		}
		sorted.Training, sorted.TrainingKey = training.file, training.key
	}
	test := takeBest(&piles, (*pile).isAnnotated)
	if test.corpus == nil && len(piles) == 1 {
		test = piles[0]
	}
	sorted.Test, sorted.TestKey = test.file, test.key
	return sorted, nil
}

func isSensesFile(env *lab.Env, file string) bool {
	senses, _ := reading.Senses(env, file)
	for word := range senses {
		if senses.POS(word) != "" {
			return true
		}
	}
	return false
}

// ownerOfKey finds the unlabelled sentences that a file answers, if it is a key.
func ownerOfKey(env *lab.Env, file string, piles []*pile) *pile {
	answers, _ := reading.Answers(env, file, "", "key")
	ids := map[string]bool{}
	for _, answer := range answers {
		ids[answer.ID] = true
	}
	for _, p := range piles {
		if p.file == file || p.key != "" || p.hasOwnLabels() {
			continue
		}
		answered := 0
		for i := range p.corpus.Instances {
			if ids[p.corpus.Instances[i].ID] {
				answered++
			}
		}
		if 2*answered > len(p.corpus.Instances) {
			return p
		}
	}
	return nil
}

// takeBest removes the largest pile that qualifies. If none does, it gives an empty one.
func takeBest(piles *[]*pile, qualifies func(*pile) bool) *pile {
	best := &pile{}
	for _, p := range *piles {
		if qualifies(p) && (best.corpus == nil || len(p.corpus.Instances) > len(best.corpus.Instances)) {
			best = p
		}
	}
	*piles = slices.DeleteFunc(*piles, func(p *pile) bool { return p == best })
	return best
}
