//go:build !linux

package launch

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
)

// Command is exec.CommandContext. Only Linux can tie a process's life to its parent's.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, name, args...)
}

// Memory is measured on Linux only.
func (*Server) Memory() (now, peak float64, err error) {
	return 0, 0, fmt.Errorf("memory is measured on Linux only: %w", errors.ErrUnsupported)
}
