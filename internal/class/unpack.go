package class

import (
	"archive/zip"
	"cmp"
	"context"
	"unicode/utf8"

	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
)

// limits are what may still be unpacked.
type limits struct {
	files int
	bytes uint64
}

const megabyte = 1 << 20

// A student has limits of their own, so that one zip cannot use up those of the class.
var (
	classLimits   = limits{files: 50_000, bytes: 1024 * megabyte}
	studentLimits = limits{files: 5_000, bytes: 64 * megabyte}
	allLimits     = limits{files: 200_000, bytes: 4096 * megabyte}
)

const maxSource = megabyte

// take reports whether there is room for more, and uses it if so.
func (l *limits) take(more limits) bool {
	fits := more.files <= l.files && more.bytes <= l.bytes
	if fits {
		l.files, l.bytes = l.files-more.files, l.bytes-more.bytes
	}
	return fits
}

// An unpacker writes out only code and zips. Of any other file the name is enough, so it stays empty.
type unpacker struct {
	scratch string
	folders int
	left    limits
	failed  map[string]error // by the path of what is left of each

	names     encoding.Encoding // or nil
	undecoded []string          // the zips that needed it
}

func newUnpacker(o Options) unpacker {
	return unpacker{scratch: o.Scratch, names: o.ZipNames, left: allLimits, failed: map[string]error{}}
}

// newFolder returns a path that nothing has yet.
func (u *unpacker) newFolder() string {
	u.folders++
	return filepath.Join(u.scratch, fmt.Sprint(u.folders))
}

// IsZip goes by a file's name.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// unpack returns a new folder. A file in it that is damaged or too large costs only itself.
func (u *unpacker) unpack(ctx context.Context, path string, own *limits) (folder string, err error) {
	archive, err := zip.OpenReader(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return "", err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No path is taken as it is.
		return "", fmt.Errorf("the zip is damaged (%w)", err)
	}
	defer func() { _ = archive.Close() }()

	u.decodeNames(path, archive.File)
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return !f.Mode().IsRegular() && !f.Mode().IsDir() || slices.ContainsFunc(safeParts(f.Name), isClutter)
	})
	size := limits{files: len(files)}
	for _, f := range files {
		if f.UncompressedSize64 <= roomFor(f.Name) {
			size.bytes += f.UncompressedSize64 // The reader holds each file to the size that it states.
		}
	}
	if !own.take(size) || !u.left.take(size) {
		return "", fmt.Errorf("the zip is too large, with %d files and %d MB of code and zips", size.files,
			size.bytes/megabyte)
	}
	folder = u.newFolder()
	if err := os.Mkdir(folder, 0o700); err != nil {
		return "", err
	}
	for _, f := range files {
		if err := cmp.Or(ctx.Err(), u.write(folder, f)); err != nil {
			return "", err
		}
	}
	return folder, nil
}

// decodeNames goes by the zip's own mark, since a name in another encoding may be valid UTF-8 too.
func (u *unpacker) decodeNames(path string, files []*zip.File) {
	const markedUTF8 = 0x800
	if u.names == nil {
		if slices.ContainsFunc(files, func(f *zip.File) bool { return !utf8.ValidString(f.Name) }) {
			u.undecoded = append(u.undecoded, legible(filepath.Base(path)))
		}
		return
	}
	for _, f := range files {
		if f.Flags&markedUTF8 == 0 {
			f.Name, _ = u.names.NewDecoder().String(f.Name) // It replaces what it cannot read.
		}
	}
}

// roomFor returns how large a file may be to be written out.
func roomFor(name string) uint64 {
	switch {
	case IsZip(name):
		return 256 * megabyte
	case isCode(name):
		return maxSource
	}
	return 0
}

func (u *unpacker) write(folder string, f *zip.File) error {
	parts := safeParts(f.Name)
	if len(parts) == 0 {
		return nil
	}
	// A name may be a file's and a folder's at once. Then what should be inside goes beside it.
	for i, part := range parts {
		if inner := filepath.Join(folder, part); (i < len(parts)-1 || f.Mode().IsDir()) && os.MkdirAll(inner, 0o700) == nil {
			folder = inner
		}
	}
	if f.Mode().IsDir() {
		return nil
	}
	file, err := createIn(folder, parts[len(parts)-1])
	if err != nil {
		return err
	}
	if err := extract(file, f); err != nil {
		u.failed[file.Name()] = err
	}
	return file.Close()
}

func extract(to io.Writer, f *zip.File) error {
	const encrypted = 1
	switch room := roomFor(f.Name); {
	case room == 0:
		return nil
	case f.UncompressedSize64 > room:
		return fmt.Errorf("it is over %d MB", room/megabyte)
	case f.Flags&encrypted != 0:
		return errors.New("it needs a password")
	}
	content, err := f.Open()
	if err == nil {
		_, err = io.Copy(to, content)
	}
	if err != nil {
		return fmt.Errorf("it could not be unpacked (%w)", err)
	}
	return nil
}

// safeParts splits a path into names that any system takes, none of which leads out of a folder.
func safeParts(path string) (parts []string) {
	const deepest, longest = 12, 240
	for part := range strings.FieldsFuncSeq(legible(path), func(r rune) bool { return r == '/' || r == '\\' }) {
		part = strings.TrimRight(strings.Map(func(r rune) rune {
			if r < ' ' || strings.ContainsRune(`<>:"|?*`, r) {
				return '_'
			}
			return r
		}, part), ". ")
		if len(part) > longest { // The end has the extension.
			part = strings.ToValidUTF8(part[:longest/2]+part[len(part)-longest/2:], "")
		}
		if part != "" && !filepath.IsLocal(part) {
			part = "_" + part // It is a device's name.
		}
		if part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) > deepest {
		return append(parts[:deepest-1], parts[len(parts)-1])
	}
	return parts
}

// createIn numbers a name that is taken, as it may be in a zip, or on a disk that ignores case.
func createIn(folder, name string) (*os.File, error) {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(filepath.Join(folder, name), flags, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return os.CreateTemp(folder, stem(name)+"~*"+filepath.Ext(name))
	}
	return file, err
}

func copyInto(folder, name, from string) (path string, err error) {
	text := startOf(from, maxSource+1)
	if len(text) > maxSource {
		return from, fmt.Errorf("it is over %d MB", maxSource/megabyte)
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return from, err
	}
	file, err := createIn(folder, name)
	if err != nil {
		return from, err
	}
	_, err = file.WriteString(text)
	return file.Name(), errors.Join(err, file.Close())
}
