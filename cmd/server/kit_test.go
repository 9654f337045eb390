package main

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func kit(t *testing.T, line string) (string, error) {
	t.Helper()
	var out strings.Builder
	err := run(t.Context(), strings.Fields(line), env{}.get, &out)
	return out.String(), err
}

func TestTheKitPrintsForAPerson(t *testing.T) {
	folder := dataFolder(t, map[string]string{"names/own/female.txt": "Zed"})
	for line, want := range map[string]string{
		"roll -seed a 4d6kh3":                             "4 dice with 6 sides (keeping the highest 3)\n15  ← 5 4 (1) 6\nseed: a\n",
		"roll 1d20 -1 -seed=a":                            "1 die with 20 sides minus 1\n13  ← 14\nseed: a\n",
		"roll -lang zh -seed a d20>=10":                   "成功  ← 14\n种子：a\n",
		"odds 2d2":                                        "2  25.00% " + strings.Repeat("█", 20) + "\n3  50.00% " + strings.Repeat("█", 40) + "\n4  25.00% " + strings.Repeat("█", 20) + "\nmean 3, deviation 0.7071\n",
		"roll -seed a d6/1000":                            "\n0.005  ← 5\nseed: a\n",
		"roll -seed a d6/3":                               "\n≈1.6667  ← 5\nseed: a\n",
		"roll -seed a 999999999999994+d6":                 "\n999999999999999  ← 5\nseed: a\n",
		"roll -seed a d66":                                " Try: 1d6*10+1d6\nseed: a\n",
		"roll -seed a -- str=2; d20 -str":                 "\n12  ← 14\nseed: a\n",
		"odds -lang zh 20d2":                              "\n40  <0.01%\n平均 30，标准差 2.2361\n",
		"help odds":                                       "the language: en or zh (default \"en\")\n",
		"odds .ra 60":                                     "   100   1.00% █ fumble\n",
		"names -count 1 -invent -seed a":                  "\n\nseed: a\n",
		"names -set own -count 1 -seed a -data " + folder: "Zed\n\nseed: a\n",
		"scenario -seed a":                                "food tasters.\n\nseed: a\n",
	} {
		if got, err := kit(t, line); err != nil || !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}

func TestTheKitsJSONIsTheRoutes(t *testing.T) {
	server := startOn(t, desktop{})
	for line, route := range map[string]string{
		"roll -json -seed a -lang zh 4d6+1":       "dice/roll?expr=4d6%2B1&seed=a&lang=zh",
		"odds -json d6!":                          "dice/odds?expr=d6!",
		"names -json -invent -count 3 -seed a":    "names?invent=true&count=3&seed=a",
		"scenario -json -complications 2 -seed a": "scenario?complications=2&seed=a",
	} {
		if got, err := kit(t, line); err != nil || got != server.page("/api/v1/"+route) {
			t.Errorf("%s: got %q, %v", line, got, err)
		}
	}
}

func TestTheKitsRefusalsNameTheirCause(t *testing.T) {
	faulty := dataFolder(t, map[string]string{"stories/a.txt": "GOTO: nowhere"})
	for line, want := range map[string]string{
		"roll d6 -data " + faulty: faulty + ":\nstories/a.txt:1",
		"roll 2d":                 "Try: 2d6", "roll": "takes dice", "roll d6 -sed a": "-sed", "roll d6 -Seed a": "-Seed; see archdemon help roll",
		"roll d6 -seed": "needs an argument", "odds -lang fr d6": "en or zh",
		"names 5": `argument "5"`, "names -count 0": "“count”", "scenario -data nowhere": "nowhere", "roll -json 2d": `"code":"dice.cause.needs_sides"`,
	} {
		out, err := kit(t, line)
		_, isJSON := errors.AsType[refusalInJSON](err)
		if out != "" || err == nil || !strings.Contains(err.Error(), want) || isJSON != strings.Contains(line, "-json") {
			t.Errorf("%s: got %q, %v", line, out, err)
		}
	}
}

func TestAnEstimatesChartHasItsShape(t *testing.T) {
	// As in an estimate, each total was met once, and they crowd in the middle.
	outcomes := make([]outcome, 999)
	for i := range outcomes {
		outcomes[i] = outcome{Value: math.Round(1e6 * math.Erfinv(float64(i-499)/500)), P: 1.0 / 999}
	}
	bars := barsOf(outcomes)
	if middle, end := bars[len(bars)/2], bars[0]; middle.chance < 20*end.chance {
		t.Errorf("the middle is %v, and the end %v", middle, end)
	}
}

func TestAFairDiesBarsAreEven(t *testing.T) {
	for _, dice := range []string{"d100", "d100/7", "d100*10-500"} {
		if got, err := kit(t, "odds "+dice); err != nil || strings.Count(got, " 5.00% ") != 20 {
			t.Errorf("%s: got %s, %v", dice, got, err)
		}
	}
}

func TestAChartLosesNoChanceAndFitsAScreen(t *testing.T) {
	for size := 1; size < 300; size++ {
		outcomes := make([]outcome, size)
		for i := range outcomes {
			outcomes[i] = outcome{Value: float64(i), P: math.Pow(0.9, float64(i)) * 0.1 / (1 - math.Pow(0.9, float64(size)))}
		}
		sum, bars := 0.0, barsOf(outcomes)
		for _, b := range bars {
			sum += b.chance
		}
		if math.Abs(sum-1) > 1e-9 || len(bars) > 24 {
			t.Fatalf("%d totals make %d bars, which add up to %v", size, len(bars), sum)
		}
	}
}
