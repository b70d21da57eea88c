package source

import (
	"fmt"
	"testing"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

func keysOf(text string) (keys []string, err error) {
	err = Read("f", []byte(text), "write something", func(r *Reader, root Node) {
		for _, entry := range r.Entries(root, names.Keyword) {
			keys = append(keys, entry.Key)
		}
	})
	return keys, err
}

func TestWhatStrictYAMLWouldRefuseIsRead(t *testing.T) {
	for text, want := range map[string]string{
		"Language: Hârnic: 70\nb: 1": "[Language (Hârnic) b]", "\ufeffa: 1\r\nb:\u00a02\r\n---\r\n": "[a b]",
		`{"a\/b": 1}`: "[a/b]", "x: &x {a: 1}\n<<: *x": "[x a]",
	} {
		if keys, err := keysOf(text); fmt.Sprint(keys) != want || err != nil {
			t.Errorf("%q has %v (%v)", text, keys, err)
		}
	}
}

func TestAFaultIsDataWithItsPlace(t *testing.T) {
	_, err := keysOf("a: 1\nb: {c: 2}\nA: 3")
	if f := fault.All(err); len(f) != 1 || f[0].Code != fault.Repeated || f[0].Line != 3 || f[0].Key != "A" ||
		f[0].Cure == "" {
		t.Errorf("%#v", f)
	}
}
