// Package labtest gives tests an Env with the real packs.
package labtest

import (
	"fmt"
	"sync"
	"testing"

	"senselab/assets"
	"senselab/engine/lab"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

var unpacked sync.Map

type host map[string]string

func (host) Pack(name string) ([]byte, error) {
	if data, found := unpacked.Load(name); found {
		return data.([]byte), nil
	}
	data, err := assets.Pack(name)
	if err == nil {
		unpacked.Store(name, data)
	}
	return data, err
}

func (h host) File(name string) ([]byte, error) {
	content, found := h[name]
	if !found {
		return nil, fmt.Errorf("no test file %q", name)
	}
	return []byte(content), nil
}

func (host) Progress(int, int) error { return nil }

// Env returns a fresh Env whose user files are the given contents, by name.
func Env(t testing.TB, files map[string]string) *lab.Env {
	t.Helper()
	return lab.NewEnv(host(files))
}

// WordNet returns the whole wordnet of a language.
func WordNet(t testing.TB, language text.Language) *wordnet.Net {
	t.Helper()
	net, err := lab.WordNet(Env(t, nil), language)
	if err != nil {
		t.Fatal(err)
	}
	return net
}
