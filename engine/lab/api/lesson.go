//go:build !opening

package api

import "senselab/engine/lab/lesson"

func init() { register("lesson.iterate", lesson.Iterate) }
