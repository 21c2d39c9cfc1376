package cluster

import (
	"senselab/engine/lab"
	"senselab/engine/wordnet"
)

// Located is a target word with its place in each instance that has it.
type Located struct {
	Lemma  string
	POS    wordnet.POS
	Places []Place
}

// Place is the tokens [From, To) of one instance of the corpus.
type Place struct{ Instance, From, To int }

// Locate proposes or reads the request's word and finds it, for other use cases.
func Locate(env *lab.Env, request Request) (Located, error) {
	s, err := loadSample(env, request)
	if err != nil {
		return Located{}, err
	}
	located := Located{s.lemma, s.pos, make([]Place, len(s.sentences))}
	for i, found := range s.sentences {
		located.Places[i] = Place{found.instance, found.from, found.to}
	}
	return located, nil
}
