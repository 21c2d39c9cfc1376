package lab

import (
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// CorePack names the pack that is compiled into the wasm module.
const CorePack = "core"

// CoreWordNet has the English adjectives, their wordnet.CoreRelations and the synsets that those
// reach. It needs no download. Its Synset numbers are its own.
func CoreWordNet(env *Env) (*wordnet.Net, error) { return Resource(env, CorePack, wordnet.Open) }

// WordNet is the whole wordnet of a language.
func WordNet(env *Env, _ text.Language) (*wordnet.Net, error) {
	return Resource(env, "wordnet", wordnet.Open)
}
