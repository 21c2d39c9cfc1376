package allwords

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"senselab/engine/vectors"
)

func TestCoarseVectorsKeepTheirCosines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	unit := func() []float32 {
		vector := make([]float32, 300)
		for i := range vector {
			vector[i] = float32(random.NormFloat64())
		}
		vectors.Normalize(vector)
		return vector
	}
	for range 50 {
		a, b := unit(), unit()
		if own, other := coarsen(a).dots(a, b); math.Abs(float64(own-1)) > 0.005 || math.Abs(float64(other-vectors.Dot(a, b))) > 0.005 {
			t.Fatalf("%v with itself, %v with another", own, other)
		}
	}
	if got := coarsen(make([]float32, 300)).dot(unit()); got != 0 {
		t.Errorf("the zero vector gives %v", got)
	}
}

func TestRecentKeepsWhatIsUsedOftenAndStaysBounded(t *testing.T) {
	cache, computed := recent[int, int]{limit: 10}, 0
	for key := range 100 {
		cache.get(-1, func() []int { computed++; return []int{1} })
		cache.get(key, func() []int { return []int{key} })
	}
	if kept := len(cache.newer) + len(cache.older); computed != 1 || kept > 10 {
		t.Errorf("computed %d times, %d kept", computed, kept)
	}
}

func TestAFrameFindsTheSubjectAndTheHeadOfTheObject(t *testing.T) {
	// she quickly opened the bank account in town . Prices
	kinds := []kind{pronounKind, adverbKind, verbKind, determinerKind, nounKind, nounKind, prepositionKind, nounKind, markKind, nounKind}
	cells := make([]cell, len(kinds))
	for i, k := range kinds {
		cells[i] = cell{word: vectors.Word(i), kind: k}
	}
	if f := frameOf(cells, 2); !slices.Equal(f[nounBeforeSlot:], []vectors.Word{0, 5, noWord, noWord, 6}) {
		t.Errorf("opened: %v", f)
	}
	if f := frameOf(cells, 7); f[verbBeforeSlot] != 2 || f[nounAfterSlot] != noWord {
		t.Errorf("town: %v", f)
	}
}
