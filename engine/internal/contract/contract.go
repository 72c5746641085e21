// Package contract holds every name in a policy that the engine knows. Stored bundles use them, so none may change.
// CONTRIBUTING.md says what each holds.
package contract

import "github.com/open-policy-agent/opa/v1/ast"

// Version is the number of the contract that this engine speaks.
const Version = 1

// An Entry is a document of the policy that the engine evaluates.
type Entry int

// The entries, and their count.
const (
	Verdict Entry = iota
	Explanation
	Member
	JudgedPod
	ComparedPod
	Group
	GroupExplanation
	NextAttempt
	About
	Entries
)

var entryNames = [Entries]string{
	Verdict: "verdict", Explanation: "explanation", Member: "member", JudgedPod: "judged_pod", ComparedPod: "compared_pod",
	Group: "judged_group", GroupExplanation: "group_explanation", NextAttempt: "next_attempt", About: "about",
}

// Ref returns where the entry is.
func (e Entry) Ref() ast.Ref { return Ref(Base, entryNames[e]) }

// The roots of data.
const (
	// Base is the base policy's, which has the settings' defaults under Defaults.
	Base     = "podfate"
	Defaults = "defaults"
	// Settings holds the overrides. The policy merges and checks them.
	Settings = "podfate_settings"
	// LogPatterns holds the users' own sets of patterns.
	LogPatterns = "podfate_logs"
	// Platforms holds the descriptions of the users' own.
	Platforms = "podfate_platforms"
	// Custom holds a package for each of the users' rules.
	Custom = "custom"
)

// ReadByBase lists the roots that the base policy reads, but for Custom.
var ReadByBase = []string{Base, Settings, LogPatterns, Platforms}

// What a custom rule may define.
const (
	Findings      = "findings"
	GroupFindings = "group_findings"
	Ignore        = "ignore"
	Next          = "next_attempt"
)

// RuleKinds lists those.
var RuleKinds = []string{Findings, GroupFindings, Ignore, Next}

// PublicNames lists all that a custom rule is meant to read under Base.
var PublicNames = []string{"containers", "diagnosis", LogDiagnosis, "group_members", "group_diagnosis"}

const (
	// IgnoredKey is the key that each entry of an Ignore needs.
	IgnoredKey = "container"
	// LogDiagnosis is the name under Base by which a custom rule reads what the log means.
	LogDiagnosis = "log_diagnosis"
)

// Ref returns the reference to a path under data.
func Ref(names ...string) ast.Ref {
	ref := ast.Ref{ast.DefaultRootDocument}
	for _, name := range names {
		ref = append(ref, ast.StringTerm(name))
	}
	return ref
}

// A Description is what a policy says of itself, as About. A replacement policy need not say anything.
type Description struct {
	Orchestrators []string `json:"orchestrators"`
	Ranking       []Tier   `json:"ranking"`
	// Compares says that it has ComparedPod, and an attempt in JudgedPod.
	Compares bool `json:"compares"`
	// Problems, such as bad settings, fail the load and not each verdict.
	Problems []string `json:"problems"`
	// Warnings name data that loads, but takes no effect.
	Warnings []string `json:"warnings"`
	// Keys holds those that a custom rule may write in each kind of finding, and read in each diagnosis.
	Keys map[string][]string `json:"keys"`
}

// A Tier is rules that share a level.
type Tier struct {
	Level int      `json:"level"`
	Rules []string `json:"rules"`
}
