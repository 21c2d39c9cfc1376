package cluster

import (
	"strings"

	"senselab/engine/problem"
)

// titles has a line for each switch: its name, then plain words and the term, in English and Spanish.
const titles = `
synonyms|synonyms|sinónimos
glosses|definitions|definiciones
examples|examples|ejemplos
hypernym|broader (hypernym)|más general (hiperónimo)
instance-hypernym|is an instance of|es un caso de
hyponym|narrower (hyponym)|más concreto (hipónimo)
instance-hyponym|its instances|sus casos
member-holonym|member of (holonym)|miembro de (holónimo)
part-holonym|part of (holonym)|parte de (holónimo)
substance-holonym|substance of (holonym)|materia de (holónimo)
member-meronym|its members (meronym)|sus miembros (merónimo)
part-meronym|its parts (meronym)|sus partes (merónimo)
substance-meronym|made of (meronym)|hecho de (merónimo)
entailment|entails|implica
cause|causes|causa
verb-group|verb group|grupo verbal
similar-to|similar to|similar a
also-see|also see|véase también
attribute|attribute|atributo
pertains-to|pertains to|relativo a
antonym|antonym|antónimo
participle|participle of|participio de
derivation|derived forms|formas derivadas
topic|its topic|su tema
topic-member|terms of this topic|términos de este tema
region|its region|su región
region-member|terms of this region|términos de esta región
usage|its usage|su uso
usage-member|terms of this usage|términos de este uso
`

// SwitchTitle names a source of vocabulary for readers. It is empty for an unknown name.
func SwitchTitle(name string) (title problem.Message) {
	_, rest, _ := strings.Cut(titles, "\n"+name+"|")
	line, _, _ := strings.Cut(rest, "\n")
	title.En, title.Es, _ = strings.Cut(line, "|")
	return title
}
