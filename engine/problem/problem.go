// Package problem holds what the engine says to users, in English and Spanish.
package problem

import (
	"errors"
	"fmt"
)

// Message is one text in both languages of the interface.
type Message struct {
	En string `json:"en"`
	Es string `json:"es"`
}

// Say fills both wordings from the same arguments.
func Say(english, spanish string, args ...any) Message {
	return Message{En: fmt.Sprintf(english, args...), Es: fmt.Sprintf(spanish, args...)}
}

// Problem is an error that the user can put right. Its message names the cause and the next step.
type Problem struct {
	// Code tells the page which remedy to offer, such as "unknown-word".
	Code string `json:"code"`
	// Field is the input that the message belongs beside, such as "word".
	Field   string  `json:"field"`
	Message Message `json:"message"`
	// Choices are values to try instead, such as near words.
	Choices []string `json:"choices"`
}

// New makes a Problem whose wordings are filled from args.
func New(code, field, english, spanish string, args ...any) *Problem {
	return &Problem{Code: code, Field: field, Message: Say(english, spanish, args...)}
}

func (p *Problem) Error() string { return p.Message.En }

// From finds the Problem in err, or words any other error as one with the code "internal".
func From(err error) *Problem {
	if p, found := errors.AsType[*Problem](err); found {
		return p
	}
	return New("internal", "", "Something went wrong: %v", "Algo ha fallado: %v", err)
}
