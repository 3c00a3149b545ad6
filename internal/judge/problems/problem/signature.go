package problem

import (
	"slices"
	"strings"
)

// Method is what LeetCode calls on a Solution object.
type Method struct {
	Name       string
	Parameters []Parameter // in the order of the call
	Result     Type        // of the first parameter, if the method works in place
	InPlace    bool        // it returns nothing, and leaves its result in the first parameter
}

// Parameter is one of a method's parameters.
type Parameter struct {
	Name string
	Type Type
}

// Type is a type in LeetCode's own notation, such as "integer[][]" or "list<string>". An array and
// a list differ only in Java.
type Type string

// The types that hold no others.
const (
	Integer   Type = "integer" // of 32 bits
	Boolean   Type = "boolean"
	Character Type = "character" // written as a string of length 1
	String    Type = "string"
)

// Item is the type that an array or a list holds. It reports false for any other type.
func (t Type) Item() (Type, bool) {
	if item, isArray := strings.CutSuffix(string(t), "[]"); isArray {
		return Type(item), true
	}
	item, isList := strings.CutPrefix(string(t), "list<")
	return Type(strings.TrimSuffix(item, ">")), isList
}

// Signature reads a declaration such as "boolean exist(character[][] board, string word)".
// A void method works in place.
func Signature(declaration string) Method {
	words := strings.FieldsFunc(declaration, func(r rune) bool { return strings.ContainsRune(" (,)", r) })
	m := Method{Result: Type(words[0]), Name: words[1], InPlace: words[0] == "void"}
	for pair := range slices.Chunk(words[2:], 2) {
		m.Parameters = append(m.Parameters, Parameter{Type: Type(pair[0]), Name: pair[1]})
	}
	if m.InPlace {
		m.Result = m.Parameters[0].Type
	}
	return m
}
