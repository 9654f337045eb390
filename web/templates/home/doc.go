// Package home holds the home page.
//
// Like all of web/templates, it is not part of the Go API.
package home
