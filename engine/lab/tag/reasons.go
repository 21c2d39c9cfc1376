package tag

import (
	"math"
	"strings"

	"senselab/engine/allwords"
	"senselab/engine/text"
	"senselab/engine/usage"
)

// Reason is what one kind of evidence says of the chosen sense against the runner-up.
type Reason struct {
	Ground allwords.Ground `json:"ground"`
	// Against says that it favours the runner-up, and Times how many times likelier it makes the favoured sense.
	Against bool           `json:"against"`
	Times   float64        `json:"times"`
	Cues    []allwords.Cue `json:"cues"`
	Example *Quotation     `json:"example,omitempty"`
}

// Quotation is part of a tagged sentence.
type Quotation struct {
	Before string `json:"before"`
	Target string `json:"target"`
	After  string `json:"after"`
	// FromGloss tells one of WordNet's examples from a sentence of SemCor.
	FromGloss bool `json:"fromGloss"`
}

// leastTimes is the weakest evidence that is worth a line.
const leastTimes = 1.1

func (s selection) reasons(answer allwords.Answer) ([]Reason, error) {
	found, err := s.tagger.Reasons(s.Passage, s.sentenceAt, s.at, answer)
	if err != nil {
		return nil, err
	}
	corpus, err := usage.Load(s.env)
	if err != nil {
		return nil, err
	}
	var reasons []Reason
	for _, f := range found {
		reason := Reason{Ground: f.Ground, Against: f.Weight < 0, Times: math.Exp(math.Abs(f.Weight)), Cues: f.Cues}
		if f.Example != nil {
			reason.Example = quote(corpus, *f.Example)
		}
		if reason.Times >= leastTimes {
			reasons = append(reasons, reason)
		}
	}
	return reasons, nil
}

func quote(corpus *usage.Corpus, use usage.Use) *Quotation {
	const reach = 7
	tokens, from, to := corpus.Tokens(use)
	q := &Quotation{
		Before: spaced(tokens[max(0, from-reach):from]) + " ", Target: strings.TrimSpace(spaced(tokens[from:to])),
		After: spaced(tokens[to:min(len(tokens), to+reach)]), FromGloss: corpus.Document(use) == corpus.Documents(),
	}
	if q.Before = strings.TrimLeft(q.Before, " "); from > reach {
		q.Before = "…" + q.Before
	}
	if to+reach < len(tokens) {
		q.After += "…"
	}
	return q
}

// spaced writes tokens with a space before each, except where English has none. It drops quotation marks.
func spaced(tokens []text.Token) string {
	var b strings.Builder
	for i, token := range tokens {
		if token.Form == `"` {
			continue
		}
		if !strings.Contains(".,;:!?)'-", token.Form[:1]) && token.Lower != "n't" && (i == 0 || !strings.Contains("(-", tokens[i-1].Form)) {
			b.WriteByte(' ')
		}
		b.WriteString(token.Form)
	}
	return b.String()
}
