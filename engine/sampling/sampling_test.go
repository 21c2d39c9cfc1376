package sampling_test

import (
	"fmt"

	"senselab/engine/sampling"
)

func ExampleSpread() {
	values := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	fmt.Println(sampling.Spread(values, 3), sampling.Spread(values[:2], 3))
	// Output: [0 3 6] [0 1]
}
