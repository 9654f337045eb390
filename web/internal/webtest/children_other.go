//go:build !unix

package webtest

import "os/exec"

func endWithChildren(*exec.Cmd) {}
