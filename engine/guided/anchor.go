package guided

import (
	"slices"

	"senselab/engine/em"
	"senselab/engine/profile"
	"senselab/engine/vectors"
	"senselab/engine/vocabulary"
	"senselab/engine/wordnet"
)

// Anchor is a sense's fixed opinion of the features of some Contexts.
type Anchor struct {
	Profile profile.Profile
	// bias is for how common the sense is, and scores has what each feature adds, per unit of its value.
	bias   float64
	scores []float32
	// examples weighs the sense's labelled examples, and fromExamples is their part in scores.
	examples     float32
	fromExamples []float32
}

// Anchors works out the anchor of each sense.
func (k *Knowledge) Anchors(c *Contexts, senses []vocabulary.Sense, sources vocabulary.Sources, progress Progress) ([]Anchor, error) {
	// A sense without synsets is taken to be as common as the others, and of their average class.
	var usual kin
	for _, sense := range senses {
		if len(sense.Synsets) > 0 {
			usual.class, usual.bias = append(usual.class, sense.Synsets[0]), usual.bias+k.bias(c.lemma, sense.Synsets)
		}
	}
	usual.bias /= float64(max(len(usual.class), 1))
	anchors := make([]Anchor, len(senses))
	for i, sense := range senses {
		if err := progress(i, len(senses)); err != nil {
			return nil, err
		}
		anchors[i] = k.anchor(c, sense, sources, usual)
	}
	return anchors, nil
}

// kin is how common a sense is, and the synsets whose broad class it has.
type kin struct {
	bias  float64
	class []wordnet.Synset
}

func (k *Knowledge) anchor(c *Contexts, sense vocabulary.Sense, sources vocabulary.Sources, usual kin) Anchor {
	withExamples := k.labelled != nil && sources.Examples
	own, weight := kin{k.bias(c.lemma, sense.Synsets), sense.Synsets}, float32(profileWeight)
	if len(sense.Synsets) == 0 {
		if own, weight = usual, descriptionWeight; withExamples {
			own.bias += lackOfExamples
		}
	}
	a := Anchor{
		Profile: k.maker.Mixed(c.lemma, sense.Synsets, sources, sense.Description),
		bias:    own.bias, scores: make([]float32, len(c.features)),
	}
	directions := newDirections(k.maker.Table.Dims)
	vectors.AddScaled(directions[Around], c.focused(a.Profile), weight)
	if withExamples {
		class := k.labelled.averageClass(own.class)
		for place, w := range weights {
			vectors.AddScaled(directions[place], class[place], w.class)
		}
		a.fromExamples, a.examples = k.labelled.opinion(c, sense.Synsets, class, sources.Relations)
		copy(a.scores, a.fromExamples)
	}
	c.addAlong(a.scores, directions)
	return a
}

// addAlong adds to each feature's score the dot product of its word with the direction for its place.
func (c *Contexts) addAlong(scores []float32, d *directions) {
	for id, f := range c.features {
		if f.place != Form {
			scores[id] += vectors.Dot(c.maker.Table.Vector(f.word), d[f.place])
		}
	}
}

// pooled lets a sense with few examples fall back on those of all the senses. Otherwise the best
// attested sense would win by what is merely usual around the word, such as a number before "pounds".
func pooled(anchors []Anchor) []Anchor {
	pool, total := make([]float32, len(anchors[0].scores)), float32(1)
	for _, a := range anchors {
		vectors.AddScaled(pool, a.fromExamples, a.examples)
		total += a.examples
	}
	anchors = slices.Clone(anchors)
	for k := range anchors {
		a := &anchors[k]
		a.scores = slices.Clone(a.scores)
		vectors.AddScaled(a.scores, pool, alikeDoubt/(a.examples+alikeDoubt)/total)
	}
	return anchors
}

// focused is a profile's vector with the words that bear on the target counting for more.
func (r *reader) focused(p profile.Profile) []float32 {
	sum := make([]float32, r.maker.Table.Dims)
	for _, term := range p.Terms {
		r.maker.Table.Add(sum, term.Word, term.Weight*r.bearing(term.Word))
	}
	vectors.Normalize(sum)
	return sum
}

// directions has a vector for each place.
type directions [placeCount][]float32

func newDirections(dims int) *directions {
	var d directions
	all := make([]float32, dims*len(d))
	for place := range d {
		d[place] = all[place*dims:][:dims]
	}
	return &d
}

func (k *Knowledge) bias(lemma string, synsets []wordnet.Synset) float64 {
	count := 1
	for _, s := range synsets {
		sense, _ := k.maker.Net.SenseOf(lemma, s)
		count += sense.Count
	}
	return frequencyWeight * em.Log(float64(count))
}
