package lesson

import (
	"math"
	"testing"
)

// A student who redoes the sums on paper must arrive at the engine's numbers.
func TestTheShownSumsLeadToTheEnginesNumbers(t *testing.T) {
	request := IterationRequest{
		Sentences: []string{"Money, money and a loan.", "A loan by the river.", "River water.", "Water money."},
		Words:     []string{"money", "loan", "river", "water"},
	}
	same := func(name string, got, want float64) {
		if math.Abs(got-want) > 1e-12 {
			t.Errorf("seed %d, iteration %d, %s: %v, want %v", request.Seed, request.Iteration, name, got, want)
		}
	}
	for request.Seed = 1; request.Seed <= 5; request.Seed++ {
		for request.Iteration = 1; request.Iteration <= 6; request.Iteration++ {
			it, _ := Iterate(nil, request)
			for k := range clusters {
				for i, product := range it.Products {
					same("h", it.Shares[i][k], product[k]/(product[0]+product[1]))
				}
				same("alpha", it.After.Alpha[k], it.Sizes[k]/4)
				for word, counts := range it.Counts {
					same("theta", it.After.Theta[word][k], counts[k]/it.Totals[k])
				}
			}
			if it.After.LogLikelihood < it.Before.LogLikelihood-1e-12 {
				t.Errorf("the likelihood fell: %+v", it)
			}
		}
	}
}
