// Package features describes the context of an ambiguous word to a classifier: by the features of
// Montoyo and Suárez (2001, section 4), and by richer ones that add word vectors and rough syntax.
package features

import (
	"slices"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/multiword"
	"senselab/engine/pos"
	"senselab/engine/text"
)

const (
	// sentenceReach and textReach bound the tokens on each side of the target that are tagged and that
	// are read at all, so that the work for one instance is bounded.
	sentenceReach = 30
	textReach     = 120
)

// Context is one use of a word, ready to be described.
type Context struct {
	// Tokens are the text around the target, and Words the tagged tokens of its sentence.
	Tokens []text.Token
	Words  []pos.Word
	// First is the index in Tokens of Words[0].
	First int
	// The target is Words[From:To].
	From, To int
	// Particles are the indexes in Words of the parts that the file marks as belonging to the target.
	Particles []int
	// Phrases are the multiwords that could cover the target. Read leaves them to the caller.
	Phrases []multiword.Match
}

// Read fills the context for the target tokens[from:to] of an instance, reusing its buffers.
func (c *Context) Read(tagger *pos.Tagger, instance *corpus.Instance, tokens []text.Token, from, to int) {
	start, end := sentenceAround(instance.Text, tokens, from, to)
	skipped := max(from-textReach, 0)
	c.Tokens, c.First = tokens[skipped:min(to+textReach, len(tokens))], start-skipped
	c.Words = tagger.Append(c.Words[:0], tokens[start:end])
	c.From, c.To, c.Particles, c.Phrases = from-start, to-start, c.Particles[:0], nil
	for _, span := range instance.Satellites {
		for i := range c.Words {
			if c.Words[i].Start >= span.Start && c.Words[i].Start < span.End {
				c.Particles = append(c.Particles, i)
			}
		}
	}
	slices.Sort(c.Particles)
}

// sentenceAround finds the tokens of the target's sentence, within sentenceReach.
func sentenceAround(s string, tokens []text.Token, from, to int) (start, end int) {
	for start = from; start > max(from-sentenceReach, 0) && !breaksBefore(s, tokens, start); {
		start--
	}
	for end = to; end < min(to+sentenceReach, len(tokens)) && !breaksBefore(s, tokens, end); {
		end++
	}
	return start, end
}

// breaksBefore reports whether token i starts a sentence.
func breaksBefore(s string, tokens []text.Token, i int) bool {
	before, token := &tokens[i-1], &tokens[i]
	if token.Start > before.End && strings.IndexByte(s[before.End:token.Start], '\n') >= 0 {
		return true
	}
	if before.Lower != "." && before.Lower != "?" && before.Lower != "!" {
		return false
	}
	// A full stop after a short capitalised word may end an abbreviation: "Mr. Gates".
	abbreviated := i > 1 && len(tokens[i-2].Form) <= 4 && tokens[i-2].Form != tokens[i-2].Lower
	return token.Form != token.Lower && !abbreviated
}

// index gives the place in Words of the word at an offset from the target, or -1 outside the sentence.
func (c *Context) index(offset int) int {
	at := c.From + offset
	if offset > 0 {
		at = c.To - 1 + offset
	}
	if at < 0 || at >= len(c.Words) {
		return -1
	}
	return at
}

// distance counts the tokens from the target to Tokens[i]. Inside the target it is not positive.
func (c *Context) distance(i int) int { return max(c.First+c.From-i, i-c.First-c.To+1) }
