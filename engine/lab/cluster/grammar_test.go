package cluster

import (
	"testing"

	"senselab/engine/corpus"
	"senselab/engine/wordnet"
)

func TestOnlyAReadingThatMakesGrammarIsSetAside(t *testing.T) {
	for _, c := range []struct {
		word        string
		pos         wordnet.POS
		kept, aside []string
	}{
		{"sole", "n", []string{"fillets of sole are poached in white wine .", "the sole lies on the sea bed", "we had lemon sole for dinner"}, []string{"she was the sole survivor"}},
		{"light", "n", []string{"light travels faster than sound", "light bulbs burn out"}, []string{"a light meal before bed"}},
		{"bear", "n", []string{"bear tracks led to the cave", "Black bears raid the bins.", "bears sleep all winter"}, []string{"trees bear fruit in autumn"}},
		{"match", "n", []string{"safety matches light only on the box"}, []string{"your socks do not match"}},
		{"spring", "n", []string{"the bed springs creak"}, []string{"weeds spring up everywhere"}},
		{"bank", "n", []string{"river banks erode in floods"}, []string{"we bank online", "My parents bank with a credit union."}},
		{"fine", "a", []string{"Everything looks fine."}, []string{"They fined him ten pounds."}},
	} {
		for at, sentence := range append(c.kept, c.aside...) {
			env, request := on(t, sentence, Request{Word: c.word, POS: c.pos})
			request.Source.Options.Format = corpus.Lines
			if isAside := sure(t, FindTarget, env, request).OtherPOS > 0; isAside != (at >= len(c.kept)) {
				t.Errorf("%q: set aside is %v", sentence, isAside)
			}
		}
	}
}
