// Package usage holds English sentences in which a word's sense is known: those of SemCor, and the
// examples in WordNet's glosses. They are indexed by synset, so other languages can borrow them.
package usage

import (
	"slices"
	"strings"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// PackName names the pack.
const PackName = "semcor"

// A piece's flags: its part of speech's place in wordnet.PartsOfSpeech from 1, then two bits.
const (
	posMask     = 7
	capitalFlag = 8
	// joinedFlag marks the later pieces of a multiword.
	joinedFlag = 16
)

// Use is one word in one sentence, with a known sense.
type Use int32

// Corpus is the pack. Its text is a run of pieces, each a word or a punctuation mark.
type Corpus struct {
	net *wordnet.Net

	vocabulary pack.Strings
	pieces     []uint16
	flags      []uint8
	// sentenceStarts count pieces, and documentStarts sentences. The gloss examples follow the last document.
	sentenceStarts, documentStarts []int32

	// A synset's uses are together, in the order of the text.
	useStarts []int32
	places    []int32
	// members gives each use's lemma as its place among the synset's words.
	members []uint8
}

// Load gives the corpus.
func Load(env *lab.Env) (*Corpus, error) {
	net, err := lab.WordNet(env, text.English)
	if err != nil {
		return nil, err
	}
	return lab.Resource(env, PackName, func(r *pack.Reader) (*Corpus, error) {
		c := &Corpus{
			net: net, vocabulary: r.Strings("vocabulary"), flags: pack.Get[uint8](r, "flags"),
			pieces:         pack.Get[uint16](r, "pieces"),
			sentenceStarts: r.Offsets("sentences"), documentStarts: r.Offsets("documents"),
			useStarts: r.Offsets("use.counts"), members: pack.Get[uint8](r, "use.members"),
		}
		c.places = placeUses(pack.Get[int32](r, "use.places"), c.useStarts)
		return c, r.Err()
	})
}

// placeUses sums the gaps between a synset's uses.
func placeUses(gaps, starts []int32) []int32 {
	places := slices.Clone(gaps)
	for s := range len(starts) - 1 {
		for i := starts[s] + 1; i < starts[s+1]; i++ {
			places[i] += places[i-1]
		}
	}
	return places
}

// Of gives the uses of a synset in SemCor, whichever of its words stands there.
func (c *Corpus) Of(s wordnet.Synset) []Use { return span(c.useStarts[s], c.firstExample(s)) }

// Examples gives the uses of a synset in its own gloss.
func (c *Corpus) Examples(s wordnet.Synset) []Use { return span(c.firstExample(s), c.useStarts[s+1]) }

func (c *Corpus) firstExample(s wordnet.Synset) int32 {
	at, end := c.useStarts[s+1], c.sentenceStarts[c.documentStarts[c.Documents()]]
	for at > c.useStarts[s] && c.places[at-1] >= end {
		at--
	}
	return at
}

func span(from, to int32) []Use {
	uses := make([]Use, to-from)
	for i := range uses {
		uses[i] = Use(from) + Use(i)
	}
	return uses
}

// Member gives the place of a use's lemma among the English words of its synset.
func (c *Corpus) Member(u Use) int { return int(c.members[u]) }

// Lemma gives the lemma that a use is a form of.
func (c *Corpus) Lemma(u Use) string {
	return strings.ToLower(c.net.Words(wordnet.Synset(runAt(c.useStarts, int32(u))))[c.members[u]])
}

// Documents is the number of SemCor's texts.
func (c *Corpus) Documents() int { return len(c.documentStarts) - 1 }

// Document numbers a use's text from 0. For a gloss example it gives Documents.
func (c *Corpus) Document(u Use) int {
	return runAt(c.documentStarts, int32(runAt(c.sentenceStarts, c.places[u])))
}

// runAt finds the run that holds a position, passing over empty runs.
func runAt(starts []int32, position int32) int {
	next, _ := slices.BinarySearch(starts, position+1)
	return next - 1
}

// Piece is a word or a punctuation mark of the text.
type Piece struct {
	// Word is a place in the Vocabulary.
	Word  uint16
	flags uint8
}

// POS is empty unless the piece is in a noun, verb, adjective or adverb.
func (p Piece) POS() wordnet.POS {
	if p.flags&posMask == 0 {
		return ""
	}
	return wordnet.PartsOfSpeech[p.flags&posMask-1]
}

// Joined reports whether the piece continues a multiword.
func (p Piece) Joined() bool { return p.flags&joinedFlag != 0 }

// Vocabulary lists the pieces' spellings, in lower case.
func (c *Corpus) Vocabulary() pack.Strings { return c.vocabulary }

// AppendPieces appends a use's sentence, and tells where in it the use starts.
func (c *Corpus) AppendPieces(pieces []Piece, u Use) (sentence []Piece, at int) {
	number := runAt(c.sentenceStarts, c.places[u])
	start := c.sentenceStarts[number]
	for i := start; i < c.sentenceStarts[number+1]; i++ {
		pieces = append(pieces, Piece{c.pieces[i], c.flags[i]})
	}
	return pieces, int(c.places[u] - start)
}

// Tokens gives a use's sentence, in which the use is tokens[from:to]. The tokens' offsets are
// those of their forms joined by spaces.
func (c *Corpus) Tokens(u Use) (tokens []text.Token, from, to int) {
	pieces, from := c.AppendPieces(nil, u)
	tokens = make([]text.Token, len(pieces))
	offset := 0
	for i, piece := range pieces {
		lower := c.vocabulary.At(int(piece.Word))
		form := lower
		if piece.flags&capitalFlag != 0 {
			form = strings.ToUpper(lower[:1]) + lower[1:]
		}
		tokens[i] = text.Token{Start: offset, End: offset + len(form), Form: form, Lower: lower}
		offset += len(form) + 1
	}
	for to = from + 1; to < len(pieces) && pieces[to].Joined(); {
		to++
	}
	return tokens, from, to
}
