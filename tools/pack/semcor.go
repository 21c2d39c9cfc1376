package main

import (
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/wordnet"
	"senselab/tools/internal/semcor"
)

func init() { builders[usage.PackName] = builder{stage: 1, build: buildUsage} }

func buildUsage() error {
	net, err := lab.WordNet(freshEnv(), text.English)
	if err != nil {
		return err
	}
	documents, err := readSenseTagged(net)
	if err != nil {
		return err
	}
	var w pack.Writer
	usage.Write(&w, net, documents, glossExamples(net, usualPartsOfSpeech(documents)))
	return savePack(usage.PackName, &w)
}

var pennClasses = map[string]wordnet.POS{"NN": wordnet.Noun, "NP": wordnet.Noun, "VB": wordnet.Verb, "JJ": wordnet.Adjective, "RB": wordnet.Adverb}

// readSenseTagged reads SemCor. Names lose their senses, which say only "person", "group" or "location".
func readSenseTagged(net *wordnet.Net) ([]usage.DocumentSource, error) {
	documents, err := semcor.Read(corpusPath("semcor"))
	sources := make([]usage.DocumentSource, len(documents))
	for i, document := range documents {
		for _, sentence := range document.Sentences {
			var words []usage.WordSource
			for _, token := range sentence {
				word := usage.WordSource{
					Pieces: text.Tokenize(wordnet.Readable(token.Form)),
					POS:    pennClasses[token.Tag[:min(2, len(token.Tag))]], Lemma: strings.ToLower(token.Lemma),
				}
				for _, key := range token.Keys() {
					if s, found := net.FindKey(key); found && token.NameKind == "" {
						word.Senses, word.POS = append(word.Senses, s), net.POS(s)
					}
				}
				if len(word.Pieces) > 0 {
					words = append(words, word)
				}
			}
			sources[i] = append(sources[i], words)
		}
	}
	return sources, err
}

// usualPartsOfSpeech gives each spelling the part of speech that it has most often.
func usualPartsOfSpeech(documents []usage.DocumentSource) map[string]wordnet.POS {
	type reading struct {
		lower string
		pos   wordnet.POS
	}
	counts, usual := map[reading]int{}, map[string]wordnet.POS{}
	for _, word := range slices.Concat(slices.Concat(documents...)...) {
		if lower := word.Pieces[0].Lower; len(word.Pieces) == 1 {
			counts[reading{lower, word.POS}]++
			if counts[reading{lower, word.POS}] >= counts[reading{lower, usual[lower]}] {
				usual[lower] = word.POS
			}
		}
	}
	return usual
}

// glossExamples gives the examples in which a word of their synset can be found.
func glossExamples(net *wordnet.Net, usual map[string]wordnet.POS) (sentences usage.DocumentSource) {
	for s := range wordnet.Synset(net.Len()) {
		for _, example := range net.Examples(s) {
			tokens := text.Tokenize(example)
			lemma, from, to := findMember(net, s, tokens)
			if lemma == "" {
				continue
			}
			var words []usage.WordSource
			for i := range tokens {
				if i == from {
					words = append(words, usage.WordSource{Pieces: tokens[from:to], POS: net.POS(s), Lemma: lemma, Senses: []wordnet.Synset{s}})
				} else if i < from || i >= to {
					words = append(words, usage.WordSource{Pieces: tokens[i : i+1], POS: likelyPOS(net, usual, tokens, i)})
				}
			}
			sentences = append(sentences, words)
		}
	}
	return sentences
}

// findMember finds the longest word of a synset that stands in the tokens, in any inflection.
func findMember(net *wordnet.Net, s wordnet.Synset, tokens []text.Token) (lemma string, from, to int) {
	for _, member := range net.Words(s) {
		parts := text.Tokenize(wordnet.Readable(member))
		for start := 0; start+len(parts) <= len(tokens) && len(parts) > to-from; start++ {
			if slices.EqualFunc(tokens[start:start+len(parts)], parts, func(token, part text.Token) bool {
				return token.Lower == part.Lower || slices.Contains(net.BaseForms(token.Lower, net.POS(s)), part.Lower)
			}) {
				lemma, from, to = strings.ToLower(member), start, start+len(parts)
			}
		}
	}
	return lemma, from, to
}

// likelyPOS does without the tagger, so that this large pack need not change when that one does.
func likelyPOS(net *wordnet.Net, usual map[string]wordnet.POS, tokens []text.Token, i int) wordnet.POS {
	lower := tokens[i].Lower
	pos, seen := usual[lower]
	can := func(pos wordnet.POS) bool { return len(net.BaseForms(lower, pos)) > 0 }
	if at := slices.IndexFunc(wordnet.PartsOfSpeech, can); !seen && at >= 0 {
		pos = wordnet.PartsOfSpeech[at]
	}
	afterArticle := i > 0 && slices.Contains([]string{"a", "an", "the", "his", "their", "my", "your"}, tokens[i-1].Lower)
	if pos == wordnet.Verb && afterArticle && can(wordnet.Noun) {
		return wordnet.Noun
	}
	return pos
}
