// Package sampling takes parts of long lists, without randomness.
package sampling

// Spread gives at most limit of the values, evenly spaced.
func Spread[T any](values []T, limit int) []T {
	if len(values) <= limit {
		return values
	}
	some := make([]T, limit)
	for i := range some {
		some[i] = values[i*len(values)/limit]
	}
	return some
}

// Page cuts a stretch out of a list, however wrong its bounds are.
func Page[T any](list []T, from, count int) []T {
	list = list[min(max(from, 0), len(list)):]
	return list[:min(max(count, 0), len(list))]
}
