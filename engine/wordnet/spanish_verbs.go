package wordnet

import (
	"slices"
	"strings"
	"sync"
)

// The exception lists of Spanish verbs hold whole forms under Verb, and irregular stems, without
// accents, under these names.
const (
	PresentStems POS = "p" // "duerm", "teng"
	PastStems    POS = "t" // "durm", "tuv"
	FutureStems  POS = "f" // "tendr"
	// StemChangers lists the infinitives that have a present stem, so that "costa" is no form of "costar".
	StemChangers POS = "c"
)

// conjugation is a set of endings. They follow either a regular stem or one from an exception list.
type conjugation struct {
	infinitive string
	stems      POS
	endings    string
	// unchanged marks the endings that follow a verb's regular stem only if it has no present stem.
	unchanged bool
}

const (
	futureEndings = "é ás á emos éis án ía ías íamos íais ían"
	// After a vowel, as in "leyó", the "i" of these endings is a "y". After "j" or "ñ" it is lost.
	yodEndings = "ió ieron iendo iera ieras iéramos ierais ieran iese ieses iésemos ieseis iesen"
)

var conjugationsByEnding = sync.OnceValue(func() map[string][]*conjugation {
	after := func(letters, endings string) string { return letters + strings.ReplaceAll(endings, " ", " "+letters) }
	lostYod := strings.ReplaceAll(" "+yodEndings, " i", " ")
	shared := "es e en í iste imos isteis ía ías íamos íais ían ido ida idos idas íste ímos ído ída ídos ídas " +
		yodEndings + strings.ReplaceAll(lostYod, " ", " y")
	byEnding := map[string][]*conjugation{}
	for _, c := range []*conjugation{
		{infinitive: "ar", endings: "amos áis emos éis é aste ó asteis aron aba abas ábamos abais aban " +
			"ara aras áramos arais aran ase ases ásemos aseis asen ando ado ada ados adas ad " + after("ar", futureEndings)},
		{infinitive: "ar", endings: "o as a an e es en", unchanged: true},
		{infinitive: "er", endings: "o as a an", unchanged: true},
		{infinitive: "ir", endings: "o as a amos áis an", unchanged: true},
		{infinitive: "er", endings: shared + " amos áis emos éis ed " + after("er", futureEndings)},
		{infinitive: "ir", endings: shared + " ís id " + after("ir", futureEndings)},
		{stems: PresentStems, endings: "o as a amos áis an e es en"},
		{stems: PastStems, endings: "e o iste imos isteis amos áis " + yodEndings + lostYod},
		{stems: FutureStems, endings: futureEndings},
	} {
		for ending := range strings.FieldsSeq(c.endings + " " + WithoutAcutes(c.endings)) {
			if !slices.Contains(byEnding[ending], c) {
				byEnding[ending] = append(byEnding[ending], c)
			}
		}
	}
	return byEnding
})

const longestEnding = len("aríamos")

func (b *spanishBases) addVerbs(form string) {
	b.addConjugated(form)
	for _, host := range withoutClitics(form) {
		switch {
		case strings.HasSuffix(host, "r"):
			b.consider(host)
		case strings.HasSuffix(host, "ndo"):
			b.addConjugated(host)
		case isCommand(host) && !b.net.Has(form, ""): // "tomate" is not "tómate"
			b.addConjugated(host)
		}
	}
	for _, infinitive := range b.lemmas {
		b.consider(WithoutAcutes(infinitive) + "se")
	}
}

func (b *spanishBases) addConjugated(form string) {
	b.considerListed(form, Verb)
	for cut := max(len(form)-longestEnding-1, 1); cut < len(form); cut++ {
		conjugations := conjugationsByEnding()[form[cut:]]
		if conjugations == nil {
			continue
		}
		for _, stem := range respellings(withoutHiatus(form[:cut]), form[cut:]) {
			for _, c := range conjugations {
				switch {
				case c.stems != "":
					b.considerListed(stem, c.stems)
				case len(stem) > 1 && !hasAcute(stem) && (!c.unchanged || b.net.irregularBases(stem+c.infinitive, StemChangers) == ""):
					b.consider(stem + c.infinitive)
				}
			}
		}
	}
}

// withoutHiatus drops the accent that only keeps two vowels apart, as in "actúan" and "prohíbe".
func withoutHiatus(stem string) string {
	at := strings.IndexAny(stem, "íú")
	if at > 0 && (at+len("í") == len(stem) || strings.ContainsAny(stem[at-1:at], "aeoh")) {
		return WithoutAcutes(stem)
	}
	return stem
}

// Spelling changes that keep a stem's sound, or add one, before the first vowel of an ending.
var (
	beforeFrontVowel = []ending{{"qu", "c"}, {"gu", "g"}, {"gü", "gu"}, {"c", "z"}, {"uy", "u"}}
	beforeBackVowel  = []ending{{"zc", "c"}, {"z", "c"}, {"j", "g"}, {"g", "gu"}, {"c", "qu"}, {"uy", "u"}}
)

// respellings gives a stem as it stands, and as it may be spelled before other endings.
func respellings(stem, suffix string) []string {
	changes := beforeBackVowel
	if strings.IndexAny(suffix, "eéií") == 0 {
		changes = beforeFrontVowel
	}
	for _, change := range changes {
		if start, found := strings.CutSuffix(stem, change.inflected); found {
			return []string{stem, start + change.base}
		}
	}
	return []string{stem}
}

var clitics = []string{"me", "te", "se", "nos", "os", "lo", "la", "le", "los", "las", "les"}

// withoutClitics gives a form less one or two attached pronouns, and less the accent that they brought.
func withoutClitics(form string) (hosts []string) {
	for _, last := range clitics {
		host, found := strings.CutSuffix(form, last)
		if !found || len(host) < 2 {
			continue
		}
		hosts = append(hosts, WithoutAcutes(host))
		for _, first := range clitics[:5] {
			if inner, found := strings.CutSuffix(host, first); found && len(inner) >= 2 {
				hosts = append(hosts, WithoutAcutes(inner))
			}
		}
	}
	return hosts
}

func isCommand(host string) bool {
	return strings.ContainsAny(host[len(host)-1:], "aedniz") || strings.HasSuffix(host, "mos")
}

// SpanishVerbHost gives an infinitive or gerund without its attached pronouns, and any other form as it is.
func SpanishVerbHost(form string) string {
	for _, host := range withoutClitics(form) {
		for _, ending := range []string{"ar", "er", "ir", "ndo"} {
			if strings.HasSuffix(host, ending) {
				return host
			}
		}
	}
	return form
}

// guessInfinitive takes off the longest regular ending. Most new verbs end in "ar".
func guessInfinitive(form string) string {
	form = SpanishVerbHost(form)
	for cut := max(len(form)-longestEnding-1, 3); cut < len(form); cut++ {
		if found := conjugationsByEnding()[form[cut:]]; found != nil && found[0].stems == "" {
			return withoutHiatus(form[:cut]) + found[0].infinitive
		}
	}
	return form
}

// IsSpanishParticiple reports whether a verb form ends as a past participle does, in any gender and number.
func IsSpanishParticiple(form string) bool {
	form = strings.TrimSuffix(form, "s")
	if !strings.HasSuffix(form, "o") && !strings.HasSuffix(form, "a") {
		return false
	}
	return slices.ContainsFunc(participleStems, func(stem string) bool { return strings.HasSuffix(form[:len(form)-1], stem) })
}

var participleStems = []string{"ad", "id", "íd", "puest", "ech", "dich", "vist", "biert", "scrit", "frit", "muert", "rot", "uelt", "impres"}
