package roots

// A Roster is a set whose members are awake or resting. Each change takes constant time, and so does a look at those awake.
type Roster[T any] struct {
	seats []*Seat[T] // Those awake come first.
	awake int
}

// A Seat is a member's place in a roster.
type Seat[T any] struct {
	Member T
	index  int
}

// Add seats a member, awake.
func (r *Roster[T]) Add(s *Seat[T]) {
	s.index, r.seats = len(r.seats), append(r.seats, s)
	r.Wake(s)
}

// Has reports whether the seat is in the roster.
func (r *Roster[T]) Has(s *Seat[T]) bool { return s.index < len(r.seats) && r.seats[s.index] == s }

// Remove takes a member out.
func (r *Roster[T]) Remove(s *Seat[T]) {
	r.Rest(s)
	last := len(r.seats) - 1
	r.move(s, last)
	r.seats[last], r.seats = nil, r.seats[:last]
}

// Wake may change the order of those that rest.
func (r *Roster[T]) Wake(s *Seat[T]) {
	if s.index >= r.awake {
		r.move(s, r.awake)
		r.awake++
	}
}

// Rest may be called for the member that Awake has just yielded.
func (r *Roster[T]) Rest(s *Seat[T]) {
	if s.index < r.awake {
		r.awake--
		r.move(s, r.awake)
	}
}

func (r *Roster[T]) move(s *Seat[T], to int) {
	other := r.seats[to]
	r.seats[s.index], r.seats[to] = other, s
	other.index, s.index = s.index, to
}

// Awake yields the members that are.
func (r *Roster[T]) Awake(yield func(T) bool) {
	for i := r.awake - 1; i >= 0 && yield(r.seats[i].Member); i-- {
	}
}

// All yields every member.
func (r *Roster[T]) All(yield func(T) bool) {
	for i := 0; i < len(r.seats) && yield(r.seats[i].Member); i++ {
	}
}
