package features

import "senselab/engine/wordnet"

// Group is a family of features that can be switched off together.
type Group string

// The groups. The first six are the paper's.
const (
	Form       Group = "form"
	Lemmas     Group = "lemmas"
	Pairs      Group = "pairs"
	Triples    Group = "triples"
	Tags       Group = "tags"
	Nouns      Group = "nouns"
	Topic      Group = "topic"
	Syntax     Group = "syntax"
	Vectors    Group = "vectors"
	Multiwords Group = "multiwords"
	Knowledge  Group = "knowledge"
)

// Groups lists them all, and PaperGroups those of the paper.
var (
	Groups      = []Group{Form, Lemmas, Pairs, Triples, Tags, Nouns, Topic, Syntax, Vectors, Multiwords, Knowledge}
	PaperGroups = Groups[:6]
)

// Feature is one thing that is true of a context.
type Feature struct {
	// Key is a hash of the template and the words. It is the feature's identity, also in saved models.
	Key      uint64
	Value    float32
	Template Template
	// Token is the index in Context.Tokens of the word that it is about, or -1.
	Token int16
	// class is the synset of a feature about a kind of thing.
	class wordnet.Synset
}

const hashPrime = 0x100000001b3

// hash continues an FNV-1a hash with a word and a separator.
func hash(h uint64, word string) uint64 {
	for i := range len(word) {
		h = (h ^ uint64(word[i])) * hashPrime
	}
	return (h ^ 0xff) * hashPrime
}

func (t Template) seed() uint64 { return (uint64(t) + 1) * 0x9e3779b97f4a7c15 }

// Index numbers feature keys from 0, in the order in which they are added. In wasm it is several
// times quicker than a map.
type Index struct {
	Keys []uint64
	// slots is an open-addressed table of numbers plus one.
	slots []int32
}

// Find gives a key's number, or -1.
func (x *Index) Find(key uint64) int32 {
	if len(x.slots) == 0 {
		return -1
	}
	return x.slots[x.slot(key)] - 1
}

// Add gives a key's number, and numbers it if it is new.
func (x *Index) Add(key uint64) int32 {
	if 2*len(x.Keys) >= len(x.slots) {
		x.slots = make([]int32, max(1024, 4*len(x.slots)))
		for number, known := range x.Keys {
			x.slots[x.slot(known)] = int32(number + 1)
		}
	}
	at := x.slot(key)
	if x.slots[at] == 0 {
		x.Keys = append(x.Keys, key)
		x.slots[at] = int32(len(x.Keys))
	}
	return x.slots[at] - 1
}

func (x *Index) slot(key uint64) int {
	for at := int(key * 0x9e3779b97f4a7c15 >> 34); ; at++ {
		at &= len(x.slots) - 1
		if held := x.slots[at]; held == 0 || x.Keys[held-1] == key {
			return at
		}
	}
}
