package text_test

import (
	"testing"

	"senselab/engine/text"
)

func TestGuess(t *testing.T) {
	for sample, want := range map[string]text.Language{
		"El murciélago duerme en la cueva.":                   text.Spanish,
		"fui al banco a sacar dinero para la compra":          text.Spanish,
		"She walked to the bank to pay in her wages.":         text.English,
		"José flew to Los Angeles with his son, over the sea": text.English,
		"bank":                         "",
		"":                             "",
		"the son of el rey de la casa": "",
	} {
		if got, sure := text.Guess(sample); sure != (want != "") || sure && got != want {
			t.Errorf("%q: got %s (sure: %v), want %q", sample, got, sure, want)
		}
	}
}
