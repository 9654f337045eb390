package paste

import (
	"errors"
	"maps"
	"net/url"
	"strings"

	"github.com/archdemon/archdemon/internal/textlink"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/httpx"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// What one byte of a link's text takes of the request's budget.
const unpackEffort, packEffort = 10, 40

// Unlink reads a field that holds a packed text of at most limit bytes.
func Unlink(r *httpx.Request, field string, limit int) (string, error) {
	if !r.IsPost() && len(field) > textlink.MaxLength {
		return "", httpx.Invalid("link.too_long", "limit", textlink.MaxLength)
	}
	// A short link can unpack to a long text.
	if err := r.JoinPool(); err != nil {
		return "", err
	}
	unpacked, err := textlink.Unpack(field, limit)
	switch {
	case errors.Is(err, textlink.ErrCutShort):
		return "", httpx.Invalid("link.cut_short")
	case errors.Is(err, textlink.ErrNewerVersion):
		return "", httpx.Invalid("link.newer")
	case errors.Is(err, textlink.ErrTooLarge):
		return "", httpx.Invalid("link.too_large", "limit", limit>>10)
	case err != nil:
		return "", httpx.Invalid("link.damaged")
	}
	return unpacked, r.Spend(unpackEffort * len(unpacked))
}

// UnlinkQuery returns the query with its packed lists as plain text, as a form would have sent them.
func UnlinkQuery(r *httpx.Request, names ...string) (httpx.Fields, error) {
	form := httpx.Fields{}
	maps.Copy(form, r.Query)
	for _, name := range names {
		delete(form, name)
		for _, field := range r.Query[name] {
			unpacked, err := Unlink(r, field, list.MaxBytes)
			if err != nil {
				return nil, err
			}
			form[name] = append(form[name], unpacked)
		}
	}
	return form, nil
}

// Link is the path that carries some texts to a page, or "" if they do not fit in a link.
// The texts come last, so that a link that loses its end is always seen to be cut.
func Link(r *httpx.Request, page string, settings, texts url.Values) string {
	packed := url.Values{}
	for name, all := range texts {
		for _, one := range all {
			if strings.TrimSpace(one) == "" {
				continue
			}
			if r.Spend(packEffort*len(one)) != nil {
				return ""
			}
			packed.Add(name, textlink.Pack(one))
		}
	}
	return Relink(r, page, settings, packed.Encode())
}

// Relink is Link for a query of texts that are packed already.
func Relink(r *httpx.Request, page string, settings url.Values, packed string) string {
	address := page + "?" + strings.TrimPrefix(settings.Encode()+"&"+packed, "&")
	if packed == "" || len(r.Origin()+r.Page.URL(address)) > textlink.MaxLength {
		return ""
	}
	return address
}

// AddChoices puts a box's choice of list and its corrections in a link's settings.
func AddChoices(settings url.Values, form httpx.Fields, box *pasteui.Box) {
	if box.Choice != "" {
		settings.Set(box.ListField(), box.Choice)
	}
	for i := range pasteui.MaxCorrectedTables {
		fields := box.RulingFields(i)
		if _, isRuled := box.Rulings[form.Raw(fields.Table())]; !isRuled {
			continue
		}
		all := []string{fields.Table(), fields.Die(), fields.Header()}
		for column := range pasteui.MaxCorrectedColumns {
			all = append(all, fields.Role(column))
		}
		for _, name := range all {
			if form.Raw(name) != "" {
				settings.Set(name, form.Raw(name))
			}
		}
	}
}
