// Package i18n holds the message catalogues and picks one for a visitor.
package i18n

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/language"
)

// Language is one catalogue, merged from the files NAME/<Code>.json.
type Language struct {
	Code     string // as in ?lang=
	Tag      string // for the lang attribute
	Name     string // in the language itself
	messages map[string]string
}

// Languages lists every catalogue, the default first.
type Languages []*Language

// Load reads the catalogues in the folders of a tree.
func Load(tree fs.FS) (Languages, error) {
	all := Languages{
		{Code: "en", Tag: "en", Name: "English"},
		{Code: "zh", Tag: "zh-Hans", Name: "中文"},
	}
	for _, l := range all {
		if err := l.load(tree); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (l *Language) load(tree fs.FS) error {
	paths, err := fs.Glob(tree, "*/"+l.Code+".json")
	if err != nil {
		return err
	}
	for _, path := range paths {
		data, err := fs.ReadFile(tree, path)
		if err == nil {
			err = json.Unmarshal(data, &l.messages)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

// Find returns the language for a tag such as "zh" or "zh-CN", or nil.
func (all Languages) Find(tag string) *Language {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	for _, l := range all {
		if strings.EqualFold(tag, l.Code) {
			return l
		}
	}
	return nil
}

// Negotiate returns the best language for an Accept-Language header.
func (all Languages) Negotiate(header string) *Language {
	// Browsers send their favourite first and unweighted, which needs no parsing.
	first, _, _ := strings.Cut(header, ",")
	if l := all.Find(first); l != nil && !strings.Contains(first, ";") {
		return l
	}
	const longestHeader = 512
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longestHeader)])
	for _, tag := range tags {
		if l := all.Find(tag.String()); l != nil {
			return l
		}
	}
	return all[0]
}
