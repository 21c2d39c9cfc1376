package corpus

import (
	"fmt"
	"strings"
	"testing"
)

func TestListsAndLooseLabelsAreReadRightOrNoted(t *testing.T) {
	for _, c := range []struct{ content, first, note string }{
		{"Seals eat cod, squid, etc\nSeals like rocks, ice, etc\nSeals hold wax, lead, etc", "Seals eat cod, squid, etc", ""},
		{"Seals eat cod, squid, etc.,animal\nSeals like rocks, ice, etc.,animal\nSeals hold wax, lead, etc.,stamp", "Seals eat cod, squid, etc.", "kept whole"},
		{"Seals eat cod, squid, etc. Orcas eat seals, rays, etc. Wax seals crack.", "Seals eat cod, squid, etc.", ""},
		{"Seals swim., animal\nThe seal broke., stamp\nThe seal leaks., gasket", "Seals swim., animal", `"animal"`},
		{"Seals swim.,animal\nA seal barked.\nA seal dived.\nThe seal broke.,stamp\nThe seal leaks.", "Seals swim.,animal", `"animal"`},
		{"Animal, The seal swam.\nStamp, The seal broke.\nAnimal, A seal dived.", "Animal, The seal swam.", `"Animal"`},
		{"However, the seal swam.\nSadly, I broke the seal.\nToday, John saw a seal.", "However, the seal swam.", ""},
	} {
		got, err := Read([]byte(c.content), Options{})
		if err != nil {
			t.Fatal(err)
		}
		notes := fmt.Sprint(got.Notes)
		if got.Instances[0].Text != c.first || !strings.Contains(notes, c.note) || c.note == "" && len(got.Notes) > 0 {
			t.Errorf("%q began with %q, and noted %q", c.content, got.Instances[0].Text, notes)
		}
	}
}
