// Package text turns text into sentences, tokens and stems.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var plainTyping = strings.NewReplacer(
	"‘", "'", "’", "'", "ʼ", "'", "´", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`,
	"‐", "-", "‑", "-", "\u00a0", " ", "\u202f", " ", "\u2007", " ", "\u2009", " ",
	"\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "",
	"ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "…", "...",
)

// Normalize removes differences that come from how a text was typed or saved: curly quotes,
// ligatures, no-break and invisible characters, and decomposed accents.
func Normalize(s string) string {
	if isASCII(s) {
		return s
	}
	return norm.NFC.String(plainTyping.Replace(s))
}

// Fold lowers the case and drops the accents, so that "Corazón" matches "corazon".
func Fold(s string) string {
	if isASCII(s) {
		return strings.ToLower(s)
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
