package guided

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"senselab/engine/em"
	"senselab/engine/lab/labtest"
	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/vectors"
	"senselab/engine/vocabulary"
	"senselab/engine/wordnet"
)

var everything = vocabulary.Sources{Synonyms: true, Glosses: true, Examples: true, Relations: profile.DefaultRelations}

func never(int, int) error { return nil }

func english(t *testing.T) *Knowledge {
	k, err := Load(labtest.Env(t, nil), text.English)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// anchored reads sentences and anchors the first few noun senses of their lemma.
func anchored(t *testing.T, k *Knowledge, lemma string, senses int, sentences []Sentence) (*Contexts, []Anchor) {
	c, err := k.Contexts(lemma, 25, len(sentences), func(i int) Sentence { return sentences[i] }, never)
	if err != nil {
		t.Fatal(err)
	}
	var described []vocabulary.Sense
	for _, sense := range k.maker.Net.Senses(lemma, wordnet.Noun)[:senses] {
		described = append(described, vocabulary.Sense{Synsets: []wordnet.Synset{sense.Synset}})
	}
	anchors, err := k.Anchors(c, described, everything, never)
	if err != nil {
		t.Fatal(err)
	}
	return c, anchors
}

// jumbles are random sentences, some of them empty of content or of known words.
func jumbles(k *Knowledge, random *rand.Rand, n int) []Sentence {
	pool := strings.Fields("the of in a , river water money loan muddy steep cash manager walked closed old town florbs 1984 banks")
	sentences := make([]Sentence, n)
	for i := range sentences {
		words := make([]vectors.Word, 1+random.IntN(12))
		for at := range words {
			words[at] = k.Word(pool[random.IntN(len(pool))])
		}
		from := random.IntN(len(words))
		words[from] = k.Word("bank")
		sentences[i] = Sentence{words, from, from + 1}
	}
	return sentences
}

func TestReasonsAddUpToThePosteriorAndTheObjectiveRises(t *testing.T) {
	k, random := english(t), rand.New(rand.NewPCG(3, 4))
	for range 12 {
		sentences, senses := jumbles(k, random, 2+random.IntN(40)), 1+random.IntN(4)
		c, anchors := anchored(t, k, "bank", senses, sentences)
		run, err := Fit(c, anchors, map[int]int{0: senses - 1}, 100, never)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.IsSorted(run.Curve[1:]) || math.IsNaN(run.Curve[0]+run.Curve[run.Iterations()]) {
			t.Errorf("the objective goes %v", run.Curve)
		}
		for _, iteration := range random.Perm(run.Iterations() + 1) {
			posteriors := run.Posteriors(iteration)
			if posteriors[senses-1] != 1 {
				t.Errorf("the pinned sentence has %v", posteriors[:senses])
			}
			for i := 1; i < len(sentences); i++ {
				totals, reasons := run.Explain(iteration, i, sentences[i])
				for _, reason := range reasons {
					for cluster := range totals {
						totals[cluster] += reason.Anchored[cluster] + reason.Learned[cluster]
					}
				}
				em.Softmax(totals)
				if want := posteriors[i*senses:][:senses]; !(change(totals, want) < 1e-4) {
					t.Fatalf("iteration %d, sentence %d: the reasons give %v, and the E-step %v", iteration, i, totals, want)
				}
			}
		}
	}
}

// The M-step never forms a sentence's vector, and takes each sentence out by subtraction.
func TestClosenessAgreesWithLeavingTheSentenceOut(t *testing.T) {
	k := english(t)
	sentences := jumbles(k, rand.New(rand.NewPCG(5, 6)), 20)
	c, anchors := anchored(t, k, "bank", 2, sentences)
	m := newMixture(c, anchors, nil)
	posteriors, _ := m.expect(nil)
	p := m.maximize(posteriors)
	centred := map[int][]float32{}
	for i, s := range sentences {
		if c.read(s); c.HasEvidence(i) {
			centred[i] = slices.Clone(c.topic)
			vectors.AddScaled(centred[i], c.means[Around], -1)
		}
	}
	for i, own := range centred {
		var pull, size float64
		for other, vector := range centred {
			if other != i {
				pull, size = pull+m.share(p, other, 0)*float64(vectors.Dot(own, vector)), size+m.share(p, other, 0)
			}
		}
		along, cluster := float32(0), &p.clusters[0]
		for _, e := range c.around(i) {
			along += e.value * cluster.along[e.feature]
		}
		g := cluster.places[Around]
		got, want := g.closeness(Around, along, m.spreads[i][Around], m.share(p, i, 0)), weights[Around].learned*(pull/(size+meanDoubt)-g.halfSquare)
		if math.Abs(got-want) > 0.01 {
			t.Errorf("sentence %d: closeness %v, want %v", i, got, want)
		}
	}
}

func TestAForgottenMStepIsWorkedOutAgain(t *testing.T) {
	k := english(t)
	c, anchors := anchored(t, k, "bank", 3, jumbles(k, rand.New(rand.NewPCG(7, 8)), 60))
	run, _ := Fit(c, anchors, nil, 100, never)
	want := run.Shares(run.Iterations())
	clear(run.kept)
	if got := run.Shares(run.Iterations()); !slices.Equal(got, want) || run.Iterations() < 2 {
		t.Errorf("α is %v, then %v, after %d iterations", want, got, run.Iterations())
	}
}

func TestASentenceFromSemCorIsNotLookedUp(t *testing.T) {
	k := english(t)
	use := k.labelled.corpus.Of(k.maker.Net.Senses("bank", wordnet.Noun)[0].Synset)[0]
	s := k.labelled.sentenceOf(use)
	s.Words = slices.Clone(s.Words)
	c, honest := anchored(t, k, "bank", 1, []Sentence{s})
	clear(c.signatures)
	first := []vocabulary.Sense{{Synsets: []wordnet.Synset{k.maker.Net.Senses("bank", wordnet.Noun)[0].Synset}}}
	peeking, _ := k.Anchors(c, first, everything, never)
	without, with := []float64{0}, []float64{0}
	c.anchoredScores(without, 0, honest)
	c.anchoredScores(with, 0, peeking)
	if without[0] >= with[0] {
		t.Errorf("the sentence scores %v, and %v when it is its own example", without, with)
	}
}
