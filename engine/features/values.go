package features

// The squared length that each template and block has in a rich example. They were fitted to the
// leave-one-out likelihood of the Senseval-2 training files, and rounded.
var (
	templateValues = [templateEnd]float32{
		always: .015, targetForm: .16, targetTag: .04, targetShape: .6, passiveVoice: .03, particle: .25, phrase: .1,
		firstLemma: .017, .08, .03, .03, .024, .012,
		firstPair: .028, .032, .025,
		firstTriple: .008, .008, .008, .008,
		firstTag: .01, .012, .08, .06, .022, .04,
		firstTagPair: .03, .03, .017,
		nearbyNoun: .13, topicWord: .7, nearWord: .25,
		firstFrame: .13, .11,

		firstRole + Template(argument):          .09,
		firstRole + Template(nounBefore):        .016,
		firstRole + Template(verbBefore):        .02,
		firstRole + Template(prepositionBefore): .022,
		firstRole + Template(prepositionAfter):  .014,
		firstRole + Template(complement):        .01,
		firstRole + Template(contentBefore):     .026,
		firstRole + Template(contentAfter):      .25,
		firstClass + Template(argument):         .28,
		firstClass + Template(complement):       .07,
		firstClass + Template(contentBefore):    .12,
	}
	blockValues = [BlockCount]float32{TopicBlock: .8, NearBlock: .8, .2, .52, .3, .48}
)

// blockRoles gives the word whose vector fills each block after the two sums.
var blockRoles = [...]role{wordBefore, argument, prepositionAfter, complement}
