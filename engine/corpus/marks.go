package corpus

import (
	"cmp"
	"slices"
	"strings"
)

// MarkedText is the text with the target, if it is marked, between asterisks: the form in which a
// table or a line keeps the mark.
func (i *Instance) MarkedText() string {
	if !i.IsMarked() {
		return i.Text
	}
	spans := append([]Span{{Start: i.TargetStart, End: i.TargetEnd}}, i.Satellites...)
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	var marked strings.Builder
	at := 0
	for _, span := range spans {
		if span.Start >= i.TargetStart {
			marked.WriteString(i.Text[at:span.Start] + "*" + i.Text[span.Start:span.End] + "*")
			at = span.End
		}
	}
	return marked.String() + i.Text[at:]
}
