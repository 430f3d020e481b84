package game

import "github.com/tumble/tumble/columns/search"

// Hint returns the search's move for the falling piece, among those that it can
// still reach. The search sees only this piece and the next. There is no hint
// if no piece is falling, or if every move ends the game.
func (s State) Hint() (search.Move, bool) {
	if s.Phase != Falling {
		return search.Move{}, false
	}
	first, last := s.Column, s.Column
	for s.free(first - 1) {
		first--
	}
	for s.free(last + 1) {
		last++
	}
	for _, move := range search.Advise(s.Board, s.Piece, s.Next) {
		after, _, _ := s.Board.Drop(move.Piece, move.Column)
		if first <= move.Column && move.Column <= last && !blocked(after) {
			return move, true
		}
	}
	return search.Move{}, false
}

// Toward returns the next action on the way to a move. It is HardDrop once the
// piece is in place, or as near to it as it can get.
func (s State) Toward(move search.Move) Action {
	switch {
	case s.Piece != move.Piece && (s.Piece.Cycle() == move.Piece || s.Piece == move.Piece.Cycle()):
		return Cycle
	case move.Column < s.Column && s.free(s.Column-1):
		return Left
	case move.Column > s.Column && s.free(s.Column+1):
		return Right
	}
	return HardDrop
}
