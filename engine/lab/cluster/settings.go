package cluster

import (
	"cmp"
	"maps"
	"slices"

	"senselab/engine/em"
	"senselab/engine/problem"
	"senselab/engine/text"
	"senselab/engine/wordnet"
)

// Defaults are the paper's settings. It states no cap and no seed.
var Defaults = Settings{Window: 25, Seed: 1, Trials: 20, Epsilon: 1e-9, MaxIterations: 5000}

// Limits say when EM stops.
func (s Settings) Limits() em.Limits {
	return em.Limits{Epsilon: s.Epsilon, MaxIterations: s.MaxIterations}
}

func settingsOf(r Request) (Settings, error) {
	s := Settings{
		Window: cmp.Or(r.Window, Defaults.Window), Seed: *cmp.Or(r.Seed, &Defaults.Seed), Trials: cmp.Or(r.Trials, Defaults.Trials),
		Epsilon: cmp.Or(r.Epsilon, Defaults.Epsilon), MaxIterations: cmp.Or(r.MaxIterations, Defaults.MaxIterations),
	}
	if err := cmp.Or(
		problem.Within("window", problem.Say("The window", "La ventana"), s.Window, 1, 1000),
		problem.Within("k", problem.Say("The number of clusters", "El número de grupos"), cmp.Or(r.K, 1), 1, em.MaxK),
		problem.Within("trials", problem.Say("The number of starts", "El número de inicios"), s.Trials, 1, 500),
		problem.Within("start", problem.Say("The start to show", "El inicio que se muestra"), cmp.Or(r.Start, 1), 1, s.Trials),
		problem.Within("maxIterations", problem.Say("The limit on iterations", "El límite de iteraciones"), s.MaxIterations, 1, 100_000),
	); err != nil {
		return s, err
	}
	if !(s.Epsilon > 0 && s.Epsilon <= 1) {
		return s, problem.New("out-of-range", "epsilon", "ε must be above 0 and at most 1.", "ε debe ser mayor que 0 y como mucho 1.")
	}
	return s, nil
}

// checkNames refuses a method, language, part of speech or switch that does not exist.
func checkNames(r Request) error {
	return cmp.Or(
		problem.OneOf("method", []string{Guided, Paper}, r.Method),
		problem.OneOf("features", []string{WordNetFeatures, AllWords, LocalFeatures}, r.Features),
		problem.OneOf("language", text.Languages, r.Language),
		problem.OneOf("pos", wordnet.PartsOfSpeech, r.POS),
		problem.OneOf("relations", switchNames(wordnet.Relations), slices.Collect(maps.Keys(r.Switches))...),
	)
}
