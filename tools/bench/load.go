package main

import (
	"os"
	"path/filepath"
)

func coldLoad(b *bench) {
	// NLTK refuses the hard links that conda makes.
	for _, name := range []string{"wordnet", "omw-1.4"} {
		corpus := os.DirFS(filepath.Join(*sourceDir, "lib", "nltk_data", "corpora", name))
		check(os.CopyFS(filepath.Join(b.scratch, "corpora", name), corpus))
	}
	times := medians(
		func() seconds { return b.browser.firstResult(b.browser.url + "/") },
		func() seconds { return b.peer("first_answer_nltk.py").took },
	)
	b.compare("cold load to first result", times[0], "", times[1], "4×")
}

func (b *browser) firstResult(url string) seconds {
	t := b.blankTab()
	defer t.close()
	t.visit(url)
	return inPage[seconds](t, "firstResult")
}
