package em

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestOneIterationByHand(t *testing.T) {
	// h is (3/4, 1/4) for the first row and (1/10, 9/10) for the second. The third takes no part.
	mixture := NewMixture(NewMatrix([][]int32{{0}, {1, 1}, {}}, 2), 2, nil)
	got := mixture.Next(Params{[]float64{.5, .5}, []float64{.75, .25, .25, .75}})
	want := Params{[]float64{.425, .575}, []float64{.75 / .95, .25 / 2.05, .2 / .95, 1.8 / 2.05}}
	if squaredChange(got, want) > 1e-30 {
		t.Errorf("got %v, want %v", got, want)
	}
	if cluster := mixture.Assign(got)[2]; cluster != 1 {
		t.Errorf("the row without features went to cluster %d, not to the one with the greatest α", cluster)
	}
}

func TestTheLikelihoodNeverFalls(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for seed := range 100 {
		k, features := 2+random.IntN(13), 2+random.IntN(40)
		pins := map[int]int{}
		for range seed % 3 {
			pins[random.IntN(30)] = random.IntN(k)
		}
		mixture := NewMixture(NewMatrix(randomRows(random, 40, features, 1+random.IntN(60)), features), k, pins)
		trace, _ := mixture.Trace(RandomStart(k, features, seed, 0), Limits{1e-9, 200}, never)
		for r := 1; r < len(trace.Curve); r++ {
			if !(trace.Curve[r] >= trace.Curve[r-1]-1e-9) {
				t.Fatalf("seed %d, iteration %d: from %v to %v", seed, r, trace.Curve[r-1], trace.Curve[r])
			}
		}
	}
}

func plantedRows(planted Params, count, length int) [][]int32 {
	random := rand.New(rand.NewPCG(5, 6))
	draw := func(probabilities []float64, stride int) (index int) {
		for left := random.Float64() - probabilities[0]; left > 0; left -= probabilities[index*stride] {
			index++
		}
		return index
	}
	rows := make([][]int32, count)
	for i := range rows {
		cluster := draw(planted.Alpha, 1)
		for range length {
			rows[i] = append(rows[i], int32(draw(planted.Theta[cluster:], planted.K())))
		}
	}
	return rows
}

var planted = Params{[]float64{.2, .3, .5}, []float64{.5, .1, .05, .2, .1, .05, .1, .5, .1, .1, .2, .2, .1, .1, .6}}

func TestPlantedParametersAreRecovered(t *testing.T) {
	fit, _ := NewMixture(NewMatrix(plantedRows(planted, 20_000, 8), 5), 3, nil).Fit(RandomStart(3, 5, 1, 0), paperLimits, never)
	order := []int{0, 1, 2}
	slices.SortFunc(order, func(a, b int) int { return int(1e6 * (fit.Alpha[a] - fit.Alpha[b])) })
	if found := fit.Reordered(order); squaredChange(found, planted) > .02*.02 {
		t.Errorf("found %v", found)
	}
}

// This runs natively and under WebAssembly, so the two must agree to the last bit.
func TestOneSeedGivesTheSameBitsEverywhere(t *testing.T) {
	fit, _ := NewMixture(NewMatrix(plantedRows(planted, 300, 4), 5), 3, nil).Fit(RandomStart(3, 5, 1, 0), paperLimits, never)
	scores := []float64{fit.Alpha[0], fit.Theta[7], -3}
	got := [...]uint64{uint64(fit.Iterations), math.Float64bits(fit.LogLikelihood), math.Float64bits(Softmax(scores)), math.Float64bits(scores[2])}
	if got != [...]uint64{86, 0xc09b57881689960c, 0x3ff180a1da346e31, 0x3f9112fd8a03e905} {
		t.Errorf("got %#v", got)
	}
}

func TestTheCapAndTheCheckStopARun(t *testing.T) {
	mixture, start := NewMixture(NewMatrix(plantedRows(planted, 300, 4), 5), 3, nil), RandomStart(3, 5, 1, 0)
	fit, _ := mixture.Fit(start, Limits{1e-9, 2}, never)
	if fit.Converged || fit.Iterations != 2 || !reflect.DeepEqual(fit.Params, mixture.Next(mixture.Next(start))) {
		t.Errorf("two iterations of Fit are not two of Next: %+v", fit)
	}
	stop := errors.New("stop")
	if _, err := mixture.Fit(start, Limits{0, math.MaxInt}, func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}

func TestHistoryReplaysAnyStateFromFewCheckpoints(t *testing.T) {
	for _, limit := range []int{2, 5, 8} {
		replayed := 0
		history := NewHistory(limit, func(n int) int { replayed++; return n + 3 })
		for i := range 100 {
			history.Add(func() int { return 3 * i })
		}
		for i := range 100 {
			history.At(i)
			history.At(max(i-1, 0))
		}
		if replayed > 100 || len(history.checkpoints) > limit {
			t.Errorf("limit %d: playing replayed %d steps, from %d checkpoints", limit, replayed, len(history.checkpoints))
		}
		for _, i := range rand.New(rand.NewPCG(7, 8)).Perm(100) {
			if got := history.At(i); got != 3*i {
				t.Fatalf("limit %d: state %d is %d", limit, i, got)
			}
		}
	}
}

func TestLogAndExpMatchTheLibrary(t *testing.T) {
	for x := -699.0; x < 700; x += 0.0917 {
		e := math.Exp(x)
		if math.Abs(Exp(x)/e-1) > 1e-15 || math.Abs(Log(e)-math.Log(e)) > 1e-15*math.Abs(x) {
			t.Fatalf("at %v: Exp %v, want %v; Log %v", x, Exp(x), e, Log(e))
		}
	}
	if Exp(math.Inf(-1)) != 0 || !math.IsInf(Log(0), -1) || Log(1) != 0 {
		t.Error("wrong at the ends")
	}
}
