package text

import "strings"

// A guess reads this much of a text, and needs this many telling words.
const guessBytes, guessWords = 20_000, 3

// Guess tells English from Spanish by the words that are on only one stop list, and by Spanish
// letters. It is sure when one language has a few such words and three times as many as the other.
func Guess(s string) (language Language, sure bool) {
	english, spanish := 0, 0
	for _, token := range Tokenize(s[:min(len(s), guessBytes)]) {
		inEnglish, inSpanish := English.IsStop(token.Lower), Spanish.IsStop(token.Lower)
		switch {
		case inEnglish && inSpanish, isLookalike(token.Lower):
		case inEnglish:
			english++
		case inSpanish, token.Form == token.Lower && hasSpanishLetter(token.Lower):
			spanish++
		}
	}
	if spanish > english {
		return Spanish, spanish >= guessWords && spanish >= 3*english
	}
	return English, english >= guessWords && english >= 3*spanish
}

// isLookalike reports whether a Spanish stop word is also an ordinary English word or letter.
func isLookalike(lower string) bool {
	switch lower {
	case "son", "era", "eras", "sea", "seas", "hay", "sin", "e", "o", "ante", "contra":
		return true
	}
	return false
}

func hasSpanishLetter(lower string) bool {
	return !isASCII(lower) && strings.ContainsAny(lower, "áíóúñ¿¡")
}
