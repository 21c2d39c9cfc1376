package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// hashedDir holds every file that is named after its content, and nothing else.
const hashedDir = "static"

// files maps the site's paths to their contents.
type files map[string][]byte

func (f files) paths() []string { return slices.Sorted(maps.Keys(f)) }

func shortHash(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content))[:12] }

// integrity is a hash in the form that a Content-Security-Policy and fetch take.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// write touches only what has changed, and removes the hashed files of earlier builds.
func (f files) write(dir string) error {
	for _, name := range f.paths() {
		target := filepath.Join(dir, name)
		if old, err := os.ReadFile(target); err == nil && bytes.Equal(old, f[name]) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, f[name], 0o644); err != nil {
			return err
		}
	}
	present, err := fs.Glob(os.DirFS(dir), hashedDir+"/*")
	if err != nil {
		return err
	}
	for _, name := range append(present, singleFileName) {
		if _, current := f[name]; !current {
			if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}
