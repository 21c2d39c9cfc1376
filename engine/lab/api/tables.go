package api

import "senselab/engine/lab/tables"

func init() { register("tables.write", tables.Write) }
