package solo

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"testing"
	"time"
)

// goldenDiary is version 1: a streak of 2, whose best is 7, and the next day's match just begun.
const goldenDiary = "01" + "0002" + "0007" + "00004fe5" +
	"03010000000000000000000000000000000300000000000000000000000000000000000000000005010100004fe6000000000000000000000000000000000000000000000000000000000000000000"

func TestGoldenDiary(t *testing.T) {
	data, _ := hex.DecodeString(goldenDiary)
	d, err := unpackDiary(data)
	today := d.on(time.Date(2026, 1, 1, 23, 0, 0, 0, time.UTC))
	if got := fmt.Sprint(today.Started, today.Finished, today.Streak, today.BestStreak, today.UntilNext, err); got != "true false 2 7 1h0m0s <nil>" {
		t.Error(got)
	}
}

func FuzzUnpackDiary(f *testing.F) {
	data, _ := hex.DecodeString(goldenDiary)
	f.Add(data)
	f.Add(data[:diaryHead])
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := unpackDiary(data)
		if err != nil {
			return
		}
		if again, _ := d.MarshalBinary(); !bytes.Equal(again, data) || !d.on(d.try.View().Date).Started {
			t.Errorf("%x opened, and packs as %x", data, again)
		}
	})
}
