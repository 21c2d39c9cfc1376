package text

import (
	"strings"
	"testing"
)

func forms(s string) string {
	var found []string
	for _, token := range Tokenize(s) {
		found = append(found, token.Form)
	}
	return strings.Join(found, " ")
}

func TestTokenize(t *testing.T) {
	for input, want := range map[string]string{
		"I didn't see the bank's sign.":       "I did n't see the bank 's sign .",
		"We can’t, they won’t":                "We can n't , they will n't",
		"did n't , needn 't":                  "did n't , needn 't",
		"U.S. rates rose 0.5% to $1,000.":     "U.S. rates rose 0.5 % to $ 1,000 .",
		"a bank-owned 'shop' at six o'clock":  "a bank - owned ' shop ' at six o'clock",
		"``Wait...'' -- “no”":                 `" Wait ... " -- " no "`,
		"cafe\u0301\u00a0ﬁsh riv\u00ader":     "café fish river",
		"¿Actúan los niños?\r\n\ufeffSí.":     "¿ Actúan los niños ? Sí .",
		"the banks' money and THEY'LL DON'T.": "the banks ' money and THEY 'LL DO N'T .",
	} {
		if got := forms(input); got != want {
			t.Errorf("%q gives %q, want %q", input, got, want)
		}
	}
}

func FuzzTokensAreOrderedAndInside(f *testing.F) {
	f.Add("n't ’s a.b.c 1,2. \xff´ʼt e\u0301\u00ad'")
	f.Fuzz(func(t *testing.T, s string) {
		previousEnd := 0
		for _, token := range Tokenize(s) {
			if token.Start < previousEnd || token.End <= token.Start || token.End > len(s) || token.Form == "" {
				t.Fatalf("%+v in %q", token, s)
			}
			previousEnd = token.End
		}
	})
}

func TestContentStems(t *testing.T) {
	for language, example := range map[Language][2]string{
		English: {"She didn't serve 3 communities.", "serv communiti"},
		Spanish: {"Los murciélagos duermen en las cuevas.", "murcielag duerm cuev"},
	} {
		var got []string
		stems := NewStems(language)
		for _, token := range Tokenize(example[0]) {
			if language.IsContent(token) {
				got = append(got, stems.Of(token.Lower))
			}
		}
		if strings.Join(got, " ") != example[1] {
			t.Errorf("%q gives %q", example[0], got)
		}
	}
}

func TestFoldDropsCaseAndAccents(t *testing.T) {
	if got := Fold("Corazón O\u0301RGANO"); got != "corazon organo" {
		t.Error(got)
	}
}
