package allwords

import (
	"senselab/engine/pack"
	"senselab/engine/text"
	"senselab/engine/vectors"
)

// RankerPack names the pack that holds a Ranker for each language.
const RankerPack = "ranker"

// HiddenUnits is the width of the ranker's one hidden layer.
const HiddenUnits = 32

// Ranker is a small neural network that scores a sense from its signals. It is the same for every
// word, so it works for words that SemCor lacks. A word's scores become probabilities by softmax.
type Ranker struct {
	Direct  Signals
	Inputs  [HiddenUnits]Signals
	Biases  [HiddenUnits]float32
	Outputs [HiddenUnits]float32
}

// Score also leaves each hidden unit's activity in hidden, for training.
func (r *Ranker) Score(row *Signals, hidden *[HiddenUnits]float32) float32 {
	score := vectors.Dot(row[:], r.Direct[:])
	for unit := range hidden {
		// In wasm, max is a call.
		if hidden[unit] = vectors.Dot(row[:], r.Inputs[unit][:]) + r.Biases[unit]; hidden[unit] < 0 {
			hidden[unit] = 0
		}
		score += hidden[unit] * r.Outputs[unit]
	}
	return score
}

// Parameters gives views of all its numbers.
func (r *Ranker) Parameters() [][]float32 {
	parts := [][]float32{r.Direct[:], r.Biases[:], r.Outputs[:]}
	for unit := range r.Inputs {
		parts = append(parts, r.Inputs[unit][:])
	}
	return parts
}

// Write adds it to a pack as the ranker of a language.
func (r *Ranker) Write(w *pack.Writer, language text.Language) {
	var flat []float32
	for _, part := range r.Parameters() {
		flat = append(flat, part...)
	}
	pack.Put(w, string(language), flat)
}

func openRankers(reader *pack.Reader) (map[text.Language]*Ranker, error) {
	rankers := map[text.Language]*Ranker{text.English: {}, text.Spanish: {}}
	for language, r := range rankers {
		flat := pack.Get[float32](reader, string(language))
		for _, part := range r.Parameters() {
			flat = flat[copy(part, flat):]
		}
	}
	return rankers, reader.Err()
}
