// Package allwords gives a sense to every word of a text, by one of four methods.
package allwords

import (
	"sort"

	"senselab/engine/lab"
	"senselab/engine/marks"
	"senselab/engine/problem"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Method is a way of choosing senses.
type Method string

// The methods.
const (
	// Best weighs many signals with a ranker that has learned from SemCor.
	Best Method = "best"
	// Marks is Specification Marks, which answers only nouns.
	Marks Method = "marks"
	// Lesk counts the words that the sentence shares with each gloss.
	Lesk Method = "lesk"
	// First takes the wordnet's first sense.
	First Method = "first"
)

// Methods lists them, the default first.
var Methods = []Method{Best, Marks, Lesk, First}

// Unknown is the problem of a name that is not among Methods.
func (m Method) Unknown() error {
	return problem.New("unknown-method", "method", "There is no method %q.", "No existe el método %q.", m)
}

// Word is a word, a multiword or a punctuation mark of a sentence.
type Word struct {
	// Head is the word as written, in lower case. Of a multiword, it is the part that inflects.
	Head string
	// Capital marks a capital letter that the start of the sentence does not explain.
	Capital bool
	Lemma   string
	// POS is empty for a word that takes no sense.
	POS wordnet.POS
	// Fixed is the sense that the user has chosen, if any.
	Fixed *wordnet.Synset
}

// Passage is a run of sentences on one subject. No word outside it is read as context.
type Passage struct {
	Sentences [][]Word
	// Taught counts the senses that the user has fixed anywhere in the text.
	Taught map[wordnet.Synset]int
}

// MaxSentences is the longest passage that the ranker has learned from.
const MaxSentences = 60

// Choice is a sense with its standing: a probability for Best, a count of shared words for Lesk.
type Choice struct {
	wordnet.Sense
	Score float64
}

// Answer is a method's verdict on a word.
type Answer struct {
	// Choices are all the word's senses, the chosen one first. There are none for a word without an answer.
	Choices []Choice
	// Tied is how many of them share first place, which goes to the commonest.
	Tied int
}

// Tagger applies the methods to one language.
type Tagger struct {
	Net   *wordnet.Net
	Marks *marks.Resolver

	env     *lab.Env
	stems   *text.Stems
	english translator
	// model is loaded when Best is first used.
	model *model
	// glosses holds the stems that Lesk finds in each gloss.
	glosses map[wordnet.Synset][]string
}

var taggers = lab.Memo[*Tagger]{Keep: 1}

// Load gives the Tagger of a language, with all that it has worked out so far.
func Load(env *lab.Env, language text.Language) (*Tagger, error) {
	return taggers.Get(env, language, func() (*Tagger, error) {
		net, err := lab.WordNet(env, language)
		if err != nil {
			return nil, err
		}
		return &Tagger{
			Net: net, Marks: marks.New(net), env: env, english: newTranslator(net),
			stems: text.NewStems(text.English), glosses: map[wordnet.Synset][]string{},
		}, nil
	})
}

// Tag gives an Answer for each word of each sentence. Slow methods report each sentence to
// progress, and stop at its error.
func (t *Tagger) Tag(method Method, passage Passage, options marks.Options, progress func(sentence int) error) ([][]Answer, error) {
	var choose func(sentence []Word, at int, answer *Answer)
	switch method {
	case Best:
		return t.tagBest(passage, progress)
	case Marks:
		choose = func(sentence []Word, at int, answer *Answer) { t.chooseByMarks(sentence, at, options, answer) }
	case Lesk:
		choose = t.chooseByLesk
	case First:
		choose = func([]Word, int, *Answer) {}
	default:
		return nil, method.Unknown()
	}
	answers := make([][]Answer, len(passage.Sentences))
	for i, sentence := range passage.Sentences {
		answers[i] = make([]Answer, len(sentence))
		for at, word := range sentence {
			if answers[i][at] = t.undecided(word); word.Fixed == nil && len(answers[i][at].Choices) > 0 {
				choose(sentence, at, &answers[i][at])
			}
		}
	}
	return answers, nil
}

// undecided lists a word's senses in the wordnet's order, except that a fixed one comes first.
func (t *Tagger) undecided(word Word) Answer {
	if word.POS == "" {
		return Answer{}
	}
	senses := t.Net.Senses(word.Lemma, word.POS)
	answer := Answer{Choices: make([]Choice, len(senses)), Tied: min(len(senses), 1)}
	for i, sense := range senses {
		answer.Choices[i].Sense = sense
		if word.Fixed != nil && sense.Synset == *word.Fixed {
			answer.Choices[i].Score = 1
		}
	}
	if word.Fixed != nil {
		answer.rank()
	}
	return answer
}

// rank sorts the choices by score, and counts those that share the best.
func (a *Answer) rank() {
	sort.SliceStable(a.Choices, func(i, j int) bool { return a.Choices[i].Score > a.Choices[j].Score })
	for a.Tied = 0; a.Tied < len(a.Choices) && a.Choices[a.Tied].Score == a.Choices[0].Score; {
		a.Tied++
	}
}

// NewWord makes a Word of one or more tokens. Only the first word of a sentence is opening.
func NewWord(tokens []text.Token, lemma string, pos wordnet.POS, opening bool) Word {
	head := tokens[len(tokens)-1]
	if pos == wordnet.Verb {
		head = tokens[0]
	}
	return Word{Head: head.Lower, Capital: !opening && tokens[0].Form != tokens[0].Lower, Lemma: lemma, POS: pos}
}
