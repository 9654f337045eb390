// Package event holds the words for faults in a studio's event folder. The shared layout shows the event itself.
//
// Like all of web/templates, it is not part of the Go API.
package event
