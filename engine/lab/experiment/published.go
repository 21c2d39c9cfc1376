package experiment

import "senselab/engine/problem"

// Published is a row that Hristea and Popescu report on the corpus of Bruce, Wiebe and Pedersen.
// Features, NoEvidence and SD are 0 where the paper has none.
type Published struct {
	Name       problem.Message `json:"name"`
	Features   int             `json:"features"`
	NoEvidence float64         `json:"noEvidence"`
	Accuracy   float64         `json:"accuracy"`
	SD         float64         `json:"sd"`
}

// published copies their Tables 1 to 4, and section 4.2 for Pedersen and Bruce (1998).
func published(adjective string) []Published {
	local := problem.Say("local features (Pedersen and Bruce)", "rasgos locales (Pedersen y Bruce)")
	majority := problem.Say("majority baseline", "referencia mayoritaria")
	switch adjective {
	case "common":
		return []Published{{all, 83, .192, .775, .02}, {noAntonyms, 74, .200, .766, .04}, {local, 0, 0, .543, .09}, {majority, 0, 0, .84, 0}}
	case "public":
		return []Published{{all, 74, .433, .559, .03}, {noAntonyms, 71, .444, .550, .03}, {local, 0, 0, .507, .03}, {majority, 0, 0, .68, 0}}
	}
	return nil
}
