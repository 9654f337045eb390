// Package templates holds the templ components behind the pages. Their arguments
// are internal types, so only package web can use them.
package templates
