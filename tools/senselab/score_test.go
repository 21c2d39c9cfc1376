package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"senselab/engine/problem"
)

func TestScoreReadsAFileAndStandardInput(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key")
	if err := os.WriteFile(key, []byte("\xf3rgano.n 1 a\r\n\xf3rgano.n 2 b\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	run := func(flags ...string) (string, error) {
		out, _, err := runCommand(scoreCommand(), "organo 1 A/3 b/1", append(flags, key, "-")...) // "A" is the key's "a"
		return out, err
	}
	if _, err := run(); err == nil || !strings.HasPrefix(err.Error(), key) || !slices.Contains(problem.From(err).Choices, "--encoding windows-1252") {
		t.Errorf("a Windows file gave %v", err)
	}
	out, err := run("--encoding", "windows-1252", "--format", "csv")
	want := "word,pos,total,attempted,correct,precision,recall\nórgano,n,2,1,0.75,0.750,0.375\n"
	if err != nil || !strings.HasPrefix(out, want) {
		t.Errorf("got %q, %v", out, err)
	}
}
