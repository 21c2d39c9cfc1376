package tag

import (
	"slices"
	"strconv"

	"senselab/engine/text"
	"senselab/engine/wordnet"
)

const (
	anchorBase = 36
	// anchorReach is how many tokens on each side tell one occurrence of a word from another.
	anchorReach = 4
)

// anchorAt is the FNV-1a hash of a token and its neighbours.
func anchorAt(tokens []text.Token, at int) uint64 {
	const prime = 1099511628211
	hash := uint64(14695981039346656037)
	for i := at - anchorReach; i <= at+anchorReach; i++ {
		if hash *= prime; i >= 0 && i < len(tokens) {
			for _, c := range []byte(tokens[i].Lower) {
				hash = (hash ^ uint64(c)) * prime
			}
		}
	}
	return hash
}

func anchorName(tokens []text.Token, at int) string {
	return strconv.FormatUint(anchorAt(tokens, at), anchorBase)
}

func (r *wordReader) fixAt(tokens []text.Token, at int) *Fix {
	if len(r.fixes) == 0 {
		return nil
	}
	return r.fixes[anchorAt(tokens, at)]
}

// fixedSense ignores a sense that the word, as it is now read, does not have.
func (r *wordReader) fixedSense(u unit) *wordnet.Synset {
	if u.fix == nil {
		return nil
	}
	net := r.tagger.Net
	if s, found := net.Find(u.fix.Sense); found && net.POS(s) == u.POS {
		if _, has := net.SenseOf(u.Lemma, s); has {
			return &s
		}
	}
	return nil
}

// taught counts the fixed senses.
func (r *wordReader) taught() map[wordnet.Synset]int {
	counts := map[wordnet.Synset]int{}
	for _, fix := range r.fixes {
		if s, found := r.tagger.Net.Find(fix.Sense); found {
			counts[s]++
		}
	}
	return counts
}

// holds reports whether an anchor is in the text.
func (d *document) holds(anchor uint64) bool {
	if d.anchors == nil {
		for sentence := range d.size() {
			tokens := d.tokens(sentence)
			for at := range tokens {
				d.anchors = append(d.anchors, anchorAt(tokens, at))
			}
		}
	}
	return slices.Contains(d.anchors, anchor)
}
