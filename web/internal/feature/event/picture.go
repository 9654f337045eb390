package event

import (
	"bytes"
	"image"
	_ "image/jpeg" // each of these lets package image read a format
	_ "image/png"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
	_ "golang.org/x/image/webp" // and so does this

	"github.com/archdemon/archdemon/web/internal/i18n"
)

const (
	maxPictureBytes = 2 << 20
	maxPictureSide  = 4096
	// slowPictureBytes is some seconds of a hall's Wi-Fi.
	slowPictureBytes = 300 << 10
)

func cardRoles() []string    { return []string{"three", "four", "archdemon"} }
func pictureRoles() []string { return append([]string{"logo", "coin"}, cardRoles()...) }

// picture is served as it was saved.
type picture struct {
	format string // png, jpeg, webp or svg, whatever the file's name says
	data   []byte
}

func (p picture) contentType() string {
	if p.format == "svg" {
		return "image/svg+xml"
	}
	return "image/" + p.format
}

// staticName gives a coin the place of ours, which many sheets name. Browsers go by its type.
func (p picture) staticName(role string) string {
	if role == "coin" {
		return "cards/coin.svg"
	}
	return "event/" + role + "." + p.format
}

func readPicture(from file, role string) (p picture, ok bool) {
	if p.data, ok = from.read(maxPictureBytes, i18n.M("event.picture_too_large", "limit", maxPictureBytes>>20)); !ok {
		return p, false
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(p.data))
	switch {
	case format == "" && (strings.HasSuffix(strings.ToLower(from.name), ".svg") || bytes.HasPrefix(p.data, []byte("<"))):
		p.format, ok = "svg", checkSVG(from, p.data)
	case format == "":
		from.fault(0, i18n.M("event.not_picture"))
		return p, false
	case err != nil:
		from.fault(0, i18n.M("event.broken_picture", "cause", err))
		return p, false
	default:
		p.format, ok = format, checkPixels(from, role, p.data, config)
	}
	if ok && len(p.data) > slowPictureBytes {
		from.note(0, i18n.M("event.slow_picture", "size", len(p.data)>>10, "best", slowPictureBytes>>10))
	}
	return p, ok
}

func checkPixels(from file, role string, data []byte, size image.Config) (ok bool) {
	if max(size.Width, size.Height) > maxPictureSide {
		from.fault(0, i18n.M("event.too_many_pixels", "width", size.Width, "height", size.Height, "limit", maxPictureSide))
		return false
	}
	if role == "coin" && 4*max(size.Width, size.Height) > 5*min(size.Width, size.Height) {
		from.note(0, i18n.M("event.coin_shape", "width", size.Width, "height", size.Height))
	}
	if isAnimatedWebP(data) {
		from.fault(0, i18n.M("event.animated"))
		return false
	}
	pixels, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		from.fault(0, i18n.M("event.broken_picture", "cause", err))
		return false
	}
	if role == "logo" && isLostOnSky(pixels) {
		from.note(0, i18n.M("event.dark_logo"))
	}
	return true
}

func isAnimatedWebP(data []byte) bool {
	const flags, animated = 20, 2
	return len(data) > flags && string(data[8:16]) == "WEBPVP8X" && data[flags]&animated != 0
}

// isLostOnSky reports whether hardly any of what is drawn stands out, as with a logo made for white paper.
func isLostOnSky(pixels image.Image) bool {
	bounds, drawn, seen := pixels.Bounds(), 0, 0
	step := max(1, min(bounds.Dx(), bounds.Dy())/100)
	for y := bounds.Min.Y; y < bounds.Max.Y; y += step {
		for x := bounds.Min.X; x < bounds.Max.X; x += step {
			if colour, isDrawn := colorful.MakeColor(pixels.At(x, y)); isDrawn {
				if drawn++; contrastOnSky(colour) >= 2 {
					seen++
				}
			}
		}
	}
	return seen <= drawn/50
}
