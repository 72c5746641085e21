package plan

import (
	"fmt"
	"slices"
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
	err       error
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
	fn := &function{source: source, result: int(source.Return), memo: len(c.functions)}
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
	base := scope{compiler: c, source: source, fn: fn, onlyValue: c.survey(source)}
	fn.size = shared
	var compiledBodies []step
	for _, block := range source.Blocks {
		for _, body := range bodies(source, block) {
			if len(body.Stmts) > 0 && base.onlyValue {
				// Half of the blocks only hand on the result of the last, which has left the function already.
				if test, ok := body.Stmts[0].(*ir.IsDefinedStmt); ok && test.Source == bodyResult(source) {
					continue
				}
			}
			s := base
			s.usages, s.locals, s.building, s.slots = usages(body.Stmts), map[ir.Local]operand{}, map[ir.Local]*collection{}, shared
			s.ruleValues = map[ir.Local]bool{}
			if compiled := s.block(body.Stmts); compiled != nil {
				compiledBodies = append(compiledBodies, compiled)
			}
			fn.size = max(fn.size, s.slots)
		}
	}
	fn.body = alternatives(compiledBodies)
	if err := c.err; err != nil {
		fn.body = func(m *machine, _ frame) exit { return m.fail(err) }
	}
	fn.ready.Store(true)
}

// survey refuses the functions whose conflicts would go unseen, and reports whether all bodies give
// the same constant, so that the first to succeed settles it.
func (c *compiler) survey(source *ir.Func) (onlyValue bool) {
	var values []ir.Val
	var once, nested ir.Stmt
	for _, block := range source.Blocks {
		walk(block.Stmts, func(stmt ir.Stmt) {
			switch s := stmt.(type) {
			case *ir.AssignVarOnceStmt:
				if s.Target == bodyResult(source) {
					values = append(values, s.Source.Value)
				}
			case *ir.ObjectInsertOnceStmt:
				once = s
			case *ir.DotStmt:
				if s.Source.Value == source.Return && source.Name != "" {
					nested = s
				}
			}
		})
	}
	if once != nil && nested != nil {
		c.refuse(nested, "a rule head with nested keys")
	}
	if values = slices.Compact(values); len(values) != 1 {
		return false
	}
	_, varies := values[0].(ir.Local)
	return !varies
}

// A scope compiles one rule body. The planner reuses locals between bodies, so each has its own.
type scope struct {
	*compiler
	source    *ir.Func
	fn        *function
	onlyValue bool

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
func (s *scope) steps(stmts []ir.Stmt) (steps []step, completes bool) {
	for i := 0; i < len(stmts); i++ {
		var compiled step
		if end := s.collectionEnd(stmts, i); end >= 0 {
			compiled, i = s.collection(stmts[i], stmts[i+1:end+1]), end
		} else if w := s.treeWalkAt(stmts[i:]); w != nil {
			compiled, i = s.treeWalk(w), i+w.length()-1
		} else {
			compiled = s.statement(stmts[i])
		}
		if compiled != nil {
			steps = append(steps, compiled)
		}
		if s.dead {
			s.dead = false
			return append(steps, stop), false
		}
	}
	return steps, true
}

// block compiles a block whose being undefined has no effect outside. It returns nil if it does nothing.
func (s *scope) block(stmts []ir.Stmt) step {
	steps, completes := s.steps(stmts)
	if !completes && len(steps) == 1 {
		return nil
	}
	return sequence(steps)
}

func sequence(steps []step) step {
	switch len(steps) {
	case 0:
		return nil
	case 1:
		return steps[0]
	}
	return func(m *machine, f frame) exit {
		for _, next := range steps {
			if e := next(m, f); e != proceed {
				return e
			}
		}
		return proceed
	}
}

// alternatives runs blocks one after the other, whether or not each is defined.
func alternatives(blocks []step) step {
	return func(m *machine, f frame) exit {
		for _, block := range blocks {
			if e := block(m, f).outside(); e != proceed {
				return e
			}
		}
		return proceed
	}
}

// checkHeads refuses a rule such as p[1] contains x. To OPA that is a set of its own, which exists
// even while it is empty, but the plan makes it only when something is added.
func (p *Plan) checkHeads() error {
	var first *ast.Location
	for _, module := range p.modules {
		for _, rule := range module.Rules {
			if rule.Head.RuleKind() == ast.MultiValue && p.namesASet(rule) && (first == nil || rule.Location.Compare(first) < 0) {
				first = rule.Location
			}
		}
	}
	if first == nil {
		return nil
	}
	return fmt.Errorf("%s:%d: a constant key in this rule's head is not supported", first.File, first.Row)
}

// namesASet reports whether the constant part of a rule's head goes beyond the function that the
// plan has for it.
func (p *Plan) namesASet(rule *ast.Rule) bool {
	if len(rule.Head.Ref()) == 1 {
		return false
	}
	constant := rule.Ref().GroundPrefix()[1:]
	return slices.ContainsFunc(p.policy.Funcs.Funcs, func(fn *ir.Func) bool {
		path := fn.Path[1:]
		return len(path) < len(constant) && slices.EqualFunc(path, constant[:len(path)], func(name string, term *ast.Term) bool {
			return ast.String(name).Equal(term.Value)
		})
	})
}
