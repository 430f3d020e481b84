package python

import (
	"iter"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

// standardLibrary has the modules of Python 3.11. On a judge, no file of the user's hides one.
const standardLibrary = `abc aifc antigravity argparse array ast asynchat asyncio asyncore
atexit audioop base64 bdb binascii bisect
	builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
	concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm
	decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
	fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq
	hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
	linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
	multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib
	pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd
	py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
	sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
	sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau
	symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit
	tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata
	unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp
	zipfile zipimport zlib zoneinfo`

// imports is a [lang.Language.Loads].
func imports(f *source.File) []lang.Load {
	standard := strings.Fields(standardLibrary)
	var loads []lang.Load
	for line, module := range importedModules(f) {
		name := strings.TrimLeft(module, ".")
		parts := strings.Split(name, ".")
		dots := len(module) - len(name)
		if dots == 0 && slices.Contains(standard, parts[0]) {
			continue
		}
		path := strings.Repeat("../", max(0, dots-1))
		for _, part := range parts {
			path += part
			loads = append(loads, lang.LoadsAt(line, path+".py", path+"/__init__.py")...)
			path += "/"
		}
	}
	return loads
}

// importedModules yields each with its line. In "from a import b", b may be a module too.
func importedModules(f *source.File) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for _, s := range f.Statements {
			keyword := f.Find(s.Head, "import")
			if keyword < 0 || isOptional(f, s) {
				continue
			}
			prefix := ""
			if f.Is(s.First, "from") {
				prefix = dottedName(f, source.Span{First: s.First + 1, Last: keyword - 1})
			}
			if strings.Trim(prefix, ".") != "" {
				prefix += "."
			}
			names := source.Span{First: keyword + 1, Last: f.Code(s).Last}
			if f.Is(names.First, "(") {
				names = f.Inside(names.First)
			}
			for _, name := range f.Split(names, ",") {
				if !yield(f.At(keyword).Line, prefix+dottedName(f, name)) {
					return
				}
			}
		}
	}
}

// dottedName leaves out any "as".
func dottedName(f *source.File, span source.Span) string {
	var name strings.Builder
	for i := span.First; i <= span.Last && !f.Is(i, "as"); i++ {
		name.WriteString(f.At(i).Text)
	}
	return name.String()
}

// isOptional reports whether the program catches an import's failure. On a judge it then does without the module.
func isOptional(f *source.File, s *source.Statement) bool {
	for ; s.Parent != nil; s = s.Parent {
		if f.Is(s.First, "try") {
			return true
		}
	}
	return false
}

// lineThatImports returns the first line that imports a module, or 0.
func lineThatImports(f *source.File, module string) int {
	for line, imported := range importedModules(f) {
		if top, _, _ := strings.Cut(imported, "."); top == module {
			return line
		}
	}
	return 0
}
