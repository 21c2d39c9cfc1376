package classify

// progress is Env.Progress, or a part of it.
type progress func(done, total int) error

// part maps the whole of a stage onto the stretch that it takes of a longer work, from 0 to 1.
func (report progress) part(from, to float64) progress {
	const steps = 10000
	return func(done, total int) error {
		return report(int(steps*(from+(to-from)*float64(done)/float64(max(total, 1)))), steps)
	}
}

// nth is the part of one of several equal stages.
func (report progress) nth(at, count int) progress {
	return report.part(float64(at)/float64(count), float64(at+1)/float64(count))
}

// tick reports now and then.
func (report progress) tick(done, total int) error {
	if done%128 != 0 {
		return nil
	}
	return report(done, total)
}
