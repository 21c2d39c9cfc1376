package export

import (
	"strconv"

	"senselab/engine/corpus"
)

// Answers writes Senseval lines, "word id sense[/weight]...". An answer without a word gives an
// all-words line, and one without senses counts as not attempted.
func Answers(answers []corpus.Answer) []byte {
	var out []byte
	for _, answer := range answers {
		if answer.Word != "" {
			out = append(append(out, corpus.Unspaced(answer.Word)...), ' ')
		}
		out = append(out, corpus.Unspaced(answer.ID)...)
		for n, sense := range answer.Senses {
			out = append(append(out, ' '), corpus.Unspaced(sense)...)
			if answer.Weights != nil {
				out = strconv.AppendFloat(append(out, '/'), answer.Weights[n], 'g', 6, 64)
			}
		}
		out = append(out, '\n')
	}
	return out
}
