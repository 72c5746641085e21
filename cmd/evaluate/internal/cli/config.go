package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
)

const (
	envPrefix = "EVALUATE"
	// The config file nests settings under this key, and variables spell it after the prefix.
	settingsKey = "settings"
)

// homonyms mean something else in each command, so a subcommand takes them only from its command line.
var homonyms = []string{"output", "origin", "to"}

// commandLineOnly annotates such a flag of one command. A token that was meant for the service must not go to a cluster.
const commandLineOnly = "commandLineOnly"

// configure fills the flags that were not given from EVALUATE_* variables, and then from the config file.
func (a *app) configure(cmd *cobra.Command) error {
	env, file := viper.New(), viper.New()
	env.SetEnvPrefix(envPrefix)
	env.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	env.AutomaticEnv()
	if name := cmp.Or(a.configFile, env.GetString("config")); name != "" {
		if err := readConfig(file, name, a.all); err != nil {
			a.running = true // a file that cannot be used is no fault of the command line
			return fmt.Errorf("%s: %w", name, err)
		}
	}

	var errs []error
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		list, isList := flag.Value.(pflag.SliceValue)
		switch {
		case flag.Name == "set":
			// Settings are merged key by key, and the last value of a key wins.
			errs = append(errs, list.Replace(slices.Concat(fileSettings(file), envSettings(env), splitSettings(list.GetSlice()...))))
		case flag.Changed || flag.Name == "help" || flag.Name == "version":
		case cmd != a.all && slices.Contains(homonyms, flag.Name), !configurable(flag):
		case env.IsSet(flag.Name) && isList:
			errs = append(errs, fill(flag, "the environment", strings.Split(env.GetString(flag.Name), ",")...))
		case env.IsSet(flag.Name):
			errs = append(errs, fill(flag, "the environment", env.GetString(flag.Name)))
		case file.IsSet(flag.Name):
			errs = append(errs, fill(flag, file.ConfigFileUsed(), fileValues(file, flag.Name)...))
		}
	})
	return errors.Join(errs...)
}

func configurable(flag *pflag.Flag) bool {
	_, only := flag.Annotations[commandLineOnly]
	return !only
}

func fill(flag *pflag.Flag, from string, values ...string) error {
	for _, value := range values {
		if err := flag.Value.Set(value); err != nil {
			return fmt.Errorf("invalid value %q for %s in %s: %w", value, flag.Name, from, err)
		}
		flag.Changed = true
	}
	return nil
}

func readConfig(file *viper.Viper, name string, root *cobra.Command) error {
	file.SetConfigFile(name)
	if !strings.HasSuffix(name, ".toml") {
		file.SetConfigType("yaml")
	}
	if err := file.ReadInConfig(); err != nil {
		return err
	}
	for _, key := range slices.Sorted(slices.Values(file.AllKeys())) {
		if top, _, _ := strings.Cut(key, "."); top != settingsKey && !hasFlag(root, top) {
			return fmt.Errorf("unknown key %s: a key is the name of a flag, and settings go under %s", key, settingsKey)
		}
	}
	return nil
}

func hasFlag(cmd *cobra.Command, name string) bool {
	flag := cmd.Flags().Lookup(name)
	return flag != nil && configurable(flag) ||
		slices.ContainsFunc(cmd.Commands(), func(sub *cobra.Command) bool { return hasFlag(sub, name) })
}

// fileValues returns a key's value, or the items of its list, as a command line would spell them.
func fileValues(file *viper.Viper, key string) []string {
	if t, ok := file.Get(key).(time.Time); ok { // YAML and TOML have times of their own
		return []string{t.Format(time.RFC3339Nano)}
	}
	if text := file.GetString(key); text != "" {
		return []string{text}
	}
	return file.GetStringSlice(key)
}

// fileSettings returns the key=value pairs nested under settings, and those listed or nested under set.
func fileSettings(file *viper.Viper) []string {
	var settings []string
	for _, key := range slices.Sorted(slices.Values(file.AllKeys())) {
		switch top, setting, _ := strings.Cut(key, "."); {
		case key == "set":
			settings = append(settings, fileValues(file, key)...)
		case setting != "" && (top == "set" || top == settingsKey):
			value := file.GetString(key)
			if value == "" {
				list, _ := json.Marshal(append([]string{}, file.GetStringSlice(key)...)) // strings always marshal
				value = string(list)
			}
			settings = append(settings, setting+"="+value)
		}
	}
	return settings
}

// envSettings returns the pairs in EVALUATE_SET, and one for each EVALUATE_SETTINGS_* variable.
func envSettings(env *viper.Viper) []string {
	settings := splitSettings(env.GetString("set"))
	for _, variable := range slices.Sorted(slices.Values(os.Environ())) {
		if setting, ok := strings.CutPrefix(variable, envPrefix+"_"+strings.ToUpper(settingsKey)+"_"); ok {
			settings = append(settings, setting)
		}
	}
	return settings
}

// splitSettings returns the pairs in texts such as a=1,b=2,3.
func splitSettings(texts ...string) (settings []string) {
	for _, text := range texts {
		first := len(settings)
		for part := range strings.SplitSeq(text, ",") {
			switch {
			case len(settings) > first && !strings.Contains(part, "="): // the next item of a list
				settings[len(settings)-1] += "," + part
			case part != "":
				settings = append(settings, strings.TrimSpace(part))
			}
		}
	}
	return settings
}
