package main

import (
	"fmt"
	"math"
	"slices"
)

// seconds prints in the unit that suits its size.
type seconds float64

func (s seconds) String() string {
	switch {
	case s < 2e-3:
		return fmt.Sprintf("%.0f µs", s*1e6)
	case s < 2:
		return fmt.Sprintf("%.0f ms", s*1e3)
	default:
		return fmt.Sprintf("%.1f s", float64(s))
	}
}

type ratio float64

func (r ratio) String() string { return fmt.Sprintf("%.1f×", float64(r)) }

func median(values []seconds) seconds {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func geometricMean(values []seconds) seconds {
	sum := 0.0
	for _, value := range values {
		sum += math.Log(float64(value))
	}
	return seconds(math.Exp(sum / float64(len(values))))
}

// medians times the contenders in turn, so that a change in the machine's load falls on all alike.
func medians(contenders ...func() seconds) []seconds {
	times := make([][]seconds, len(contenders))
	for range *repeats {
		for i, contender := range contenders {
			times[i] = append(times[i], contender())
		}
	}
	var result []seconds
	for _, each := range times {
		result = append(result, median(each))
	}
	return result
}
