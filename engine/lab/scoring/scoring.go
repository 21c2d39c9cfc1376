// Package scoring scores a file of answers against a key, as Senseval did.
package scoring

import (
	"slices"

	"senselab/engine/corpus"
	"senselab/engine/lab"
	"senselab/engine/lab/reading"
	"senselab/engine/problem"
	"senselab/engine/score"
	"senselab/engine/wordnet"
)

// Request names the files. A problem's field is the JSON name of the file at fault.
type Request struct {
	Key     string `json:"key"`
	Answers string `json:"answers"`
	// SenseMap adds the coarse score.
	SenseMap string `json:"senseMap,omitempty"`
	// Senses is a senses file, which gives a part of speech to words whose labels state none.
	Senses   string `json:"senses,omitempty"`
	Encoding string `json:"encoding,omitempty"`
	// Listed is how many instances to give one by one, from the start of the key.
	Listed int `json:"listed,omitempty"`
}

// Result is the scores of all instances, of each part of speech and of each word.
type Result struct {
	All       Line              `json:"all"`
	ByPOS     []Line            `json:"byPos"`
	ByWord    []Line            `json:"byWord"`
	Notes     []problem.Message `json:"notes"`
	Instances []Instance        `json:"instances,omitempty"`
}

// Line is the scores of some instances. Coverage is the share that was attempted.
type Line struct {
	Word      string      `json:"word"`
	POS       wordnet.POS `json:"pos"`
	Total     int         `json:"total"`
	Attempted int         `json:"attempted"`
	Coverage  float64     `json:"coverage"`
	Fine      Grain       `json:"fine"`
	Coarse    *Grain      `json:"coarse,omitempty"`
}

// Grain is a fine or a coarse score.
type Grain struct {
	Correct   float64 `json:"correct"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
}

// Score reads the files and scores them.
func Score(env *lab.Env, request Request) (Result, error) {
	key, err := reading.Answers(env, request.Key, request.Encoding, "key")
	if err != nil {
		return Result{}, err
	}
	answers, err := reading.Answers(env, request.Answers, request.Encoding, "answers")
	if err != nil {
		return Result{}, err
	}
	senses, err := reading.Senses(env, request.Senses)
	if err != nil {
		return Result{}, err
	}
	reports := []score.Report{score.Senseval(key, answers, nil)}
	if len(reports[0].Unknown) == len(answers) {
		return Result{}, problem.New("key-mismatch", "answers",
			"None of these answers is for an instance of the key: the first is for %q, and the key starts with %q.",
			"Ninguna de estas respuestas es de una instancia de la clave: la primera es de %q, y la clave empieza por %q.",
			answers[0].Name(), key[0].Name())
	}
	senseMap, err := readSenseMap(env, request)
	if err != nil {
		return Result{}, err
	}
	if senseMap != nil {
		reports = append(reports, score.Senseval(key, answers, senseMap))
	}
	result := tabulate(reports, senses)
	result.Instances = instancesOf(reports, request.Listed)
	result.Notes = notesOn(reports[0], key, answers, senseMap)
	return result, nil
}

func readSenseMap(env *lab.Env, request Request) (score.SenseMap, error) {
	if request.SenseMap == "" {
		return nil, nil
	}
	content, err := reading.Text(env, reading.Source{File: request.SenseMap, Options: corpus.Options{Encoding: request.Encoding}})
	if err != nil {
		return nil, corpus.InField(err, "senseMap")
	}
	return score.ReadSenseMap(content)
}

// tabulate takes the fine report and, if there is one, the coarse.
func tabulate(reports []score.Report, senses corpus.Senses) Result {
	for _, report := range reports {
		for n, word := range report.Words {
			if word.POS == "" {
				report.Words[n].POS = senses.POS(word.Word)
			}
		}
	}
	lineOf := func(word string, pos wordnet.POS, pick func(score.Report) score.Tally) Line {
		fine := pick(reports[0])
		line := Line{Word: word, POS: pos, Total: fine.Total, Attempted: fine.Attempted, Coverage: fine.Coverage(), Fine: grainOf(fine)}
		if len(reports) > 1 {
			line.Coarse = new(grainOf(pick(reports[1])))
		}
		return line
	}
	result := Result{All: lineOf("", "", func(r score.Report) score.Tally { return r.Tally })}
	for _, pos := range wordnet.PartsOfSpeech {
		if line := lineOf("", pos, func(r score.Report) score.Tally { return r.ByPOS(pos) }); line.Total > 0 {
			result.ByPOS = append(result.ByPOS, line)
		}
	}
	for n, word := range reports[0].Words {
		if word.Word != "" {
			result.ByWord = append(result.ByWord, lineOf(word.Word, word.POS, func(r score.Report) score.Tally { return r.Words[n].Tally }))
		}
	}
	return result
}

func grainOf(tally score.Tally) Grain {
	return Grain{tally.Correct, tally.Precision(), tally.Recall(), 2 * tally.Correct / float64(max(tally.Attempted+tally.Total, 1))}
}

// notesOn tells of whatever makes a score mean less than it seems to.
func notesOn(report score.Report, key, answers []corpus.Answer, senseMap score.SenseMap) []problem.Message {
	var notes []problem.Message
	note := func(ids []string, english, spanish string) {
		if len(ids) > 0 {
			notes = append(notes, problem.Say(english, spanish, len(ids), ids[0]))
		}
	}
	note(report.Unknown, "Answers for instances that the key lacks were ignored (%d, such as %q).",
		"Se han ignorado las respuestas de instancias que no están en la clave (%d, como %q).")
	note(report.Repeated, "Of repeated answers (%d, such as %q) only the first counts.",
		"De las respuestas repetidas (%d, como %q) solo cuenta la primera.")
	note(report.RepeatedInKey, "Of instances that the key repeats (%d, such as %q) only the first counts.",
		"De las instancias repetidas en la clave (%d, como %q) solo cuenta la primera.")
	if report.Correct == 0 && report.Attempted > 0 {
		notes = append(notes, problem.Say(
			"No answer is right. Do both files name the senses alike? The key has %q, and the answers have %q.",
			"Ninguna respuesta es correcta. ¿Nombran ambos archivos los sentidos igual? La clave tiene %q, y las respuestas, %q.",
			firstSense(key), firstSense(answers)))
	}
	if slices.ContainsFunc(key, func(entry corpus.Answer) bool { return entry.Weights != nil }) {
		notes = append(notes, problem.Say("The key has weights, which were ignored. Are the key and the answers swapped?",
			"La clave tiene pesos, que se han ignorado. ¿Están intercambiadas la clave y las respuestas?"))
	}
	if senseMap != nil && !senseMap.GroupsAny(key) && !senseMap.GroupsAny(answers) {
		notes = append(notes, problem.Say("The sense map groups none of these senses, so the coarse score is the fine one.",
			"El mapa de sentidos no agrupa ninguno de estos sentidos, así que la puntuación gruesa es la fina."))
	}
	return notes
}

func firstSense(answers []corpus.Answer) string {
	for _, answer := range answers {
		if len(answer.Senses) > 0 {
			return answer.Senses[0]
		}
	}
	return ""
}
