package tag

import (
	"slices"
	"strings"

	"senselab/engine/allwords"
	"senselab/engine/wordnet"
)

// Status says what became of a word.
type Status string

// The statuses.
const (
	// Chosen words have a sense that the method chose, or their only one.
	Chosen Status = "chosen"
	// Tied words have the commonest of several senses that the method could not tell apart.
	Tied  Status = "tied"
	Fixed Status = "fixed"
	// Unknown words are not in the wordnet, and nor are Name words, which look like names.
	Unknown Status = "unknown"
	Name    Status = "name"
	// Skipped words are in the wordnet, but the method does not answer their part of speech.
	Skipped Status = "skipped"
	// Plain words, such as "the" and "could", take no sense.
	Plain Status = "plain"
)

// Sense is a sense of a word, as it is shown.
type Sense struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	// Hint is a word or two that tell it from the word's other senses.
	Hint       string `json:"hint"`
	Definition string `json:"definition"`
	// Confidence is the probability that it is right. Only the best method gives one.
	Confidence *float64 `json:"confidence,omitempty"`
}

// Verdict is what one method says of one word.
type Verdict struct {
	Method allwords.Method `json:"method"`
	Status Status          `json:"status"`
	Sense  *Sense          `json:"sense,omitempty"`
}

func (j *job) verdict(method allwords.Method, u unit, answer allwords.Answer) Verdict {
	verdict := Verdict{Method: method, Status: j.status(u, answer)}
	if len(answer.Choices) > 0 {
		verdict.Sense = new(j.sense(method, u, answer.Choices[0]))
	}
	return verdict
}

func (j *job) status(u unit, answer allwords.Answer) Status {
	switch {
	case u.POS == "":
		return Plain
	case u.Fixed != nil:
		return Fixed
	case answer.Tied > 1:
		return Tied
	case answer.Tied == 1:
		return Chosen
	case j.tagger.Net.Has(u.Lemma, u.POS):
		return Skipped
	case u.isName:
		return Name
	}
	return Unknown
}

func (j *job) sense(method allwords.Method, u unit, choice allwords.Choice) Sense {
	net := j.tagger.Net
	return Sense{net.ID(choice.Synset), choice.Number, hint(net, u.Lemma, choice.Synset), net.Definition(choice.Synset), confidence(method, u, choice)}
}

func confidence(method allwords.Method, u unit, choice allwords.Choice) *float64 {
	if method != allwords.Best || u.Fixed != nil {
		return nil
	}
	return &choice.Score
}

// hint prefers a short synonym, then the name of a close relative, then the start of the definition.
func hint(net *wordnet.Net, lemma string, s wordnet.Synset) string {
	const longest = 22
	relatives := net.Related(s, wordnet.Hypernym, wordnet.InstanceHypernym, wordnet.SimilarTo)
	if net.POS(s) == wordnet.Adjective && !net.IsSatellite(s) {
		relatives = nil // a head's satellites are narrower than it is
	}
	for _, named := range append([]wordnet.Synset{s}, relatives...) {
		words := net.Words(named)
		if at := slices.IndexFunc(words, func(w string) bool { return len(w) <= longest && !strings.EqualFold(w, lemma) }); at >= 0 {
			return wordnet.Readable(words[at])
		}
	}
	if english := net.English(); english != net {
		return wordnet.Readable(english.Words(s)[0])
	}
	definition := net.Definition(s)
	if _, rest, found := strings.Cut(definition, ") "); found && definition[0] == '(' {
		definition = rest
	}
	if len(definition) <= longest {
		return definition
	}
	return strings.TrimRight(definition[:max(strings.LastIndexByte(definition[:longest], ' '), 0)], ",;") + "…"
}
