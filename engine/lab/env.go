// Package lab is the ground that the use cases in its subpackages stand on: a host that supplies
// bytes, and caches that make stateless requests cheap to repeat.
package lab

import (
	"senselab/engine/pack"
	"senselab/engine/problem"
)

// Host is the engine's only contact with the outside. Its calls block until the bytes are there.
type Host interface {
	// Pack returns a shipped pack, uncompressed. Where there are several cores, calls can overlap.
	Pack(name string) ([]byte, error)
	// File returns the user's data. A name always stands for the same bytes.
	File(name string) ([]byte, error)
	// Progress reports on long work. It is cheap to call, and an error means: stop and return it.
	Progress(done, total int) error
}

// Env is a host with what the engine remembers. It serves one goroutine at a time.
type Env struct {
	Host
	resources map[string]any
	memos     map[any]any
	room      tenant
}

// NewEnv returns an Env that remembers nothing yet.
func NewEnv(host Host) *Env {
	return &Env{Host: host, resources: map[string]any{}, memos: map[any]any{}}
}

// Resource fetches and decodes a pack on first use, and keeps it. A failure is tried again next time.
func Resource[T any](env *Env, name string, decode func(*pack.Reader) (T, error)) (T, error) {
	value, found := env.resources[name].(T)
	if found {
		return value, nil
	}
	data, err := env.Pack(name)
	if err != nil {
		return value, err
	}
	reader, err := pack.Open(data)
	if err == nil {
		value, err = decode(reader)
	}
	if err != nil {
		return value, problem.New("pack", "", "The data pack %q could not be read (%v). Try again.",
			"No se ha podido leer el paquete de datos %q (%v). Inténtalo de nuevo.", name, err)
	}
	env.resources[name] = value
	return value, nil
}
