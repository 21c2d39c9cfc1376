package marks

import (
	"slices"

	"senselab/engine/wordnet"
)

// Level is one step of the descent.
type Level struct {
	Marks []Mark
	// Left are the senses that stand after it.
	Left []wordnet.Synset
}

// Mark is a synset that was weighed in a step.
type Mark struct {
	Synset wordnet.Synset
	Kept   bool
}

// route is one path to a sense, with the count of the mark that it has reached.
type route struct {
	path   []wordnet.Synset
	others int
}

// markAt stays on the sense itself once the path has ended.
func (r route) markAt(depth int) wordnet.Synset { return r.path[min(depth, len(r.path)-1)] }

// descend goes down from the root level by level, keeping the routes through the marks with the
// greatest count. It stops when one sense is left, or when no mark holds another noun.
func (r *Resolver) descend(senses []wordnet.Synset, others []*neighbour, trace *Trace) []wordnet.Synset {
	routes := make([]route, 0, 2*len(senses))
	for _, sense := range senses {
		for _, path := range r.Paths(sense) {
			routes = append(routes, route{path: path})
		}
	}
	for depth := 0; ; depth++ {
		most := countMarks(routes, depth, others)
		var level Level
		if trace != nil {
			level.Marks = describeMarks(routes, depth, most)
		}
		routes = slices.DeleteFunc(routes, func(way route) bool { return way.others < most })
		if trace != nil {
			level.Left = destinations(routes)
			trace.Levels = append(trace.Levels, level)
		}
		goesOn := slices.ContainsFunc(routes, func(way route) bool { return len(way.path) > depth+1 })
		if most == 0 || !goesOn || routes[0].sense() == routes[len(routes)-1].sense() {
			return destinations(routes)
		}
	}
}

func (r route) sense() wordnet.Synset { return r.path[len(r.path)-1] }

func countMarks(routes []route, depth int, others []*neighbour) (most int) {
	for i := range routes {
		mark := routes[i].markAt(depth)
		first := 0
		for routes[first].markAt(depth) != mark {
			first++
		}
		if first == i {
			routes[i].others = countBelow(mark, others)
		}
		routes[i].others = routes[first].others
		most = max(most, routes[i].others)
	}
	return most
}

func describeMarks(routes []route, depth, most int) (marks []Mark) {
	for _, way := range routes {
		mark := way.markAt(depth)
		if !slices.ContainsFunc(marks, func(m Mark) bool { return m.Synset == mark }) {
			marks = append(marks, Mark{mark, way.others == most})
		}
	}
	return marks
}

func destinations(routes []route) []wordnet.Synset {
	senses := make([]wordnet.Synset, len(routes))
	for i, way := range routes {
		senses[i] = way.sense()
	}
	return slices.Compact(senses)
}
