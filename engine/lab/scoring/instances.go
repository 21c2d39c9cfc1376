package scoring

import (
	"strconv"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/score"
)

// Instance is one answer beside the right senses, and what it earned. Answer is empty when there was none.
type Instance struct {
	Name   string   `json:"name"`
	Key    []string `json:"key"`
	Answer string   `json:"answer"`
	Fine   float64  `json:"fine"`
	Coarse *float64 `json:"coarse,omitempty"`
}

func instancesOf(reports []score.Report, limit int) (instances []Instance) {
	for n := range min(limit, len(reports[0].Marks)) {
		mark := reports[0].Marks[n]
		instance := Instance{Name: mark.Key.Name(), Key: mark.Key.Senses, Answer: written(mark.Answer), Fine: mark.Earned}
		if len(reports) > 1 {
			instance.Coarse = &reports[1].Marks[n].Earned
		}
		instances = append(instances, instance)
	}
	return instances
}

// written spells an answer's senses as its file does.
func written(answer *corpus.Answer) string {
	if answer == nil {
		return ""
	}
	var senses []string
	for n, sense := range answer.Senses {
		if answer.Weights != nil {
			sense += "/" + strconv.FormatFloat(answer.Weights[n], 'g', -1, 64)
		}
		senses = append(senses, sense)
	}
	return strings.Join(senses, " ")
}
