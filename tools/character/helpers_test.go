package character

import (
	"errors"
	"io/fs"
	"math/big"
	"path"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

// failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func shippedFiles(t testing.TB) (files []File) {
	t.Helper()
	names, _ := fs.Glob(data.Files(), "characters/*")
	for _, name := range names {
		content, err := fs.ReadFile(data.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, File{Name: path.Base(name), Data: content})
	}
	return files
}

func shipped(t testing.TB) *Rules {
	t.Helper()
	rules, findings := ReadRules(shippedFiles(t))
	if len(findings) > 0 {
		t.Fatalf("the shipped rules have findings: %+v", findings)
	}
	return rules
}

func purseOf(amounts ...int64) (p Purse) {
	for i, amount := range amounts {
		p[i] = big.NewInt(amount)
	}
	return p
}

func tim() Character {
	return Character{
		Name: "Tim", Race: "dwarf", Culture: "vale", Attributes: [6]int{6, 2, 4, 3, 2, 5},
		Skills:    map[string]int{"melee": 2, "athletics": 1},
		Abilities: []string{"secondwind"},
		Equipment: map[string]int{"spear": 1, "rations": 3},
		Career:    []string{"recruit"},
		Honour:    1, Money: purseOf(5, 0, 0, 12),
	}
}

func codeOf(t failer, c Character) string {
	t.Helper()
	code, err := c.Code()
	if err != nil {
		t.Fatalf("%+v: %v", c, err)
	}
	return code
}

// longest has the worst name, and enough copper to fill its code.
func longest(t failer) Character {
	c := tim()
	c.Name, c.Money = strings.Repeat("\U000E0100", MaxNameLength), Purse{}
	c.Money[0], _ = new(big.Int).SetString(strings.Repeat("1234567890", 200)[:MaxCodeLength-len(codeOf(t, c))], 10)
	return c
}

// framed wraps any fields in a sound frame.
func framed(version int, fields string) string {
	length := digits(headWidth+len(fields)+checkWidth, lengthWidth)
	code := digits(version, 1) + length + length + fields
	return code + checkOf(code)
}

func causeOf(err error) Cause {
	if bad, ok := errors.AsType[*Error](err); ok {
		return bad.Cause
	}
	return ""
}

func anyName() *rapid.Generator[string] {
	letter := rapid.OneOf(
		rapid.RuneFrom([]rune("aZ09 ,,~.-_*'%&#é龙🐉\u200d\u0301\U000E0067\U0010FFFF")),
		rapid.Rune().Filter(func(r rune) bool { return !unicode.IsControl(r) }),
	)
	return rapid.Custom(func(t *rapid.T) string {
		name, err := CleanName(rapid.StringOfN(letter, rapid.IntRange(1, MaxNameLength).Draw(t, "least"), MaxNameLength, -1).Draw(t, "name"))
		if err != nil {
			t.Skip("no name, or one that NFC made too long")
		}
		return name
	})
}

func anyPurse(mostBytes int) *rapid.Generator[Purse] {
	return rapid.Custom(func(t *rapid.T) (p Purse) {
		for i := range p {
			p[i] = new(big.Int).SetBytes(rapid.SliceOfN(rapid.Byte(), 0, mostBytes).Draw(t, "amount"))
		}
		return p
	})
}

func anyCharacter() *rapid.Generator[Character] {
	id := func(kind Kind) *rapid.Generator[string] {
		return rapid.OneOf(rapid.SampledFrom(shortIDs(kind)), rapid.StringOfN(rapid.RuneFrom([]rune("az09")), 1, 8, -1))
	}
	return rapid.Custom(func(t *rapid.T) Character {
		c := Character{
			Name: anyName().Draw(t, "name"), Race: id(Race).Draw(t, "race"), Culture: id(Culture).Draw(t, "culture"),
			Attributes: [6]int(rapid.SliceOfN(rapid.IntRange(1, MaxScore), 6, 6).Draw(t, "attributes")),
			Skills:     rapid.MapOfN(id(Skill), rapid.IntRange(1, MaxRank), 0, MaxSkills).Draw(t, "skills"),
			Abilities:  rapid.SliceOfN(id(Ability), 0, MaxAbilities).Draw(t, "abilities"),
			Equipment:  rapid.MapOfN(id(Item), rapid.IntRange(1, MaxQuantity), 0, MaxItems).Draw(t, "equipment"),
			Career:     rapid.SliceOfN(id(Career), 0, MaxSteps).Draw(t, "career"),
			Honour:     rapid.IntRange(0, MaxRepute).Draw(t, "honour"),
			Notoriety:  rapid.IntRange(0, MaxRepute).Draw(t, "notoriety"),
			Money:      anyPurse(40).Draw(t, "money"),
		}
		c.Abilities = c.ids(Ability)
		return c
	})
}
