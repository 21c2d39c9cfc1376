package score

import (
	"math"
	"math/rand/v2"
	"testing"
)

func bestByTryingAll(gains [][]float64, row int, taken uint, skips int) (best float64) {
	if row == len(gains) {
		return 0
	}
	best = math.Inf(-1)
	if skips > 0 {
		best = bestByTryingAll(gains, row+1, taken, skips-1)
	}
	for column, gain := range gains[row] {
		if taken&(1<<column) == 0 {
			best = max(best, gain+bestByTryingAll(gains, row+1, taken|1<<column, skips))
		}
	}
	return best
}

func TestBestMatchEqualsTryingEveryMapping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		rows, columns := 1+random.IntN(6), 1+random.IntN(6)
		gains := make([][]float64, rows)
		for row := range gains {
			for range columns {
				gains[row] = append(gains[row], float64(random.IntN(9)-2))
			}
		}
		total, used := 0.0, map[int]bool{}
		for row, column := range BestMatch(rows, columns, func(r, c int) float64 { return gains[r][c] }) {
			if column >= 0 {
				total, used[column] = total+gains[row][column], true
			}
		}
		if want := bestByTryingAll(gains, 0, 0, rows-columns); total != want || len(used) != min(rows, columns) {
			t.Fatalf("%v: gain %v over %d columns, want %v", gains, total, len(used), want)
		}
	}
}

func TestClusterScores(t *testing.T) {
	c := NewConfusion([]int32{0, 0, 0, 0, 1, 1, 1, 2, 2, -1}, 3, []uint8{1, 1, 1, 0, 0, 0, 1, 2, 0, 2}, 3)
	one := Confusion{{4}}
	_, sd := MeanAndSD([]float64{1, 2, 3})
	for name, pair := range map[string][2]float64{
		"accuracy": {c.Accuracy(c.BestMapping()), 6.0 / 9},
		"majority": {c.Majority(), 4.0 / 9},
		"macro-F1": {c.MacroF1(c.BestMapping()), (3.0/4 + 4.0/7 + 2.0/3) / 3},
		// These two are scikit-learn's adjusted_rand_score and v_measure_score.
		"adjusted Rand": {c.AdjustedRand(), 0.08695652173913043},
		"V-measure":     {c.VMeasure(), 0.34438609372959006},
		"one cluster":   {one.AdjustedRand() + one.VMeasure(), 2},
		"sd":            {sd, 1},
	} {
		if !(math.Abs(pair[0]-pair[1]) < 1e-12) {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}
