// Package fullwidth reads what a Chinese keyboard types as the ASCII that was meant.
package fullwidth

// Narrow turns a full-width letter, digit or sign into its ASCII twin. Unlike
// width.Fold it changes nothing else, which stored lists, scripts and dice rely on.
func Narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}
