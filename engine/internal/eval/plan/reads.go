package plan

import (
	"fmt"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ir"
)

// Reads returns the parts of the input that the plan can look at: it gives the same results on an
// input cut down to those. It also returns where the plan looks into the input by name.
// After an error the paths still hold, but lookups may be missing.
func (p *Plan) Reads() (*Paths, []Lookup, error) {
	root := &Paths{Keys: map[string]*Paths{}}
	r := &reader{
		Plan: p, root: root, shared: map[*ir.Func][]*cell{},
		flow: flow{inputs: map[*Paths]*origin{root: {input: root}}, other: &origin{}},
	}
	r.function(p.query())

	var lookups []Lookup
	for _, l := range r.lookups {
		if in := l.inputPaths(); len(in) > 0 {
			lookups = append(lookups, Lookup{File: p.file(l.at), Row: l.at.Row, Key: l.key.name, In: in})
		}
	}
	return root, lookups, r.err
}

type reader struct {
	*Plan
	flow
	root    *Paths
	shared  map[*ir.Func][]*cell
	lookups []lookup
	err     error
}

type lookup struct {
	at     *ir.Location
	source *cell
	key    key
}

// inputPaths returns nothing if the key might be found somewhere other than in the input.
func (l lookup) inputPaths() (paths [][]string) {
	for _, o := range l.source.origins {
		switch {
		case o.input != nil:
			paths = append(paths, o.path)
		case !o.built || o.stored[l.key] || o.stored[key{}]:
			return nil
		}
	}
	return paths
}

// function returns the cells of the locals that all of a function's bodies share.
func (r *reader) function(fn *ir.Func) []*cell {
	if shared, ok := r.shared[fn]; ok {
		return shared
	}
	shared := make([]*cell, bodyResult(fn)+1)
	for i := range shared {
		shared[i] = &cell{}
	}
	shared[ir.Input].add(r.inputs[r.root])
	shared[ir.Data].add(r.other)
	r.shared[fn] = shared

	definitions := 0
	for _, block := range fn.Blocks {
		assigns := false
		for _, body := range bodies(fn, block) {
			b := &bodyReader{reader: r, shared: shared, cells: map[ir.Local]*cell{}, keys: map[ir.Local]key{}, literals: map[ir.Local]*literal{}}
			b.block(body.Stmts)
			assigns = assigns || b.assigns
		}
		if assigns {
			definitions++
		}
	}
	// Two values of a rule are compared, and cutting could hide that they conflict.
	if definitions > 1 {
		shared[bodyResult(fn)].escape()
	}
	return shared
}

// A bodyReader follows the values through one rule body.
type bodyReader struct {
	*reader
	shared   []*cell
	cells    map[ir.Local]*cell
	keys     map[ir.Local]key
	literals map[ir.Local]*literal

	depth, scans int
	assigns      bool
}

// A literal is an array whose items are added one by one, so that each has a known index.
type literal struct {
	depth  int
	items  []key
	looped bool
}

func (b *bodyReader) local(local ir.Local) *cell {
	if int(local) < len(b.shared) {
		return b.shared[local]
	}
	if b.cells[local] == nil {
		b.cells[local] = &cell{}
	}
	return b.cells[local]
}

func (b *bodyReader) cell(o ir.Operand) *cell {
	if local, ok := o.Value.(ir.Local); ok {
		return b.local(local)
	}
	return &cell{}
}

func (b *bodyReader) key(o ir.Operand) key {
	switch v := o.Value.(type) {
	case ir.StringIndex:
		return key{name: b.text(int(v)), named: true}
	case ir.Local:
		return b.keys[v]
	}
	return key{}
}

func (b *bodyReader) block(stmts []ir.Stmt) {
	b.depth++
	for _, stmt := range stmts {
		b.statement(stmt)
	}
	b.depth--
}

func (b *bodyReader) statement(stmt ir.Stmt) {
	switch s := stmt.(type) {
	case *ir.BlockStmt:
		for _, block := range s.Blocks {
			b.block(block.Stmts)
		}
	case *ir.NotStmt:
		b.block(s.Block.Stmts)
	case *ir.ScanStmt:
		b.load(b.local(s.Source), key{}, b.local(s.Value))
		b.local(s.Key).add(b.other)
		b.scans++
		b.block(s.Block.Stmts)
		b.scans--
	case *ir.DotStmt:
		b.cell(s.Key).escape()
		b.lookUp(s, b.cell(s.Source), b.key(s.Key), b.local(s.Target))
	case *ir.LenStmt:
		b.load(b.cell(s.Source), key{}, &cell{})
	case *ir.CallStmt:
		b.call(s)
	case *ir.CallDynamicStmt:
		b.callDynamic(s)

	case *ir.AssignVarStmt:
		b.alias(s)
	case *ir.AssignVarOnceStmt:
		b.cell(s.Source).flowTo(b.local(s.Target))
		b.assigns = b.assigns || int(s.Target) == len(b.shared)-1
		if b.scans > 0 {
			b.cell(s.Source).escape()
		}
	case *ir.AssignIntStmt:
		b.keys[s.Target] = key{index: int(s.Value), indexed: true}
	case *ir.MakeNumberRefStmt:
		if index, err := strconv.Atoi(b.text(s.Index)); err == nil {
			b.keys[s.Target] = key{index: index, indexed: true}
		}

	case *ir.MakeArrayStmt:
		b.local(s.Target).add(newCollection(true))
		b.literals[s.Target] = &literal{depth: b.depth}
	case *ir.MakeObjectStmt:
		b.local(s.Target).add(newCollection(false))
	case *ir.MakeSetStmt:
		b.local(s.Target).add(b.other)
	case *ir.ArrayAppendStmt:
		b.store(s.Array, b.nextIndex(s), s.Value)
	case *ir.ObjectInsertStmt:
		b.insert(s.Object, s.Key, s.Value, false)
	case *ir.ObjectInsertOnceStmt:
		b.insert(s.Object, s.Key, s.Value, true)
	case *ir.SetAddStmt:
		b.cell(s.Value).escape()
	case *ir.ObjectMergeStmt:
		b.local(s.B).escape()
		b.local(s.Target).add(b.other)

	case *ir.EqualStmt:
		b.compare(s.A, s.B)
	case *ir.NotEqualStmt:
		b.compare(s.A, s.B)
	case *ir.ResultSetAddStmt:
		b.local(s.Value).escape()
	case *ir.WithStmt:
		b.root.Whole = true
		b.block(s.Block.Stmts)
	case *ir.BreakStmt, *ir.ResetLocalStmt, *ir.ReturnLocalStmt, *ir.NopStmt, *ir.MakeNullStmt, *ir.MakeNumberIntStmt,
		*ir.IsArrayStmt, *ir.IsObjectStmt, *ir.IsSetStmt, *ir.IsDefinedStmt, *ir.IsUndefinedStmt:
	default:
		b.root.Whole, b.err = true, fmt.Errorf("%w: they hold a %T", ErrIllegible, stmt)
	}
}

func (b *bodyReader) lookUp(stmt ir.Stmt, source *cell, k key, target *cell) {
	if k.named {
		b.lookups = append(b.lookups, lookup{stmt.GetLocation(), source, k})
	}
	b.load(source, k, target)
}

func (b *bodyReader) alias(s *ir.AssignVarStmt) {
	b.cell(s.Source).flowTo(b.local(s.Target))
	b.keys[s.Target] = b.key(s.Source)
	if from, ok := s.Source.Value.(ir.Local); ok {
		b.literals[s.Target] = b.literals[from]
	}
}

func (b *bodyReader) nextIndex(s *ir.ArrayAppendStmt) key {
	l := b.literals[s.Array]
	if l.looped = l.looped || l.depth != b.depth; l.looped {
		return key{}
	}
	l.items = append(l.items, b.key(s.Value))
	return key{index: len(l.items) - 1, indexed: true}
}

func (b *bodyReader) store(collection ir.Local, k key, value ir.Operand) {
	stored := b.cell(value)
	b.local(collection).watch(func(o *origin) { o.store(k, stored) })
}

func (b *bodyReader) insert(object ir.Local, name, value ir.Operand, once bool) {
	k := b.key(name)
	b.cell(name).escape()
	if once || !k.known() { // the values of a repeated key are compared
		b.cell(value).escape()
	}
	b.store(object, k, value)
}

// compare needs no more than the type of what is compared with a constant.
func (b *bodyReader) compare(x, y ir.Operand) {
	_, xVaries := x.Value.(ir.Local)
	_, yVaries := y.Value.(ir.Local)
	if xVaries && yVaries {
		b.cell(x).escape()
		b.cell(y).escape()
	}
}
