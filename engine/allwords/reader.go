package allwords

import (
	"math"

	"senselab/engine/text"
	"senselab/engine/usage"
	"senselab/engine/vectors"
	"senselab/engine/wordnet"
)

// reader turns the user's sentences and the tagged ones into cells, in the same way.
type reader struct {
	table  *vectors.Table
	corpus *usage.Corpus
	kinds  map[string]kind
	// spellings holds the cell of each word of the corpus's vocabulary, once it has been met.
	spellings []cell
	pieces    []usage.Piece
	cells     []cell
}

func newReader(table *vectors.Table, corpus *usage.Corpus) *reader {
	return &reader{table: table, corpus: corpus, kinds: closedKinds(), spellings: make([]cell, corpus.Vocabulary().Len())}
}

// spell gives what an English word's spelling alone says of it.
func (r *reader) spell(lower string) cell {
	c := cell{word: noWord, kind: r.kinds[lower], ending: endingOf(lower)}
	token := text.Token{Lower: lower}
	switch {
	case token.IsWord() || c.kind != otherKind:
		c.word, _ = r.table.Find(lower)
	case lower != "" && lower[0]-'0' < 10:
		c.kind = numberKind
	default:
		c.kind = markKind
	}
	if c.word >= 0 && text.English.IsContent(token) {
		c.weight = r.table.Weight(c.word)
	}
	return c
}

// as completes a spelled cell with the word's part of speech.
func (c cell) as(pos wordnet.POS) cell {
	if c.kind == otherKind {
		c.kind = openKind(pos)
	}
	if c.word < 0 {
		c.word = firstKindWord - vectors.Word(c.kind)
	}
	return c
}

// readUse gives a tagged sentence, valid until the next call, and the place of its target.
// A multiword becomes its head: the first word of a verb, the last of anything else.
func (r *reader) readUse(use usage.Use) (cells []cell, at int) {
	var start int
	r.pieces, start = r.corpus.AppendPieces(r.pieces[:0], use)
	r.cells = r.cells[:0]
	for i, piece := range r.pieces {
		if i == start {
			at = len(r.cells)
		}
		pos := piece.POS()
		if piece.Joined() {
			if pos == wordnet.Verb {
				continue
			}
			r.cells = r.cells[:len(r.cells)-1]
		}
		if r.spellings[piece.Word] == (cell{}) {
			r.spellings[piece.Word] = r.spell(r.corpus.Vocabulary().At(int(piece.Word)))
		}
		r.cells = append(r.cells, r.spellings[piece.Word].as(pos))
	}
	return r.cells, at
}

// topicReach is how many words on each side make up a word's surroundings.
const topicReach = 20

// nearness is the weight of a word at a distance from the target.
func nearness(distance int) float32 { return 1 / float32(math.Sqrt(float64(distance+1))) }

// surroundings sets sum to the weighted sum of the words around cells[at].
func (r *reader) surroundings(sum []float32, cells []cell, at, within int) {
	clear(sum)
	for i := max(0, at-within); i < min(len(cells), at+within+1); i++ {
		if c := cells[i]; c.weight > 0 && c.word != cells[at].word {
			r.table.Add(sum, c.word, c.weight*nearness(max(i-at, at-i)))
		}
	}
}
