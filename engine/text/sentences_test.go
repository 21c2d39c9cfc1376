package text

import (
	"slices"
	"strings"
	"testing"
)

func TestSentences(t *testing.T) {
	// Each "|" stands for a space at which a sentence ends.
	for _, marked := range []string{
		"Mr. Lee paid 0.5 percent.|Dr. J. K. Amin did not!|Why?",
		"She left the U.S.|The U.S. Army stayed, e.g. Fort Bragg.",
		`"Is it?" she asked.|"It is."|(So it was.)|Wait...|Then go.`,
		"See fig. 3 and No. 7.|He said no.|Acme Inc. Chairman Lee met St. John on Main St.|It rained.",
		"Seals dive.[12][3]|They eat fish, squid, etc.|So do I.|We all do.",
		"La Sra. Gómez vive en EE. UU. desde 1990.|¿Y el Dr. Núñez?|¡También!|Él dijo «sí».|Véase la pág. 4.",
		"It “broke.”|Émile left…|3 stayed.",
		"1. It swam.|2. It dived.",
	} {
		content, want := strings.ReplaceAll(marked, "|", " "), strings.Split(marked, "|")
		if got := sentencesOf(content); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLineBreaksEndSentencesUnlessTheTextIsWrapped(t *testing.T) {
	if got := sentencesOf(" seals swim\nwax melts \n\n"); !slices.Equal(got, []string{"seals swim", "wax melts"}) {
		t.Errorf("got %q", got)
	}
	want := []string{"Seals", "The old seal slept on the rocks near\nthe harbour, where it was seen by\nMr. Lee.", "It dived."}
	if got := sentencesOf(want[0] + "\n" + want[1] + " " + want[2]); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func sentencesOf(s string) []string {
	var sentences []string
	for _, span := range Sentences(s) {
		sentences = append(sentences, s[span.Start:span.End])
	}
	return sentences
}

func FuzzSentencesLoseNothing(f *testing.F) {
	f.Add("1. Mr. Lee left the U.S.[2] “Why?” she\nasked…\n\n• ¿Sí?")
	f.Fuzz(func(t *testing.T, s string) {
		if got := strings.Fields(strings.Join(sentencesOf(s), " ")); !slices.Equal(got, strings.Fields(s)) {
			t.Errorf("got %q", got)
		}
	})
}
