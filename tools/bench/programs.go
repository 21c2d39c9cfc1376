package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"time"
)

type finished struct {
	stdout, stderr []byte
	took           seconds
}

func execute(command *exec.Cmd) finished {
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	began := time.Now()
	if err := command.Run(); err != nil {
		check(fmt.Errorf("%s: %w\n%s", command, err, &stderr))
	}
	return finished{stdout.Bytes(), stderr.Bytes(), seconds(time.Since(began).Seconds())}
}

func commandLine(args ...string) finished { return execute(exec.Command("bin/senselab", args...)) }

// peer runs one of the Python scripts, on one thread.
func (b *bench) peer(script string, args ...string) finished {
	command := exec.Command(*python, append([]string{reference("peers", script)}, args...)...)
	command.Env = append(os.Environ(),
		"OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1", "MKL_NUM_THREADS=1", "NLTK_DATA="+b.scratch)
	return execute(command)
}
