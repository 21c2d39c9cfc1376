// Package host runs the engine natively, on the embedded packs and the user's files.
package host

import (
	"io"
	"os"
	"sync"

	"senselab/assets"
	"senselab/engine/lab"
)

type native struct{ stdin func() ([]byte, error) }

// NewEnv returns an Env whose file names are paths, with "-" for stdin.
func NewEnv(stdin io.Reader) *lab.Env {
	return lab.NewEnv(native{sync.OnceValues(func() ([]byte, error) { return io.ReadAll(stdin) })})
}

func (native) Pack(name string) ([]byte, error) { return assets.Pack(name) }

func (n native) File(name string) ([]byte, error) {
	if name == "-" {
		return n.stdin()
	}
	return os.ReadFile(name)
}

func (native) Progress(int, int) error { return nil }
