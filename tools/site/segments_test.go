package main

import (
	"slices"
	"testing"
)

func TestMergeSegmentsKeepsMemoryAndOtherSections(t *testing.T) {
	start := []byte("\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01") // the header and a memory section
	module := slices.Concat(start, []byte{
		dataSection, 14, 2,
		activeSegment, i32Const, 5, end, 2, 'b', 'c',
		activeSegment, i32Const, 1, end, 1, 'a',
	})
	want := slices.Concat(start, []byte{dataSection, 13, 1, activeSegment, i32Const, 0, end, 7, 0, 'a', 0, 0, 0, 'b', 'c'})
	if got := mergeSegments(module); !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
