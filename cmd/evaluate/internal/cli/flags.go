package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"github.com/spf13/cobra"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

// addChoice adds such a flag, with its completions. Its default is what *value holds.
func addChoice(cmd *cobra.Command, value *string, name, short, usage string, words ...string) {
	cmd.Flags().VarP(choice{value, words}, name, short, usage+": "+strings.Join(words, ", "))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func (c choice) String() string { return *c.value }
func (choice) Type() string     { return "word" }

func (c choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("it is none of %s", strings.Join(c.words, ", "))
	}
	*c.value = word
	return nil
}

// parsedInto returns what a flag's Func needs to store its value.
func parsedInto[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

// parseAge takes a duration in days and weeks too.
func parseAge(text string) (time.Duration, error) {
	age, _ := time.ParseDuration(text) // an error leaves 0
	if long, err := model.ParseDuration(text); err == nil {
		age = time.Duration(long)
	}
	if age <= 0 {
		return 0, errors.New("it is not a duration such as 90m, 3h or 2d")
	}
	return age, nil
}

// parseCount returns a pointer, so that nil is a flag that was not given.
func parseCount(text string) (*int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return nil, errors.New("it is not a whole number from 0")
	}
	return &n, nil
}
