package plan

import (
	"fmt"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/version"
)

// Compile turns the plan into a program over fixed data. Its error names what is not supported.
func (p *Plan) Compile(data *ast.Term, capabilities *ast.Capabilities) (*Program, error) {
	if !testedOPA() {
		return nil, fmt.Errorf("the plans of OPA %s are not tested", version.Version)
	}
	if err := p.checkHeads(); err != nil {
		return nil, err
	}
	Settle(data.Value)
	c := &compiler{
		Plan: p, data: data,
		strings:   make([]*ast.Term, len(p.policy.Static.Strings)),
		functions: map[*ir.Func]*function{},
	}
	program := &Program{query: c.function(p.query())}
	if c.err != nil {
		return nil, c.err
	}
	memos := len(p.policy.Funcs.Funcs) + 1
	program.machines.New = func() any { return newMachine(c, memos, capabilities) }
	return program, nil
}

type compiler struct {
	*Plan
	data *ast.Term

	// mu guards the rest, and the plan, once a program runs.
	mu        sync.Mutex
	strings   []*ast.Term
	functions map[*ir.Func]*function
	rules     int
	err       error

	// Code lies side by side in the order of its first use. Fetching it is much of the time of a run.
	code struct {
		functions slab[function]
		bodies    slab[body]
		steps     slab[step]
		links     slab[link]
	}
}

// refuse records the first reason for which the plan cannot run here.
func (c *compiler) refuse(stmt ir.Stmt, what string) step {
	if at := stmt.GetLocation(); c.err == nil {
		c.err = fmt.Errorf("%s:%d: %s is not supported", c.file(at), at.Row, what)
	}
	return nil
}

func (p *Plan) file(at *ir.Location) string {
	if files := p.policy.Static.Files; at.File < len(files) {
		return files[at.File].Value
	}
	return ""
}

// function leaves one of a packed plan for its first call, since that plan is known to be supported.
func (c *compiler) function(source *ir.Func) *function {
	if fn, ok := c.functions[source]; ok {
		return fn
	}
	fn := &c.code.functions.take(1)[0]
	if fn.source, fn.result = source, int(source.Return); len(source.Params) == fixedParams {
		fn.memo, c.rules = c.rules, c.rules+1
	}
	if c.functions[source] = fn; c.packed[source] == nil {
		c.compile(fn)
	}
	return fn
}

// late compiles a function that is being called.
func (c *compiler) late(fn *function) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if fn.ready.Load() {
		return
	}
	c.unpackBody(fn.source)
	c.compile(fn)
	fn.source.Blocks = nil
}

func (c *compiler) compile(fn *function) {
	source := fn.source
	shared := int(bodyResult(source)) + 1
	base := scope{compiler: c, source: source, fn: fn, results: c.survey(source)}
	fn.size = shared
	for _, block := range source.Blocks {
		for _, written := range bodies(source, block) {
			if base.direct && handsOn(source, written) {
				continue
			}
			s := base
			s.usages, s.locals, s.building, s.slots = usages(written.Stmts), map[ir.Local]operand{}, map[ir.Local]*collection{}, shared
			s.ruleValues = map[ir.Local]bool{}
			stmts, otherwise := s.pastElse(written.Stmts)
			if steps := s.block(stmts); steps != nil {
				fn.bodies = append(fn.bodies, body{steps, otherwise})
			}
			fn.size = max(fn.size, s.slots)
		}
	}
	if err := c.err; err != nil {
		fn.bodies = []body{{steps: block{func(m *machine, _ frame) exit { return m.fail(err) }}}}
	}
	fn.bodies = c.code.bodies.keep(fn.bodies)
	fn.ready.Store(true)
}

// A scope compiles one rule body. The planner reuses locals between bodies, so each has its own.
type scope struct {
	*compiler
	source *ir.Func
	fn     *function
	results

	usages     map[ir.Local]usage
	locals     map[ir.Local]operand
	building   map[ir.Local]*collection
	ruleValues map[ir.Local]bool
	slots      int
	// dead says that the statement just compiled never lets its block go on.
	dead bool
}

func (s *scope) shared(local ir.Local) bool {
	return local <= bodyResult(s.source)
}

func (s *scope) operand(o ir.Operand) operand {
	switch v := o.Value.(type) {
	case ir.StringIndex:
		if s.strings[v] == nil {
			s.strings[v] = ast.StringTerm(s.text(int(v)))
		}
		return operand{constant: s.strings[v]}
	case ir.Bool:
		return operand{constant: ast.InternedTerm(bool(v))}
	default:
		local, _ := v.(ir.Local)
		return s.local(local)
	}
}

func (s *scope) local(local ir.Local) operand {
	switch {
	case local == ir.Data:
		return operand{constant: s.data}
	case local == ir.Input:
		s.fn.readsInput = true
	case s.direct && local == bodyResult(s.source):
		local = s.source.Return
	case s.building[local] != nil:
		s.refuse(s.building[local].begin, "a collection that is read before it is complete")
	}
	if s.shared(local) {
		return operand{slot: int(local)}
	}
	if _, known := s.locals[local]; !known {
		s.locals[local] = operand{slot: s.slots}
		s.slots++
	}
	return s.locals[local]
}

func (s *scope) fixed(local ir.Local) bool {
	return !s.shared(local) && s.usages[local].fixed()
}

// assign gives a local a value. One that never has another needs no step.
func (s *scope) assign(local ir.Local, value operand) step {
	if s.fixed(local) && s.usages[local].additions == 0 && value.constant != nil {
		s.locals[local] = value
		return nil
	}
	slot := s.local(local).slot
	return func(_ *machine, f frame) exit {
		f[slot] = value.in(f)
		return proceed
	}
}

// never ends a block at compile time. What follows is not compiled, nor are the rules only it needs.
func (s *scope) never() step {
	s.dead = true
	return nil
}

func stop(*machine, frame) exit { return undefined }

// steps compiles a run of statements, and reports whether its end can be reached.
func (s *scope) steps(stmts []ir.Stmt) (steps block, completes bool) {
	for i := 0; i < len(stmts); i++ {
		var compiled step
		if end := s.collectionEnd(stmts, i); end >= 0 {
			compiled, i = s.collection(stmts[i], stmts[i+1:end+1]), end
		} else if w := s.treeWalkAt(stmts[i:]); w != nil {
			compiled, i = s.treeWalk(w), i+w.length()-1
		} else if n := s.namesAt(stmts[i:]); n > 0 {
			compiled, i = s.path(stmts[i:i+n]), i+n-1
		} else if call := testedCallAt(stmts[i:]); call != nil {
			compiled, i = s.call(call, true), i+1
		} else {
			compiled = s.statement(stmts[i])
		}
		if compiled != nil {
			steps = append(steps, compiled)
		}
		if s.dead {
			s.dead = false
			return s.code.steps.keep(append(steps, stop)), false
		}
	}
	return s.code.steps.keep(steps), true
}

// block compiles a block whose being undefined has no effect outside. It returns nil if it does nothing.
func (s *scope) block(stmts []ir.Stmt) block {
	steps, completes := s.steps(stmts)
	if len(steps) == 0 || !completes && len(steps) == 1 {
		return nil
	}
	return steps
}
