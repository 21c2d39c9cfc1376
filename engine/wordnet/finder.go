package wordnet

import (
	"math/bits"

	"senselab/engine/pack"
)

// searchesBeforeHashing is about as many binary searches as making the hash table costs.
const searchesBeforeHashing = 20_000

// finder looks strings up in a sorted table: by binary search at first, so that start-up builds
// nothing, and by hashing once a long text has shown that to be worth it.
type finder struct {
	searches int
	// A slot has part of the hash in its high bits, and below them the string's place plus one.
	slots []uint32
}

func (f *finder) find(table pack.Strings, wanted string) (int, bool) {
	if f.searches < searchesBeforeHashing {
		f.searches++
		return table.Find(wanted)
	}
	if f.slots == nil {
		f.index(table)
	}
	mask := uint32(len(f.slots) - 1)
	hash := hashString(wanted)
	for at := hash & mask; f.slots[at] != 0; at = (at + 1) & mask {
		if place := int(f.slots[at]&mask) - 1; f.slots[at]&^mask == hash&^mask && table.At(place) == wanted {
			return place, true
		}
	}
	return 0, false
}

func (f *finder) index(table pack.Strings) {
	f.slots = make([]uint32, 2<<bits.Len(uint(table.Len())))
	mask := uint32(len(f.slots) - 1)
	for place := range table.Len() {
		hash := hashString(table.At(place))
		at := hash & mask
		for f.slots[at] != 0 {
			at = (at + 1) & mask
		}
		f.slots[at] = hash&^mask | uint32(place+1)
	}
}

func hashString(s string) uint32 {
	var hash uint64
	for i := range len(s) {
		hash = (hash ^ uint64(s[i])) * fnvPrime
	}
	return uint32(hash * 0x9E3779B97F4A7C15 >> 32)
}
