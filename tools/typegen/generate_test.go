package main

import (
	"reflect"
	"strings"
	"testing"

	"senselab/engine/lab/api"
)

type Shared struct {
	Seed int `json:"seed"`
}

type Frame struct {
	Shared
	Posterior []float32         `json:"posterior"`
	Earlier   *Frame            `json:"earlier,omitempty"`
	Names     map[string][]bool `json:"names"`
	Hidden    int               `json:"-"`
}

func TestOnlyAWholeResponseHasTypedArrays(t *testing.T) {
	got := generate(map[string]api.Method{"frame": {Request: reflect.TypeFor[Shared](), Response: reflect.TypeFor[*Frame]()}})
	for _, want := range []string{
		`"frame": { request: TypegenShared; response: TypegenFrame };`,
		`export type TypegenFrame = {
  "seed": number;
  "posterior": Float32Array<ArrayBuffer>;
  "earlier"?: TypegenFrameNested;
  "names": Record<string, boolean[]>;
};`,
		`export type TypegenFrameNested = {
  "seed": number;
  "posterior": number[];`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("missing:\n%s\nfrom:\n%s", want, got)
		}
	}
}

// The page reads every null as an empty list, so a nil pointer has to be left out.
func TestPointersInResponsesAreOptional(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		if seen[typ] {
			return
		}
		seen[typ] = true
		switch typ.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			check(typ.Elem())
		case reflect.Struct:
			for _, field := range api.Fields(typ) {
				if field.Type.Kind() == reflect.Pointer && !field.Optional {
					t.Errorf("%s.%s is a pointer without omitempty", typ, field.Name)
				}
				check(field.Type)
			}
		}
	}
	for _, method := range api.Methods {
		check(method.Response)
	}
}
