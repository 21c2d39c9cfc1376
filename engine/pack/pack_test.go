package pack

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

var words = []string{"", "bank", strings.Repeat("long", 9000), "órgano"}

func sample() []byte {
	var w Writer
	Put(&w, "odd", []uint8{1, 2, 3})
	Put(&w, "weights", []float64{0.5, -2})
	w.PutStrings("words", words)
	return w.Encode()
}

func TestSectionsComeBackAtAnyAlignment(t *testing.T) {
	for shift := range alignment {
		r, err := Open(append(make([]byte, shift), sample()...)[shift:])
		if err != nil {
			t.Fatal(err)
		}
		if got := Get[float64](r, "weights"); !slices.Equal(got, []float64{0.5, -2}) {
			t.Errorf("weights = %v", got)
		}
		table := r.Strings("words")
		for want, word := range words {
			if got, found := table.Find(word); !found || got != want {
				t.Errorf("word %d found at %d, %v", want, got, found)
			}
		}
		if _, found := table.Find("ban"); found || r.Err() != nil {
			t.Errorf("found a prefix: %v, error: %v", found, r.Err())
		}
	}
}

func TestACutPackIsRefused(t *testing.T) {
	whole := sample()
	for cut := 0; cut < len(whole); cut += 1 + cut/50 {
		r, err := Open(whole[:cut])
		if err == nil {
			r.Strings("words")
			err = r.Err()
		}
		if !errors.Is(err, ErrDamaged) {
			t.Fatalf("cut at %d: %v", cut, err)
		}
	}
}
