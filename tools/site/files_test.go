package main

import (
	"io/fs"
	"os"
	"slices"
	"testing"
)

func TestARebuildDropsOldHashedFilesAndKeepsAnInstructorsOwn(t *testing.T) {
	dir := t.TempDir()
	for _, build := range []files{
		{"static/main-old.js": nil, "examples/mine.csv": nil},
		{"static/main-new.js": nil},
	} {
		if err := build.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := fs.Glob(os.DirFS(dir), "*/*")
	if want := []string{"examples/mine.csv", "static/main-new.js"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
