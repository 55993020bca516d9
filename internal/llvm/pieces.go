package llvm

// A long text is read on several cores. At its first definition it is cut, at lines that start with "define", into
// pieces, and each but the first is read into a module of its own. When the main parser comes to the start of a
// piece it adopts that module, with the IDs that it would have given, and goes on from the piece's end.
//
// A piece is only a guess. If the cut was inside a string, the piece has an error, or it disagrees with what
// came before, the main parser reads that text itself. So every error is found and worded in one way.

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/stillpoint/stillpoint/internal/scratch"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A split says into how many pieces a text may be cut, and the fewest bytes that pay for one.
type split struct{ pieces, bytes int }

type piece struct {
	start, end int
	done       sync.WaitGroup
	parser     *parser // Once it is done, and only if it found no error.
}

type pieces struct {
	split
	ahead   []*piece
	dropped atomic.Bool
}

// cut starts the other goroutines, at the first definition.
func (p *parser) cut() {
	const opening = "\ndefine "
	end := strings.LastIndex(p.src, "\n}")
	count := min(p.pieces.pieces, (end-p.start)/p.pieces.bytes)
	p.pieces.pieces = 0
	for i := count - 1; i > 0; i-- {
		from := p.start + (end-p.start)/(i+1)*i
		if n := strings.Index(p.src[from:end], opening); n >= 0 {
			ahead, reader := &piece{start: from + n + 1, end: end}, newParser(p.source.Name, p.src)
			reader.layout.Layout, reader.layout.Types = p.layout.Layout, &reader.m.Types
			ahead.done.Go(func() { ahead.read(reader, &p.pieces.dropped) })
			p.pieces.ahead, end = slices.Insert(p.pieces.ahead, 0, ahead), ahead.start
		}
	}
}

// read takes only functions, and stops at anything else.
func (c *piece) read(p *parser, dropped *atomic.Bool) {
	defer func() { _ = recover() }() // The main parser will meet the same.
	for p.seek(c.start); p.start < c.end && p.atFunction() && !dropped.Load(); {
		p.function()
	}
	c.parser = p
}

// drop waits for the pieces that are still being read.
func (all *pieces) drop() {
	all.dropped.Store(true)
	for _, c := range all.ahead {
		c.done.Wait()
	}
}

// skipPiece reports whether the functions that come next have been read already, and passes them if so.
func (p *parser) skipPiece() bool {
	if p.pieces.pieces > 1 && p.isWord("define") {
		p.cut()
	}
	for len(p.pieces.ahead) > 0 && p.pieces.ahead[0].start <= p.start {
		next := p.pieces.ahead[0]
		p.pieces.ahead = p.pieces.ahead[1:]
		next.done.Wait()
		if next.start == p.start && next.parser != nil && p.agreesWith(next.parser) {
			p.adopt(next.parser)
			p.seek(next.parser.previous)
			return true
		}
	}
	return false
}

// agreesWith reports whether a piece was read as it would have been in its turn, and is plain enough to adopt.
func (p *parser) agreesWith(piece *parser) bool {
	if piece.layout.Layout != p.layout.Layout || len(piece.blockAddresses) > 0 || p.expanded+piece.expanded > p.expansionLimit() ||
		slices.ContainsFunc(piece.m.Constants.Insts[1:], func(in ssa.Inst) bool { return in.Op != ssa.OpSymbol && in.Op != ssa.OpConst }) {
		return false
	}
	return !slices.ContainsFunc(piece.m.Symbols, func(s *ssa.Symbol) bool {
		own := p.m.Lookup(s.Name)
		return s.Asm != nil || own != nil && (own.Asm != nil || own.AddressSpace != s.AddressSpace ||
			piece.symbols[s.ID].defined && (p.symbols[own.ID].defined || len(p.blockAddresses[own.ID]) > 0))
	})
}

func (p *parser) adopt(piece *parser) {
	r := ssa.NewRenumbering(piece.m, p.m)
	for _, s := range piece.m.Symbols {
		r.Symbols = append(r.Symbols, p.m.Intern(s.Name).ID)
	}
	p.symbols, p.expanded = scratch.Extended(p.symbols, len(p.m.Symbols)), p.expanded+piece.expanded
	p.adoptAttrs(&piece.attrs, r)
	p.adoptMeta(piece, r)
	for _, s := range piece.m.Symbols {
		own := p.m.Symbols[r.Symbols[s.ID]]
		switch {
		case piece.symbols[s.ID].defined:
			p.adoptFunction(own, s, piece, r)
		case s.Type != ssa.Void && !p.symbols[own.ID].defined: // An intrinsic that is only called.
			own.Type = r.Type(s.Type)
		}
		p.placeSymbol(own, s.Pos, s.AddressSpace)
	}
}

func (p *parser) adoptFunction(own, s *ssa.Symbol, piece *parser, r *ssa.Renumbering) {
	*own = *s
	own.ID, own.Type, own.Attrs, own.Meta = r.Symbols[s.ID], r.Type(s.Type), r.Attrs[s.Attrs], r.Metas[s.Meta]
	p.symbols[own.ID].defined = true
	if s.Comdat != nil {
		own.Comdat = &p.comdatNamed(s.Comdat.Name, piece.comdats[s.Comdat.Name].firstSeen).Comdat
	}
	if s.Personality != 0 {
		leaf := *piece.m.Constants.Inst(s.Personality)
		r.Inst(&leaf)
		own.Personality = p.m.Constants.Leaf(leaf.Op, leaf.Type, leaf.Aux)
	}
	if s.Body != nil {
		r.Move(s.Body)
	}
}

// inOrder turns a table of IDs from 1 to n inside out.
func inOrder[ID ~uint32](ids map[string]ID, n int) []string {
	keys := make([]string, n+1)
	for key, id := range ids {
		keys[id] = key
	}
	return keys
}

func (p *parser) adoptAttrs(piece *attrReader, r *ssa.Renumbering) {
	own, runs := &p.attrs, []runID{0}
	for i, text := range inOrder(piece.runIDs, len(piece.runs))[1:] {
		id := own.runIDs[text]
		if id == 0 {
			for j := range piece.runs[i] {
				piece.runs[i][j].Type = r.Type(piece.runs[i][j].Type)
			}
			id = own.add(piece.runs[i])
		}
		if text != "" {
			put(&own.runIDs, text, id)
		}
		runs = append(runs, id)
	}
	r.Attrs = append(r.Attrs, 0)
	for i, key := range inOrder(piece.lists, len(piece.pending))[1:] {
		for own.key = own.key[:0]; len(key) > 4; key = key[4:] {
			own.param(runs[binary.LittleEndian.Uint32([]byte(key[:4]))])
		}
		p.previous = int(piece.pending[i].pos)
		r.Attrs = append(r.Attrs, p.finishList(runs[piece.pending[i].run]))
	}
}

func (p *parser) adoptMeta(piece *parser, r *ssa.Renumbering) {
	p.meta.uses, r.Metas = append(p.meta.uses, piece.meta.uses...), append(r.Metas, 0)
	for i, text := range inOrder(piece.meta.sets, int(piece.meta.last))[1:] {
		id, meta := p.meta.sets[text], piece.m.Meta.At(ssa.MetaID(i+1))
		if id == 0 || meta.Records != nil {
			for j := range meta.Records {
				meta.Records[j].Function = r.Symbols[meta.Records[j].Function]
			}
			id = p.addMeta(text, *meta)
		}
		r.Metas = append(r.Metas, id)
	}
}
