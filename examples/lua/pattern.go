package main

import (
	"bytes"
	"context"
	"slices"
	"strconv"
)

// A matcher matches one of Lua's patterns by backtracking. It panics with a scriptError if the pattern is malformed.
type matcher struct {
	ctx              context.Context // A match may take exponential time, so it watches the clock.
	steps            int
	subject, pattern []byte
	isAnchored       bool
	whole            capture
	captures         []capture
}

// A capture is a range of the subject.
type capture struct{ start, end int }

// Special ends of captures.
const (
	unfinished = -1
	atPosition = -2
)

const (
	noMatch       = -1
	maxCaptures   = 32
	maxMatchDepth = 10_000
	stepsPerCheck = 1 << 16
)

func (m *matcher) reset(subject, pattern []byte) {
	m.subject = subject
	m.pattern, m.isAnchored = bytes.CutPrefix(pattern, []byte("^"))
}

func malformed(why string) { panic(scriptError{why, 1}) }

// find looks for the first match at or after an offset.
func (m *matcher) find(from int) bool {
	for start := from; start <= len(m.subject); start++ {
		m.captures = m.captures[:0]
		if end := m.match(start, 0, 0); end != noMatch {
			if slices.ContainsFunc(m.captures, func(c capture) bool { return c.end == unfinished }) {
				malformed("unfinished capture")
			}
			m.whole = capture{start, end}
			return true
		}
		if m.isAnchored {
			break
		}
	}
	return false
}

// results returns the captures of the last match, or all of it if there are none.
func (m *matcher) results() []capture {
	if len(m.captures) == 0 {
		m.captures = append(m.captures, m.whole)
	}
	return m.captures
}

// match returns where a match ends, of the pattern from p on against the subject from s on.
func (m *matcher) match(s, p, depth int) int {
	if m.steps++; m.steps%stepsPerCheck == 0 && m.ctx.Err() != nil {
		panic(hostError{m.ctx.Err()})
	}
	if depth > maxMatchDepth {
		malformed("pattern too complex")
	}
	for s != noMatch && p < len(m.pattern) {
		switch b, next := m.pattern[p], at(m.pattern, p+1); {
		case b == '(' || b == ')':
			return m.matchCapture(s, p, depth)
		case b == '$' && p+1 == len(m.pattern):
			return endIf(s == len(m.subject), s)
		case b == '%' && next == 'b':
			s, p = m.matchBalanced(s, p+2), p+4
		case b == '%' && next == 'f':
			if p += 2; at(m.pattern, p) != '[' {
				malformed("missing '[' after '%f' in pattern")
			}
			set := m.item(p)
			s, p = endIf(!accepts(set, at(m.subject, s-1)) && accepts(set, at(m.subject, s)), s), p+len(set)
		case b == '%' && isDigit(next):
			earlier := m.text(m.numbered(m.captures, next))
			s, p = endIf(bytes.HasPrefix(m.subject[s:], earlier), s+len(earlier)), p+2
		default:
			item := m.item(p)
			p += len(item)
			if repeat := at(m.pattern, p); repeat == '*' || repeat == '+' || repeat == '-' || repeat == '?' {
				return m.matchRepeated(s, item, repeat, p+1, depth+1)
			}
			s = endIf(m.hasAt(s, item), s+1)
		}
	}
	return s
}

func endIf(matches bool, end int) int {
	if matches {
		return end
	}
	return noMatch
}

// at reads zeros outside a string.
func at(s []byte, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

func (m *matcher) hasAt(s int, item []byte) bool {
	return s < len(m.subject) && accepts(item, m.subject[s])
}

func (m *matcher) matchRepeated(s int, item []byte, repeat byte, rest, depth int) int {
	if repeat == '-' {
		for ; ; s++ {
			if end := m.match(s, rest, depth); end != noMatch || !m.hasAt(s, item) {
				return end
			}
		}
	}
	longest := s
	for m.hasAt(longest, item) && (repeat != '?' || longest == s) {
		longest++
	}
	if repeat == '+' {
		s++
	}
	for ; longest >= s; longest-- {
		if end := m.match(longest, rest, depth); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) matchCapture(s, p, depth int) int {
	count := len(m.captures)
	if m.pattern[p] == '(' {
		opened := capture{s, unfinished}
		if at(m.pattern, p+1) == ')' {
			opened.end, p = atPosition, p+1
		}
		if m.captures = append(m.captures, opened); count == maxCaptures {
			malformed("too many captures")
		}
		end := m.match(s, p+1, depth+1)
		if end == noMatch {
			m.captures = m.captures[:count]
		}
		return end
	}
	for i := count - 1; i >= 0; i-- {
		if m.captures[i].end == unfinished {
			m.captures[i].end = s
			end := m.match(s, p+1, depth+1)
			if end == noMatch {
				m.captures[i].end = unfinished
			}
			return end
		}
	}
	panic(scriptError{"invalid pattern capture", 1})
}

func (m *matcher) matchBalanced(s, p int) int {
	if p+1 >= len(m.pattern) {
		malformed("unbalanced pattern")
	}
	opener, closer, open := m.pattern[p], m.pattern[p+1], 1
	if at(m.subject, s) != opener {
		return noMatch
	}
	for s++; s < len(m.subject) && open > 0; s++ {
		switch m.subject[s] {
		case closer:
			open--
		case opener:
			open++
		}
	}
	return endIf(open == 0, s)
}

// numbered returns the capture that "%1" to "%9" stands for.
func (m *matcher) numbered(captures []capture, digit byte) capture {
	i := int(digit - '1')
	if i >= len(captures) || captures[i].end == unfinished {
		malformed("invalid capture index")
	}
	return captures[i]
}

func (m *matcher) text(c capture) []byte {
	if c.end == atPosition {
		return strconv.AppendInt(nil, int64(c.start+1), 10)
	}
	return m.subject[c.start:c.end]
}

// expand appends gsub's replacement for the last match.
func (m *matcher) expand(s, template []byte) []byte {
	for i := 0; i < len(template); i++ {
		b := template[i]
		if b != '%' {
			s = append(s, b)
			continue
		}
		i++
		switch b = at(template, i); {
		case b == '0':
			s = append(s, m.text(m.whole)...)
		case isDigit(b):
			s = append(s, m.text(m.numbered(m.results(), b))...)
		default:
			s = append(s, b)
		}
	}
	return s
}

// item returns the part of the pattern at p that matches one byte: a byte, a class or a set.
func (m *matcher) item(p int) []byte {
	rest := m.pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) == 1 {
			malformed("malformed pattern (ends with '%')")
		}
		return rest[:2]
	case '[':
		first := 1
		if at(rest, 1) == '^' {
			first++
		}
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				return rest[:i+1]
			}
		}
		malformed("malformed pattern (missing ']')")
	}
	return rest[:1]
}

func accepts(item []byte, b byte) bool {
	switch item[0] {
	case '.':
		return true
	case '%':
		return inClass(item[1], b)
	case '[':
		if item[1] == '^' {
			return !inSet(item[2:len(item)-1], b)
		}
		return inSet(item[1:len(item)-1], b)
	}
	return item[0] == b
}

func inSet(set []byte, b byte) bool {
	for i := 0; i < len(set); i++ {
		found := set[i] == b
		if set[i] == '%' {
			i++
			found = inClass(at(set, i), b)
		} else if i+2 < len(set) && set[i+1] == '-' {
			found = set[i] <= b && b <= set[i+2]
			i += 2
		}
		if found {
			return true
		}
	}
	return false
}

const lowerCaseBit = 'a' - 'A'

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|lowerCaseBit-'a' < 26 }

func inClass(class, b byte) bool {
	var is bool
	switch class | lowerCaseBit {
	case 'a':
		is = isLetter(b)
	case 'c':
		is = b < ' ' || b == 0x7F
	case 'd':
		is = isDigit(b)
	case 'l':
		is = b-'a' < 26
	case 'p':
		is = b > ' ' && b < 0x7F && !isLetter(b) && !isDigit(b)
	case 's':
		is = b == ' ' || b-'\t' < 5
	case 'u':
		is = b-'A' < 26
	case 'w':
		is = isLetter(b) || isDigit(b)
	case 'x':
		is = isDigit(b) || b|lowerCaseBit-'a' < 6
	case 'z':
		is = b == 0
	default:
		return class == b
	}
	return is == (class&lowerCaseBit != 0)
}
