package stamp_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/tumble/tumble/stamp"
)

func TestAGameGoesOnFromItsJSON(t *testing.T) {
	game, err := stamp.New([][]int{{0, 12}, {3, 4}}, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range []stamp.Command{stamp.East, stamp.South, stamp.West, stamp.North, stamp.East,
		stamp.East, stamp.South} {
		var copied stamp.Game
		data, err := json.Marshal(*game)
		if err := errors.Join(err, json.Unmarshal(data, &copied)); err != nil {
			t.Fatal(err)
		}
		if got, want := copied.Roll(command), game.Roll(command); got != want || copied.Die() != game.Die() {
			t.Fatalf("from %s, got %+v, want %+v", data, got, want)
		}
	}
	if data, err := json.Marshal(new(stamp.Reader)); err == nil {
		t.Errorf("a reader gives %s", data)
	}
}

func FuzzGameJSON(f *testing.F) {
	f.Add(`{"Board": [[0, 1]], "Col": 1, "Die": {"Top": 30}}`)
	f.Add(`{"Board": [[0], []], "Row": -1, "Die": {"West": -1}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var game stamp.Game
		if json.Unmarshal([]byte(text), &game) == nil && game.Roll(stamp.East).Top < 0 {
			t.Errorf("%s gives a negative face", text)
		}
	})
}
