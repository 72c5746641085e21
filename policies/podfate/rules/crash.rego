# METADATA
# title: crash
# description: >-
#   A program died of an illegal instruction or system call, an abort, or a bus, arithmetic or segmentation fault.
# custom:
#   causes: [Crashed]
#   reason: >-
#     These codes point at a bug or a bad binary, not at an error that the program handled.
package podfate.rules.crash

import data.podfate.facts.exits
import data.podfate.facts.roles

rank := {"level": 7, "tiebreak": 50}

findings contains exits.blame(c, exits.last(c), "Crashed") if {
	some c in exits.failed_for_real
	exits.last(c).exitCode in _crashes
}

# CRI-O says so whatever the exit code, as the process that it killed may be a child.
findings contains exits.blame(c, exits.last(c), "Crashed") if {
	some c in roles.counted
	exits.last(c).reason == "seccomp killed"
}

# 128 plus the signal, or on Windows an NTSTATUS as a signed 32-bit number.
_crashes := {
	132, # SIGILL
	134, # SIGABRT
	135, # SIGBUS
	136, # SIGFPE
	139, # SIGSEGV
	-2147483645, # 0x80000003, breakpoint
	-1073741819, # 0xC0000005, access violation
	-1073741818, # 0xC0000006, in-page error
	-1073741795, # 0xC000001D, illegal instruction
	-1073741682, # 0xC000008E, float divided by zero
	-1073741676, # 0xC0000094, integer divided by zero
	-1073741674, # 0xC0000096, privileged instruction
	-1073741571, # 0xC00000FD, stack overflow
	-1073740940, # 0xC0000374, heap corruption
	-1073740791, # 0xC0000409, fail-fast
}
