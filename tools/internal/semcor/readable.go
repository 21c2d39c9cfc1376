package semcor

import "strings"

var (
	// The Brown corpus writes "**f" for a formula and "**h" for an ellipsis.
	brownCodes = strings.NewReplacer("**f", "[formula]", "**h", "...", "*", "", "_", " ")
	spacing    = strings.NewReplacer(
		" ,", ",", " .", ".", " ;", ";", " :", ":", " ?", "?", " !", "!", " %", "%", " )", ")", " ]", "]", "( ", "(", "[ ", "[", "$ ", "$",
		"`` ", `"`, " ''", `"`, "` ", "'", " '", "'", " n't", "n't", " / ", "/", " - ", " – ",
	)
)

// Readable spells a sentence as it was printed, with the token at marked, if any, between asterisks.
func Readable(sentence []Token, marked int) string {
	const star = "\x00"
	forms := make([]string, len(sentence))
	for i, token := range sentence {
		if forms[i] = token.Form; i == marked {
			forms[i] = star + token.Form + star
		}
	}
	joined := brownCodes.Replace(strings.ReplaceAll(strings.Join(forms, " "), "* * ", "**"))
	return strings.ReplaceAll(strings.Join(strings.Fields(spacing.Replace(joined)), " "), star, "*")
}
