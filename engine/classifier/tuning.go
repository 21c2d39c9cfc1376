package classifier

var Tuned = map[string]float32{}

func T(name string, value float32) float32 {
	if v, ok := Tuned[name]; ok {
		return v
	}
	return value
}
