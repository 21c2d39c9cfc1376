package wordnet_test

import (
	"slices"
	"strings"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

func TestSpanishSharesTheSynsets(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	bat := net.Senses("murcielago", wordnet.Noun)[0].Synset
	if net.SenseKey("murciélago", bat) != "02139199-n" || !slices.Contains(net.Words(bat), "murciélago") || net.English().Words(bat)[0] != "bat" {
		t.Errorf("%s: %v", net.ID(bat), net.Words(bat))
	}
	if first := net.Senses("banco", wordnet.Noun)[0]; net.ID(first.Synset) != "08420278-n" {
		t.Errorf("banco is first %s", net.Gloss(first.Synset))
	}
}

func TestSpellingRestoresAccents(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	for typed, want := range map[string]string{
		"corazon": "corazón", "operacion": "operación", "organo": "órgano", "órgano": "órgano", "nino": "niño", "papa": "papa", "pasó": "pasó",
	} {
		if got := net.Spelling(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestSpanishBaseForms(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	for item, forms := range map[string]string{
		"actuar.v": "actúan actuan actuó actuaríamos actuando actuadas", "dormir.v": "duerme durmió durmiendo durmamos dormíamos dormirse duérmete",
		"tocar.v": "toqué toques tocarlo tocándosela", "conducir.v": "conduzco condujo condujeron", "vencer.v": "venzo venció",
		"seguir.v": "sigo sigue siguió", "elegir.v": "elijo eligió", "jugar.v": "juega juegue", "empezar.v": "empiece empecé",
		"mantener.v": "mantengo mantiene mantuvo mantendrá", "hacer.v": "hizo hecha hazlo haría", "ir.v": "voy fue iba vaya irse",
		"leer.v": "leyó leído leyéndolo", "construir.v": "construye construyó", "dar.v": "dámelo dio", "oír.v": "oigo oye oírlo",
		"escribir.v": "escrito", "quejarse.v": "queja quejaron", "soñar.v": "sueña soñé", "prohibir.v": "prohíbe",
		"corazón.n": "corazones corazon", "órgano.n": "órganos organos", "luz.n": "luces", "joven.n": "jóvenes", "clase.n": "clases",
		"claro.a": "clara claros clarísima", "verde.a": "verdes", "francés.a": "francesa franceses", "grande.a": "gran", "rico.a": "riquísimo",
	} {
		lemma, pos, _ := strings.Cut(item, ".")
		for form := range strings.FieldsSeq(forms) {
			if got := net.BaseForms(form, wordnet.POS(pos)); !slices.Contains(got, lemma) {
				t.Errorf("%s: got %v, want %s", form, got, lemma)
			}
		}
	}
}

func TestSpanishLookalikesAreNotForms(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	for form, item := range map[string]string{
		"público": "publicar.v", "costa": "costar.v", "tomate": "tomar.v", "puerta": "portar.v", "sentamos": "sentir.v", "banca": "banco.n", "pasó": "paso.n",
	} {
		lemma, pos, _ := strings.Cut(item, ".")
		if slices.Contains(net.BaseForms(form, wordnet.POS(pos)), lemma) {
			t.Errorf("%s is taken for %s", form, lemma)
		}
	}
}

func TestTranslate(t *testing.T) {
	net := labtest.WordNet(t, text.Spanish)
	for english, want := range map[string]string{"money": "dinero", "houses": "casa", "deposits": "depósito", "river": "río", "florbs": ""} {
		if got := net.Translate(english); len(got) > 2 || want == "" && len(got) > 0 || want != "" && !slices.Contains(got, want) {
			t.Errorf("%s: got %v, want %s", english, got, want)
		}
	}
}
