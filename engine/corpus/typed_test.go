package corpus

import (
	"strings"
	"testing"
)

func TestStudentsLayoutsGiveTheSameInstances(t *testing.T) {
	const (
		labelled = "A seal swam past|animal; The wax seal broke|stamp; Two seals ate fish|animal; He set his seal|stamp"
		bare     = "A seal swam past|; The wax seal broke|; Two seals ate fish|; He set his seal|"
	)
	for content, want := range map[string]string{
		"A seal swam past (animal)\nThe wax seal broke (stamp)\nTwo seals ate fish [animal]\nHe set his seal (Stamp).":              labelled,
		"a) A seal swam past - animal\nb) The wax seal broke – stamp\nc) Two seals ate fish = animal\nd) He set his seal - stamp":   labelled,
		"animal\tstamp\nA seal swam past\tThe wax seal broke\nTwo seals ate fish\tHe set his seal":                                  labelled,
		"No.,animal,stamp\n1,A seal swam past,The wax seal broke\n2,Two seals ate fish,\n3,,He set his seal":                        labelled,
		"A seal swam past\tThe wax seal broke\nTwo seals ate fish\tHe set his seal":                                                 bare,
		"Monday:\n• A seal swam past\n• The wax seal broke\nTuesday:\n• Two seals ate fish\n• He set his seal":                      bare,
		"Monday:\nA seal swam past\nThe wax seal broke\n\nTuesday:\nTwo seals ate fish\nHe set his seal":                            bare,
		"A seal swam past(animal)\nThe wax seal broke ( stamp )\nTwo seals ate fish[animal]\nHe set his seal(stamp)":                labelled,
		"Meaning 1: seal\n1. A seal swam past\n2. The wax seal broke\n\nMeaning 2: seal\n1. Two seals ate fish\n2. He set his seal": bare,
		"Seal (one)\nA seal swam.\nIt was a seal.\n\nSeal (two)\nThe seal broke.":                                                   "A seal swam.|; It was a seal.|; The seal broke.|",
		"Animal\tSource\nA seal swam past\tThe wax seal broke\nTwo seals ate fish\tHe set his seal":                                 strings.NewReplacer("animal", "Animal", "stamp", "Source").Replace(labelled),
		// Neither a translation nor asides that never recur are answers.
		"A seal swam past\tUna foca pasó nadando\nThe wax seal broke\tSe rompió el lacre": "A seal swam past|; The wax seal broke|",
		"A seal swam (slowly)\nThe seal broke (again)\nSeals eat - a lot":                 "A seal swam (slowly)|; The seal broke (again)|; Seals eat - a lot|",
	} {
		c, err := Read([]byte(content), Options{})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, instance := range c.Instances {
			got = append(got, instance.Text+"|"+strings.Join(instance.Labels, ","))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q gave %q", content, got)
		}
	}
}
