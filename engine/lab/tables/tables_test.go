package tables

import (
	"testing"

	"senselab/engine/export"
)

func TestNegativeFiguresAreNumbersInCSV(t *testing.T) {
	file, err := Write(nil, Request{Format: "csv", Table: export.Table{Rows: [][]string{{"−0.316", "−all", "=1+1"}}}})
	if want := "\ufeff-0.316,−all,'=1+1\n"; err != nil || string(file.Bytes) != want {
		t.Errorf("%q, %v", file.Bytes, err)
	}
}

func TestSignedSpanishFiguresAreNumbersInCSV(t *testing.T) {
	file, err := Write(nil, Request{Format: "csv", Table: export.Table{Rows: [][]string{{"−0,316", "+0,73", "−5\u00a0%", "+1,A1"}}}})
	if want := "\ufeff\"-0,316\",\"+0,73\",-5\u00a0%,\"'+1,A1\"\n"; err != nil || string(file.Bytes) != want {
		t.Errorf("%q, %v", file.Bytes, err)
	}
}
