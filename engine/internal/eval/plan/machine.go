package plan

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/builtins"
)

var errConflict = errors.New("a rule has conflicting values")

// A step is one compiled statement. It says how many of the blocks around it to leave.
type step func(m *machine, f frame) exit

// A block is a run of steps, which ends at the first that does not proceed.
type block []step

func (b block) run(m *machine, f frame) exit {
	for _, next := range b {
		if e := next(m, f); e != proceed {
			return e
		}
	}
	return proceed
}

// alternatives are blocks that run one after the other, whether or not each is defined.
type alternatives []block

func (a alternatives) run(m *machine, f frame) exit {
	for _, b := range a {
		if e := b.run(m, f); e > undefined {
			return e.outside()
		}
	}
	return proceed
}

type exit int

const (
	proceed   exit = 0
	undefined exit = 1
	// leaveFunction is more than there are blocks. It follows an error, or a result that is final.
	leaveFunction exit = 1 << 30
)

// outside returns what is left of an exit once a block has been left.
func (e exit) outside() exit {
	return max(e-1, proceed)
}

// A frame holds the locals of one call. A nil is undefined.
type frame []*ast.Term

// An operand is a constant, or else a slot of the frame.
type operand struct {
	constant *ast.Term
	slot     int
}

func (o operand) in(f frame) *ast.Term {
	if o.constant != nil {
		return o.constant
	}
	return f[o.slot]
}

// A function is a compiled rule or function of Rego.
type function struct {
	source *ir.Func
	result int // the slot
	memo   int // for a rule, its index in machine.memos

	// The fields below ready are set once that is.
	ready      atomic.Bool
	bodies     []body
	size       int  // of its frame
	readsInput bool // by itself

	constant atomic.Pointer[ast.Term] // for a rule that has been worked out without the input
}

// A body is one of a function's. One after `else` or `default` runs only where that has no value otherwise.
type body struct {
	steps     block
	otherwise bool
}

// noValue stands for undefined where nil says that the answer is not known.
var noValue = new(ast.Term)

// A Program is a compiled plan. It is safe for concurrent use.
type Program struct {
	query    *function
	machines sync.Pool
}

// A machine is the state of one evaluation.
type machine struct {
	compiler *compiler
	arena    Arena
	input    *ast.Term
	stack    []*ast.Term
	top      int
	memos    []*ast.Term
	results  []*ast.Term
	err      error
	ticks    uint
	// reads counts the uses of the input, and of what depends on it.
	reads int

	// The collections that are being built, innermost last.
	items []*ast.Term
	pairs [][2]*ast.Term

	disordered map[*ast.Term]bool // literals that may not be walked here

	builtins  topdown.BuiltinContext
	arguments []*ast.Term
	few       [3]*ast.Term // those of a shortcut
	yielded   []*ast.Term
	yield     func(*ast.Term) error
}

func newMachine(c *compiler, memos int, capabilities *ast.Capabilities) *machine {
	m := &machine{compiler: c, memos: make([]*ast.Term, memos)}
	m.builtins = topdown.BuiltinContext{
		Cancel: m, Capabilities: capabilities, Metrics: metrics.NoOp(), Cache: builtins.Cache{}, Location: &ast.Location{},
	}
	m.yield = func(result *ast.Term) error {
		m.yielded = append(m.yielded, result)
		return nil
	}
	return m
}

// Visit shows visit an object of the query's variables for each result, which may be lazy and lasts only for that call.
// The input, which is undefined if nil, may be made in the arena. After an error, OPA's own evaluator has the last word.
func (p *Program) Visit(ctx context.Context, input func(*Arena) (*ast.Term, error), visit func(*ast.Term)) error {
	m, _ := p.machines.Get().(*machine)
	m.builtins.Context = ctx
	if m.input, m.err = input(&m.arena); m.err == nil {
		m.run(p.query, m.enter(p.query))
	}
	err := m.err
	for i := 0; i < len(m.results) && err == nil; i++ {
		visit(m.results[i])
	}

	// A machine that panicked is not put back.
	m.arena.reset()
	clear(m.memos)
	clear(m.disordered)
	clear(m.builtins.Cache)
	m.input, m.builtins.Context, m.results, m.err = nil, nil, nil, nil
	p.machines.Put(m)
	return err
}

// enter returns a fresh frame for fn, for the caller to put the arguments in.
func (m *machine) enter(fn *function) frame {
	if !fn.ready.Load() {
		m.compiler.late(fn)
	}
	if m.top+fn.size > len(m.stack) { // the frames below stay where they are
		m.stack = make([]*ast.Term, 2*(m.top+fn.size))
	}
	f := m.stack[m.top : m.top+fn.size]
	clear(f)
	f[0] = m.input
	return f
}

func (m *machine) run(fn *function, f frame) *ast.Term {
	if m.top += fn.size; fn.readsInput {
		m.reads++
	}
	m.tick()
	for _, body := range fn.bodies {
		if body.otherwise && f[fn.result] != nil {
			continue
		}
		if body.steps.run(m, f) > undefined {
			break
		}
	}
	m.top -= fn.size
	return f[fn.result]
}

// rule returns the value of a function without arguments, which is worked out only once.
func (m *machine) rule(fn *function) *ast.Term {
	value := m.memos[fn.memo]
	if value != nil {
		m.reads++
	} else if value = fn.constant.Load(); value == nil {
		value = m.firstUse(fn)
	}
	if value == noValue {
		return nil
	}
	return value
}

func (m *machine) firstUse(rule *function) *ast.Term {
	reads := m.reads
	value := cmp.Or(m.run(rule, m.enter(rule)), noValue)
	// A built-in that was cancelled may have looked undefined, and a copy would lose a literal's mark.
	if m.reads > reads || m.err != nil || m.Cancelled() || m.holdsDisordered(value) {
		m.memos[rule.memo], m.reads = value, m.reads+1
		return value
	}
	if value != noValue {
		value = lasting(value)
	}
	rule.constant.Store(value)
	return value
}

func (m *machine) fail(err error) exit {
	m.err = err
	return leaveFunction
}

// tick looks at the context now and then, and is called in whatever may run for long.
func (m *machine) tick() {
	if m.ticks++; m.ticks%64 == 0 {
		m.heedContext()
	}
}

func (m *machine) heedContext() {
	m.err = cmp.Or(m.err, m.builtins.Context.Err())
}

// Cancelled lets OPA's built-ins see the context.
func (m *machine) Cancelled() bool { return m.builtins.Context.Err() != nil }

// Cancel completes topdown.Cancel. Only the context cancels.
func (*machine) Cancel() {}
