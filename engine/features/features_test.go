package features

import (
	"slices"
	"strings"
	"testing"

	"senselab/engine/corpus"
	"senselab/engine/lab/labtest"
	"senselab/engine/pos"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func contextOf(t *testing.T, language text.Language, sentence, target string) *Context {
	t.Helper()
	tagger, err := pos.Load(labtest.Env(t, nil), language)
	if err != nil {
		t.Fatal(err)
	}
	c, tokens := &Context{}, text.Tokenize(sentence)
	at := slices.IndexFunc(tokens, func(token text.Token) bool { return token.Form == target })
	c.Read(tagger, &corpus.Instance{Text: sentence}, tokens, at, at+1)
	return c
}

func TestThePapersFeatures(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the whole wordnet")
	}
	c := contextOf(t, text.English, "Rain fell. Mr. Jones sat on the banks of the river with two dogs. Cats watched.", "banks")
	var got []string
	for _, f := range AppendPaper(nil, c) {
		got = append(got, string(f.Template.Group())+": "+DescribePaper(f, c).En)
	}
	// No pair, and neither inner triple, has a content word. The other sentences give no nouns.
	const want = `form: the form “banks” (w0)
lemmas: “sit · · ___” (w−3)
lemmas: “on · ___” (w−2)
lemmas: “the ___” (w−1)
lemmas: “___ of” (w+1)
lemmas: “___ · the” (w+2)
lemmas: “___ · · river” (w+3)
triples: “sit on the ___” (w−3, w−2, w−1)
triples: “___ of the river” (w+1, w+2, w+3)
tags: verb VBD (p−3)
tags: preposition IN (p−2)
tags: determiner DT (p−1)
tags: preposition IN (p+1)
tags: determiner DT (p+2)
tags: noun NN (p+3)
nouns: the noun “mr”
nouns: the noun “jones”
nouns: the noun “river”
nouns: the noun “dog”`
	if strings.Join(got, "\n") != want {
		t.Error(strings.Join(got, "\n"))
	}
	counts := map[Group]int{}
	for _, f := range AppendPaper(nil, contextOf(t, text.English, "Old stone river bank walls fell down.", "bank")) {
		counts[f.Template.Group()]++
	}
	if counts[Pairs] != 3 || counts[Triples] != 4 {
		t.Errorf("among content words: %v", counts)
	}
}

func TestTheWordThatATargetGoesWith(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the whole wordnet")
	}
	for _, c := range []struct {
		language         text.Language
		class            wordnet.POS
		sentence, target string
		want             string
	}{
		{text.English, wordnet.Verb, "They served a very hot fish soup to us.", "served", "soup"},
		{text.English, wordnet.Verb, "The soup was served at noon.", "served", "soup"},
		{text.English, wordnet.Adjective, "It was a hard wooden chair.", "hard", "chair"},
		{text.English, wordnet.Adjective, "The exam was very hard.", "hard", "exam"},
		{text.Spanish, wordnet.Adjective, "Dio una respuesta muy clara.", "clara", "respuesta"},
	} {
		var p parse
		context := contextOf(t, c.language, c.sentence, c.target)
		if p.read(context, c.language, c.class); p.roles[argument] < 0 || context.Words[p.roles[argument]].Lower != c.want {
			t.Errorf("%q gives word %d", c.sentence, p.roles[argument])
		}
	}
}

func TestIndexNumbersKeysInOrderAsItGrows(t *testing.T) {
	var index Index
	for round := range 2 {
		for n := range int32(5000) {
			key := uint64(n) << 40
			if found := index.Find(key); (found < 0) != (round == 0) || index.Add(key) != n {
				t.Fatalf("key %d in round %d was found as %d", n, round, found)
			}
		}
	}
}
