package classify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"senselab/engine/classifier"
	"senselab/engine/corpus"
	"senselab/engine/export"
	"senselab/engine/lab"
	"senselab/engine/problem"
)

// Answer is what became of one sentence. One without an answer has "U", for unassignable.
type Answer struct {
	Word       string            `json:"word"`
	ID         string            `json:"id"`
	Answer     string            `json:"answer"`
	Confidence float64           `json:"confidence"`
	Source     classifier.Source `json:"source"`
	Labels     []string          `json:"labels,omitempty"`
	Sentence   string            `json:"sentence"`
}

// Report is a job's result with all its answers, in the order of the file.
type Report struct {
	Result  Result   `json:"result"`
	Answers []Answer `json:"answers"`
}

// MakeReport runs a request and gives all its answers.
func MakeReport(env *lab.Env, request Request) (Report, error) {
	result, err := Run(env, request)
	if err != nil {
		return Report{}, err
	}
	r, err := loadRun(env, request)
	if err != nil {
		return Report{}, err
	}
	answers := make([]Answer, len(r.tested().Instances))
	for word, it := range r.items {
		for at, o := range r.words[word].outcomes {
			answers[it.tested[at]] = Answer{
				cmp.Or(o.Word, it.name), o.ID, cmp.Or(o.answer.Label, "U"), o.answer.Chance, o.source, o.Labels, o.MarkedText(),
			}
		}
	}
	// Unlabelled training sentences are not cross-validated, and Request.Word may pass over other words.
	return Report{result, slices.DeleteFunc(answers, func(a Answer) bool { return a.Answer == "" })}, nil
}

// Table lays the answers out with a row for each.
func (r Report) Table() export.Table {
	table := export.Table{Header: []string{"word", "id", "answer", "confidence", "source", "label", "sentence"}}
	for _, a := range r.Answers {
		confidence := strconv.FormatFloat(a.Confidence, 'f', 3, 64)
		table.Rows = append(table.Rows, []string{a.Word, a.ID, a.Answer, confidence, string(a.Source), strings.Join(a.Labels, " "), a.Sentence})
	}
	return table
}

// Senseval gives the answers in the form that the scorer reads.
func (r Report) Senseval() []corpus.Answer {
	lines := make([]corpus.Answer, len(r.Answers))
	for i, a := range r.Answers {
		lines[i] = corpus.Answer{Word: a.Word, ID: a.ID, Senses: []string{a.Answer}}
	}
	return lines
}

// Export writes the answers or the model as a file.
func Export(env *lab.Env, request ExportRequest) (export.File, error) {
	j, err := loadJob(env, request.Run)
	if err = cmp.Or(err, problem.OneOf("format", []string{"csv", "json", "answers", "model"}, request.Format)); err != nil {
		return export.File{}, err
	}
	name := string(j.settings.Method)
	if len(j.items) == 1 {
		name = j.items[0].word.Lemma + "-" + name
	}
	if request.Format == "model" {
		content, err := saveModel(env, request.Run)
		return export.File{Name: name + ".senselab-model", Type: "application/octet-stream", Bytes: content}, err
	}
	report, err := MakeReport(env, request.Run)
	if err != nil {
		return export.File{}, err
	}
	switch request.Format {
	case "json":
		return export.JSONFile(name, report)
	case "answers":
		return export.AnswersFile(name, report.Senseval()), nil
	}
	return export.CSVFile(name, report.Table()), nil
}
