package main

import (
	"slices"
	"strings"

	"senselab/engine/wordnet"
)

// Verbs whose last stem vowel changes under stress. Each also stands for its compounds: see prefixOn.
const (
	verbsWithIE = `acertar alentar apacentar apretar arrendar ascender atravesar aventar calentar cegar cerner cernir cerrar comenzar concertar
		condescender confesar defender descender despertar discernir empezar encender encomendar enmendar enterrar desterrar soterrar entender escarmentar
		fregar gobernar heder helar herrar incensar invernar manifestar mentar merendar negar nevar pensar perder plegar quebrar querer recomendar
		regar remendar reventar sangrentar segar sembrar sentar serrar sosegar temblar tender tentar trascender transcender tropezar verter adquirir inquirir`
	verbsWithUE = `absolver acordar acostar almorzar amoblar apostar avergonzar cocer colar colgar concordar consolar contar costar disolver doler
		encontrar forzar holgar hollar jugar llover moler morder mostrar mover poblar poder probar recordar recostar renovar resolver rodar rogar
		soldar soler soltar sonar soñar torcer tostar trocar tronar volar volcar volver degollar descollar asolar`
	// These change in the past too: "siente" and "sintió", "duerme" and "durmió", "pide" and "pidió".
	verbsWithIEAndI = `adherir arrepentir conferir deferir diferir digerir herir hervir inferir ingerir interferir mentir preferir proferir referir
		requerir sentir sugerir transferir advertir convertir divertir invertir pervertir revertir subvertir zaherir`
	verbsWithUEAndU = "dormir morir"
	verbsWithI      = `competir concebir corregir derretir elegir embestir expedir gemir impedir investir medir pedir regir rendir repetir seguir
		servir vestir ceñir reñir teñir constreñir henchir`
)

// irregularVerb lists a verb's irregular stems and whole forms, without accents.
type irregularVerb struct{ root, present, past, future, forms string }

var irregularVerbs = []irregularVerb{
	{"tener", "teng tien", "tuv", "tendr", "ten"},
	{"venir", "veng vien", "vin", "vendr", "ven"},
	{"poner", "pong", "pus", "pondr", "pon puesto"},
	{"hacer", "hag", "hic hiz", "har", "haz hecho"},
	{"facer", "fag", "fic fiz", "far", "fecho"},
	{"decir", "dig dic", "dij", "dir", "di dicho diciendo"},
	{"traer", "traig", "traj", "", ""},
	{"caer", "caig", "", "", ""},
	{"salir", "salg", "", "saldr", "sal"},
	{"valer", "valg", "", "valdr", ""},
	{"ducir", "", "duj", "", ""},
	{"poder", "", "pud", "podr", ""},
	{"querer", "", "quis", "querr", ""},
	{"saber", "sep", "sup", "sabr", "se"},
	{"caber", "quep", "cup", "cabr", ""},
	{"andar", "", "anduv", "", ""},
	{"oler", "huel", "", "", ""},
	{"errar", "yerr", "", "", ""},
	{"erguir", "irg yerg", "irgu", "", "yergue yerguen"},
	{"oír", "oig oy", "", "oir", "oi oiste oyo oimos oisteis oyeron oia oias oiamos oian oido oida oyendo oyera oyeran oyese ois oid"},
	{"reír", "ri", "", "reir", "rieron riendo riera rieran riese"},
	{"freír", "fri", "", "freir", "frieron friendo frito"},
	{"estar", "", "estuv", "", "estoy"},
	{"haber", "hay", "hub", "habr", "he has ha hemos han hay"},
	{"dar", "", "", "dar", "doy das da damos dais dan de des demos deis den di diste dio dimos disteis dieron daba dabas dabamos dabais daban " +
		"diera dieras dieramos dieran diese diesen dando dado dad"},
	{"ver", "", "", "ver", "veo ves ve vemos veis ven vea veas veamos veais vean vi viste vio vimos visteis vieron veia veias veiamos veiais veian " +
		"viera vieras vieramos vieran viese viesen viendo visto ved"},
	{"ser", "", "", "ser", "soy eres es somos sois son sea seas seamos seais sean era eras eramos erais eran siendo sido " + pastOfSerAndIr},
	{"ir", "vay", "", "ir", "voy vas va vamos vais van iba ibas ibamos ibais iban ve yendo ido id " + pastOfSerAndIr},
	{"abrir", "", "", "", "abierto"},
	{"cubrir", "", "", "", "cubierto"},
	{"scribir", "", "", "", "scrito"},
	{"morir", "", "", "", "muerto"},
	{"romper", "", "", "", "roto"},
	{"volver", "", "", "", "vuelto"},
	{"solver", "", "", "", "suelto"},
	{"imprimir", "", "", "", "impreso"},
	{"proveer", "", "", "", "provisto"},
}

const pastOfSerAndIr = "fui fuiste fue fuimos fuisteis fueron fuera fueras fueramos fuerais fueran fuese fueses fuesemos fuesen"

const (
	verbPrefixes = `a ab abs ad ante anti at ben circun com con contra de des desa desaten descom descon desem desen di dis e em en entre equi ex
		im in indis inter intro mal man ob o per pos pre presu pro re recom recon repro retro satis se so sobre son su sub super sus tra trans tras yuxta`
	// These only look like compounds of an irregular verb.
	regularLookalikes = `presentar representar atentar contentar intentar detentar sustentar ostentar comentar pretender anegar dispensar compensar
		recompensar mandar demandar comandar aterrar`
)

// prefixOn gives what comes before a root in a verb that is the root or its compound.
func prefixOn(verb, root string) (string, bool) {
	prefix, found := strings.CutSuffix(verb, root)
	if !found || prefix == "" {
		return "", found
	}
	isShort := len(root) <= len("dar")
	if isShort {
		return prefix, root == "ver" && (prefix == "pre" || prefix == "entre")
	}
	return prefix, slices.Contains(strings.Fields(verbPrefixes), prefix) && !slices.Contains(strings.Fields(regularLookalikes), verb)
}

// spanishIrregulars lists the stems and forms of the given verbs that regular endings do not explain.
func spanishIrregulars(verbs []string) map[wordnet.IrregularSource][]string {
	lists := map[wordnet.IrregularSource][]string{}
	for form, adjective := range map[string]string{"buen": "bueno", "mal": "malo", "gran": "grande", "primer": "primero", "tercer": "tercero", "san": "santo"} {
		lists[wordnet.IrregularSource{POS: wordnet.Adjective, Form: form}] = []string{adjective}
	}
	for _, irregular := range slices.Concat(irregularVerbs, stemChangingVerbs()) {
		for _, verb := range verbs {
			prefix, found := prefixOn(verb, irregular.root)
			if !found {
				continue
			}
			if irregular.present != "" {
				lists[wordnet.IrregularSource{POS: wordnet.StemChangers, Form: verb}] = []string{"+"}
			}
			for list, forms := range map[wordnet.POS]string{
				wordnet.PresentStems: irregular.present, wordnet.PastStems: irregular.past, wordnet.FutureStems: irregular.future,
				wordnet.Verb: withAgreement(irregular.forms),
			} {
				for form := range strings.FieldsSeq(forms) {
					if key := (wordnet.IrregularSource{POS: list, Form: prefix + form}); !slices.Contains(lists[key], verb) {
						lists[key] = append(lists[key], verb)
					}
				}
			}
		}
	}
	return lists
}

// withAgreement adds the feminine and plural of each participle.
func withAgreement(forms string) string {
	for form := range strings.FieldsSeq(forms) {
		if stem, found := strings.CutSuffix(form, "o"); found && wordnet.IsSpanishParticiple(form) {
			forms += " " + stem + "a " + stem + "os " + stem + "as"
		}
	}
	return forms
}

func stemChangingVerbs() (verbs []irregularVerb) {
	for _, class := range []struct{ roots, stressed, past string }{
		{verbsWithIE, "ie", ""}, {verbsWithUE, "ue", ""}, {verbsWithIEAndI, "ie", "i"}, {verbsWithUEAndU, "ue", "u"}, {verbsWithI, "i", "i"},
	} {
		for root := range strings.FieldsSeq(class.roots) {
			stem := root[:len(root)-2]
			at := strings.LastIndexAny(strings.TrimSuffix(stem, "u"), "eiou")
			verb := irregularVerb{root: root, present: strings.Replace(stem[:at]+class.stressed+stem[at+1:], "guenz", "güenz", 1)}
			if class.past != "" {
				verb.past = stem[:at] + class.past + stem[at+1:]
			}
			verbs = append(verbs, verb)
		}
	}
	return verbs
}
