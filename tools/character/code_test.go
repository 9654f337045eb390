package character

import (
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func fieldOf(t *testing.T, c Character, name string) string {
	t.Helper()
	fields, err := c.Fields()
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range fields {
		if field.Name == name {
			return strings.Join(field.Parts, "")
		}
	}
	return ""
}

// describe prints every field, and an amount of nil as 0.
func describe(c Character) string {
	c.Money = c.Money.Add(Purse{})
	inPlay := ""
	if c.Wounds+len(c.Belongings)+len(c.Notes) > 0 {
		inPlay = fmt.Sprintf(" %d %q %q", c.Wounds, c.Belongings, c.Notes)
	}
	return fmt.Sprintf("%q %s %s %v %v %v %v %v %d %d %v",
		c.Name, c.Race, c.Culture, c.Attributes, c.Skills, c.Abilities, c.Equipment, c.Career, c.Honour, c.Notoriety, c.Money) + inPlay
}

func TestNameField(t *testing.T) {
	for name, want := range map[string]string{
		"Tim":                                   "13Tim",
		"Alessandra":                            "1aAlessandra",
		"Sir Eric the Brave, Slayer of Dragons": "73Sir4Eric3the6Brave~6Slayer2of7Dragons",
		"R2D2":                                  "14R2D2",
		"No. 10":                                "26No000K51000M",
		"a~b":                                   "16a0022b",
		"a,,,b":                                 "18a~000I~b",
		"龙":                                     "140aCZ",
		"🐉":                                     "140xiF",
		"\U0010FFFF":                            "160Z4FPx",
		strings.Repeat("a", 61):                 "1Z" + strings.Repeat("a", 61),
		strings.Repeat("a", 62):                 "101" + strings.Repeat("a", 62),
		strings.Repeat("a ", 59) + "a":          "Y" + strings.Repeat("1a", 60),
	} {
		c := tim()
		c.Name = name
		if got := fieldOf(t, c, "name"); got != want {
			t.Errorf("%q: got %s, want %s", name, got, want)
		}
		if back, err := Parse(codeOf(t, c)); back.Name != name {
			t.Errorf("%q came back as %q, %v", name, back.Name, err)
		}
	}
}

func TestPurseField(t *testing.T) {
	for want, purse := range map[string]Purse{"csegp": {}, "c1500s2000eg50p600": purseOf(1500, 2000, 0, 50, 600)} {
		c := tim()
		c.Money = purse
		if got := fieldOf(t, c, "money"); got != want+purseEnd {
			t.Errorf("got %s, want %s and the closing mark", got, want)
		}
	}
}

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		"  Sir \t Eric\r\n":              "Sir Eric",
		"林\u3000雨":                       "林 雨",
		"Jose\u0301":                     "Jos\u00e9",
		strings.Repeat("e\u0301", 120):   strings.Repeat("\u00e9", 120),
		"👨\u200d👩\u200d👧 Ｔｉｍ":            "👨\u200d👩\u200d👧 Ｔｉｍ",
		" \n":                            string(noName),
		strings.Repeat("龙", 121):         string(longName),
		"a\x00b":                         string(badName),
		"a\xffb":                         string(badName),
		strings.Repeat("a", 120) + "   ": strings.Repeat("a", 120),
	} {
		got, err := CleanName(typed)
		if err != nil {
			got = string(causeOf(err))
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAnyCharacterSurvivesTheRoundTrip(t *testing.T) {
	safe := regexp.MustCompile(`^[0-9A-Za-z]+(~[0-9A-Za-z]+)*$`)
	rapid.Check(t, func(t *rapid.T) {
		c := anyCharacter().Draw(t, "character")
		code := codeOf(t, c)
		if !safe.MatchString(code) || url.QueryEscape(code) != code {
			t.Fatalf("%s would not survive a chat or a link", code)
		}
		if back, err := Parse(code); err != nil || describe(back) != describe(c) {
			t.Fatalf("%s: %v\n got %s\nwant %s", code, err, describe(back), describe(c))
		}
	})
}

func wantRefusal(t failer, code string, want Cause) {
	if _, err := Parse(code); causeOf(err) != want {
		t.Helper()
		t.Fatalf("%s: got %v, want %s", code, err, want)
	}
}

// damageAt tries the swap and the cut at one place, and each of some characters there.
func damageAt(t failer, code string, i int, others string) {
	for _, other := range others {
		if other != rune(code[i]) {
			wantRefusal(t, code[:i]+string(other)+code[i+1:], Damaged)
		}
	}
	if i > 0 {
		wantRefusal(t, code[:i], CutShort)
		if code[i-1] != code[i] {
			wantRefusal(t, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:], Damaged)
		}
	}
}

func TestEveryChangeSwapAndCutOfAShortCodeIsRefused(t *testing.T) {
	c := tim()
	c.Name = "Tim, 龙"
	code := codeOf(t, c)
	for i := range code {
		damageAt(t, code, i, alphabet+"-_.é")
	}
}

func TestEveryPlaceInTheLongestCodeIsGuarded(t *testing.T) {
	code := codeOf(t, longest(t))
	if len(code) != MaxCodeLength {
		t.Fatalf("the longest code has %d characters", len(code))
	}
	for i := range code {
		damageAt(t, code, i, string(alphabet[i%len(alphabet)]))
	}
}

func TestAnyChangeSwapOrCutIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := codeOf(t, anyCharacter().Draw(t, "character"))
		other := rapid.StringOfN(rapid.RuneFrom([]rune(alphabet)), 1, 1, 1).Draw(t, "other")
		// The ends are where the frame's parts meet.
		for _, i := range []int{0, 1, 2, 3, 4, 5, rapid.IntRange(0, len(code)-1).Draw(t, "place"), len(code) - 4, len(code) - 1} {
			damageAt(t, code, i, other)
		}
	})
}

// The check is a weighted sum, so whether it sees a change depends only on the place and
// the difference. Trying all of those settles it for every code, not just for samples.
func TestNoChangeOrSwapCanCancelOut(t *testing.T) {
	zeros := strings.Repeat("0", MaxCodeLength)
	var weights []int // of each place from the end, in the sum less the check's own value
	for i := range checkWidth {
		weights = append(weights, -valueOf("1"+zeros[:i]))
	}
	for i := range MaxCodeLength - checkWidth {
		weights = append(weights, valueOf(checkOf("1"+zeros[:i])))
	}
	for i, weight := range weights {
		for difference := 1; difference < len(alphabet); difference++ {
			if difference*weight%checkPrime == 0 || i > 0 && difference*(weight-weights[i-1])%checkPrime == 0 {
				t.Fatalf("a difference of %d is missed, %d places from the end", difference, i)
			}
		}
	}
}

func TestASoundFrameAroundSomethingElse(t *testing.T) {
	code := codeOf(t, tim())
	fields := code[headWidth : len(code)-checkWidth]
	if framed(1, fields) != code {
		t.Fatal("framed does not make the frame that Code does")
	}
	wantRefusal(t, framed(3, fields), NewerVersion)
	wantRefusal(t, framed(2, fields), Damaged)
	wantRefusal(t, framed(2, fields+"0000"), Damaged)
	wantRefusal(t, framed(1, fields+"0100"), Damaged)
	wantRefusal(t, framed(61, "anything~else"), NewerVersion)
	wantRefusal(t, framed(2, fields)[:20], CutShort)
	wantRefusal(t, framed(0, fields), Damaged)
	wantRefusal(t, code+"a", Damaged)
	wantRefusal(t, "", NoCode)
	wantRefusal(t, strings.Repeat("1", MaxCodeLength+1), TooLong)
	for _, change := range [][2]string{
		{"13Tim", "14Tim"}, {"13Tim", "23Tim"}, {"13Tim", "140000"}, {"13Tim", "14000w"}, {"13Tim", "160ZZZZZ"}, {"13Tim", "140eo0"},
		{"Tim3", "Tim7"}, {"Tim3", "Tim05dwarf"}, {"Tim3", "Tim03Orc"}, {"624325", "024325"},
		{"21122", "22211"}, {"21122", "21111"}, {"21122", "21126"}, {"c5", "c05"}, {"c5s", "c5s0"}, {"px", "p"}, {"px", "pxx"},
	} {
		wantRefusal(t, framed(1, strings.Replace(fields, change[0], change[1], 1)), Damaged)
	}
}

func TestDamageThatClaimsANewerVersionSaysSo(t *testing.T) {
	code := codeOf(t, tim())
	for damaged, want := range map[string]Error{
		"3" + code[1:]:             {Cause: Damaged, ID: "3"},
		"2" + code[1:]:             {Cause: Damaged},
		"0" + code[1:]:             {Cause: Damaged},
		code[:9] + "x" + code[10:]: {Cause: Damaged},
	} {
		_, err := Parse(damaged)
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%s: got %#v, want %#v", damaged, err, want)
		}
	}
}

func TestWhatACodeCannotHold(t *testing.T) {
	for i, c := range []struct {
		change func(*Character)
		want   Cause
	}{
		{func(c *Character) { c.Name = "" }, noName},
		{func(c *Character) { c.Name = "two  spaces" }, badName},
		{func(c *Character) { c.Race = "Half-elf" }, UnknownID},
		{func(c *Character) { c.Attributes[5] = MaxScore + 1 }, OutOfRange},
		{func(c *Character) { c.Skills["melee"] = 0 }, OutOfRange},
		{func(c *Character) { c.Equipment["rope"] = MaxQuantity + 1 }, OutOfRange},
		{func(c *Character) { c.Notoriety = -1 }, OutOfRange},
		{func(c *Character) { c.Abilities = shortIDs(Ability)[:MaxAbilities+1] }, TooMany},
		{func(c *Character) { c.Money[1] = big.NewInt(-1) }, badAmount},
		{func(c *Character) { *c = longest(t); c.Money[1] = big.NewInt(1) }, TooLong},
	} {
		changed := tim()
		c.change(&changed)
		if code, err := changed.Code(); causeOf(err) != c.want || code != "" {
			t.Errorf("case %d: got %q and %v, want %s", i, code, err, c.want)
		}
	}
}

func TestOpenTakesWhatPeoplePaste(t *testing.T) {
	rules, c := shipped(t), tim()
	c.Name = "Tim, Bold"
	code := codeOf(t, c)
	link := "https://example.com/fun/character?code=" + code
	for _, pasted := range []string{
		code, " " + code + "\r\n", `"` + code + `"`, "“" + code + "”。", "`" + code + "`", "「" + code + "」", "(" + code + ").", "**" + code + "**",
		code[:9] + " '\n> " + code[9:], code[:9] + "\u200b\u00ad" + code[9:], "\uFEFF" + code, "１" + code[1:],
		strings.ReplaceAll(code, "~", "%7E"), strings.ReplaceAll(code, "~", `\~`),
		link, "<" + link + ">", link + "&lang=zh", link + "#main", "Look: " + link + ".", link[:50] + "\n" + link[50:], link[:50] + "%20+" + link[50:],
		"[Tim](" + link + ")", "[" + link + "](" + link + ")", strings.ReplaceAll(link, "~", "%7e"),
		link + " have fun", "看看：" + link + "，怎么样？", link[:50] + "\n" + link[50:] + "\n-- \nSent from my phone", link + "\n" + link,
		"example.com/character?lang=zh&amp;code=" + code, "code=" + code,
		"https://example.org/out?url=" + url.QueryEscape(link) + "&id=1",
		"http://example.com/dice?expr=2d6%2B3+%23+Might&character=" + code,
	} {
		if got, err := rules.Open(pasted); err != nil || describe(got) != describe(c) {
			t.Errorf("%q: got %s, %v", pasted, describe(got), err)
		}
	}
	c.Equipment["katana"] = 1
	for pasted, want := range map[string]Cause{
		` "" `: NoCode, "https://example.com/character": NoCode, link[:60] + "…": CutShort, "hello there": Damaged,
		link[:50] + "x" + link[50:]: Damaged, link[:len(link)-1] + " have fun": Damaged, "code=1000000": Damaged,
		code + "thanks": Damaged, strings.ToLower(code): Damaged, strings.Repeat(" ", maxPasteBytes) + code: TooLong, codeOf(t, c): UnknownID,
	} {
		if got, err := rules.Open(pasted); causeOf(err) != want || got.Name != "" {
			t.Errorf("%.80q: got %q and %v, want %s", pasted, got.Name, err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	rules, code := shipped(f), codeOf(f, tim())
	f.Add("http://example.com/character?code=%22" + code)
	f.Add(code[headWidth : len(code)-checkWidth])
	f.Add("26No000K70Z4FPx~03orc1111111000000csegp1x")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := rules.Open(text); err == nil {
			rules.Sheet(c)
		} else if causeOf(err) == "" {
			t.Fatalf("an error with no cause: %v", err)
		}
		// A fuzzer would never get past the check by chance.
		if strings.Trim(text, alphabet) == "" {
			code := framed(1, text)
			if c, err := Parse(code); err == nil && codeOf(t, c) != code {
				t.Fatalf("%s opens as the character %s", code, codeOf(t, c))
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for name, c := range map[string]Character{"short": tim(), "longest": longest(b)} {
		code := codeOf(b, c)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse(code); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
