package marks

import (
	"slices"

	"senselab/engine/wordnet"
)

// Ruling is what one heuristic made of the senses that reached it.
type Ruling struct {
	Rule   Rule
	Scores []Score
	Left   []wordnet.Synset
}

// Score is a sense's standing under a heuristic. For CommonMark it is the level of the deepest
// mark that the sense shares with another noun.
type Score struct {
	Sense wordnet.Synset
	Value float64
	Hits  []Hit
}

// Hit is a context noun found in a synset's words or gloss, or below a common mark.
type Hit struct {
	Noun   string
	In     wordnet.Synset
	Weight float64
}

// Sums of fractions that are equal can differ by rounding.
const tieTolerance = 1e-9

// applyHeuristic keeps the senses with the greatest score: all of them, if none scores.
func (r *Resolver) applyHeuristic(rule Rule, senses []wordnet.Synset, others []*neighbour, trace *Trace) []wordnet.Synset {
	scores, best := make([]Score, len(senses)), 0.0
	for i, sense := range senses {
		if rule == CommonMark {
			scores[i] = r.deepestCommonMark(sense, others)
		} else {
			scores[i] = r.scoreClues(rule, sense, others)
		}
		best = max(best, scores[i].Value)
	}
	var left []wordnet.Synset
	for _, score := range scores {
		if score.Value > best-tieTolerance {
			left = append(left, score.Sense)
		}
	}
	if trace != nil {
		trace.Rulings = append(trace.Rulings, Ruling{rule, scores, left})
	}
	return left
}

func (r *Resolver) deepestCommonMark(sense wordnet.Synset, others []*neighbour) Score {
	var deepest wordnet.Synset
	level := 0
	for _, path := range r.Paths(sense) {
		for depth := level; depth < len(path) && countBelow(path[depth], others) > 0; depth++ {
			deepest, level = path[depth], depth+1
		}
	}
	score := Score{Sense: sense, Value: float64(level)}
	for _, lemma := range nounsBelow(deepest, others) {
		score.Hits = append(score.Hits, Hit{Noun: lemma, In: deepest})
	}
	return score
}

// scoreClues counts a context noun once for each synset in which it is found.
func (r *Resolver) scoreClues(rule Rule, sense wordnet.Synset, others []*neighbour) Score {
	score, clues := Score{Sense: sense}, r.cluesOf(rule, sense)
	for _, other := range others {
		own := len(score.Hits)
		for _, word := range other.english {
			for _, found := range clues[word] {
				if hit := (Hit{other.lemma, found.in, found.weight}); !slices.Contains(score.Hits[own:], hit) {
					score.Hits = append(score.Hits, hit)
					score.Value += hit.Weight
				}
			}
		}
	}
	return score
}
