package view

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// ShippedSets are the name sets that have a label and an emblem, in the menu's order.
func ShippedSets() []string {
	return []string{"english", "spanish", "arabic", "japanese", "chinese", "norse", "elven", "dwarven", "goblin"}
}

// ShippedPacks is ShippedSets for scenarios.
func ShippedPacks() []string { return []string{"fantasy", "space", "mystery", "jianghu"} }

// InMenuOrder sorts folders: the operator's own by name, and then the shipped ones.
func InMenuOrder(folders, shipped []string) []string {
	slices.SortFunc(folders, func(a, b string) int {
		return cmp.Or(slices.Index(shipped, a)-slices.Index(shipped, b), strings.Compare(a, b))
	})
	return folders
}

// IsChinese reports whether a text is mostly in Han characters, each of which says as much as several letters.
func IsChinese(text string) bool {
	balance := 0
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r):
			balance += 4
		case unicode.IsLetter(r):
			balance--
		}
	}
	return balance > 0
}

// LanguageTagOf lets a screen reader and the font follow a text that may not be in the page's language.
func (p Page) LanguageTagOf(text string) string {
	if IsChinese(text) {
		return "zh-Hans"
	} else if p.Code == "zh" {
		return "en"
	}
	return p.Tag
}
