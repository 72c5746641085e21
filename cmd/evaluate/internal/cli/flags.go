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
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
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

// An instant is a flag that takes a time.
type instant struct{ time.Time }

func (instant) String() string { return "" }
func (instant) Type() string   { return "time" }

func (i *instant) Set(text string) (err error) {
	i.Time, err = decode.ParseTime(text)
	return err
}

// An age is a flag that takes a duration, in days and weeks too.
type age struct{ time.Duration }

func (age) String() string { return "" }
func (age) Type() string   { return "duration" }

func (a *age) Set(text string) error {
	a.Duration, _ = time.ParseDuration(text) // an error leaves 0
	if long, err := model.ParseDuration(text); err == nil {
		a.Duration = time.Duration(long)
	}
	if a.Duration <= 0 {
		return errors.New("it is not a duration such as 90m, 3h or 2d")
	}
	return nil
}

// A count is a flag that takes a number from 0, and knows whether it was given.
type count struct{ n *int }

func (count) String() string { return "" }
func (count) Type() string   { return "n" }

func (c *count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return errors.New("it is not a whole number from 0")
	}
	c.n = &n
	return nil
}

// A toggle is a flag that is true or false, and knows whether it was given.
type toggle struct{ on *bool }

func (toggle) String() string { return "" }
func (toggle) Type() string   { return "bool" }

func (t *toggle) Set(text string) error {
	on, err := strconv.ParseBool(text)
	t.on = &on
	return err
}

// A selector is a flag that takes a label selector. It is nil unless given.
type selector struct{ labels.Selector }

func (selector) Type() string { return "selector" }

func (s selector) String() string {
	if s.Selector == nil {
		return ""
	}
	return s.Selector.String()
}

func (s *selector) Set(text string) (err error) {
	s.Selector, err = labels.Parse(text)
	return err
}
