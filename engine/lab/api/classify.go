//go:build !opening

package api

import "senselab/engine/lab/classify"

func init() {
	register("classify.sort", classify.SortFiles)
	register("classify.run", classify.Run)
	register("classify.model", classify.DescribeModel)
	register("classify.confusion", classify.Confuse)
	register("classify.rows", classify.ListRows)
	register("classify.explain", classify.Explain)
	register("classify.curve", classify.DrawCurve)
	register("classify.export", classify.Export)
}
