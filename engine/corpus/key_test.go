package corpus

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"senselab/engine/problem"
)

func TestEveryFormOfKey(t *testing.T) {
	for content, want := range map[string][]Answer{
		"seal.n s1 wax/0.7 pup/0.3 !! unsure\n\nseal s2\nseal s3 and/or ": {
			{"seal", "n", "s1", []string{"wax", "pup"}, []float64{0.7, 0.3}}, {"seal", "", "s2", []string{}, nil}, {"seal", "", "s3", []string{"and/or"}, nil},
		},
		"seal\tdoc 1\twax pup": {{"seal", "", "doc_1", []string{"wax", "pup"}, nil}},
		"d0.t0 seal%1:05:00:: seal%1:06:00::\nd0.t1 pup%1:05:00::": {
			{"", "", "d0.t0", []string{"seal%1:05:00::", "seal%1:06:00::"}, nil}, {"", "", "d0.t1", []string{"pup%1:05:00::"}, nil},
		},
		"1 wax\n2 pup": {{"", "", "1", []string{"wax"}, nil}, {"", "", "2", []string{"pup"}, nil}},
		`<lexelt item="seal-n"><answer instance="seal-n.a b" senseid="wax"/> <answer instance="seal-n.a b" senseid="pup"/>`: {
			{"seal", "n", "seal-n.a_b", []string{"wax", "pup"}, nil},
		},
		"sentence,sense\nA seal swam.,\nThe seal broke.,wax": {{"", "", "2", []string{"wax"}, nil}},
		"id,label\ndoc 1,red wax\n2,pup":                     {{"", "", "doc_1", []string{"red wax"}, nil}, {"", "", "2", []string{"pup"}, nil}},
		"A seal swam by.,pup\nThe seal broke.,wax":           {{"", "", "1", []string{"pup"}, nil}, {"", "", "2", []string{"wax"}, nil}},
		"seal,1,wax\nseal,2,pup":                             {{"seal", "", "1", []string{"wax"}, nil}, {"seal", "", "2", []string{"pup"}, nil}},
		"text text.1 sense\ntext text.2 word":                {{"text", "", "text.1", []string{"sense"}, nil}, {"text", "", "text.2", []string{"word"}, nil}},
	} {
		if got, err := ReadAnswers(content, "key"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", content, got, err)
		}
	}
}

func TestBadKeysAreRefusedBesideTheirField(t *testing.T) {
	for _, content := range []string{"", "seal 1 wax\nseal", "seal 1 wax/-1", "seal 1 wax/NaN", "seal 1 wax/0.5 pup", "text,label\nA seal swam.,", "A seal swam by.\nThe seal broke."} {
		if _, err := ReadAnswers(content, "key"); err == nil || problem.From(err).Field != "key" {
			t.Errorf("%q: got %v", content, err)
		}
	}
}

func TestAKeyLabelsByWordAndID(t *testing.T) {
	c := mustRead(t, "word,id,text\ncorazón,1,Mi corazón late.\nbanco,1,El banco abre.\ncanal,1,El canal corre.", Options{})
	key, _ := ReadAnswers("banco 1 dinero\ncorazon 1 órgano", "key")
	labelled, matched := c.WithKey(key)
	want := []string{"1|órgano|Mi corazón late.", "1|dinero|El banco abre.", "1||El canal corre."}
	if got := describe(labelled); matched != 2 || !slices.Equal(got, want) || c.Instances[0].Labels != nil {
		t.Errorf("got %q", got)
	}
}

func TestSensesFile(t *testing.T) {
	want := []Sense{{"1", []string{"05388805-n", "05919263-n"}}, {"sin synset", nil}}
	for _, content := range []string{
		"corazon\t1\t05388805-n 05919263-n\nbanco\t1\t02828884-n\ncorazon\tsin synset\t\n",
		"word;label;synsets\nCorazón;1;05388805-n\ncorazón.n;sin synset\n\ncorazón;1;05919263-n",
	} {
		senses, err := ReadSenses(content)
		if err != nil || !reflect.DeepEqual(senses.Of("corazón"), want) || senses.POS("corazon") != "n" {
			t.Errorf("%q: got %v, %v", content, senses, err)
		}
	}
	for _, content := range []string{"seal\twax\t04160036-n\nseal\tpup\t2076196", "seal\twax\t04160036-n\nseal\t02076196-n"} {
		if _, err := ReadSenses(content); err == nil || !strings.Contains(err.Error(), "Line 2") {
			t.Errorf("%q: got %v", content, err)
		}
	}
}
