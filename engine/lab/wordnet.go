package lab

import (
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// CorePack names the pack that is compiled into the wasm module.
const CorePack = "core"

// CoreWordNet has the English adjectives, their wordnet.CoreRelations and the synsets that those
// reach. It needs no download. Its Synset numbers are its own.
func CoreWordNet(env *Env) (*wordnet.Net, error) { return Resource(env, CorePack, wordnet.Open) }

// WordNet is the whole wordnet of a language.
func WordNet(env *Env, language text.Language) (*wordnet.Net, error) {
	english, err := Resource(env, "wordnet", wordnet.Open)
	if err != nil || language != text.Spanish {
		return english, err
	}
	return Resource(env, "wordnet-es", func(r *pack.Reader) (*wordnet.Net, error) { return wordnet.OpenSpanish(english, r) })
}
