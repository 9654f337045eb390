package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// Command is exec.CommandContext for a process that must not outlive this one, even after a crash.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	return command
}

// Memory returns the running server's resident memory, now and at its peak, in millions of bytes.
// The peak that wait4 reports would not do: it includes the parent's from before exec.
func (s *Server) Memory() (now, peak float64, err error) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Pid))
	for name, figure := range map[string]*float64{"VmRSS:": &now, "VmHWM:": &peak} {
		_, rest, _ := strings.Cut(string(status), name)
		if _, err := fmt.Sscan(rest, figure); err != nil {
			s.Kill()
			return 0, 0, s.explain(errors.New("the server ended by itself"))
		}
		*figure *= 1024 / 1e6
	}
	return now, peak, nil
}
