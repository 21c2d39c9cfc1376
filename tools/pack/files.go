package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"

	"senselab/assets"
	"senselab/engine/lab"
	"senselab/engine/pack"
	"senselab/tools/internal/host"
)

var (
	sourceDir = flag.String("source", "", "the conda prefix that holds nltk_data and the spaCy models")
	assetsDir = flag.String("assets", "assets", "the folder to write to")
)

// corpusPath gives the path of a file among nltk_data's corpora.
func corpusPath(parts ...string) string {
	return filepath.Join(append([]string{*sourceDir, "lib", "nltk_data", "corpora"}, parts...)...)
}

func packPath(name string) string { return filepath.Join(*assetsDir, "packs", name+".gz") }

func savePack(name string, w *pack.Writer) error {
	var compressed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // fails only on an unknown level
	_, err := zip.Write(w.Encode())
	if err := errors.Join(err, zip.Close()); err != nil {
		return err
	}
	log.Printf("%s: %.2f MB gzipped", name, float64(compressed.Len())/1e6)
	return os.WriteFile(packPath(name), compressed.Bytes(), 0o644)
}

type freshPacks struct{ lab.Host }

func (freshPacks) Pack(name string) ([]byte, error) {
	compressed, err := os.ReadFile(packPath(name))
	if err != nil {
		return nil, err
	}
	return assets.Inflate(compressed)
}

// freshEnv reads the packs as this run has written them, not as they were when it was compiled.
func freshEnv() *lab.Env { return lab.NewEnv(freshPacks{host.NewEnv(os.Stdin)}) }
