package export

import (
	"encoding/json"

	"senselab/engine/corpus"
)

// File is a download: its name, media type and content.
type File struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Bytes []byte `json:"bytes"`
}

// CSVFile holds a table for a spreadsheet. Here and below, the name has no ending.
func CSVFile(name string, table Table) File {
	return File{name + ".csv", "text/csv", table.Spreadsheet()}
}

// JSONFile holds a value, indented.
func JSONFile(name string, value any) (File, error) {
	encoded, err := json.MarshalIndent(value, "", "  ")
	return File{name + ".json", "application/json", encoded}, err
}

// AnswersFile holds Senseval lines.
func AnswersFile(name string, answers []corpus.Answer) File {
	return File{name + "-answers.txt", "text/plain", Answers(answers)}
}
