package main

import (
	"strings"
	"testing"
)

func TestTheRoomGetsAnAddressAndACode(t *testing.T) {
	var out strings.Builder
	inviteRoom(&out, []string{"http://192.0.2.7:7367/"})
	const smallestCodeLines = 11
	if !strings.Contains(out.String(), "http://192.0.2.7:7367/") || strings.Count(out.String(), "█\n") < smallestCodeLines {
		t.Errorf("got:\n%s", out.String())
	}
}
