// Package marks disambiguates nouns by Specification Marks (Montoyo and Suárez 2001; Montoyo,
// Suárez, Rigau and Palomar 2005): a descent through WordNet's hypernym hierarchy towards the
// branch that holds most of the context's nouns, then six heuristics for what stays open.
package marks

import (
	"slices"

	"senselab/engine/wordnet"
)

// Rule is the descent or a heuristic.
type Rule string

// The rules.
const (
	Descent       Rule = "descent"
	Hypernym      Rule = "hypernym"
	Definition    Rule = "definition"
	CommonMark    Rule = "common-mark"
	GlossHypernym Rule = "gloss-hypernym"
	Hyponym       Rule = "hyponym"
	GlossHyponym  Rule = "gloss-hyponym"
)

// Rules lists them in the order in which they run. Each sees only the senses that the earlier ones left.
var Rules = []Rule{Descent, Hypernym, Definition, CommonMark, GlossHypernym, Hyponym, GlossHyponym}

// Options are the method's switches. The zero value is the whole method.
type Options struct {
	Off []Rule `json:"off,omitempty"`
}

// Result is what is left of a noun's senses.
type Result struct {
	// Senses are in the order given, so the first is the answer. Several are a tie.
	Senses []wordnet.Synset
	// Rule is the rule that left one sense. It is empty for a tie and for a noun with one sense.
	Rule Rule
}

// Trace is a Result with its working.
type Trace struct {
	Result
	// Nouns are the words of the context that took part, without the target.
	Nouns   []string
	Levels  []Level
	Rulings []Ruling

	others []*neighbour
}

// NounsBelow gives those of Nouns that have a sense below a mark. With the target, they are its count.
func (t Trace) NounsBelow(mark wordnet.Synset) []string { return nounsBelow(mark, t.others) }

// Resolver applies the method, and remembers what it has read of the wordnet.
type Resolver struct {
	net   *wordnet.Net
	paths map[wordnet.Synset][][]wordnet.Synset
	nouns map[string]*neighbour
	words map[Word]*neighbour
	clues map[clueKey]map[string][]clue
	bases map[string][]string
}

// New returns a Resolver over the whole wordnet of a language.
func New(net *wordnet.Net) *Resolver {
	return &Resolver{
		net, map[wordnet.Synset][][]wordnet.Synset{}, map[string]*neighbour{}, map[Word]*neighbour{},
		map[clueKey]map[string][]clue{}, map[string][]string{},
	}
}

// Resolve chooses among a noun's senses, given the words around it.
func (r *Resolver) Resolve(lemma string, context Context, options Options) Result {
	return r.ResolveAmong(lemma, r.noun(lemma).senses, context, options)
}

// ResolveAmong is Resolve for a given list of senses, commonest first.
func (r *Resolver) ResolveAmong(lemma string, senses []wordnet.Synset, context Context, options Options) Result {
	return r.run(senses, r.neighbours(lemma, context), options, nil)
}

// Explain is Resolve with every step recorded.
func (r *Resolver) Explain(lemma string, context Context, options Options) Trace {
	others := r.neighbours(lemma, context)
	trace := Trace{others: others}
	for _, other := range others {
		trace.Nouns = append(trace.Nouns, other.lemma)
	}
	trace.Result = r.run(r.noun(lemma).senses, others, options, &trace)
	return trace
}

func (r *Resolver) run(senses []wordnet.Synset, others []*neighbour, options Options, trace *Trace) Result {
	if len(senses) < 2 || len(others) == 0 {
		return Result{Senses: senses}
	}
	for _, rule := range Rules {
		switch {
		case slices.Contains(options.Off, rule):
			continue
		case rule == Descent:
			senses = r.descend(senses, others, trace)
		default:
			senses = r.applyHeuristic(rule, senses, others, trace)
		}
		if len(senses) == 1 {
			return Result{senses, rule}
		}
	}
	return Result{Senses: senses}
}
