package guided

import (
	"math"

	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/vectors"
)

// Sentence is a run of words, from Knowledge.Word, whose target is Words[From:To].
type Sentence struct {
	Words    []vectors.Word
	From, To int
}

// Place is how a word stands to the target. The same word in two places is two features.
type Place uint8

// The places. A sentence has any number of words Around, and at most one in each other place.
const (
	Around Place = iota
	ContentBefore
	ContentAfter
	Before
	After
	SecondBefore
	SecondAfter
	// Governor is the function word before the target's phrase: "in" for "in the early spring".
	Governor
	// Form is the target itself: "interests" is not used as "interest" is.
	Form
	placeCount

	// lastLearned is the last place in which a cluster has a Gaussian.
	lastLearned = ContentAfter
)

const (
	unknownWord vectors.Word = -1
	// contentReach is how many tokens from the target a ContentBefore or ContentAfter may be.
	contentReach = 4
	// farthest is the distance beyond which a word's weight stops falling.
	farthest = 127
)

// clue is a word in a place. Its token is -1 when it stands for the edge of the sentence.
type clue struct {
	place Place
	word  vectors.Word
	token int32
	value float32
}

// reader finds the clues to one lemma in sentences.
type reader struct {
	maker  *profile.Maker
	lemma  string
	window int
	// edge stands for the start or end of a sentence. target is unknownWord if the lemma has no vector.
	edge, target vectors.Word
	// values has each content word's weight, -1 for another word, and 0 until it has been worked out.
	values []float32
	decay  [farthest + 1]float32
	clues  []clue
	// topic is the unit vector of the words Around in the sentence last read.
	topic []float32
}

func newReader(maker *profile.Maker, lemma string, window int) *reader {
	r := &reader{
		maker: maker, lemma: lemma, window: window,
		values: make([]float32, maker.Table.Len()), topic: make([]float32, maker.Table.Dims),
	}
	r.edge, _ = maker.Table.Find(".")
	r.target, _ = maker.Table.Find(lemma)
	for distance := range r.decay {
		root := math.Sqrt(float64(distance + 1))
		r.decay[distance] = float32(1 / (root * math.Sqrt(root))) // to the power of -3/4
	}
	return r
}

// bearing favours words like the target, whose vector mixes its senses: "hinge" and "bark" say
// more about "trunk" than "Tuesday" does.
func (r *reader) bearing(word vectors.Word) float32 {
	if r.target == unknownWord {
		return 1
	}
	return 1 + bearingWeight*max(vectors.Dot(r.maker.Table.Vector(r.target), r.maker.Table.Vector(word)), 0)
}

func (r *reader) isContent(word vectors.Word) bool {
	if word == unknownWord {
		return false
	}
	if r.values[word] == 0 {
		r.values[word] = -1
		lower := r.maker.Table.Text(word)
		if r.maker.Net.Language.IsContent(text.Token{Lower: lower}) && !r.maker.IsForm(lower, r.lemma) {
			r.values[word] = r.maker.Table.Weight(word) * r.bearing(word)
		}
	}
	return r.values[word] > 0
}

// read gives a sentence's clues, those Around first, with values that make their sum a unit vector.
// They and r.topic last until the next call.
func (r *reader) read(s Sentence) []clue {
	clues := r.locate(s)
	clear(r.topic)
	around := 0
	for ; around < len(clues) && clues[around].place == Around; around++ {
		r.maker.Table.Add(r.topic, clues[around].word, clues[around].value)
	}
	length := vectors.Normalize(r.topic)
	for i := range around {
		clues[i].value /= length
	}
	return clues
}

// locate is read without the vectors, and so with the values unscaled.
func (r *reader) locate(s Sentence) []clue {
	r.clues = r.clues[:0]
	before, after := r.readSide(s, s.From-1, -1), r.readSide(s, s.To, 1)
	if before >= 0 {
		r.readPlace(s, ContentBefore, before)
	}
	if after >= 0 {
		r.readPlace(s, ContentAfter, after)
	}
	r.readPlace(s, Before, s.From-1)
	r.readPlace(s, After, s.To)
	r.readPlace(s, SecondBefore, s.From-2)
	r.readPlace(s, SecondAfter, s.To+1)
	for at := s.From - 1; at >= s.From-contentReach; at-- {
		if at < 0 || r.canGovern(s.Words[at]) {
			r.readPlace(s, Governor, at)
			break
		}
	}
	r.readPlace(s, Form, s.From)
	return r.clues
}

// readSide returns the nearest content token within contentReach, or -1.
func (r *reader) readSide(s Sentence, at, direction int) (nearest int) {
	nearest = -1
	for distance, taken := 1, 0; at >= 0 && at < len(s.Words) && taken < r.window; at, distance = at+direction, distance+1 {
		word := s.Words[at]
		if !r.isContent(word) {
			continue
		}
		if taken++; taken == 1 && distance <= contentReach {
			nearest = at
		}
		value := r.values[word] * r.decay[min(distance, farthest)]
		r.clues = append(r.clues, clue{Around, word, int32(at), value})
	}
	return nearest
}

func (r *reader) canGovern(word vectors.Word) bool {
	if word == unknownWord || r.isContent(word) {
		return false
	}
	switch r.maker.Table.Text(word) { // determiners
	case "the", "a", "an", "its", "his", "her", "their", "my", "your", "our", "this", "these", "those", "-", "'s":
		return false
	}
	return true
}

func (r *reader) readPlace(s Sentence, place Place, at int) {
	if at < 0 || at >= len(s.Words) {
		r.clues = append(r.clues, clue{place, r.edge, -1, 1})
	} else if s.Words[at] != unknownWord {
		r.clues = append(r.clues, clue{place, s.Words[at], int32(at), 1})
	}
}
