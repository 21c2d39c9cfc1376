package usage_test

import (
	"slices"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/text"
	"senselab/engine/usage"
)

func TestUsesPointAtTheirWord(t *testing.T) {
	corpus, err := usage.Load(labtest.Env(t, nil))
	if err != nil {
		t.Fatal(err)
	}
	net := labtest.WordNet(t, text.English)
	for key, forms := range map[string][]string{"bank%1:17:01::": {"bank", "banks"}, "primary_election%1:04:00::": {"primary"}} {
		s, _ := net.FindKey(key)
		if len(corpus.Of(s)) == 0 {
			t.Errorf("%s has no uses", key)
		}
		for _, use := range corpus.Of(s) {
			tokens, from, to := corpus.Tokens(use)
			if corpus.Document(use) >= corpus.Documents() || !net.Has(corpus.Lemma(use), "n") {
				t.Errorf("%s: %q in document %d", key, corpus.Lemma(use), corpus.Document(use))
			}
			if lemma := corpus.Lemma(use); lemma == "primary_election" && to-from != 2 || lemma == "bank" && !slices.Contains(forms, tokens[from].Lower) {
				t.Errorf("%s: %v", key, tokens[from:to])
			}
		}
	}
	slope, _ := net.FindKey("bank%1:17:01::")
	if examples := corpus.Examples(slope); len(examples) != 2 || corpus.Document(examples[0]) != corpus.Documents() {
		t.Errorf("gloss examples %v", examples)
	}
}
