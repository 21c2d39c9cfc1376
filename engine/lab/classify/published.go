package classify

import (
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Published is what Montoyo and Suárez (2001) report.
type Published struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
}

// published gives the paper's figures, by part of speech and under "" for all, if the job has as
// many words and scored test sentences as Senseval-2's lexical sample in its language.
func (j *job) published(scored int) map[wordnet.POS]*Published {
	switch {
	case j.language == text.English && len(j.items) == 73 && scored == 4328:
		return map[wordnet.POS]*Published{
			wordnet.Noun: {.299, .292}, wordnet.Verb: {.486, .480}, wordnet.Adjective: {.709, .635}, "": {.421, .411},
		}
	case j.language == text.Spanish && len(j.items) == 39 && scored == 2225:
		return map[wordnet.POS]*Published{
			wordnet.Noun: {.566, .435}, wordnet.Verb: {.511, .511}, wordnet.Adjective: {.687, .687}, "": {.514, .503},
		}
	}
	return nil
}
