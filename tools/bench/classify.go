package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"senselab/engine/classifier"
	"senselab/engine/lab/classify"
	"senselab/engine/lab/reading"
)

// senseval times Senseval-2's English lexical sample, from files to answers. Each run in the browser
// has a fresh tab, so it includes fetching and unpacking the packs. The peer's time is the one that
// it prints, which leaves out starting Python and importing scikit-learn.
func senseval(b *bench) {
	training, test := reference("eval", "senseval2-en", "train.xml"), reference("eval", "senseval2-en", "test.xml")
	inBrowser := func(method classifier.Method) func() seconds {
		return func() seconds {
			t := b.browser.quietTab()
			defer t.close()
			source := func(name string) *reading.Source {
				return &reading.Source{File: t.keep("/reference/eval/senseval2-en/" + name)}
			}
			run := classify.Request{Method: method, Training: source("train.xml"), Test: source("test.xml")}
			_, took := timeCall[json.RawMessage](t, "classify.export", classify.ExportRequest{Run: run, Format: "answers"})
			return took
		}
	}
	natively := func(method string) func() seconds {
		return func() seconds {
			return commandLine("classify", "--method", method, "--format", "answers", "--train", training, test).took
		}
	}
	peer := func() seconds {
		printed := strings.Fields(string(b.peer("classify_sklearn.py", training, test).stderr))
		return seconds(must(strconv.ParseFloat(printed[len(printed)-1], 64)))
	}
	times := medians(peer, inBrowser(classifier.Maxent), natively("maxent"), inBrowser(classifier.Best), natively("best"))
	const work = "Senseval-2 English, files to answers, `%s`"
	b.compare(fmt.Sprintf(work, classifier.Maxent), times[1], times[2], times[0], "2×")
	b.compare(fmt.Sprintf(work, classifier.Best), times[3], times[4], times[0], "1×")
}
