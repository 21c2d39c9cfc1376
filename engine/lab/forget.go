package lab

// Forget drops all that a Memo keeps, to make room for something large.
func (m *Memo[V]) Forget(env *Env) { delete(env.memos, m) }
