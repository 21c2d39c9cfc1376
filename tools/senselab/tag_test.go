package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestTagPrintsAnswersAndHeedsItsFlags(t *testing.T) {
	const leaf, bat = "The leaf of the plant fell.", "El murciélago duerme en la cueva."
	for _, c := range []struct{ text, flags, out, messages string }{
		{"She walked to the bank to pay in her wages.", "", "1.5.bank bank%1:14:00::\n", ""},
		{leaf, "--method=marks --without-rules=descent", "1.2.leaf leaf%1:20:00::\n", "2 of 3 words"},
		{bat, "", "1.2.murciélago 02139199-n\n", "looks like Spanish, and was read so"},
		{bat, "--lang=en", "", "looks like Spanish: try --lang es"},
		{leaf, "--without-rules=guessing", "", "there is no rule"},
		{" ", "", "", "There is no text"},
	} {
		out, messages, err := runCommand(tagCommand(), c.text, append(strings.Fields(c.flags), "--format=answers", "-")...)
		if messages += fmt.Sprint(err); !strings.Contains(out, c.out) || !strings.Contains(messages, c.messages) {
			t.Errorf("%q %s:\n%s%s", c.text, c.flags, out, messages)
		}
	}
}
