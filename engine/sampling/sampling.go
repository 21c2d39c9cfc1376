// Package sampling thins long lists without randomness, for estimates that need not read everything.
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
