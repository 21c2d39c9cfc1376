package api

import (
	"reflect"
	"testing"
)

func TestSplitArraysLeavesTheResponseWhole(t *testing.T) {
	type Inner struct {
		Counts []int32 `json:"counts"`
	}
	type response struct {
		Inner
		Shares []float32 `json:"shares"`
		Empty  []byte    `json:"empty"`
		Words  []string  `json:"words"`
	}
	original := &response{Inner: Inner{[]int32{258}}, Shares: []float32{1}, Words: []string{"bank"}}

	rest, arrays := SplitArrays(original)

	want := []Array{
		{"counts", "Int32Array", []byte{2, 1, 0, 0}},
		{"shares", "Float32Array", []byte{0, 0, 0x80, 0x3f}},
		{"empty", "Uint8Array", nil},
	}
	if !reflect.DeepEqual(arrays, want) {
		t.Errorf("arrays = %v, want %v", arrays, want)
	}
	if !reflect.DeepEqual(rest, response{Words: []string{"bank"}}) {
		t.Errorf("rest = %v, want only the words", rest)
	}
	if len(original.Counts) != 1 || len(original.Shares) != 1 {
		t.Errorf("the original became %v", original)
	}
}
