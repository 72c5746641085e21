package plan

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// A treeWalk is a reference such as data.lib[name], where lib holds both data and rules. The plan
// visits the rules first. OPA visits the keys of the data first, and then the remaining rules.
type treeWalk struct {
	rules  []*ir.Block
	names  []*ast.Term // of the rules and packages, one for each block
	setup  []ir.Stmt   // makes the set of those names, and finds the data
	scan   *ir.ScanStmt
	stored ast.Object
}

// treeWalkAt returns the walk with which the statements begin, or nil.
func (s *scope) treeWalkAt(stmts []ir.Stmt) *treeWalk {
	rules, ok := stmts[0].(*ir.BlockStmt)
	if !ok || len(stmts) < len(rules.Blocks)+3 {
		return nil
	}
	visited, ok := stmts[1].(*ir.MakeSetStmt)
	if !ok {
		return nil
	}
	w := &treeWalk{rules: rules.Blocks}
	local, stored := ir.Data, s.data
	for i, stmt := range stmts[2:] {
		switch t := stmt.(type) {
		case *ir.SetAddStmt:
			name, isText := t.Value.Value.(ir.StringIndex)
			if t.Set != visited.Target || !isText {
				return nil
			}
			w.names = append(w.names, ast.StringTerm(s.text(int(name))))
		case *ir.DotStmt:
			name, isText := t.Key.Value.(ir.StringIndex)
			if t.Source.Value != local || !isText {
				return nil
			}
			if local, stored = t.Target, stored.Get(ast.StringTerm(s.text(int(name)))); stored == nil {
				return nil
			}
		case *ir.ScanStmt:
			w.setup, w.scan = stmts[1:i+2], t
			w.stored, ok = stored.Value.(ast.Object)
			if !ok || t.Source != local || len(w.names) != len(w.rules) || !looksInto(t.Block, visited.Target) {
				return nil
			}
			return w
		default:
			return nil
		}
	}
	return nil
}

func looksInto(block *ir.Block, collection ir.Local) (found bool) {
	walk(block.Stmts, func(stmt ir.Stmt) {
		dot, ok := stmt.(*ir.DotStmt)
		found = found || ok && dot.Source.Value == collection
	})
	return found
}

// length is the number of statements that the walk stands for.
func (w *treeWalk) length() int { return len(w.setup) + 2 }

// treeWalk compiles a walk in OPA's order, which is known already since data is fixed.
func (s *scope) treeWalk(w *treeWalk) step {
	if w.scan.Source == ir.Data && w.stored.Get(ast.NewTerm(ast.SystemDocumentKey)) != nil {
		return s.refuse(w.scan, "a search through all of data, from which OPA hides data.system,")
	}
	rules := make(alternatives, len(w.rules))
	for i, block := range w.rules {
		rules[i] = s.block(block.Stmts)
	}
	s.steps(w.setup) // it is all constant, so no steps come of it
	loop := s.loop(w.scan)

	var visits alternatives
	for _, key := range w.stored.Keys() {
		if i := slices.IndexFunc(w.names, key.Equal); i >= 0 {
			visits, rules[i] = append(visits, rules[i]), nil
		} else if value := w.stored.Get(key); loop.body != nil {
			visits = append(visits, block{func(m *machine, f frame) exit { return loop.visit(m, f, key, value) }})
		}
	}
	return append(visits, rules...).run
}
