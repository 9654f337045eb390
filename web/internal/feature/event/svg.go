package event

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// checkSVG finds what a browser would not draw. It is not what stops scripts: the file's headers do that.
func checkSVG(from file, data []byte) (ok bool) {
	source, _ := text.Decode(data)
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	decoder.Entity = entitiesOf(source)
	var hasRoot, hasNote bool
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		element, isElement := token.(xml.StartElement)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			from.fault(0, i18n.M("event.broken_picture", "cause", words.Cut(err.Error(), 120)))
			return false
		case !hasRoot && (err != nil || isElement && element.Name != xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}):
			from.fault(0, i18n.M("event.not_svg"))
			return false
		case err != nil:
			return true
		case isElement:
			hasRoot, hasNote = true, hasNote || noteUnused(from, line, element)
		}
	}
}

// entitiesOf reads the short names that some drawing programs declare for their namespaces.
func entitiesOf(source string) map[string]string {
	entities := map[string]string{}
	for _, match := range regexp.MustCompile(`<!ENTITY\s+(\w+)\s+"([^"]*)"`).FindAllStringSubmatch(source, -1) {
		entities[match[1]] = words.Cut(match[2], 30) // the SVG namespace fits, and a small file cannot swell
	}
	return entities
}

func noteUnused(from file, line int, element xml.StartElement) (noted bool) {
	if element.Name.Local == "script" {
		from.note(line, i18n.M("event.svg_script"))
		return true
	}
	for _, attribute := range element.Attr {
		target := strings.TrimSpace(attribute.Value)
		if attribute.Name.Local == "href" && element.Name.Local != "a" && !strings.HasPrefix(target, "#") && !strings.HasPrefix(target, "data:") {
			from.note(line, i18n.M("event.svg_link", "target", words.Excerpt(target)))
			return true
		}
	}
	return false
}
