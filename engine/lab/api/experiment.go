//go:build !opening

package api

import "senselab/engine/lab/experiment"

func init() {
	register("experiment.plan", experiment.MakePlan)
	register("experiment.measure", experiment.Measure)
}
