package lab

import (
	"encoding/json"
	"slices"
)

// Memo names a cache that each Env holds separately. Declare one as a package variable.
type Memo[V any] struct {
	// Keep is how many of the most recently used values stay.
	Keep int
}

type memoEntry[V any] struct {
	key   string
	value V
}

// Get returns the value for inputs, which are compared as JSON, and computes it if it is not kept.
// Errors, cancellation among them, are never kept.
func (m *Memo[V]) Get(env *Env, inputs any, compute func() (V, error)) (V, error) {
	encoded, err := json.Marshal(inputs)
	entry := memoEntry[V]{key: string(encoded)}
	if err != nil {
		return entry.value, err
	}
	entries, _ := env.memos[m].([]memoEntry[V])
	if at := slices.IndexFunc(entries, func(e memoEntry[V]) bool { return e.key == entry.key }); at >= 0 {
		entry = entries[at]
		env.memos[m] = append(slices.Delete(entries, at, at+1), entry)
		return entry.value, nil
	}
	// The oldest value goes first, so that memory never holds more than Keep.
	env.memos[m] = slices.Delete(entries, 0, max(0, len(entries)+1-max(m.Keep, 1)))
	if entry.value, err = compute(); err != nil {
		return entry.value, err
	}
	entries, _ = env.memos[m].([]memoEntry[V])
	env.memos[m] = append(entries, entry)
	return entry.value, nil
}

// Forget drops all that a Memo keeps, to make room for something large.
func (m *Memo[V]) Forget(env *Env) { delete(env.memos, m) }
