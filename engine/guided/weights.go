package guided

// placeWeights says how much each kind of evidence about one place counts. docs/guided.md tells
// what data these and the constants below were chosen on.
type placeWeights struct {
	// alike, same and class belong to the anchor: how like the word is to those in the sense's
	// examples, how often it is the very word, and how well it suits the sense's broad class.
	alike, same, class float32
	// learned is the precision of the cluster's Gaussian over the word's vector.
	learned float64
	// counted says whether the cluster also learns how often this very word stands here.
	counted bool
}

var weights = [placeCount]placeWeights{
	Around:        {alike: 13, learned: 20},
	ContentBefore: {alike: 13, same: 0.06, class: 16, learned: 2.5, counted: true},
	ContentAfter:  {alike: 13, class: 20, learned: 2.5, counted: true},
	Before:        {alike: 2, same: 0.17, class: 6, counted: true},
	After:         {alike: 2.8, same: 0.42, class: 6, counted: true},
	SecondBefore:  {alike: 2, same: 0.15, class: 12},
	SecondAfter:   {same: 0.15, class: 5},
	Governor:      {alike: 2, same: 0.15, class: 6},
	Form:          {same: 0.45, counted: true},
}

// The anchor.
const (
	profileWeight   = 10
	bearingWeight   = 3
	frequencyWeight = 0.25
	// A described sense has no examples to speak for it, and these two make up for that.
	descriptionWeight = 14
	lackOfExamples    = 0.6
	// What one example counts for, by where it comes from.
	ownUse, synonymUse, glossUse, relativeUse = 1, 0.3, 1.2, 0.15
	// Examples are believed once they outweigh these.
	alikeDoubt, sameDoubt, formDoubt = 8, 12, 2
)

// What is learned from the user's sentences.
const (
	// countedWeight and shareWeight temper the word counts and α, since the features are far from independent.
	countedWeight, shareWeight = 0.3, 0.55
	// Each estimate is smoothed by this many imagined sentences.
	meanDoubt, countDoubt, shareDoubt = 6.5, 1.0, 4.0
	// pinWeight is how many sentences a pinned one counts for.
	pinWeight = 4.0
	// settled is the average change of a sentence's probabilities at which EM stops. It is less
	// for fewSentences, whose iterations cost nothing and are the ones that people watch.
	settled, fewSentences = 3e-3, 300
)

// Choosing senses.
const (
	// A sense stays if its merit is above senseCost·log n + senseCostEach·n, for n sentences.
	senseCost, senseCostEach        = 0.35, 0.06
	chooseSharpness, cohesionWeight = 1.2, 25.0
	// rankCost, times the logarithm of its sense number, lets the commoner of two rivals stay.
	rankCost = 1.0
	// Senses with this cosine are twins if their sentences differ by less than twinGap times it.
	twinCosine, twinGap = 0.4, 0.09
)

const checkEvery = 2048
