package problem

import "slices"

// OneOf refuses the first value that is neither empty nor allowed, and offers the allowed ones.
func OneOf[T ~string](field string, allowed []T, values ...T) error {
	for _, value := range values {
		if value != "" && !slices.Contains(allowed, value) {
			p := New("unknown-choice", field, "%q is not one of the choices.", "%q no es una de las opciones.", string(value))
			for _, choice := range allowed {
				p.Choices = append(p.Choices, string(choice))
			}
			return p
		}
	}
	return nil
}
