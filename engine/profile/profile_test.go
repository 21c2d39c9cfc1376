package profile_test

import (
	"slices"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/profile"
	"senselab/engine/text"
	"senselab/engine/vectors"
	"senselab/engine/vocabulary"
	"senselab/engine/wordnet"
)

const riverBank, moneyBank = "09213565-n", "08420278-n"

func maker(t *testing.T, language text.Language) (*profile.Maker, func(lemma, id string, relations ...wordnet.Relation) profile.Profile) {
	table, err := vectors.Load(labtest.Env(t, nil), language)
	if err != nil {
		t.Fatal(err)
	}
	m := profile.NewMaker(labtest.WordNet(t, language), table)
	return m, func(lemma, id string, relations ...wordnet.Relation) profile.Profile {
		synset, _ := m.Net.Find(id)
		return m.Sense(lemma, []wordnet.Synset{synset}, relations)
	}
}

func find(p profile.Profile, word string) int {
	return slices.IndexFunc(p.Terms, func(term profile.Term) bool { return term.Text == word })
}

func TestAContextIsNearerItsOwnSense(t *testing.T) {
	m, sense := maker(t, text.English)
	context := m.Context(text.Tokenize("Otters swim by the bank of the lake"), 4, 5)
	money := vectors.Dot(context, sense("bank", moneyBank).Vector)
	for name, river := range map[string]profile.Profile{"WordNet's": sense("bank", riverBank), "described": m.Mixed("bank", nil, vocabulary.Sources{}, "edge of a river")} {
		if cosine := vectors.Dot(context, river.Vector); cosine < money+0.2 {
			t.Errorf("the %s river has %v, and money %v", name, cosine, money)
		}
	}
	loan, _ := m.Table.Find("loans")
	if term, _ := m.Closest(loan, sense("bank", moneyBank)); term.Text != "lending" && term.Text != "mortgage" {
		t.Errorf("loans is closest to %q", term.Text)
	}
}

func TestARelationBringsItsWordsAndTheTargetIsLeftOut(t *testing.T) {
	_, sense := maker(t, text.English)
	plain, wider := sense("bank", riverBank), sense("bank", riverBank, wordnet.Hyponym)
	if at := find(wider, "riverside"); find(plain, "riverside") >= 0 || at < 0 || wider.Terms[at].Relation != wordnet.Hyponym {
		t.Errorf("without hyponyms %v, with them %v", plain.Terms, wider.Terms)
	}
	if money := sense("bank", moneyBank, wordnet.Hyponym); find(money, "bank") >= 0 || find(money, "banks") >= 0 {
		t.Errorf("the target is among %v", money.Terms)
	}
}

func TestSpanishSensesGetTheirGlossTranslated(t *testing.T) {
	_, sense := maker(t, text.Spanish)
	if p := sense("banco", moneyBank); find(p, "dinero") < 0 || find(p, "money") >= 0 {
		t.Errorf("got %v", p.Terms)
	}
}
