package marks_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/marks"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func only(rule marks.Rule) marks.Options {
	return marks.Options{Off: slices.DeleteFunc(slices.Clone(marks.Rules), func(r marks.Rule) bool { return r == rule })}
}

func among(nouns ...string) marks.Context { return marks.Context{Nouns: nouns} }

func numbers(net *wordnet.Net, lemma string, senses []wordnet.Synset) (found []int) {
	for _, s := range senses {
		sense, _ := net.SenseOf(lemma, s)
		found = append(found, sense.Number)
	}
	return found
}

// The examples are those of Montoyo, Suárez, Rigau and Palomar (2005), on WordNet 3.0.
func TestEachRuleAloneSolvesItsPublishedExample(t *testing.T) {
	net := labtest.WordNet(t, text.English)
	resolver := marks.New(net)
	for _, c := range []struct {
		rule            marks.Rule
		target, context string
		want            []int
	}{
		{marks.Descent, "plant", "plant tree perennial leaf", []int{2}},
		{marks.Descent, "tree", "plant tree perennial leaf", []int{1}},
		{marks.Descent, "perennial", "plant tree perennial leaf", []int{1}},
		{marks.Descent, "leaf", "plant tree perennial leaf", []int{1}},
		{marks.Hypernym, "leaf", "plant", []int{1}},
		{marks.Definition, "sister", "person musician", []int{1}},
		{marks.CommonMark, "year", "month", []int{1, 2, 3}},
		{marks.GlossHypernym, "plane", "air", []int{1}},
		{marks.Hyponym, "sign", "fire", []int{3}},
		{marks.GlossHyponym, "cost", "action court", []int{1}},
	} {
		got := resolver.Resolve(c.target, among(strings.Fields(c.context)...), only(c.rule))
		if !slices.Equal(numbers(net, c.target, got.Senses), c.want) {
			t.Errorf("%s: %s among %s keeps %v, want %v", c.rule, c.target, c.context, numbers(net, c.target, got.Senses), c.want)
		}
	}
}

func TestHypernymWeighsByLevel(t *testing.T) {
	trace := marks.New(labtest.WordNet(t, text.English)).Explain("leaf", among("plant"), only(marks.Hypernym))
	if score := trace.Rulings[0].Scores[0]; math.Abs(score.Value-(6.0/8+7.0/8)) > 1e-12 || len(score.Hits) != 2 {
		t.Errorf("%+v", score)
	}
}

func TestANounAloneStaysTiedAndAnUnknownOneHasNoSense(t *testing.T) {
	resolver := marks.New(labtest.WordNet(t, text.English))
	if got := resolver.Resolve("bank", among("bank", "florb"), marks.Options{}); len(got.Senses) != 10 || got.Rule != "" {
		t.Errorf("%+v", got)
	}
	if got := resolver.Resolve("florb", among("bank"), marks.Options{}); len(got.Senses) != 0 {
		t.Errorf("%+v", got)
	}
}

func TestTracesAgreeWithAnswersWhateverTheOrderOfTheContext(t *testing.T) {
	resolver := marks.New(labtest.WordNet(t, text.English))
	nouns := strings.Fields("bank river money line plant person court york day bar spring mouse key head water art")
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		random.Shuffle(len(nouns), func(i, j int) { nouns[i], nouns[j] = nouns[j], nouns[i] })
		context := nouns[1 : 2+random.IntN(5)]
		trace := resolver.Explain(nouns[0], among(context...), marks.Options{})
		slices.Reverse(context)
		if got := resolver.Resolve(nouns[0], among(context...), marks.Options{}); !slices.Equal(got.Senses, trace.Senses) || len(got.Senses) == 0 {
			t.Fatalf("%s among %v: %v, traced %v", nouns[0], context, got.Senses, trace.Senses)
		}
		for _, level := range trace.Levels {
			for _, sense := range trace.Senses {
				if !slices.Contains(level.Left, sense) {
					t.Fatalf("%s among %v: the answer was dropped on the way", nouns[0], context)
				}
			}
		}
	}
}

func TestAFixedNounCountsOnlyInItsSense(t *testing.T) {
	net := labtest.WordNet(t, text.English)
	context := among("tree")
	for want, tree := range map[int]int{2: 1, 3: 3} {
		context.Fixed = map[string]wordnet.Synset{"tree": net.Senses("tree", wordnet.Noun)[tree-1].Synset}
		if got := numbers(net, "plant", marks.New(net).Resolve("plant", context, marks.Options{}).Senses); !slices.Equal(got, []int{want}) {
			t.Errorf("beside tree#%d, plant keeps %v", tree, got)
		}
	}
}

func TestSpanishWordsAreFoundInEnglishGlosses(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	context := marks.Context{Nouns: []string{"órgano"}, Words: []marks.Word{{Lemma: "teclado", POS: wordnet.Noun}}}
	trace := marks.New(net).Explain("organo", context, marks.Options{})
	if len(trace.Senses) != 1 || !strings.Contains(net.Gloss(trace.Senses[0]), "keyboard") || !slices.Equal(trace.Nouns, []string{"teclado"}) {
		t.Errorf("%+v", trace)
	}
}
