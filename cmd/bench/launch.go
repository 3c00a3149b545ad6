package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// launchCommand makes this program start and measure one other. A child's peak memory includes its
// parent's, so each is started from a fresh copy that has not touched the workloads.
const launchCommand = "launch"

// launch takes STDIN OUTPUT PROGRAM ARGS..., and prints nanoseconds, peak bytes and the exit code.
func launch(args []string) int {
	stdin, inErr := os.Open(cmp.Or(args[0], os.DevNull))
	output, outErr := os.Create(args[1])
	cmd := exec.Command(args[2], args[3:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, output, output
	started := time.Now()
	runErr := cmd.Run()
	elapsed := time.Since(started)
	if cmd.ProcessState == nil {
		fmt.Fprintln(os.Stderr, "bench:", cmp.Or(inErr, outErr, runErr))
		return 1
	}
	fmt.Println(elapsed.Nanoseconds(), peakMemory(cmd.ProcessState), cmd.ProcessState.ExitCode())
	return 0
}
