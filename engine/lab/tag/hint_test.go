package tag

import (
	"testing"

	"senselab/engine/lab"
	"senselab/engine/lab/labtest"
)

func TestHintsAreFamiliarWords(t *testing.T) {
	net, err := lab.WordNet(labtest.Env(t, nil), "en")
	if err != nil {
		t.Fatal(err)
	}
	for lemma, want := range map[string]string{"professor": "academic", "morning": "morning time", "exam": "examination", "bank": "slope", "car": "automobile", "night": "nighttime"} {
		if got := hint(net, lemma, net.Senses(lemma, "n")[0].Synset); got != want {
			t.Errorf("%s: got %q, want %q", lemma, got, want)
		}
	}
}
