package tag

import (
	"encoding/json"

	"senselab/engine/export"
	"senselab/engine/lab"
)

// ExportRequest asks for a whole text's results as "csv", "answers" or "json".
type ExportRequest struct {
	Request
	Format string `json:"format"`
}

// File is the content of a file.
type File struct {
	Content []byte `json:"content"`
}

// Export writes what "senselab tag" prints, with the user's fixes.
func Export(env *lab.Env, request ExportRequest) (File, error) {
	result, err := Run(env, request.Request)
	if err != nil {
		return File{}, err
	}
	switch request.Format {
	case "answers":
		return File{export.Answers(result.Answers())}, nil
	case "json":
		content, err := json.Marshal(result)
		return File{content}, err
	}
	return File{result.Table().Spreadsheet()}, nil
}

// Sentences gives the text with a sentence on each line, as Cluster reads it.
func Sentences(env *lab.Env, request Request) (File, error) {
	d, err := load(env, request)
	if err != nil {
		return File{}, err
	}
	var file File
	for i := range d.size() {
		file.Content = append(append(file.Content, export.Printable(d.sentence(i))...), '\n')
	}
	return file, nil
}
