package folder

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// readYAML leaves the settings as they are if there is no such file.
func readYAML(path string, settings any) error {
	if !exists(path) {
		return nil
	}
	text, err := readFile(path)
	if err != nil {
		return err
	}
	if err := yaml.NewDecoder(strings.NewReader(text)).Decode(settings); err != nil && err != io.EOF {
		return faultf("%s: %s", path, strings.Join(strings.Fields(err.Error()), " "))
	}
	return nil
}

// checkKeys refuses any key that is not in a list of words.
func checkKeys(path string, settings map[string]any, harmless string) error {
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if !slices.Contains(strings.Fields(harmless), key) {
			return faultf("%s: tumble does not know the key %s, which may change a verdict", path, key)
		}
	}
	return nil
}

// A wordList is written as words with spaces between them, or as a list.
type wordList []string

func (w *wordList) UnmarshalYAML(node *yaml.Node) error {
	switch node.Kind {
	case yaml.ScalarNode:
		*w = strings.Fields(node.Value)
		return nil
	case yaml.MappingNode:
		return fmt.Errorf("line %d: expected words or a list here, not a map", node.Line)
	}
	return node.Decode((*[]string)(w))
}
