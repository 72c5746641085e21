package plan

import "github.com/open-policy-agent/opa/v1/ir"

// The planner gives every function input and data as its first parameters.
const fixedParams = 2

// bodyResult returns the local in which each body of a rule leaves its value. It and the locals
// below it belong to the whole function. The rest are numbered afresh in each body.
func bodyResult(fn *ir.Func) ir.Local {
	if fn.Name == "" {
		return ir.Data
	}
	return ir.Local(len(fn.Params) + 1)
}

// bodies returns the rule bodies in a top-level block of a function: those of an else chain, or itself.
func bodies(fn *ir.Func, block *ir.Block) []*ir.Block {
	if len(block.Stmts) == 1 && fn.Name != "" {
		if chain, ok := block.Stmts[0].(*ir.BlockStmt); ok {
			return chain.Blocks
		}
	}
	return []*ir.Block{block}
}

// walk visits each statement, and those nested in it.
func walk(stmts []ir.Stmt, visit func(ir.Stmt)) {
	for _, stmt := range stmts {
		visit(stmt)
		switch s := stmt.(type) {
		case *ir.BlockStmt:
			for _, block := range s.Blocks {
				walk(block.Stmts, visit)
			}
		case *ir.ScanStmt:
			walk(s.Block.Stmts, visit)
		case *ir.NotStmt:
			walk(s.Block.Stmts, visit)
		case *ir.WithStmt:
			walk(s.Block.Stmts, visit)
		}
	}
}

// A usage says what the statements of one rule body do with a local.
type usage struct {
	writes    int
	additions int
	tested    bool // for being defined
}

// fixed reports whether a local has one value wherever it is read, and so can stand for its source.
func (u usage) fixed() bool {
	return u.writes <= 1 && !u.tested
}

func usages(stmts []ir.Stmt) map[ir.Local]usage {
	all := map[ir.Local]usage{}
	note := func(local ir.Local, more usage) {
		u := all[local]
		all[local] = usage{u.writes + more.writes, u.additions + more.additions, u.tested || more.tested}
	}
	walk(stmts, func(stmt ir.Stmt) {
		if local, ok := written(stmt); ok {
			note(local, usage{writes: 1})
		} else if local, ok := addedTo(stmt); ok {
			note(local, usage{additions: 1})
		} else if test, ok := stmt.(*ir.IsDefinedStmt); ok {
			note(test.Source, usage{tested: true})
		} else if test, ok := stmt.(*ir.IsUndefinedStmt); ok {
			note(test.Source, usage{tested: true})
		}
	})
	return all
}

// written leaves out the keys and values of scans, which nothing else writes.
func written(stmt ir.Stmt) (ir.Local, bool) {
	switch s := stmt.(type) {
	case *ir.CallStmt:
		return s.Result, true
	case *ir.CallDynamicStmt:
		return s.Result, true
	case *ir.DotStmt:
		return s.Target, true
	case *ir.AssignIntStmt:
		return s.Target, true
	case *ir.AssignVarStmt:
		return s.Target, true
	case *ir.MakeNumberIntStmt:
		return s.Target, true
	case *ir.ObjectMergeStmt:
		return s.Target, true
	}
	return made(stmt)
}

// made returns the local in which a statement begins a collection.
func made(stmt ir.Stmt) (ir.Local, bool) {
	switch s := stmt.(type) {
	case *ir.MakeArrayStmt:
		return s.Target, true
	case *ir.MakeObjectStmt:
		return s.Target, true
	case *ir.MakeSetStmt:
		return s.Target, true
	}
	return 0, false
}

func addedTo(stmt ir.Stmt) (ir.Local, bool) {
	switch s := stmt.(type) {
	case *ir.ArrayAppendStmt:
		return s.Array, true
	case *ir.ObjectInsertStmt:
		return s.Object, true
	case *ir.ObjectInsertOnceStmt:
		return s.Object, true
	case *ir.SetAddStmt:
		return s.Set, true
	}
	return 0, false
}
