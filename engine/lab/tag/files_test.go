package tag_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"senselab/engine/export"
	"senselab/engine/lab/labtest"
	"senselab/engine/lab/tag"
)

func TestThePartsOfAnExportMakeTheWholeFile(t *testing.T) {
	// The whole is long enough to be shared between cores, and the parts are not.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	env := labtest.Env(t, nil)
	request := tag.Request{Text: strings.Repeat("Of it.\n", 120) + strings.Repeat("The art gallery shut. The bank fell. ", 700) + "\n\nDogs bark."}
	whole, err := tag.Run(env, request)
	if err != nil {
		t.Fatal(err)
	}
	joined := func(format string) (content []byte) {
		asked := tag.ExportRequest{Request: request, Format: format}
		for {
			part, err := tag.Export(env, asked)
			if err != nil {
				t.Fatal(err)
			}
			if content, asked.From = append(content, part.Content...), part.Next; part.Next == nil {
				return content
			}
		}
	}
	if !bytes.Equal(joined("csv"), whole.Table().Spreadsheet()) || !bytes.Equal(joined("answers"), export.Answers(whole.Answers())) {
		t.Error("the parts differ from the whole")
	}
	var decoded tag.Result
	if err := json.Unmarshal(joined("json"), &decoded); err != nil || !reflect.DeepEqual(decoded.Rows, whole.Rows) {
		t.Errorf("%d rows of %d, %v", len(decoded.Rows), len(whole.Rows), err)
	}
}
