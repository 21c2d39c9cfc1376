// Package pos tags English and Spanish tokens with parts of speech and lemmas.
//
// The tagger is a maximum-entropy Markov model (Ratnaparkhi 1996), decoded greedily from left to
// right. It chooses only among a word's readings: those seen in training and those that WordNet
// allows. A word with one reading is not scored.
package pos

import (
	"math"
	"slices"

	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Word is a tagged token.
type Word struct {
	text.Token
	Tag Tag
	// Known reports whether WordNet has the lemma in this part of speech.
	Known bool
	// POS is empty for modals, auxiliaries, function words, numbers and punctuation. It differs
	// from the tag's own only where WordNet has the word in another part of speech alone.
	POS wordnet.POS
	// Lemma is in lower case, and spelled as in WordNet.
	Lemma string
}

// Tagger tags one language. It serves one goroutine at a time.
type Tagger struct {
	Net *wordnet.Net
	// Scores are its accuracies on documents that were left out of its training.
	Scores  []Score
	weights []int8
	lexicon *lexicon
	window  window
}

// weightScale is the stored weight that stands for one unit of log-odds.
const weightScale = 16

// A window is tagged from a little earlier, so that it starts with a history, to a little later,
// so that an auxiliary sees its verb.
const leadIn, leadOut = 5, 3

// Load gives the tagger of a language. It needs the whole wordnet too.
func Load(env *lab.Env, language text.Language) (*Tagger, error) {
	net, err := lab.WordNet(env, language)
	if err != nil {
		return nil, err
	}
	return lab.Resource(env, "tagger-"+string(net.Language), func(r *pack.Reader) (*Tagger, error) { return open(r, net) })
}

func open(r *pack.Reader, net *wordnet.Net) (*Tagger, error) {
	t := &Tagger{Net: net, Scores: openScores(r), weights: pack.Get[int8](r, "weights"), lexicon: newLexicon(net, openSeen(r))}
	return t, r.Err()
}

// Tag tags the tokens of one or more sentences.
func (t *Tagger) Tag(tokens []text.Token) []Word { return t.Append(nil, tokens) }

// Append is Tag into a buffer that the caller reuses.
func (t *Tagger) Append(words []Word, tokens []text.Token) []Word {
	return t.AppendWindow(words, tokens, 0, len(tokens))
}

// AppendWindow tags only tokens[from:to], in their context. The bounds may lie outside the tokens.
func (t *Tagger) AppendWindow(words []Word, tokens []text.Token, from, to int) []Word {
	from, to = max(from, 0), min(to, len(tokens))
	if from >= to {
		return words
	}
	start := t.decode(tokens, from, to+leadOut)
	words = slices.Grow(words, to-from)
	for i := from; i < to; i++ {
		at := i - start + margin
		r := t.window.slots[at].chosen
		word := Word{Token: tokens[i], Tag: r.tag, Known: r.known, POS: r.pos, Lemma: r.lemma}
		if r.auxiliary != 0 && t.window.isAuxiliary(at) {
			word.POS, word.Known = "", false
		}
		words = append(words, word)
	}
	return words
}

// decode chooses readings up to tokens[to-1], and returns the index of the window's first token.
func (t *Tagger) decode(tokens []text.Token, from, to int) (start int) {
	start, to = max(from-leadIn, 0), min(to, len(tokens))
	w := &t.window
	w.fill(t.lexicon, tokens[start:min(to+margin, len(tokens))])
	var features features
	for at := margin; at < to-start+margin; at++ {
		readings := w.slots[at].readings
		best := &readings[0]
		if len(readings) > 1 {
			w.describe(at, &features, len(t.weights))
			top := int32(math.MinInt32)
			for i := range readings {
				if score := t.score(&features, &readings[i]); score > top {
					best, top = &readings[i], score
				}
			}
		}
		w.choose(at, best)
	}
	return start
}

// score is unrolled, because a short loop costs more in WebAssembly than the sums inside it.
func (t *Tagger) score(f *features, r *reading) (sum int32) {
	f.setReading(r, len(t.weights))
	w := t.weights[r.tag:]
	for i := 0; i < featureCount; i += 10 {
		g := (*[10]uint32)(f[i:])
		sum += int32(w[g[0]]) + int32(w[g[1]]) + int32(w[g[2]]) + int32(w[g[3]]) + int32(w[g[4]]) +
			int32(w[g[5]]) + int32(w[g[6]]) + int32(w[g[7]]) + int32(w[g[8]]) + int32(w[g[9]])
	}
	return sum
}

// Chances gives the probability that a token is a noun, a verb, an adjective and an adverb, in that
// order. What is left of 1 is the chance of a function word.
func (t *Tagger) Chances(tokens []text.Token, i int) (chances [4]float32) {
	at := i - t.decode(tokens, i, i+1) + margin
	var features features
	t.window.describe(at, &features, len(t.weights))
	readings := t.window.slots[at].readings
	odds := make([]float32, len(readings))
	for j := range readings {
		odds[j] = float32(t.score(&features, &readings[j])) / weightScale
	}
	softmax(odds)
	for j, r := range readings {
		if class := slices.Index(wordnet.PartsOfSpeech, r.pos); class >= 0 {
			chances[class] += odds[j]
		}
	}
	return chances
}

// Retag reads a word in the part of speech that the user chose.
func (t *Tagger) Retag(word Word, pos wordnet.POS) Word {
	if word.POS == pos {
		return word
	}
	if word.POS, word.Known = pos, false; pos != "" {
		word.Tag = t.lexicon.grammar.tags(word.Lower, pos, t.Net.BaseForms(word.Lower, pos))[0]
		word.Lemma, word.Known = t.lexicon.lemma(word.Lower, word.Tag, t.Net.BaseForms(word.Lower, pos))
	}
	return word
}

func softmax(scores []float32) {
	top, total := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}
