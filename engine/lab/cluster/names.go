package cluster

import (
	"slices"
	"strconv"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/text"
)

const longestName = 32

// vagueOpenings say nothing that tells one sense from another.
var vagueOpenings = []string{"a", "an", "the", "any", "of", "various", "several", "numerous", "something", "someone", "that", "who", "is"}

// firstWords shortens a definition to a name: its first clause, without remarks or vague words at either end.
func firstWords(gloss string) string {
	for {
		before, rest, opened := strings.Cut(gloss, "(")
		_, after, closed := strings.Cut(rest, ")")
		if !opened || !closed || strings.TrimSpace(before+after) == "" {
			break
		}
		gloss = before + after
	}
	if end := strings.IndexAny(gloss, ";:"); end > 0 {
		gloss = gloss[:end]
	}
	words := strings.Fields(gloss)
	for len(words) > 2 && slices.Contains(vagueOpenings, words[0]) {
		words = words[1:]
	}
	whole := strings.Join(words, " ")
	if len(whole) <= longestName || len(words) == 1 {
		return corpus.Shorten(whole, longestName)
	}
	for len(words) > 1 && (len(strings.Join(words, " ")) > longestName || text.English.IsStop(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ",") + "…"
}

// distinguish numbers the clusters that would share a name.
func distinguish(clusters []Cluster) {
	uses := map[string]int{}
	for k := range clusters {
		name := clusters[k].Name
		if uses[name]++; uses[name] > 1 {
			clusters[k].Name += " (" + strconv.Itoa(uses[name]) + ")"
		}
	}
}
