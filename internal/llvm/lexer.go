package llvm

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/stillpoint/stillpoint/internal/spell"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

// A tokenKind is one of the constants below, or a punctuation mark.
type tokenKind byte

const (
	tokenEOF    tokenKind = iota
	tokenWord             // A keyword, or "...".
	tokenLabel            // name:
	tokenLocal            // %name
	tokenGlobal           // @name
	tokenMeta             // !name
	tokenComdat           // $name
	tokenHash             // #name
	tokenString
	tokenNumber
)

func (k tokenKind) String() string {
	if k > tokenNumber {
		return "'" + string(rune(k)) + "'"
	}
	return [...]string{
		"the end of the file", "a keyword", "a label", "a local name", "a global name", "a metadata name",
		"a comdat", "an attribute group", "a string", "a number",
	}[k]
}

// A lexer stands at one token. Copying it saves the place.
type lexer struct {
	source *ssa.Source
	src    string

	kind       tokenKind
	quoted     bool
	text       string // Without sigil, colon, quotes or escapes.
	start, end int
	previous   int // Where the token before ended.
}

var isNameByte = func() (table [256]bool) {
	for _, c := range spell.NameBytes {
		table[c] = true
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

func nameEnd(src string, i int) int {
	for uint(i) < uint(len(src)) && isNameByte[src[i]] {
		i++
	}
	return i
}

// next moves to the following token.
func (l *lexer) next() {
	src, i := l.src, l.end
	l.previous = i
	for ; uint(i) < uint(len(src)); i++ {
		c := src[i]
		if c == ' ' {
			continue
		}
		l.start = i
		if isNameByte[c] {
			end := nameEnd(src, i+1)
			l.kind, l.text, l.end = tokenWord, src[i:end], end
			if c <= '9' || end < len(src) && src[end] == ':' {
				l.classify()
			}
			return
		}
		switch c {
		case '\n', '\r', '\t':
		case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|', ':':
			l.kind, l.end = tokenKind(c), i+1
			return
		case '%':
			l.name(tokenLocal)
			return
		case ';':
			i = lineEnd(src, i) - 1
		default:
			if !strings.HasPrefix(src[i:], "/*") {
				l.rareToken(c)
				return
			}
			if !strings.Contains(src[i+2:], "*/") {
				l.failf("the comment is never closed")
			}
			i = l.after(i+2, "*/") - 1
		}
	}
	l.kind, l.start, l.end = tokenEOF, len(src), len(src)
}

// lineEnd looks a stretch at a time, so that lines which end in carriage returns alone take linear time too.
func lineEnd(src string, i int) int {
	const stretch = 128
	for ; i < len(src); i += stretch {
		text, _, isEnded := strings.Cut(src[i:min(i+stretch, len(src))], "\n")
		if text, _, isEndedSooner := strings.Cut(text, "\r"); isEnded || isEndedSooner {
			return i + len(text)
		}
	}
	return len(src)
}

// after returns the offset past the next closer, or the end of the text.
func (l *lexer) after(i int, closer string) int {
	if n := strings.Index(l.src[i:], closer); n >= 0 {
		return i + n + len(closer)
	}
	return len(l.src)
}

// classify sorts out the runs of name bytes that are not keywords.
func (l *lexer) classify() {
	switch c := l.text[0]; {
	case l.peek() == ':':
		l.kind, l.quoted = tokenLabel, false
		l.end++
	case c == '$':
		l.name(tokenComdat)
	case c != '.':
		l.kind = tokenNumber
		if l.peek() == '+' { // The sign of an exponent.
			l.end = nameEnd(l.src, l.end+1)
			l.text = l.src[l.start:l.end]
		}
	}
}

func (l *lexer) rareToken(c byte) {
	switch c {
	case '@':
		l.name(tokenGlobal)
	case '#':
		l.name(tokenHash)
	case '!':
		end := nameEnd(l.src, l.start+1)
		for end < len(l.src) && l.src[end] == '\\' {
			end = nameEnd(l.src, end+1)
		}
		l.kind, l.text, l.end = tokenMeta, l.src[l.start+1:end], end
		if l.text == "" {
			l.kind = '!'
		}
	case '+':
		l.end = l.start + 1
		if !isDigit(l.peek()) {
			l.failf("expected a digit after '+'")
		}
		l.next()
	case '"':
		l.kind = tokenString
		l.quotation(l.start)
		if l.peek() == ':' {
			l.kind = tokenLabel
			l.end++
		}
	default:
		r, _ := utf8.DecodeRuneInString(l.src[l.start:])
		l.failf("unexpected character %+q", r)
	}
}

// name reads a sigil and what follows it.
func (l *lexer) name(kind tokenKind) {
	first := l.start + 1
	l.end = nameEnd(l.src, first)
	l.kind, l.text, l.quoted = kind, l.src[first:l.end], false
	if l.end > first {
		return
	}
	if l.peek() == '"' {
		l.quotation(first)
	}
	if l.text == "" || strings.Contains(l.text, "\x00") {
		l.failf("expected a name, with no NUL in it, after '%c'", l.src[l.start])
	}
}

func (l *lexer) quotation(open int) {
	text, _, closed := strings.Cut(l.src[open+1:], `"`)
	if !closed {
		l.failf("the string is never closed")
	}
	l.text, l.end, l.quoted = unescape(text), open+len(text)+2, true
}

func unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := [1]byte{s[i]}
		if strings.HasPrefix(s[i:], `\\`) {
			i++
		} else if c[0] == '\\' && i+2 < len(s) {
			if _, err := hex.Decode(c[:], []byte(s[i+1:i+3])); err == nil {
				i += 2
			}
		}
		out = append(out, c[0])
	}
	return string(out)
}

// peek returns the byte just after the token, or zero.
func (l *lexer) peek() byte {
	if l.end < len(l.src) {
		return l.src[l.end]
	}
	return 0
}

// seek moves to the token at an offset.
func (l *lexer) seek(offset int) {
	l.end = offset
	l.next()
}

func (l *lexer) pos() ssa.Pos { return ssa.Pos(l.start + 1) }

// since returns the text from an offset to the end of the last token passed.
func (l *lexer) since(start int) string { return l.src[start:max(start, l.previous)] }

func (l *lexer) startsLine() bool { return strings.ContainsAny(l.src[l.previous:l.start], "\n\r") }

func (l *lexer) isWord(word string) bool { return l.kind == tokenWord && l.text == word }

func (l *lexer) accept(kind tokenKind) bool {
	if l.kind != kind {
		return false
	}
	l.next()
	return true
}

func (l *lexer) acceptWord(word string) bool {
	if !l.isWord(word) {
		return false
	}
	l.next()
	return true
}

// expect passes a token of that kind and returns its text.
func (l *lexer) expect(kind tokenKind) string {
	if l.kind != kind {
		l.unexpected(kind.String())
	}
	text := l.text
	l.next()
	return text
}

func (l *lexer) expectWord(word string) {
	if !l.acceptWord(word) {
		l.unexpected("'" + word + "'")
	}
}

// more reports whether a list has another item, having passed the comma before it or else the closer.
func (l *lexer) more(first bool, closer tokenKind) bool {
	if l.accept(closer) {
		return false
	}
	if !first && !l.accept(',') {
		l.unexpected("',' or " + closer.String())
	}
	return true
}

// count passes a number between zero and limit.
func (l *lexer) count(what string, limit int64) int64 {
	n, ok := smallDecimal(l.text)
	if l.kind != tokenNumber || !ok && strings.Trim(l.text, "0123456789") != "" {
		l.unexpected(what)
	}
	if !ok || n > limit {
		l.failf("%s of %.40s is past the limit of %d", what, l.text, limit)
	}
	l.next()
	return n
}

// smallDecimal decodes up to 18 digits, which cannot overflow.
func smallDecimal(digits string) (n int64, ok bool) {
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return 0, false
		}
		n = 10*n + int64(digits[i]-'0')
	}
	return n, digits != "" && len(digits) <= 18
}

func (l *lexer) unexpected(wanted string) {
	found := l.kind.String()
	if l.kind != tokenEOF {
		found = strconv.Quote(l.src[l.start:min(l.end, l.start+40)])
	}
	l.failf("expected %s, found %s", wanted, found)
}

func (l *lexer) failf(format string, args ...any) { l.failAt(l.pos(), format, args...) }

func (l *lexer) failAt(pos ssa.Pos, format string, args ...any) {
	panic(l.source.Errorf(pos, "%s", fmt.Sprintf(format, args...)))
}
