package lab

// LargeJob is a number of instances of which a browser tab should not hold several jobs' worth.
const LargeJob = 20_000

type tenant struct {
	name  string
	leave func(*Env)
}

// TakeRoom is called before a large job. The use case that last ran one, if it is another, forgets it.
func (env *Env) TakeRoom(name string, leave func(*Env)) {
	if env.room.leave != nil && env.room.name != name {
		env.room.leave(env)
	}
	env.room = tenant{name, leave}
}
