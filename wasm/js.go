//go:build js && wasm

package main

import "github.com/hack-pad/safejs"

var (
	engineHost = must(safejs.Global().Get("engineHost"))
	uint8Array = must(safejs.Global().Get("Uint8Array"))

	// Only one promise is awaited at a time, so one callback serves them all.
	settled = make(chan safejs.Value, 1)
	settle  = must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		settled <- args[0]
		return nil
	}))
)

// must is for errors that only a fault in this program can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// worker calls a method of engineHost in web/src/engine/worker.ts.
func worker(method string, args ...any) safejs.Value { return must(engineHost.Call(method, args...)) }

// await returns to the event loop until the promise is fulfilled. None of engineHost's is rejected.
func await(promise safejs.Value) safejs.Value {
	must(promise.Call("then", settle))
	return <-settled
}

func stringField(object safejs.Value, name string) string {
	return must(must(object.Get(name)).String())
}

func bytesToJS(bytes []byte) safejs.Value {
	array := must(uint8Array.New(len(bytes)))
	must(safejs.CopyBytesToJS(array, bytes))
	return array
}

func bytesToGo(array safejs.Value) []byte {
	bytes := make([]byte, must(array.Length()))
	must(safejs.CopyBytesToGo(bytes, array))
	return bytes
}
