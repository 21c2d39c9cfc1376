package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"codeberg.org/sbinet/npyio"
	"github.com/vmihailenco/msgpack/v5"
)

// spacyVocabulary is the vocab folder of a spaCy model.
type spacyVocabulary struct {
	// keys is in order of falling frequency, which the rows are not.
	keys   []spacyKey
	dims   int
	values []float32
}

type spacyKey struct {
	word string
	row  int
}

func (v *spacyVocabulary) vector(row int) []float32 { return v.values[row*v.dims : (row+1)*v.dims] }

func readSpacy(model string) (*spacyVocabulary, error) {
	var dirs []string
	for _, parent := range []string{".", "site-packages", "lib/python*/site-packages"} {
		found, _ := filepath.Glob(filepath.Join(*sourceDir, parent, model, model+"-*", "vocab")) // the pattern is valid
		dirs = append(dirs, found...)
	}
	if len(dirs) == 0 {
		return nil, fmt.Errorf("no spaCy model %s below %s", model, *sourceDir)
	}
	keys, err := readSpacyKeys(dirs[0])
	if err != nil {
		return nil, err
	}
	file, err := os.Open(filepath.Join(dirs[0], "vectors"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	matrix, err := npyio.NewReader(bufio.NewReader(file))
	if err != nil {
		return nil, err
	}
	vocabulary := &spacyVocabulary{keys: keys, dims: matrix.Header.Descr.Shape[1]}
	return vocabulary, matrix.Read(&vocabulary.values)
}

func readSpacyKeys(dir string) ([]spacyKey, error) {
	data, err := os.ReadFile(filepath.Join(dir, "strings.json"))
	if err != nil {
		return nil, err
	}
	var words []string
	if err := json.Unmarshal(data, &words); err != nil {
		return nil, err
	}
	byHash := make(map[uint64]string, len(words))
	for _, word := range words {
		byHash[spacyHash([]byte(word))] = word
	}
	file, err := os.Open(filepath.Join(dir, "key2row"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	decoder := msgpack.NewDecoder(file)
	count, err := decoder.DecodeMapLen()
	var keys []spacyKey
	for ; count > 0 && err == nil; count-- {
		var hash uint64
		var row int
		if err = decoder.DecodeMulti(&hash, &row); byHash[hash] != "" {
			keys = append(keys, spacyKey{byHash[hash], row})
		}
	}
	return keys, err
}

// spacyHash is MurmurHash64A with seed 1.
func spacyHash(data []byte) uint64 {
	const m, r = 0xc6a4a7935bd1e995, 47
	hash := 1 ^ uint64(len(data))*m
	for ; len(data) >= 8; data = data[8:] {
		k := binary.LittleEndian.Uint64(data) * m
		hash = (hash ^ (k^k>>r)*m) * m
	}
	if len(data) > 0 {
		var tail [8]byte
		copy(tail[:], data)
		hash = (hash ^ binary.LittleEndian.Uint64(tail[:])) * m
	}
	hash = (hash ^ hash>>r) * m
	return hash ^ hash>>r
}
