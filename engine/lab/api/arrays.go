package api

import (
	"cmp"
	"reflect"
	"strings"
	"unsafe"
)

// Field is a struct field as encoding/json sees it.
type Field struct {
	reflect.StructField
	Key      string
	Optional bool
}

// Fields lists the fields that JSON carries, those of embedded structs among them.
func Fields(t reflect.Type) []Field {
	var fields []Field
	for i := range t.NumField() {
		field := t.Field(i)
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && key == "" && field.Type.Kind() == reflect.Struct:
			for _, inner := range Fields(field.Type) {
				inner.Index = append([]int{i}, inner.Index...)
				fields = append(fields, inner)
			}
		case field.IsExported() && key != "-":
			fields = append(fields, Field{field, cmp.Or(key, field.Name), strings.Contains(options, "omit")})
		}
	}
	return fields
}

// TypedArray names the JavaScript array that holds a response's field of type t, or is "".
func TypedArray(t reflect.Type) string {
	if t.Kind() != reflect.Slice {
		return ""
	}
	switch t.Elem().Kind() {
	case reflect.Float32:
		return "Float32Array"
	case reflect.Int32:
		return "Int32Array"
	case reflect.Uint8:
		return "Uint8Array"
	default:
		return ""
	}
}

// Array is a response's field that reaches the page as bytes. They share the field's memory.
type Array struct {
	Name, Type string
	Bytes      []byte
}

// SplitArrays takes the typed arrays out of a copy of response, which a Memo may still hold.
func SplitArrays(response any) (rest any, arrays []Array) {
	original := reflect.Indirect(reflect.ValueOf(response))
	if original.Kind() != reflect.Struct {
		return response, nil
	}
	copied := reflect.New(original.Type()).Elem()
	copied.Set(original)
	for _, field := range Fields(copied.Type()) {
		if kind := TypedArray(field.Type); kind != "" {
			slice := copied.FieldByIndex(field.Index)
			size := slice.Len() * int(field.Type.Elem().Size())
			arrays = append(arrays, Array{field.Key, kind, unsafe.Slice((*byte)(slice.UnsafePointer()), size)})
			slice.SetZero()
		}
	}
	return copied.Interface(), arrays
}
