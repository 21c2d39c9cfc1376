package vectors_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"senselab/engine/lab/labtest"
	"senselab/engine/text"
	"senselab/engine/vectors"
)

func load(t *testing.T, language text.Language) (*vectors.Table, func(string) vectors.Word) {
	table, err := vectors.Load(labtest.Env(t, nil), language)
	if err != nil {
		t.Fatal(err)
	}
	return table, func(lower string) vectors.Word {
		word, found := table.Find(lower)
		if !found {
			t.Fatalf("%q has no vector", lower)
		}
		return word
	}
}

func TestRelatedWordsAreCloser(t *testing.T) {
	for language, triples := range map[text.Language][][3]string{
		text.English: {{"trout", "angler", "loan"}, {"cheque", "deposited", "willows"}, {"otters", "beaver", "mortgage"}, {"café", "restaurant", "sand"}},
		text.Spanish: {{"dinero", "préstamo", "árbol"}, {"corazon", "alma", "tren"}, {"actuan", "funcionan", "mesa"}},
	} {
		table, find := load(t, language)
		for _, words := range triples {
			vector := table.Vector(find(words[0]))
			near, far := vectors.Dot(vector, table.Vector(find(words[1]))), vectors.Dot(vector, table.Vector(find(words[2])))
			if near < far+0.15 || math.Abs(float64(vectors.Dot(vector, vector))-1) > 1e-4 {
				t.Errorf("%v: cosines %.2f and %.2f", words, near, far)
			}
		}
	}
}

func TestEveryWordIsFoundAndCommonOnesWeighLittle(t *testing.T) {
	table, find := load(t, text.English)
	for word := range vectors.Word(table.Len()) {
		if find(table.Text(word)) != word {
			t.Fatalf("%q is found as another word", table.Text(word))
		}
	}
	if _, found := table.Find("florbs"); found {
		t.Error("florbs has a vector")
	}
	if the, trout := table.Weight(find("the")), table.Weight(find("trout")); the > 0.05 || trout < 0.9 {
		t.Errorf("the weighs %v and trout %v", the, trout)
	}
}

func TestArithmeticAgreesWithPlainLoops(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for length := range 70 {
		a, b, want := make([]float32, length), make([]float32, length), 0.0
		for i := range a {
			a[i], b[i] = random.Float32(), random.Float32()
			want += 2 * float64((a[i]+3*b[i])*b[i])
		}
		vectors.AddScaled(a, b, 3)
		vectors.Scale(a, 2)
		if got := vectors.Dot(a, b); math.Abs(float64(got)-want) > 1e-3 {
			t.Errorf("length %d gives %v, want %v", length, got, want)
		}
	}
}
