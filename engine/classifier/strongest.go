package classifier

import (
	"iter"
	"slices"
	"sort"

	"senselab/engine/problem"
)

// Strength is a feature that speaks for a sense.
type Strength struct {
	Name problem.Message `json:"name"`
	// Push is what it adds, on average, to the log-odds of the sense against the others.
	Push float32 `json:"push"`
	// Sentences counts those that have it.
	Sentences int `json:"sentences"`
}

// strongestShown is how many features Strongest gives.
const strongestShown = 8

// Strongest ranks the features in a label's own sentences. Those that recur are favoured: a feature of
// one sentence has a weight, but says little about the sense.
func (m *Model) Strongest(label string, sentences iter.Seq[Sentence]) []Strength {
	if m.weights == nil || len(m.Classes) < 2 {
		return nil
	}
	var found []Strength
	places, read := map[string]int{}, 0
	for s := range sentences {
		w, sample := m.newWeighing(m.Classes, label, ""), m.learner.Sample(s)
		w.addFeatures(sample)
		w.addVectors(sample)
		read++
		for _, clue := range w.clues {
			at, seen := places[clue.Name.En]
			if !seen {
				at, places[clue.Name.En], found = len(found), len(found), append(found, Strength{Name: clue.Name})
			}
			found[at].Sentences++
			found[at].Push += (clue.Push - found[at].Push) / float32(found[at].Sentences)
		}
	}
	found = slices.DeleteFunc(found, func(s Strength) bool { return s.Push <= 0 })
	trusted := func(s Strength) float32 { return s.Push * float32(s.Sentences) / float32(s.Sentences+1+read/40) }
	sort.SliceStable(found, func(a, b int) bool { return trusted(found[a]) > trusted(found[b]) })
	found = found[:min(len(found), strongestShown)]
	sort.SliceStable(found, func(a, b int) bool { return found[a].Push > found[b].Push })
	return found
}
