package game

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestPhasesAndActionsPrintAsWordsAndMarshalAsNumbers(t *testing.T) {
	values := []any{Over, Falling, Clearing, Settling, Phase(4), Action(0), Left, Right, Cycle, SoftDrop,
		HardDrop, Action(6)}
	const words = "[over falling clearing settling Phase(4) Action(0) left right cycle soft drop hard drop Action(6)]"
	if got := fmt.Sprint(values); got != words {
		t.Errorf("got %s, want %s", got, words)
	}
	const numbers = "[0,1,2,3,4,0,1,2,3,4,5,6]"
	if got, err := json.Marshal(values); string(got) != numbers {
		t.Errorf("got %s, %v, want %s", got, err, numbers)
	}
}
