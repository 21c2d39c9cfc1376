package lab

import (
	"errors"
	"testing"
)

func TestMemoKeepsTheRecentlyUsedAndNoErrors(t *testing.T) {
	env, memo, computed := NewEnv(nil), &Memo[string]{Keep: 2}, ""
	for _, key := range []string{"a", "b", "a", "c", "a", "b", "!", "!"} {
		got, err := memo.Get(env, key, func() (string, error) {
			computed += key
			if key == "!" {
				return "", errors.New("cancelled")
			}
			return key, nil
		})
		if err == nil && got != key {
			t.Errorf("%q gives %q", key, got)
		}
	}
	if computed != "abcb!!" {
		t.Errorf("computed %q", computed)
	}
}

func TestOnlyAnotherUseCaseGivesUpItsRoom(t *testing.T) {
	env, left := NewEnv(nil), ""
	for _, name := range []string{"a", "a", "b", "a"} {
		env.TakeRoom(name, func(*Env) { left += name })
	}
	if left != "ab" {
		t.Errorf("%q left", left)
	}
}
