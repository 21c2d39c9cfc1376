package cluster

import (
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/score"
)

// labelling is the right answers for a sample. A run sees none of them, only how many labels there are.
type labelling struct {
	instances []corpus.Instance
	// names come commonest first. of indexes them by sentence, and is -1 without a label.
	names []string
	of    []int32
	count int
}

var labellings = lab.Memo[*labelling]{Keep: 2}

func loadLabels(env *lab.Env, source reading.Source, s *sample) (*labelling, error) {
	return labellings.Get(env, []any{source, s.inputs}, func() (*labelling, error) {
		c, err := reading.Load(env, source)
		if err != nil {
			return nil, err
		}
		l, counts := &labelling{instances: c.Instances, of: make([]int32, len(s.sentences))}, map[string]int{}
		for _, sentence := range s.sentences {
			if label := mainLabel(c.Instances[sentence.instance].Labels); label != "" {
				counts[label]++
				l.count++
			}
		}
		l.names = commonestFirst(counts)
		for place, name := range l.names {
			counts[name] = place + 1
		}
		for i, sentence := range s.sentences {
			l.of[i] = int32(counts[mainLabel(c.Instances[sentence.instance].Labels)] - 1)
		}
		return l, nil
	})
}

// mainLabel is the first of an instance's labels that is a sense, and not Senseval's mark for a
// proper name or an unassignable use.
func mainLabel(labels []string) string {
	if len(labels) == 0 {
		return ""
	}
	return labels[max(0, slices.IndexFunc(labels, func(label string) bool { return label != "P" && label != unassignable }))]
}

const unassignable = "U"

func loadLabelledRun(env *lab.Env, request Request) (*run, *labelling, error) {
	r, err := loadRun(env, request)
	if err != nil {
		return nil, nil, err
	}
	labels, err := loadLabels(env, request.Source, r.sample)
	return r, labels, err
}

func (l *labelling) name(sentence int) string {
	if l.of[sentence] < 0 {
		return ""
	}
	return l.names[l.of[sentence]]
}

func (l *labelling) confusion(assignments []uint8, k int) score.Confusion {
	return score.NewConfusion(l.of, len(l.names), assignments, k)
}

func (l *labelling) bestAccuracy(assignments []uint8, k int) float64 {
	if l.count == 0 {
		return 0
	}
	c := l.confusion(assignments, k)
	return c.Accuracy(c.BestMapping())
}

// byName maps each cluster to the label that is its answer. It is nil unless the labels name senses.
func (l *labelling) byName(r *run) (mapping []int) {
	named := false
	for _, cluster := range r.outline.clusters {
		label := slices.IndexFunc(l.names, func(name string) bool { return corpus.LabelKey(name) == corpus.LabelKey(cluster.Answer) })
		if cluster.Key == "#"+cluster.Answer { // a cluster's number is no name
			label = -1
		}
		mapping, named = append(mapping, label), named || label >= 0
	}
	if !named {
		return nil
	}
	return mapping
}

// judge gives the mapping that a method is judged by: the guided one answers for its names.
func (l *labelling) judge(r *run) []int {
	if l.count == 0 {
		return nil
	}
	if named := l.byName(r); named != nil && r.request.Method == Guided {
		return named
	}
	return l.confusion(r.final, r.k).BestMapping()
}

func (l *labelling) score(r *run) *Scores {
	if l.count == 0 {
		return nil
	}
	c := l.confusion(r.final, r.k)
	best := c.BestMapping()
	scores := &Scores{
		Labelled: l.count, Accuracy: c.Accuracy(best), Mean: c.Accuracy(best), MacroF1: c.MacroF1(best), Majority: c.Majority(),
		AdjustedRand: c.AdjustedRand(), VMeasure: c.VMeasure(), Labels: l.names, Confusion: c, Mapping: best,
	}
	if named := l.byName(r); named != nil {
		scores.Named = &NamedScores{c.Accuracy(named), c.MacroF1(named)}
	}
	return scores
}
