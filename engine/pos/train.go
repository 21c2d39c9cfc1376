package pos

import (
	"math"
	"math/rand/v2"

	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

const (
	epochs       = 5
	learningRate = 0.06
	folds        = 8
	// dropout is the chance that a feature is hidden in one update, so that no feature is relied on alone.
	dropout = 0.15
)

// Train fits a tagger by AdaGrad and writes it, all but its scores. Vary may retype a sentence,
// say in lower case, each time that it is learnt.
func Train(w *pack.Writer, net *wordnet.Net, sentences []Sentence, vary func(Sentence, *rand.Rand) Sentence, tableSize int) *Tagger {
	// A sentence is learnt with a lexicon that has not seen it, as new text will be tagged.
	// Otherwise the model concludes that a word never has a tag that it has not had before.
	foldOf := func(i int) int { return i / 200 % folds }
	var lexicons [folds]*lexicon
	for fold := range lexicons {
		lexicons[fold] = writeLexicon(&pack.Writer{}, net, countTags(net, sentences, func(i int) bool { return foldOf(i) != fold }), nil)
	}
	l := learner{weights: make([]float32, tableSize), squares: make([]float32, tableSize), random: rand.New(rand.NewPCG(1, 1))}
	for range epochs {
		for _, i := range l.random.Perm(len(sentences)) {
			l.learn(lexicons[foldOf(i)], vary(sentences[i], l.random))
		}
	}
	words := writeLexicon(w, net, countTags(net, sentences, func(int) bool { return true }), surprisingLemmas(lexicons[0], sentences))
	t := &Tagger{Net: net, weights: make([]int8, tableSize), lexicon: words}
	for i, weight := range l.weights {
		t.weights[i] = int8(max(-127, min(127, math.Round(float64(weight)*weightScale))))
	}
	pack.Put(w, "weights", t.weights)
	return t
}

// countTags counts the tags that the included sentences give each word.
func countTags(net *wordnet.Net, sentences []Sentence, include func(int) bool) map[string]map[Tag]int {
	g := grammarOf(net.Language)
	counts := map[string]map[Tag]int{}
	count := func(word string, tag Tag) {
		if counts[word] == nil {
			counts[word] = map[Tag]int{}
		}
		counts[word][tag]++
	}
	for i, s := range sentences {
		for j, gold := range s.Gold {
			if !include(i) || !gold.isSet() {
				continue
			}
			word, tag := s.Tokens[j].Lower, gold.Tag
			if tag == 0 {
				tag = g.tags(word, gold.POS, net.BaseForms(word, gold.POS))[0]
			}
			count(word, tag)
			// People leave out accents, so "esta" is sometimes the verb.
			if plain := text.Fold(word); plain != word && i%4 == 0 {
				count(plain, tag)
			}
		}
	}
	return counts
}

func writeLexicon(w *pack.Writer, net *wordnet.Net, counts map[string]map[Tag]int, lemmas []string) *lexicon {
	writeSeen(w, counts, lemmas)
	r, _ := pack.Open(w.Encode()) // it has just been written
	return newLexicon(net, openSeen(r))
}

type learner struct {
	weights, squares []float32
	random           *rand.Rand
	window           window
}

func (l *learner) learn(words *lexicon, s Sentence) {
	w := &l.window
	w.fill(words, s.Tokens)
	for i, gold := range s.Gold {
		readings := w.slots[i+margin].readings
		best := 0
		if len(readings) > 1 {
			var f features
			w.describe(i+margin, &f, len(l.weights))
			best = l.step(&f, readings, gold)
		}
		w.choose(i+margin, &readings[best])
	}
}

// step raises the total probability of the readings that gold allows. It returns the model's own
// choice, so that later steps learn to cope with its mistakes.
func (l *learner) step(f *features, readings []reading, gold Gold) (best int) {
	var shown []int
	for i := range f {
		if !gold.isSet() || l.random.Float32() >= dropout {
			shown = append(shown, i)
		}
	}
	chances := make([]float32, len(readings))
	for j := range readings {
		f.setReading(&readings[j], len(l.weights))
		for _, i := range shown {
			chances[j] += l.weights[f[i]+uint32(readings[j].tag)]
		}
		if chances[j] > chances[best] {
			best = j
		}
	}
	softmax(chances)
	allowed := float32(0)
	for j, r := range readings {
		if gold.isSet() && gold.allows(r.tag) {
			allowed += chances[j]
		}
	}
	for j := range readings {
		gradient := -chances[j]
		if gold.allows(readings[j].tag) {
			gradient += chances[j] / allowed
		}
		// Leaving out the tiny updates keeps most weights at zero, and the pack small.
		if allowed > 0 && max(gradient, -gradient) > 0.01 {
			f.setReading(&readings[j], len(l.weights))
			for _, i := range shown {
				l.nudge(f[i]+uint32(readings[j].tag), gradient)
			}
		}
	}
	return best
}

func (l *learner) nudge(place uint32, gradient float32) {
	l.squares[place] += gradient * gradient
	l.weights[place] += learningRate * gradient / float32(math.Sqrt(float64(l.squares[place])+0.1))
}
