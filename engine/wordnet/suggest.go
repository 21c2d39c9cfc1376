package wordnet

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/agnivade/levenshtein"
)

const maxEdits = 2

// Suggest gives up to limit lemmas within two edits of a misspelt one: nearest first, then commonest.
func (n *Net) Suggest(misspelt string, limit int) []string {
	type candidate struct {
		lemma       string
		edits, uses int
	}
	var near []candidate
	letters := letterSet(misspelt)
	for i := range n.lemmas.Len() {
		lemma := n.lemmas.At(i)
		// An edit changes the length by one and the set of letters by two, at most.
		if gap := len(lemma) - len(misspelt); max(gap, -gap) > maxEdits || bits.OnesCount32(letters^letterSet(lemma)) > 2*maxEdits {
			continue
		}
		if edits := levenshtein.ComputeDistance(misspelt, lemma); edits <= maxEdits {
			if len(lemma) == len(misspelt) && letterSet(lemma) == letters {
				edits = min(edits, 1) // two swapped letters are one slip
			}
			uses := 0
			for _, count := range n.counts[n.senseStarts[i]:n.senseStarts[i+1]] {
				uses += int(count)
			}
			near = append(near, candidate{lemma, edits, uses})
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Or(a.edits-b.edits, b.uses-a.uses) })
	var lemmas []string
	for _, c := range near[:min(limit, len(near))] {
		lemmas = append(lemmas, c.lemma)
	}
	return lemmas
}

func letterSet(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] % 32)
	}
	return set
}
