package textlink

import (
	"errors"
	"strings"
	"testing"
)

// zlib wrote this one, so it also shows that any deflater will do.
const golden, goldenText = "1U1YIyk9MUdBIMdHkMtQ1VjBKMVPILc1JLeYyUajOyc8vqeXiUlbwATKAaoyAahSe7Gh4Nm_Wy8lzXk7ayGWk4KiQnVrJBQA", "# Road (d4)\n1-3 2d6 mules\n4 {loot}\n\n# Loot (d2)\n1 一枚铜钱\n2 A key\n"

func TestUnpack(t *testing.T) {
	for field, want := range map[string]error{
		golden: nil, golden + ").": nil, golden[:20] + "\n " + golden[20:]: nil, Pack(goldenText): nil,
		"2" + golden[1:]: ErrNewerVersion, "Fog": ErrDamaged, golden + "AAAA": ErrDamaged, "1%%%%": ErrDamaged, Pack("\xff"): ErrDamaged,
		Pack(strings.Repeat("a", 101)): ErrTooLarge,
	} {
		if got, err := Unpack(field, 100); !errors.Is(err, want) || want == nil && got != goldenText {
			t.Errorf("%s: got %q, %v, want %v", field, got, err, want)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for _, whole := range []string{golden, Pack(goldenText)} {
		for length := range len(whole) {
			if _, err := Unpack(whole[:length], 100); !errors.Is(err, ErrCutShort) {
				t.Errorf("%d of %d characters: got %v", length, len(whole), err)
			}
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(golden)
	f.Fuzz(func(t *testing.T, field string) {
		if got, err := Unpack(field, 1000); err == nil {
			if again, err := Unpack(Pack(got), 1000); err != nil || again != got {
				t.Errorf("%q came back as %q, %v", got, again, err)
			}
		}
	})
}
