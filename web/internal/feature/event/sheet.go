package event

import (
	"fmt"

	"github.com/lucasb-eyer/go-colorful"
)

// sheet sets the variables that static/event/event.css uses. It holds none of the studio's text.
func (f feature) sheet() (css []byte) {
	for _, language := range f.languages {
		if hex := f.settings.in(language.Code, "colour").text; hex != "" {
			own := fromHex(hex)
			accent, white := readable(own), colorful.Color{R: 1, G: 1, B: 1}
			css = fmt.Appendf(css, ":root:lang(%s){--studio:%s;--accent:%s;--accent-lit:%s;--accent-shade:%[3]s;--accent-lip:%[5]s;--haze:%s}\n",
				language.Code, hex, accent.Hex(), accent.BlendRgb(white, 0.55).Hex(), accent.BlendRgb(colorful.Color{}, 0.4).Hex(), dusk(own).Hex())
		}
	}
	for _, role := range cardRoles() {
		if picture, found := f.pictures[role]; found {
			// The gleam slides to --cell thirds of the way across, so 1.5 keeps the picture centred.
			css = fmt.Appendf(css, `[data-card="%s"]{--cell:1.5;--art:url("../%s") 50%% 50%%/contain no-repeat,radial-gradient(var(--glow),var(--ink) 190%%)}`+"\n",
				role, picture.staticName(role))
		}
	}
	return css
}
