package c

import (
	"github.com/tumble/tumble/internal/lang"
)

// telling are the warnings that seldom appear in a right program.
var telling = []string{
	"assignment used as truth value", "result of an assignment as a condition", "may fall through", "fall-through",
	"does not guard", "misleading indentation", "empty body", "has no effect", "result unused",
	"duplicated ‘if’", "duplicated 'if'", "identical branches", "self-comparison", "is always",
	"do not have their mathematical meaning",
	"expects argument", "format specifies", "may be undefined", "unsequenced", "division by zero",
}

func warningFlags(tool string) []string {
	flags := []string{"-Wall", "-Wextra", "-Wimplicit-fallthrough"}
	if !isClang(tool) {
		flags = append(flags, "-Wduplicated-cond")
	}
	return flags
}

var counter = lang.Counter{Before: `#include <stdio.h>
static long long tumble_total[1000], tumble_turns[1000];
static void tumble_enter(int i) { tumble_turns[i] = 0; }
static void tumble_turn(int i) {
    long long n = ++tumble_total[i];
    tumble_turns[i]++;
    if (!(n & (n - 1))) fprintf(stderr, "\nloop %d %lld %lld\n", i, n, tumble_turns[i]);
}
`}
