package wordnet

import (
	"fmt"
	"testing"

	"senselab/engine/pack"
)

func TestFinderGivesTheSameAnswersOnceItHashes(t *testing.T) {
	var even []string
	for n := 0; n < 3000; n += 2 {
		even = append(even, fmt.Sprintf("%04d", n))
	}
	var w pack.Writer
	w.PutStrings("even", even)
	r, err := pack.Open(w.Encode())
	if err != nil {
		t.Fatal(err)
	}
	f, table := finder{searches: searchesBeforeHashing - 100}, r.Strings("even")
	for n := range 3000 {
		if at, found := f.find(table, fmt.Sprintf("%04d", n)); found != (n%2 == 0) || found && at != n/2 {
			t.Fatalf("%d gives %d, %v", n, at, found)
		}
	}
}
