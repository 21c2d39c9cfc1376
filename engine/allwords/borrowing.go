package allwords

import "senselab/engine/text"

// KeepSignalsOf clears the signals that do not carry over from English to a language: those that
// rest on word order, on endings, or on how often one English word has a sense.
func KeepSignalsOf(language text.Language, rows []Signals) {
	if language != text.Spanish {
		return
	}
	for i := range rows {
		row := &rows[i]
		for _, signal := range []int{countTotal, countShare, countSize, neverSeen, namesItsSynset, capitalFit, synsetExamples, wordDescribed, wordNamed} {
			row[signal] = 0
		}
		for circle := range circleCount {
			signals := row[firstCircleSignal+circle*circleSignals:][:circleSignals]
			clear(signals[:nounBeforeSlot])
			clear(signals[prepositionAfterSlot:])
		}
	}
}
