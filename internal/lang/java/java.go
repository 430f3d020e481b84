// Package java is all that tumble knows of Java and Kotlin.
package java

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// JVM is the runtime of both.
var JVM = &lang.Runtime{Name: "the JVM", Commands: []string{"java", "kotlin"}, SlowStart: true,
	Allowances: site.Allowances{site.Baekjoon: site.Allow(2, 1, 2, 16), site.Unknown: site.Allow(2, 2, 1, 512)}}

var judges = site.Habits[struct {
	properties []string
	release    int // if it is an old one
}]{
	site.Baekjoon: {properties: []string{"ONLINE_JUDGE=1", "BOJ=1"}},
	site.UVa:      {release: 8},
	site.Unknown:  {properties: []string{"ONLINE_JUDGE=true"}},
}

// Language returns Java.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Java", Extensions: []string{".java"}, Tools: []string{"javac"},
		Canary: "class Main {}\n", Runtimes: []*lang.Runtime{JVM}, Syntax: Syntax,
		SetUp: setUpJava, Plan: planJava, Conform: conformJava, Review: reviewJava,
		Loads: classesNamed, Entry: []string{"void", "main"},
		Warm: warm, Batch: newBatch, Crashes: crashes, Probes: probes,
		Surroundings: lang.Surroundings{
			Hidden: []string{"CLASSPATH", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"},
			Paths:  []string{"JAVA_HOME"},
		},
	}
}

// Kotlin returns Kotlin.
func Kotlin() *lang.Language {
	return &lang.Language{
		Name: "Kotlin", Extensions: []string{".kt"}, Tools: []string{"kotlinc"},
		Canary: "fun main() {}\n", Runtimes: []*lang.Runtime{JVM}, Syntax: KotlinSyntax,
		SetUp: setUpKotlin, Plan: planKotlin, Crashes: crashes, Probes: kotlinProbes,
	}
}

// setUpJava takes the compiler's own JVM, since the one on the PATH may be too old for its classes.
func setUpJava(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	return withJVM(ctx, r, r.Tool, "-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version")
}

func setUpKotlin(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	launcher, err := exec.LookPath("java")
	if err != nil {
		return r, lang.SetupError("testing Kotlin needs java on the PATH")
	}
	// Conda's kotlinc works only in the environment that it belongs to.
	if direct := filepath.Join(filepath.Dir(r.Tool), "..", "libexec", "kotlin", "bin",
		filepath.Base(r.Tool)); lang.Exists(direct) {
		r.Tool = direct
	}
	return withJVM(ctx, r, launcher, "-XshowSettings:properties", "-XX:-UsePerfData", "-version")
}

// withJVM finds the real java from a command that prints its settings.
func withJVM(ctx context.Context, r lang.Recipe, command ...string) (lang.Recipe, error) {
	result, err := r.AskTool(ctx, command...)
	if err != nil {
		return r, err
	}
	_, rest, _ := strings.Cut(result.ErrStart, "java.home = ")
	home, _, _ := strings.Cut(rest, "\n")
	if home == "" {
		return r, lang.BrokenTool(command[0], result.ErrStart+result.Stdout)
	}
	home = strings.TrimSpace(home)
	r = r.WithToolIn(home).WithToolchain(home)
	r.Companion, err = exec.LookPath(filepath.Join(home, "bin", "java"))
	if err != nil {
		r.Companion, err = exec.LookPath("java") // The path may have been printed in a local encoding.
	}
	if err != nil {
		return r, lang.SetupError(fmt.Sprintf("testing %s needs java on the PATH", r.Language.Name))
	}
	return r, nil
}

// jvm returns the launcher.
func jvm(r lang.Recipe) []string {
	command := []string{
		r.Companion, "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-Xmn32m", // Otherwise the machine's memory decides the heap's size.
		fmt.Sprintf("-Xss%dm", max(r.Stack()/lang.Megabyte, 64)),
		// With reserved pages, which Java 8 lacks, an overflow takes several times the stack's memory.
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0",
		"-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
	}
	for _, property := range judges.Of(r.Site).properties {
		command = append(command, "-D"+property)
	}
	return command
}

func planJava(r lang.Recipe, text, folder string) lang.Plan {
	outline := outlineJava(text)
	file := filepath.Join(folder, outline.file())
	inputs := []string{file}
	for _, helper := range r.Helpers {
		inputs = append(inputs, filepath.Join(folder, helper.Name))
	}
	return lang.Plan{
		File: file, Inputs: inputs,
		Args: []string{"-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8",
			"-cp", folder, "-d", folder},
		Launcher: append(jvm(r), "-cp", folder), Target: []string{outline.class()},
	}
}

func planKotlin(r lang.Recipe, _, folder string) lang.Plan {
	file, jar := filepath.Join(folder, "Main.kt"), filepath.Join(folder, "Main.jar")
	return lang.Plan{
		File: file, Args: []string{"-include-runtime", "-d", jar}, Inputs: []string{file}, Product: jar,
		Env:      []string{"JAVA_OPTS=-Xmx1g -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=."},
		Launcher: jvm(r), Target: []string{"-jar", jar},
	}
}
