//go:build unix

package webtest

import (
	"os/exec"
	"syscall"
)

// endWithChildren gives a command a process group of its own, which ends as a whole.
func endWithChildren(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
