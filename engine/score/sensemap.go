package score

import (
	"slices"
	"strconv"
	"strings"

	"senselab/engine/corpus"
	"senselab/engine/problem"
	"senselab/engine/text"
)

// SenseMap gives the topmost parent of each sense that has one.
type SenseMap map[string]string

// ReadSenseMap reads Senseval's lines of "sense [count parent [count grandparent...]]", in which a
// count is the number of the parent's subsenses. A plain "sense parent" will do too.
func ReadSenseMap(content string) (SenseMap, error) {
	senseMap := SenseMap{}
	number := 0
	for line := range strings.Lines(text.Normalize(content)) {
		number++
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		if _, err := strconv.Atoi(fields[len(fields)-2]); len(fields) > 2 && (err != nil || len(fields)%2 == 0) {
			return nil, problem.New("sense-map", "senseMap",
				`Line %d of the sense map (%q) should read like "sense 3 parent".`,
				`La línea %d del mapa de sentidos (%q) debe ser como "sentido 3 padre".`, number, corpus.Shorten(strings.TrimSpace(line), 80))
		}
		senseMap[corpus.LabelKey(fields[0])] = corpus.LabelKey(fields[len(fields)-1])
	}
	return senseMap, nil
}

// top also makes one of all the spellings of a label.
func (m SenseMap) top(sense string) string {
	// The bound ends a map that goes in a circle.
	const deepest = 8
	sense = corpus.LabelKey(sense)
	for range deepest {
		parent, found := m[sense]
		if !found {
			break
		}
		sense = parent
	}
	return sense
}

// GroupsAny reports whether the map has a parent for any sense in the answers.
func (m SenseMap) GroupsAny(answers []corpus.Answer) bool {
	return slices.ContainsFunc(answers, func(answer corpus.Answer) bool {
		return slices.ContainsFunc(answer.Senses, func(sense string) bool { return m[corpus.LabelKey(sense)] != "" })
	})
}
