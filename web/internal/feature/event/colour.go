package event

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/colornames"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

const (
	// lightestSky is the lightest colour that text stands on, in site/1-base.css.
	lightestSky = "#1c2a80"
	// textContrast is what WCAG 2.2 AA asks of small text.
	textContrast = 4.5
)

// readColour gives #rrggbb.
func readColour(from file, typed value) string {
	colour, ok := parseColour(strings.ToLower(bareWord(typed.text)))
	if !ok {
		from.fault(typed.line, i18n.M("event.colour", "typed", words.Excerpt(typed.text)))
		return ""
	}
	if used := readable(colour); used.Hex() != colour.Hex() {
		from.note(typed.line, i18n.M("event.colour_adjusted", "typed", colour.Hex(), "used", used.Hex()))
	}
	return colour.Hex()
}

func parseColour(word string) (colour colorful.Color, ok bool) {
	if named, found := colornames.Map[strings.ReplaceAll(word, " ", "")]; found {
		return colorful.MakeColor(named)
	}
	if match := regexp.MustCompile(`^(?:rgb ?\( ?)?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) ?\)?$`).FindStringSubmatch(word); match != nil {
		_, err := fmt.Sscan(strings.Join(match[1:], " "), &colour.R, &colour.G, &colour.B)
		colour = colorful.Color{R: colour.R / 255, G: colour.G / 255, B: colour.B / 255}
		return colour, err == nil && colour.IsValid()
	}
	// Three digits need their #, or a word such as "red" with a slip in it could pass for a colour.
	if regexp.MustCompile(`^(#?[0-9a-f]{6}|#[0-9a-f]{3})$`).MatchString(word) {
		return fromHex("#" + strings.TrimPrefix(word, "#")), true
	}
	return colour, false
}

func fromHex(hex string) colorful.Color {
	colour, _ := colorful.Hex(hex) // callers have checked it
	return colour
}

func luminance(colour colorful.Color) float64 {
	r, g, b := colour.LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}

// contrastOnSky is below 1 for a colour that is darker than the sky.
func contrastOnSky(colour colorful.Color) float64 {
	return (luminance(colour) + 0.05) / (luminance(fromHex(lightestSky)) + 0.05)
}

// readable is a colour made just light enough for text. Dark text on a button of it then reads too.
func readable(colour colorful.Color) colorful.Color {
	return shiftUntil(colour, +0.005, func(contrast float64) bool { return contrast >= textContrast })
}

// dusk is a colour made dark enough to be part of the sky.
func dusk(colour colorful.Color) colorful.Color {
	return shiftUntil(colour, -0.005, func(contrast float64) bool { return contrast <= 1 })
}

// shiftUntil changes the lightness in steps, and keeps the hue.
func shiftUntil(colour colorful.Color, step float64, isEnough func(contrast float64) bool) colorful.Color {
	hue, saturation, lightness := colour.Hsl()
	for !isEnough(contrastOnSky(colour)) {
		lightness += step
		colour = fromHex(colorful.Hsl(hue, saturation, lightness).Clamped().Hex())
	}
	return colour
}
